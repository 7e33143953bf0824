"""Village Idiot on the device: the game in play, the Mayor's rules, and its pictures, words and screens."""
