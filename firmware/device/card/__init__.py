"""Preparing a card on a laptop. Nothing here may use what Windows lacks."""
