"""For each feature, ``SCREENS``: the name of each snapshot, and the short journey that leads to it."""
