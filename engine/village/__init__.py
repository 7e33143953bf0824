"""Village Idiot, the party game published by Troll in the Corner. Internal."""
