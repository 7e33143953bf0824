"""The pocket game: setting one up, its save, its result and the player's record."""
