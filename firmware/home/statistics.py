"""The statistics: pictures first, and then a page of figures for each game and level."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from display.canvas import Canvas
from firmware.config.options import LEVELS
from firmware.games import SHORT_TITLES
from firmware.home import charts
from firmware.pocket.form import load_form
from firmware.pocket.stats import records
from firmware.puzzles.saved import SavedPuzzles
from firmware.storage.store import Store
from firmware.table.rivals import RIVALS
from firmware.tour.route import STOPS
from firmware.tour.saved import Finished, SavedTour, best_of
from firmware.ui.context import Context
from firmware.ui.pages import Pages, Topic
from firmware.ui.speech import Says, called, joined, some, spelled


class Picture(NamedTuple):
    """A page that is drawn."""

    title: str
    draw: Callable[[Canvas], None]
    says: list[str]


def _pictures(store: Store) -> Iterator[Picture]:
    """Those that there is something to show in."""
    form, puzzles, every = load_form(store), SavedPuzzles.load(store), records(store)
    if form.results:
        lately = form.results[-charts.LATELY :]
        yield Picture(
            f"FORM: WON {lately.count(1)} OF {len(lately)}",
            partial(charts.draw_form, results=form.results),
            [f"of your last {some(len(form.results), 'game')}, you won {form.results.count(1)}"],
        )
    if len(puzzles.ratings) > 1:
        yield Picture(
            f"PUZZLES: {puzzles.rating}",
            partial(charts.draw_rating, ratings=puzzles.ratings),
            [f"your rating has been between {min(puzzles.ratings)} and {max(puzzles.ratings)}"],
        )
    if form.rivals:
        rivals = [(name, form.against(name).ahead) for name in RIVALS]
        beaten = [called(name) for name, times in rivals if times]
        yield Picture(
            f"RIVALS BEATEN: {len(beaten)}",
            partial(charts.draw_rivals, rivals=rivals),
            [f"you have beaten {joined(beaten) or 'nobody yet'}"],
        )
    tour = SavedTour.load(store)
    under_way = (
        [Finished(tour.run.passed, tour.run.lives, tour.run.code)] if tour.run and not tour.run.over else []
    )
    if best := best_of([*tour.best, *under_way]):
        yield Picture(
            "BEST TOURS",
            partial(charts.draw_runs, runs=best, stops=STOPS),
            [f"on tour {spelled(run.code)} you passed {some(run.passed, 'stop')}" for run in best],
        )
    for game, title in SHORT_TITLES.items():
        by_level = ((level.upper(), every.get(f"{game} {level}")) for level in LEVELS)
        if shares := [(level, each.won, each.played) for level, each in by_level if each and each.played]:
            yield Picture(
                f"{title}: WINS",
                partial(charts.draw_shares, shares=shares),
                [f"against {level.lower()} you won {won} of {played}" for level, won, played in shares],
            )


class _Statistics(Pages):
    """A picture is a page with no words on it."""

    def __init__(self, pictures: list[Picture], topics: list[Topic]) -> None:
        super().__init__([*((picture.title, "") for picture in pictures), *topics], "statistics")
        self._pictures = pictures

    def says(self) -> Says:
        yield from super().says()
        if self._page < len(self._pictures):
            yield from self._pictures[self._page].says

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._page < len(self._pictures):
            self._pictures[self._page].draw(canvas)


def stats_pages(context: Context) -> Pages:
    topics = []
    for key, record in sorted(records(context.store).items()):
        game, _, level = key.partition(" ")
        share = f" ({record.won / record.played:.0%})" if record.played else ""
        lines = [
            f"PLAYED {record.played}" + (f", GAVE UP {record.given_up}" if record.given_up else ""),
            f"WON {record.won}{share}",
            f"TIMES THE IDIOT {record.idiot}",
            f"STREAK {record.streak}, BEST {record.best_streak}",
            f"WITH HELP: WON {record.helped_won}/{record.helped}",
        ]
        topics.append((f"{game}: {level}".upper(), "\n".join(lines)))
    pictures = list(_pictures(context.store))
    if not (pictures or topics):
        topics.append(("STATISTICS", "FINISH A GAME AGAINST BOTS, AND IT WILL BE COUNTED HERE."))
    return _Statistics(pictures, topics)
