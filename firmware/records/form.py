"""A lone player's latest results, and their record against each rival."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from engine.game import Json
from firmware.records.shapes import many, one
from firmware.records.stats import REMEMBERED
from firmware.records.store import Store

RECORD = "form"
LATEST = 60  # results


@dataclass
class Form:
    """Games with a hint or a retry are left out."""

    results: list[int] = field(default_factory=list)  # oldest first: 1 for a win, -1 for last, else 0
    rivals: dict[str, list[int]] = field(
        default_factory=dict
    )  # how often the player finished ahead, and behind
    counted: list[str] = field(default_factory=list)  # the ids of the latest games

    def against(self, name: str) -> tuple[int, int]:
        ahead, behind = self.rivals.get(name, (0, 0))
        return ahead, behind


def parse_form(data: Json) -> Form:
    rivals = {name: many(int, counts) for name, counts in one(dict, data["rivals"]).items()}
    if any(len(counts) != 2 for counts in rivals.values()):
        raise ValueError("a record has two counts")
    return Form(many(int, data["results"]), rivals, many(str, data["counted"]))


def load_form(store: Store) -> Form:
    return store.load(RECORD, parse_form) or Form()


def count_form(store: Store, game_id: str, result: int, finished_ahead_of: Mapping[str, bool]) -> None:
    """A game is counted once, however often this is called."""
    form = load_form(store)
    if game_id in form.counted:
        return
    form.results, form.counted = (
        [*form.results, result][-LATEST:],
        [*form.counted, game_id][-3 * REMEMBERED :],
    )
    for name, ahead in finished_ahead_of.items():
        form.rivals.setdefault(name, [0, 0])[0 if ahead else 1] += 1
    store.save(RECORD, asdict(form))
