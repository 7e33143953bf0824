"""Values in, pixels out."""
