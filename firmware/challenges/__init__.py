"""What there is to come back for: the puzzles, the rivals and the tour. Nothing here is stored or drawn."""
