"""The first release's ``Sitting``: a saved game and the chooser of its screens, in one object."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Self

from engine.game import Json
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT, Rules
from engine.match import Match, Player
from engine.village.evening import Evening
from firmware.games import KINDS, kind_named
from firmware.records.saved_game import SavedGame
from firmware.records.saved_idiot import SavedIdiot
from firmware.records.saved_village import SavedVillage
from firmware.records.tally import Tally
from firmware.released.penalties import Penalties
from firmware.screens.context import Context
from firmware.screens.idiot import flow as idiot
from firmware.screens.play import flow
from firmware.screens.play.flow import Host
from firmware.screens.rules.sections import LINES
from firmware.screens.village import flow as village
from firmware.screens.village.flow import LENGTHS

__all__ = [
    "LENGTHS",
    "TITLES",
    "Host",
    "IdiotSitting",
    "Sitting",
    "VillageSitting",
    "sitting_class",
    "unfinished",
]

TITLES = {game: kind.title for game, kind in KINDS.items()}


def _from_the_saved_game(sitting: flow.Sitting[Any], name: str) -> object:
    if name == "slip":
        return partial(sitting.saved.undo_point, sitting.holder)
    if name == "saved" or sitting.saved is sitting:
        raise AttributeError(name)
    return getattr(sitting.saved, name)


# A program that uses these classes may also reach the sittings that the app makes for itself.
flow.Sitting.__getattr__ = _from_the_saved_game  # type: ignore[attr-defined]


class Sitting(SavedGame, flow.Sitting[Any]):
    """A saved game and its screens in one object."""

    usual_opponents: ClassVar[int]

    def __init__(self, context: Context) -> None:
        SavedGame.__init__(self, context.store)
        flow.Sitting.__init__(self, context, self)

    @classmethod
    def from_json(cls, context: Context, data: Json) -> Self:  # type: ignore[override]
        raise NotImplementedError

    @classmethod
    def from_save(cls, context: Context, data: Json) -> Self:
        return cls.parse(context, data)  # type: ignore[arg-type]  # it only passes this on to from_json

    @classmethod
    def unfinished(cls, context: Context) -> Self | None:
        sitting = context.store.load(cls.game, partial(cls.from_save, context))
        return sitting if sitting and not sitting.over else None

    def slip(self) -> int | None:
        return self.undo_point(self.holder)


class IdiotSitting(Sitting, SavedIdiot, idiot.IdiotSitting):
    """A game of Idiot that saves itself and chooses its screens."""

    usual_opponents = KINDS["idiot"].usual_opponents

    def __init__(self, context: Context, match: Match[Idiot]) -> None:
        SavedIdiot.__init__(self, context.store, match)
        flow.Sitting.__init__(self, context, self)

    @classmethod
    def deal(
        cls,
        context: Context,
        players: Sequence[Player],
        rules: Rules | None = None,
        tally: Tally | None = None,
    ) -> Self:
        dealt = idiot.IdiotSitting.deal(context, players, rules, tally).saved
        sitting = cls(context, dealt.match)
        sitting.tally = dealt.tally
        return sitting

    @classmethod
    def from_json(cls, context: Context, data: Json) -> Self:  # type: ignore[override]
        return cls(context, SavedIdiot.from_json(context.store, data).match)


class VillageSitting(Sitting, SavedVillage, village.VillageSitting):
    """A game of Village Idiot that saves itself and chooses its screens."""

    usual_opponents = KINDS["village"].usual_opponents
    evening: Evening = None  # type: ignore[assignment]  # hides the property, so that it can be set

    def __init__(self, context: Context, evening: Evening) -> None:
        SavedVillage.__init__(self, context.store, evening)
        flow.Sitting.__init__(self, context, self)
        self.penalties = Penalties(evening)

    @classmethod
    def deal(cls, context: Context, players: Sequence[Player]) -> Self:
        return cls(context, village.VillageSitting.deal(context, players).evening)

    @classmethod
    def from_json(cls, context: Context, data: Json) -> Self:  # type: ignore[override]
        saved = SavedVillage.from_json(context.store, data)
        sitting = cls(context, saved.evening)
        sitting.penalties.load(saved.penalties.to_json())
        return sitting


def sitting_class(game: str) -> type[Sitting]:
    kind_named(game)
    classes: dict[str, type[Sitting]] = {each.game: each for each in (IdiotSitting, VillageSitting)}
    return classes[game]


def unfinished(context: Context, only_last: bool = False) -> Sitting | None:
    last = context.settings.recall("open", TITLES, "")
    for game in [last] if only_last else sorted(TITLES, key=lambda game: game != last):
        if context.store.has(game) and (sitting := sitting_class(game).unfinished(context)):
            return sitting
    return None


SMALL_ROWS = 19
SWITCH_LABELS = {
    key: label for key, (label, _) in LINES.items() if isinstance(getattr(IDIOT, key, None), bool)
}
