"""The scorekeeper's records: the roster, the open sheet and past games."""
