"""Values in, pixels and words out. Knows nothing of cards. Internal."""
