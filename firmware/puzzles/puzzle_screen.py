"""A puzzle, played at the table against the solver."""

from collections.abc import Callable, Iterator
from functools import partial

from display import pages
from display.canvas import Canvas
from display.sprite import WIDTH, Sprite
from engine.bots.solver import Solver, Step, outcomes
from engine.game import Move
from engine.idiot.moves import TAKE, flip, parse
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT
from engine.match import Match, Player
from firmware.games.idiot import middle, players, rule_card, words
from firmware.games.idiot.help import idiot_help
from firmware.games.idiot.live import SavedIdiot
from firmware.games.idiot.powers import Glance
from firmware.games.idiot.screens import IdiotSitting
from firmware.games.idiot.table import IdiotTable
from firmware.puzzles.collection import THEMES, Puzzle
from firmware.puzzles.progress import Progress
from firmware.table import overlays
from firmware.table.pass_and_play import Host
from firmware.table.table_screen import Stop
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, Pages
from firmware.ui.screen import BACK, STILL, Close, Go, Screen, instead
from input.keys import Key

HOW = (
    "GO OUT IN THE TURNS GIVEN, WHATEVER THEY DO. EACH PLAY, TAKE OR FLIP IS A TURN, EVEN AFTER A BURN. "
    "THEIR HAND IS AT THE TOP. THE FACE-DOWN CARDS OF BOTH ROWS ARE LISTED BESIDE THE PILE, AND EVERY FLIP FINDS "
    "THE WORST OF THEM FOR YOU."
)
_KEYS = "↑↓ PLAY MORE OR FEWER. TO TAKE THE PILE, MOVE THE CURSOR PAST YOUR CARDS. B OPENS THE MENU."
_HELP = (("PUZZLES", HOW), ("THE KEYS", _KEYS))


class OpenMatch(Match[Idiot]):
    """Both hands show, and a face-down card may be chosen as it is turned."""

    def view(self, seat: int | None) -> Idiot:
        view = super().view(seat)
        view.hands = self._position.hands[:]
        return view

    def rig(self, step: Step, place: int = 0) -> None:
        """Let the mover's face-down card at this place be the one that the step turns."""
        game = self._position
        if step.card:
            others = [card for row in game.downs for card in row]
            others.remove(step.card)
            others.insert(sum(map(len, game.downs[: game.mover])) + place, step.card)
            dealt = iter(others)
            game.downs = [tuple(next(dealt) for _ in row) for row in game.downs]


class Attempts:
    """One puzzle and all the tries at it. Only the first counts."""

    def __init__(
        self,
        context: Context,
        in_streak: bool,
        puzzle: Puzzle | None = None,
        onward: tuple[str, Callable[[], Screen]] | None = None,
        host: Host | None = None,
    ) -> None:
        """A puzzle that is given, as by the kiosk or a link, is not rated. ``onward`` is what comes after it."""
        self.context, self.in_streak, self.host = context, in_streak, host or Host()
        self.onward = onward or ("NEXT PUZZLE", partial(next_puzzle, context, in_streak))
        self._progress = progress = Progress.load(context.store)
        self.puzzle = puzzle or (progress.next_in_streak() if in_streak else progress.next_puzzle())
        self.is_the_first = not progress.solved and len(progress.ratings) == 1
        self.standing = ""
        self.cost = ""  # of a miss, in a few letters
        self._counted = puzzle is not None
        self.solver = Solver(self.puzzle.position().view(0))
        context.spare_work = self.solver.solve(self.puzzle.turns)  # it remembers, so the replies come at once

    def try_again(self) -> None:
        """The cost has been shown. Shown again, it would seem to be charged again."""
        if self.cost and not self.in_streak:
            self.standing, self.cost = f"RATED {self._progress.rating}", ""

    def at_stake(self) -> str:
        """What a miss would cost now, if anything."""
        progress = self._progress
        if self._counted:
            return ""
        if self.in_streak:
            return f"YOUR STREAK OF {progress.streak} WILL END." if progress.streak else ""
        fallen = progress.rating_after(self.puzzle, solved=False)
        return (
            f"YOUR RATING WILL FALL FROM {progress.rating} TO {fallen}." if fallen < progress.rating else ""
        )

    def count(self, solved: bool) -> None:
        if self._counted:
            return
        self._counted, progress = True, self._progress
        rating, streak = progress.rating, progress.streak
        if self.in_streak:
            progress.count_in_streak(self.puzzle, solved)
            self.standing, self.cost = f"STREAK {progress.streak}", f"ENDS AT {streak}"
        else:
            progress.rate(self.puzzle, solved)
            if self.puzzle.rating:
                self.cost = f"{progress.rating - rating:+}"
                self.standing = f"RATED {progress.rating} ({self.cost})"


def next_puzzle(context: Context, in_streak: bool) -> Screen:
    """Anything that must be known first comes first."""
    attempts = Attempts(context, in_streak)
    topics = list(_HELP) if attempts.is_the_first else []
    if not attempts.puzzle.rating:
        topics.append(
            ("A SECOND CHANCE", "IN ONE OF YOUR OWN GAMES YOU HAD A SURE WIN, AND MISSED IT. FIND IT NOW!")
        )
    if topics:
        return Pages(topics, "puzzle help", last=("START", lambda: instead(_powers_first(attempts))))
    return _powers_first(attempts)


def _powers_first(attempts: Attempts) -> Screen:
    if (rules := attempts.puzzle.rules) == IDIOT:
        return PuzzleTable(attempts)
    standard = rule_card.powers(IDIOT)
    other = [line for line in rule_card.powers(rules) if line not in standard] or rule_card.stuck(rules)
    meanings = Pages(
        [("WHAT DIFFERS", "\n".join(other).upper())],
        "powers",
        last=("START", lambda: instead(PuzzleTable(attempts))),
    )
    return Glance(rules, "THIS PUZZLE'S POWERS", "NEXT", lambda: instead(meanings))


class PuzzleTable(IdiotTable):
    """One try. Any move that still wins in time stands; after any other, the solver shows why it fails."""

    name = "puzzle"
    pile_at, facts_at = 0, middle.OPEN_FACTS

    def __init__(self, attempts: Attempts, showing: bool = False) -> None:
        """While ``showing``, the cursor waits on each right move."""
        self._attempts, self._solver, self._showing = attempts, attempts.solver, showing
        self._open = OpenMatch(attempts.puzzle.position(), [Player("YOU"), Player("RIVAL", "master")], 0)
        scratch = attempts.context.scratch()
        super().__init__(IdiotSitting(scratch, SavedIdiot(scratch.store, self._open)))
        self.sitting.host = attempts.host
        self._left, self._wrong = attempts.puzzle.turns, False
        self._work: Iterator[object] | None = None
        self._verdict = ""
        self._playing_on = False  # after a wrong move, to see how it fails

    def offer(self) -> tuple[list[Stop], Move]:
        """Taking is a move like any other here, and the cursor gives nothing away."""
        stops, _ = super().offer()
        takes = [move for move in self.view.legal_moves() if parse(move).kind == "take"]
        stops += [Stop("take", [move]) for move in takes if not any(move in stop.moves for stop in stops)]
        return stops, stops[0].moves[self.usual_group(stops[0])]

    @property
    def asking(self) -> object:
        return self._verdict or (not self._work and super().asking)

    @property
    def _may_look_while_waiting(self) -> bool:
        return False

    def _run(self, work: Iterator[object]) -> Go:
        self._work, self.due = work, self.context.now + 1
        return None

    def tick(self) -> Go:
        if not self._work:
            return super().tick()
        work = self._work
        if next(work, None) is not None:
            self.due = self.context.now + 1
            return STILL
        if self._work is work:
            self._work = None
        return None

    def confirm(self) -> Go:
        return self._run(self._judge(self.move))

    def _judge(self, move: Move) -> Iterator[object]:
        view, action = self.view, parse(move)
        same = flip(0) if action.kind == "flip" else move
        self._wrong = self._wrong or not (yield from self._solver.wins_with(view, same, self._left))
        self._left -= 1
        self._open.rig((yield from self._solver.hardest(outcomes(view, same), self._left)), action.place)
        if self._wrong:
            self._attempts.count(solved=False)
        self.play(move)

    def think(self) -> Iterator[Move]:
        replies = sorted(self._solver.replies(self.view), key=lambda step: parse(step.move).kind == "take")
        work = self._solver.hardest(replies, self._left)
        try:
            while next(work):
                yield replies[0].move
        except StopIteration as end:
            self._open.rig(end.value)
            yield end.value.move

    def longest_thought(self) -> int:
        return 10**9  # a weaker reply would pass a wrong move

    def next_turn(self) -> Go:
        turn = self.view.turn
        if turn is None or (self._wrong and turn == self.holder and not (self._playing_on and self._left)):
            self._wrong = bool(self.view.cards_left(self.holder)) or self._wrong
            self._verdict, self.hurried, self.due = "missed" if self._wrong else "solved", False, None
            self.must_be_read = True
            self._attempts.count(solved=not self._wrong)
            self.context.cues.append("misses" if self._wrong else "win")
            return None
        go = super().next_turn()
        self._tip = ""  # it would hide what the puzzle needs
        return self._run(self._point_the_way()) if self._showing and self.stops else go

    def _point_the_way(self) -> Iterator[object]:
        if found := (yield from self._solver.quickest(self.view, self._left)):
            self.point_at(found[0])

    def show(self) -> Go:
        return None if self._verdict else super().show()

    def press(self, key: Key) -> Go:
        if self._work:
            return STILL
        if not self._verdict:
            return super().press(key)
        attempts = self._attempts
        if key is Key.B:
            return BACK
        if self._wrong and key in (Key.A, Key.DOWN):
            attempts.try_again()
            return instead(PuzzleTable(attempts, showing=key is Key.DOWN))
        if key is Key.UP and self._may_play_on:
            self._verdict, self._playing_on, self.must_be_read = "", True, False
            return self.next_turn()
        if key is Key.RIGHT or key is Key.A:
            return instead(attempts.onward[1]())
        return STILL

    @property
    def _may_play_on(self) -> bool:
        return self._wrong and self._left > 0 and self.view.turn is not None

    def menu(self) -> Screen:
        view = self.view
        cards = [
            ("THE PILE", words.listed(view.pile) or "IT IS EMPTY."),
            ("THEIR HAND", words.grouped(view.hand(1)) or "NONE."),
            ("BOTH FACE-DOWN ROWS", words.grouped(view.unseen()) or "NONE."),
        ]
        rows = [
            Item("SHOW THE WAY", self._ask_to_give_up, "GIVE UP"),
            Item("ALL THE CARDS", partial(Pages, cards, "seen")),
            Item("HOW PUZZLES WORK", partial(Pages, _HELP, "puzzle help")),
            Item("THE RULES", partial(idiot_help, view.rules)),
            Item("LEAVE", lambda: Close(then=Close()), "LEAVE"),
        ]
        return ListMenu("MENU", rows, cursor=1)

    def _ask_to_give_up(self) -> Go:
        def give_up() -> Go:
            self._attempts.count(solved=False)
            return Close(then=Close(then=PuzzleTable(self._attempts, showing=True)))

        if at_stake := self._attempts.at_stake():
            return instead(Confirm("GIVE UP?", f"THAT COUNTS AS A MISS. {at_stake}", "SHOW THE WAY", give_up))
        return give_up()

    def draw_others(self, canvas: Canvas, view: Idiot, suit: Sprite | None) -> None:
        players.draw_open_hand(canvas, view, 1)
        middle.draw_open_middle(canvas, view, suit)

    def draw_waiting(self, canvas: Canvas) -> None:
        pages.footer(canvas, "HURRY", b="", note="THEIR TURN" if self.view.turn == 1 else "")

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        if self._verdict:
            self._draw_verdict(canvas)
        elif self.stops:
            goal = f"OUT IN {self._left}"
            overlays.clear_footer(canvas)
            action = "TAKE PILE" if self.move == TAKE else words.action(self.view, self.move)
            pages.footer(canvas, action, "", self._more_or_fewer)
            canvas.text(goal, WIDTH, pages.FOOT, align="right")

    def _draw_verdict(self, canvas: Canvas) -> None:
        attempts = self._attempts
        overlays.clear_footer(canvas)
        if not self._wrong:
            title = "THAT IS THE WAY" if self._showing else "SOLVED!"
            canvas.cover(0, 15, WIDTH, pages.FOOT - 15)
            text = f"{title}\n{THEMES[attempts.puzzle.theme].upper()}"
            pages.banner(canvas, f"{text}\n{attempts.standing}".strip(), 16)
            pages.footer(canvas, attempts.onward[0])
            return
        middle.draw_open_verdict(canvas, f"MISSED! {attempts.cost}".strip())
        pages.footer(canvas, "RETRY", b="", note=("↑GO ON " if self._may_play_on else "") + "↓SHOW →NEXT")
