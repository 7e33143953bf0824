"""Values in, pixels and words out. Internal."""
