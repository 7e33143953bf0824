"""Joins the engine, the display and the buttons into one app."""
