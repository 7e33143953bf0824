"""Importing on the panel: any question about the file, what would be added, and taking it out again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL, capitals
from display.sprite import WIDTH
from firmware.errors import Refusal
from firmware.importing.filing import adding, games_of, undoing
from firmware.importing.plan import Plan
from firmware.importing.source import Choices, Unclear
from firmware.scorekeeper.book import book_of
from firmware.scorekeeper.sheet import spelling
from firmware.storage.jobs import Job
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu, Menu, choice
from firmware.ui.pages import Confirm, Notice, Pages, go_back
from firmware.ui.screen import Go, NewHome
from firmware.ui.speech import Says, joined, plain, some
from firmware.ui.working import after, in_place


def _working(
    context: Context, text: str, job: Job, then: Callable[[], Go], refused: Callable[[Refusal], Go]
) -> Go:
    faults: list[Refusal] = []

    def guarded() -> Job:
        try:
            yield from job
        except Refusal as refusal:
            faults.append(refusal)

    return after(context, text, guarded(), lambda: refused(faults[0]) if faults else then())


def _told(title: str, refusal: Refusal) -> Go:
    return Notice(title, capitals(f"{refusal.briefly}."))


def look_inside(context: Context, path: Path, choices: Choices | None = None) -> Go:
    """Read the file, and show what it would add."""
    said = choices or Choices()
    plan = Plan(book_of(context), path, said)

    def ask(title: str, option: str, answers: dict[str, str]) -> Go:
        def answer(value: str) -> Go:
            answered: dict[str, Any] = {option: value}
            return in_place(look_inside(context, path, said._replace(**answered)))

        rows = [Item(capitals(text), partial(answer, value), "READ IT SO") for value, text in answers.items()]
        menu = ListMenu(title, rows)
        menu.must_be_read = True
        return menu

    def refused(refusal: Refusal) -> Go:
        if isinstance(refusal, Unclear):
            return ask(capitals(f"{refusal.text} MEANS"), refusal.option, dict(refusal.answers))
        return _told("NOT IMPORTED", refusal)

    def show() -> Go:
        if undecided := plan.undecided():
            return WhoWon(
                undecided, lambda told: in_place(look_inside(context, path, said._replace(lowest_wins=told)))
            )
        return Preview(context, plan)

    return _working(context, "READING THE SCORES", plan.making(), show, refused)


class WhoWon(Menu):
    """For each game whose winners the file does not give."""

    title = "WHICH SCORE WINS?"
    must_be_read = True

    def __init__(self, lowest_wins: dict[str, bool], then: Callable[[dict[str, bool]], Go]) -> None:
        self._lowest_wins, self._then = lowest_wins, then

    def _go_on(self) -> Go:
        return self._then({spelling(title): lowest for title, lowest in self._lowest_wins.items()})

    def items(self) -> list[Item]:
        def row(title: str, lowest: bool) -> Item:
            change, label = partial(self._lowest_wins.__setitem__, title), capitals(title) or "THESE GAMES"
            return choice(
                label, (False, True), lowest, change, lambda lowest: "LOWEST" if lowest else "HIGHEST"
            )

        return [
            row(*each)._replace(act=self._go_on, verb="ALL ARE RIGHT") for each in self._lowest_wins.items()
        ]


class Preview(ListMenu):
    """What would be added. The cursor starts on leaving it, as people press A to get to a game."""

    name = "import"
    shown = 3

    def __init__(self, context: Context, plan: Plan) -> None:
        self._context, self._plan = context, plan
        rows = [Item("LEAVE IT", go_back, "LEAVE IT")]
        if plan.games:
            rows.append(Item(f"ADD {some(len(plan.games), 'GAME', 'GAMES')}", self._add, "ADD"))
        names = sorted(LARGE.fit(capitals(name), WIDTH - 6) for name in plan.new_people.values())
        topics = {
            "ONE IS REPLACED": capitals(plan.what_makes_way()),
            "NEW PEOPLE": ", ".join(names),
            "PASSED OVER": capitals(".\n".join(plan.reasons())),
            "COLUMNS LEFT OUT": capitals(", ".join(plan.source.columns_left_out)),
        }
        if details := [(title, text) for title, text in topics.items() if text]:
            label = f"NEW: {', '.join(names[:9])}" if names else "WHAT IS LEFT OUT"
            label = f"IT REPLACES GAME {plan.outdated.number}" if plan.outdated else label
            rows.append(Item(label, partial(Pages, details), "THE DETAILS"))
        super().__init__(capitals(plan.source.path.name), rows)

    def _counts(self) -> dict[str, int]:
        plan = self._plan
        return {
            "NEW GAMES": len(plan.games),
            "KNOWN": plan.already_there,
            "NEW PEOPLE": len(plan.new_people),
            "PASSED OVER": plan.source.passed_over.total(),
        }

    def says(self) -> Says:
        counts = (f"{plain(what)} {count}" for what, count in self._counts().items())
        return f"the file {plain(self.title)} has {joined(counts)}", *self.says_of_the_rows()

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self.title)
        for number, (what, count) in enumerate(self._counts().items()):
            canvas.text(f"{what} {count}", 64 * (number % 2), 13 + 7 * (number // 2), SMALL)
        pages.footer(canvas, self.draw_rows(canvas, y=29).verb)

    def _add(self) -> Go:
        added = some(len(self._plan.games), "GAME IS", "GAMES ARE")
        done = Notice(
            "IMPORTED", f"{added} IN THE LEAGUE, UNDER KEEP SCORE. TO TAKE THEM OUT: SETTINGS, UNDO IMPORT."
        )
        job, refused = adding(self._context.store, self._plan), partial(_told, "NOT IMPORTED")
        return in_place(_working(self._context, "ADDING THE GAMES", job, lambda: NewHome(then=done), refused))


def ask_to_undo(context: Context) -> Go:
    book = book_of(context)
    added = book.roster.imports[-1]
    games = some(len(games_of(book, added)), "GAME", "GAMES")

    def undo() -> Go:
        done = Notice("TAKEN OUT", "IMPORT THE FILE AGAIN TO HAVE THEM BACK.")
        job, refused = undoing(context.store, book), partial(_told, "NOT UNDONE")
        return in_place(_working(context, "TAKING THEM OUT", job, lambda: NewHome(then=done), refused))

    text = f"{LARGE.fit(capitals(added.file), WIDTH)}\nITS {games} WILL GO, WITH ANY CHANGES THAT YOU MADE TO THEM."
    return Confirm("UNDO THE IMPORT?", text, "TAKE THEM OUT", undo)
