"""The puzzles, the tour and the rivals."""
