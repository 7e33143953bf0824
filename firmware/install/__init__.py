"""Setting a Pi up, and undoing it."""
