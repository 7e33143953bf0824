"""A game in play, and what both games' table screens share."""
