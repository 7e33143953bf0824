"""Idiot, the folk shedding game. Internal, but for ``rules``."""
