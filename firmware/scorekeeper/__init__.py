"""Score sheets for real cards, past games and the league."""
