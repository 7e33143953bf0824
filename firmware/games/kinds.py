"""Each game's parts, by its name. They are imported when asked for, so that a start pays only for one game."""

from firmware.table.kind import Kind


def _idiot() -> Kind:
    from firmware.games.idiot.idiot_screen import IDIOT

    return IDIOT


def _village() -> Kind:
    from firmware.games.village.village_screen import VILLAGE

    return VILLAGE


def kind_of(game: str) -> Kind:
    return {"idiot": _idiot, "village": _village}[game]()
