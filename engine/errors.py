"""What the engine raises. Each message is fit to show to a person."""


class GameError(ValueError):
    """The base of all the engine's errors."""


class MalformedMove(GameError):
    """The text is not a move of this game."""


class IllegalMove(GameError):
    """The move is well written, but the rules forbid it now."""


class InvalidPosition(GameError):
    """The position is badly written, or no game could reach it."""


class InvalidRules(GameError):
    """The rule set is badly written, or contradicts itself."""


def quote(value: object) -> str:
    """A stranger's value, short and harmless enough for a message."""
    text = ascii(value)
    return text if len(text) <= 40 else text[:37] + "..."
