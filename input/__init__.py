"""Buttons and keys. Knows nothing of cards. Internal."""
