"""The screens of the scorekeeper."""
