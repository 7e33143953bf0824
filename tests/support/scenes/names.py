"""Everyday names, and the worst."""

NAMES = ["Ann", "Bea", "Cyrus", "Dee", "Émile", "Flo", "Gus"]
WORST_NAMES = [f"Wolfgang Maximilian Wummwumm {letter}" for letter in "MWXQ"] + [
    "W" * 32,
    "W" * 31,
    "李",
    "王",
    "Zoë",
    "Zoe",
]
