"""A puzzle, played at the table against the solver."""

from collections.abc import Callable, Iterator
from functools import partial

from display import pages
from display.battery import Charge
from display.canvas import Canvas
from display.sprite import WIDTH
from engine.game import Move, Position
from engine.idiot.moves import TAKE
from engine.idiot.rules import IDIOT
from firmware.config.options import PACES
from firmware.games.idiot import middle, words
from firmware.games.idiot.differences import what_differs
from firmware.games.idiot.help import idiot_help
from firmware.puzzles.attempts import Attempts
from firmware.puzzles.collection import THEMES
from firmware.puzzles.missed import why_it_failed
from firmware.puzzles.open_table import OpenTable, Try
from firmware.table import overlays
from firmware.table.seat import Seat
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, Pages
from firmware.ui.screen import BACK, STILL, Close, Go, Screen, Shareable, instead
from firmware.ui.speech import News, Says, sentences, some
from input.keys import Key

HOW = (
    "GO OUT IN THE TURNS GIVEN, WHATEVER THEY DO. EACH PLAY, TAKE OR FLIP IS A TURN, EVEN AFTER A BURN. "
    "YOU KNOW THEIR HAND, AND WHICH CARDS LIE FACE DOWN, BUT NOT WHERE. IF YOU FLIP ONE, LUCK IS AGAINST YOU: "
    "IT IS THE WORST THAT IT COULD BE."
)
_KEYS = "↑↓ PLAY MORE OR FEWER. TO TAKE THE PILE, PRESS → PAST YOUR LAST CARD. B OPENS THE MENU."
_HELP = (("PUZZLES", HOW), ("THE KEYS", _KEYS))


Onward = tuple[str, Callable[[], Go]]  # the words for what comes after a puzzle, and the way there


def next_puzzle(context: Context, in_streak: bool) -> Screen:
    return introduced(Attempts(context, in_streak))


def introduced(attempts: Attempts, onward: Onward | None = None) -> Screen:
    """Anything that must be known first comes first."""

    def rules_first() -> Screen:
        if (rules := attempts.puzzle.rules) == IDIOT:
            return PuzzleScreen(attempts, onward)
        return what_differs(rules, ("START", lambda: instead(PuzzleScreen(attempts, onward))))

    topics = list(_HELP) if attempts.is_the_first else []
    if not attempts.puzzle.rating:
        topics.append(
            ("A SECOND CHANCE", "IN ONE OF YOUR OWN GAMES YOU HAD A SURE WIN, AND MISSED IT. FIND IT NOW!")
        )
    return (
        Pages(topics, "puzzle help", last=("START", lambda: instead(rules_first())))
        if topics
        else rules_first()
    )


class PuzzleScreen(Screen):
    """One try. After a wrong move, the solver shows why it fails."""

    name = "puzzle"

    def __init__(
        self,
        attempts: Attempts,
        onward: Onward | None = None,
        visitors_exits: Callable[[], list[Item]] | None = None,
        showing: bool = False,
    ) -> None:
        """``onward`` is what comes next, if not another puzzle. While ``showing``, the cursor waits on each right move."""
        self._attempts, self._context, self._showing = attempts, attempts.context, showing
        self._onward = onward or ("NEXT PUZZLE", partial(next_puzzle, attempts.context, attempts.in_streak))
        self._visitors_exits = visitors_exits
        self._try = Try(attempts.puzzle, attempts.solver)
        self._try.game.pace = PACES[self._context.settings["pace"]]
        self.table = OpenTable(self._context, Seat(self._try.game, 0, self._context.clock))
        self._work: Iterator[object] | None = None  # the solver's, during which no key counts
        self._has_ended = False
        if (puzzle := attempts.puzzle).rating:  # and so it is one that everybody has
            dare = f"Can you go out in {some(puzzle.turns, 'turn')} in this puzzle of Idiot?"
            self.link = Shareable("this puzzle", dare, f"puzzle={puzzle.id}")
        self._playing_on = False  # after a wrong move, to see how it fails

    @property
    def asking(self) -> object:
        return self._has_ended or (
            self.table.cursor and not self._work and ("a move", self.table.view.moves_made)
        )

    def position(self) -> Position:
        return self.table.view.position

    def show(self) -> Go:
        if self.due is None and not (self._has_ended or self.table.cursor):
            self._go_on()
        return None

    def tick(self) -> Go:
        table = self.table
        if work := self._work:
            if next(work, None) is not None:
                self.due = self._context.now + 1
                return STILL
            self._work = None
        moved = table.animate()
        return None if self._go_on() or moved or work else STILL

    def _go_on(self) -> bool:
        """True if the picture has changed."""
        table, changed = self.table, False
        if not table.cursor:
            changed = table.go_on(until=self._is_decided)
            if self._is_decided():
                self.due = table.next_frame
                if self.due is None:
                    self._end()
                return True
            if table.cursor and self._showing:
                self._work = self._point_the_way()
        self.due = self._context.now + 1 if self._work else table.due
        return changed

    def _is_decided(self) -> bool:
        turn, goes_on = self.table.view.position.turn, self._playing_on and self._try.turns_left
        return turn is None or (self._try.has_gone_wrong and turn == 0 and not goes_on)

    @property
    def _is_missed(self) -> bool:
        return self._try.has_gone_wrong or bool(self.position().cards_left(0))

    def _end(self) -> None:
        self._has_ended, self.must_be_read, self.due = True, True, None
        self._attempts.count(solved=not self._is_missed)
        self._context.cues.append("misses" if self._is_missed else "win")

    def _make(self, move: Move) -> Iterator[object]:
        yield from self._try.weigh(self.table.view.position, move)
        if self._try.has_gone_wrong:
            self._attempts.count(solved=False)
        self.table.submit(move)

    def _point_the_way(self) -> Iterator[object]:
        if found := (
            yield from self._attempts.solver.quickest(self.table.view.position, self._try.turns_left)
        ):
            self.table.show_move(found[0])

    def press(self, key: Key) -> Go:
        if self._work:
            return STILL
        if self._has_ended:
            return self._after_the_end(key)
        self.table.flights.stop()
        if not (cursor := self.table.cursor):
            self.table.hurry()
            self.due = self._context.now + 1
        elif key is Key.A:
            self._work, self.due = self._make(cursor.move), self._context.now + 1
        elif key is Key.B:
            return None if self._visitors_exits else self._menu()
        else:
            cursor.press(key)
        return None

    def hold(self, key: Key) -> Go:
        if not self._visitors_exits:
            return super().hold(key)
        rules = Item("HOW TO PLAY", partial(idiot_help, self._attempts.puzzle.rules, with_keys=False))
        return ListMenu("MENU", [rules, *self._visitors_exits()])

    def _after_the_end(self, key: Key) -> Go:
        if key is Key.A:
            return self._retry(showing=False) if self._is_missed else self._next()
        if key is not Key.B:
            return STILL
        if not self._is_missed:
            return BACK
        rows = [
            Item("SHOW THE WAY", partial(self._retry, showing=True), "SHOW"),
            *([Item("PLAY IT OUT", self._play_on, "SEE HOW IT ENDS")] if self._may_play_on else []),
            Item(self._onward[0], self._next, "GO ON"),
            Item("LEAVE", lambda: Close(self), "LEAVE"),
        ]
        return ListMenu("MENU", rows)

    def _retry(self, showing: bool) -> Go:
        self._attempts.try_again()
        if showing:
            self._attempts.show_the_way()
        return Close(self, self._again(showing))

    def _next(self) -> Go:
        return Close(self, self._onward[1]())

    def _play_on(self) -> Go:
        self._has_ended, self._playing_on, self.must_be_read = False, True, False
        return BACK

    def _again(self, showing: bool) -> Screen:
        return PuzzleScreen(self._attempts, self._onward, self._visitors_exits, showing)

    @property
    def _may_play_on(self) -> bool:
        return self._is_missed and self._try.turns_left > 0 and self.position().turn is not None

    def _menu(self) -> Screen:
        position = self.table.view.position
        cards = [
            ("THE PILE", words.listed(position.pile) or "IT IS EMPTY."),
            ("THEIR HAND", words.grouped(position.hand(1)) or "NONE."),
            ("BOTH FACE-DOWN ROWS", words.grouped(position.unseen()) or "NONE."),
        ]
        rows = [
            Item("EVERYONE'S CARDS", partial(Pages, cards, "everyone"), "LOOK"),
            Item("SHOW THE WAY", self._ask_to_give_up, "GIVE UP"),
            Item("HOW PUZZLES WORK", partial(Pages, _HELP, "puzzle help")),
            Item("THE RULES", partial(idiot_help, position.rules)),
            Item("LEAVE", lambda: Close(self), "LEAVE"),
        ]
        return ListMenu("MENU", rows)

    def _ask_to_give_up(self) -> Go:
        def give_up() -> Go:
            self._attempts.show_the_way()
            return Close(self, self._again(showing=True))

        if at_stake := self._attempts.at_stake():
            return instead(Confirm("GIVE UP?", f"THAT COUNTS AS A MISS. {at_stake}", "SHOW THE WAY", give_up))
        return give_up()

    @property
    def is_waiting(self) -> bool:
        return not self.asking

    def _verdict(self) -> str:
        attempts = self._attempts
        if self._is_missed:
            return why_it_failed(self.table.view.position, self.table.seat.log(), self._try.turns_left)
        title = "THAT IS THE WAY" if self._showing else "SOLVED!"
        return f"{title}\n{THEMES[attempts.puzzle.theme].upper()}\n{attempts.standing}".strip()

    def says(self) -> Says:
        if not self._has_ended:
            yield f"to solve this puzzle, go out within {some(self._try.turns_left, 'turn')}"
            yield from self.table.says()
            yield "that is the way" if self._showing else ""
            yield "hold B for the menu" if self._visitors_exits else "press B for the menu"
            return
        yield from (said for said in self.table.says() if isinstance(said, News))
        yield "you missed it!" if self._is_missed else ""
        yield from sentences(self._verdict())

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        table.draw(canvas)
        if self._has_ended:
            self._draw_verdict(canvas)
        elif table.cursor:
            overlays.clear_footer(canvas)
            action = "TAKE PILE" if table.move == TAKE else words.action(table.view.position, table.move)
            way = "WAIT..." if self._work else "← THE WAY"
            pages.footer(canvas, action, "", way if self._showing else table.other_choice())
            canvas.text(f"OUT IN {self._try.turns_left}", WIDTH, pages.FOOT, align="right")
        elif not table.animation.fills_the_screen:
            pages.footer(canvas, "HURRY", b="", note="THEIR TURN" if self.position().turn == 1 else "")

    def draw_battery(self, canvas: Canvas, charge: Charge) -> None:
        self.table.draw_battery(canvas, charge)

    def _draw_verdict(self, canvas: Canvas) -> None:
        attempts = self._attempts
        overlays.clear_footer(canvas)
        if self._is_missed:
            overlays.draw_reason(canvas, self._verdict(), self.table.strip)
            middle.draw_open_verdict(canvas, f"MISSED! {attempts.cost}".strip())
            pages.footer(canvas, "RETRY", "MENU")
            return
        canvas.cover(0, 15, WIDTH, pages.FOOT - 15)
        pages.banner(canvas, self._verdict(), 16)
        pages.footer(canvas, self._onward[0])
