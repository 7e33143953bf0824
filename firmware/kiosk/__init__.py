"""The demo, a visit, and the operator's lock."""
