"""Ten tables and three lives."""
