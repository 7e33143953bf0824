"""Setting a game up."""

from functools import partial

from display.canvas import Canvas
from display.sprite import WIDTH
from firmware.games import TITLES
from firmware.pocket import playing, saves
from firmware.pocket.seating import Seating
from firmware.pocket.seats import Seats
from firmware.pocket.setups import SETUPS
from firmware.table.faces import PORTRAITS
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu, choice
from firmware.ui.pages import Confirm
from firmware.ui.screen import Go, from_home


class NewGame(Menu):
    """The choices for a game. A deals from any row that has a value."""

    name = "new game"
    with_friends = False

    def __init__(self, context: Context, game: str, seating: Seating | None = None) -> None:
        self._context, self._setup = context, SETUPS[game]
        self.seating = seating or Seating(context, game, self.with_friends)
        self._unfinished = saves.unfinished(context.store, game)
        self.title = TITLES[game]
        self.cursor = 1 if self._unfinished else 0

    @property
    def asking(self) -> object:
        """A A A reaches a table however fast it is pressed. To deal over a game asks first."""
        return False

    def items(self) -> list[Item]:
        context, seating = self._context, self.seating
        values = [*self._who_rows(), *self._setup.rows(context)]
        verb = f"DEAL {self._setup.remark(context, len(seating.seats))}".strip()
        rows = [row._replace(act=self._ask, verb=verb) for row in values]
        rows.append(Item("WHO PLAYS", partial(Seats, seating), "PEOPLE AND LEVELS", self._who_plays()))
        if game := self._unfinished:
            rows.insert(
                0, Item("CONTINUE SAVED GAME", lambda: from_home(playing.resume(context, game)), "CONTINUE")
            )
        return rows

    def _who_rows(self) -> list[Item]:
        seating = self.seating
        return [
            choice("OPPONENTS", seating.possible_opponents, seating.opponents, seating.set_opponents),
            choice("LEVEL", seating.levels, seating.level, seating.set_level),
        ]

    def _who_plays(self) -> str:
        seating = self.seating
        if len(seating.people) > 1:
            return f"{len(seating.people)} PEOPLE"
        if rivals := [*seating.rivals().values()]:
            return ", ".join(["YOU", *rivals]) if len(rivals) < 3 else "YOU, RIVALS"
        return "YOU" if set(seating.bots_levels().values()) == {seating.level} else "YOU, MIXED"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.seating.bots_levels():
            canvas.cover(WIDTH - 13, 0, 13, 11)
            canvas.draw(PORTRAITS[self.seating.level], WIDTH - 11, 0)

    def _corner(self) -> int:
        return 14

    def _ask(self) -> Go:
        if not self._unfinished:
            return self._deal()
        text = f"YOUR UNFINISHED GAME OF {self.title} WILL END."
        if saves.is_at_stake(self._unfinished):
            text = f"YOUR UNFINISHED GAME OF {self.title} WILL END, AND COUNT AS GIVEN UP."
        return Confirm("NEW GAME?", text, "DEAL", self._deal)

    def _deal(self) -> Go:
        if self._unfinished:
            saves.give_up(self._context.store, self._unfinished)
        players = self.seating.players()
        game = self._setup.deal(self._context, players)
        if len(self.seating.people) > 1:
            game.people = {players[seat].name: person for seat, person in self.seating.named().items()}
        game.with_rivals = True
        return from_home(playing.start(self._context, game))


class FriendsGame(NewGame):
    """A game in which the device is passed round. Its seats are remembered apart from a lone player's."""

    with_friends = True

    def _who_rows(self) -> list[Item]:
        seating = self.seating
        people, bots = len(seating.people), len(seating.bots_levels())
        fewest, most = seating.possible_opponents[0] + 1, seating.possible_opponents[-1] + 1

        def seat(people: int, bots: int) -> None:
            """Bots fill any seats that the game needs, and give theirs up to people."""
            seating.set_opponents(min(max(people + bots, fewest), most) - 1)
            seating.set_people(set(range(people)))

        return [
            choice("PEOPLE", range(2, most + 1), people, lambda people: seat(people, bots)),
            choice("BOTS", range(max(fewest - people, 0), most - people + 1), bots, partial(seat, people)),
            *([choice("LEVEL", seating.levels, seating.level, seating.set_level)] if bots else []),
        ]
