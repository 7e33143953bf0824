"""Idiot on the device: the game in play, and its pictures, words and screens."""
