"""The two games on the device, and passing the device round. Each goes by the engine's name for it."""

TITLES = {"idiot": "IDIOT", "village": "VILLAGE IDIOT"}
SHORT_TITLES = {"idiot": "IDIOT", "village": "VILLAGE"}
