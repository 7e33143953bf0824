"""Idiot, the folk shedding game."""
