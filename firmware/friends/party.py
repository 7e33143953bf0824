"""The people at a table of phones, and their game. It knows nothing of messages or screens."""

import secrets
import unicodedata
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from display.names import short_names
from engine.errors import GameError, IllegalMove
from engine.game import Json
from engine.games import GAMES
from engine.idiot.rules import IDIOT, Rules
from engine.match import Player
from engine.village.scores import POINTS, ROUNDS
from firmware.friends import votes
from firmware.friends.link import made_up
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.games.kinds import kind_of
from firmware.games.village.evening import Evening
from firmware.games.village.live_village import LiveVillage
from firmware.games.village.village_view import gesture_action
from firmware.pocket.league_entry import file_the_game
from firmware.pocket.seating import NAME_WIDTH
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.sheet import spelling
from firmware.storage.settings import PHONES
from firmware.storage.shapes import many, one
from firmware.storage.store import Store
from firmware.table.live_game import LiveGame
from firmware.table.rivals import BOT_NAMES
from firmware.table.views import Action

RECORD = PHONES  # it has the secret and the tokens, so no backup holds it
LONGEST_NAME = 32


@dataclass
class Member:
    """Somebody who has joined."""

    name: str
    token: str  # empty for the person on the device's own buttons
    tag: str = ""  # their name in the game, which fits the panel; empty until they are dealt in


@dataclass
class Choices:
    """For the next deal."""

    game: str = LiveIdiot.game
    bots: list[str] = field(default_factory=list)
    rules: Rules = IDIOT
    rounds: int = ROUNDS
    points: list[int] = field(default_factory=lambda: list(POINTS))

    @property
    def seats(self) -> range:
        return GAMES[self.game].players


class Said(NamedTuple):
    """News of the table itself, among a game's events."""

    text: str


def one_line(text: object, longest: int, what: str) -> str:
    """Raises ``GameError`` unless it is some text that can be shown."""
    line = unicodedata.normalize("NFC", " ".join(text.split())) if isinstance(text, str) else ""
    if (
        not 0 < len(line) <= longest
        or not line.replace("\u200d", "").isprintable()
        or not line.strip("\u200d")
    ):
        raise GameError(f"{what} has 1 to {longest} ordinary characters")
    return line


class Party:
    """Each change raises ``GameError`` and changes nothing if it may not be made. Call ``tick`` after any."""

    def __init__(self, store: Store, choices: Choices) -> None:
        self._store, self.choices = store, choices
        self.secret, self.port = made_up(), 0
        self.by_hotspot = False
        self.members: list[Member] = []
        self.game: LiveGame[Any] | None = None
        self.vote: votes.Vote | None = None
        self.pace = 1.0
        self.dealt_at = 0  # ``at`` goes on rising from game to game
        self.changes = 0  # to anything but the game
        self._saved: tuple[int, int] | None = None

    @property
    def at(self) -> int:
        return self.game.at if self.game else self.dealt_at

    @property
    def in_play(self) -> LiveGame[Any] | None:
        return self.game if self.game and not self.game.over else None

    @property
    def due(self) -> int | None:
        if self.vote:
            return self.vote.closes
        return self.game.due if self.game else None

    def tick(self, now: int) -> None:
        if self.vote and self.vote.is_settled(now):
            self._settle(self.vote)
        while self.game and not self.vote and self.game.due is not None and self.game.due <= now:
            self.game.pace = self.pace
            self.game.tick(now)
        if self._saved != (self.at, self.changes):
            self._save()

    def say(self, text: str) -> None:
        self.changes += 1
        if self.game:
            self.game.announce(Said(text))

    # People

    def called(self, name: object) -> Member | None:
        return next((each for each in self.members if spelling(each.name) == spelling(str(name))), None)

    def tagged(self, tag: str) -> Member | None:
        return next((each for each in self.members if each.tag == tag), None)

    def with_token(self, token: object) -> Member | None:
        given = str(token).encode(errors="replace")
        return next(
            (m for m in self.members if m.token and secrets.compare_digest(m.token.encode(), given)), None
        )

    def seat_of(self, member: Member) -> int | None:
        """None for a latecomer. A bot may be playing in it."""
        if not self.game:
            return self.members.index(member)
        names = [player.name for player in self.game.match.players]
        return names.index(member.tag) if member.tag in names else None

    def is_replaced(self, member: Member) -> bool:
        return bool(self.game and self.seat_of(member) not in (None, *self.game.match.people))

    def own_seat(self, member: Member | None) -> int | None:
        """The seat whose cards they may see."""
        return self.seat_of(member) if member and self.game and not self.is_replaced(member) else None

    @property
    def on_the_device(self) -> Member | None:
        return next((each for each in self.members if not each.token), None)

    @property
    def host(self) -> Member | None:
        """The first to have joined by phone, of those who still play."""
        return next((each for each in self.members if each.token and not self.is_replaced(each)), None)

    def join(self, name: object, on_the_device: bool = False, is_deserted: bool = False) -> Member:
        """Someone may come back by their name, as from another phone, once a bot has their seat.

        At a table that ``is_deserted`` there is nobody to bring that bot, so then they need none.
        """
        name, token = (
            one_line(name, LONGEST_NAME, "a name"),
            "" if on_the_device else secrets.token_urlsafe(16),
        )
        if (member := self.called(name)) and (self.is_replaced(member) or is_deserted):
            member.token = token
            self.take_back(member)
            return member
        if member:
            raise GameError(
                f"{member.name} is at the table already. If that is you, have somebody there free your seat; "
                "if not, choose another name"
            )
        if (
            self.game
            and self.choices.bots
            and len(self.members) + len(self.choices.bots) >= self.choices.seats[-1]
        ):
            self.choices.bots.pop()  # it makes room at the next deal
        if len(self.members) + len(self.choices.bots) >= self.choices.seats[-1]:
            raise GameError(f"the table is full: this game takes {self.choices.seats[-1]} players")
        self.members.append(member := Member(name, token))
        self.changes += 1
        if isinstance(game := self.in_play, LiveVillage):
            self._bring_into(game, member)
        return member

    def _bring_into(self, game: LiveVillage, member: Member) -> None:
        """They are dealt in at the next round, if there is room."""
        others = [player.name for player in (*game.match.players, *game.evening.joining)]
        if len(others) < GAMES[game.game].players[-1]:
            tags = [short_names({0: member.name}, NAME_WIDTH)[0], *(f"P{number}" for number in range(1, 12))]
            member.tag = next(tag for tag in tags if tag not in others)
            game.evening.joining.append(Player(member.tag))

    def send_away(self, member: Member) -> None:
        """In a game, a bot takes their seat. Otherwise they leave the table."""
        if member not in self.members:
            raise GameError(f"{member.name} has left already")
        game, seat = self.in_play, self.seat_of(member)
        if not game or seat is None:
            self.members.remove(member)
            self.changes += 1
            if isinstance(game, LiveVillage):
                game.evening.joining = [each for each in game.evening.joining if each.name != member.tag]
        elif game.match.people == [seat]:
            raise GameError("somebody has to stay at the table")
        elif seat in game.match.people:
            game.hand_over(seat, Player(member.tag, next(iter(self.choices.bots), "normal")))
            self.say(f"A bot plays for {member.name}.")

    def take_back(self, member: Member) -> None:
        if (game := self.in_play) and self.is_replaced(member):
            game.hand_over(self.seat_of(member) or 0, Player(member.tag))
            self.say(f"{member.name} is back.")
        self.changes += 1

    # Dealing

    def choose(self, game: str, bots: list[str]) -> None:
        if len(self.members) + len(bots) > (most := GAMES[game].players[-1]):
            raise GameError(f"that game takes at most {most} players")
        for level in bots:
            GAMES[game].bot(level)
        self.choices.game, self.choices.bots = game, bots
        self.changes += 1

    @property
    def empty_seats(self) -> int:
        """That must be filled before a deal."""
        return max(self.choices.seats[0] - len(self.members) - len(self.choices.bots), 0)

    def deal(self, rng: Random, date: str, gone: tuple[Member, ...] = ()) -> None:
        """Of those who have ``gone``, any whose seat a bot has had leave the table."""
        choices = self.choices
        staying = [each for each in self.members if not (each in gone and self.is_replaced(each))]
        if self.in_play:
            raise GameError("the game has begun")
        if not staying or len(staying) + len(choices.bots) not in choices.seats:
            raise GameError(
                f"this game takes {choices.seats[0]} to {choices.seats[-1]} players; wait, or add a bot"
            )
        self.members, last = staying, self.game
        players, self.dealt_at = self._players(), self.at + 1
        game: LiveGame[Any]
        if choices.game == LiveVillage.game:
            game = LiveVillage(Evening.deal(players, rng, choices.rounds, True, choices.points))
        else:
            tally = last.tally if isinstance(last, LiveIdiot) and last.match.players == players else None
            game = LiveIdiot.deal(players, rng, choices.rules, tally)
        game.at, game.league_key, game.date = self.dealt_at, game.id, date
        self._sit_down_to(game)

    def _players(self) -> list[Player]:
        tags = short_names(dict(enumerate(each.name for each in self.members)), NAME_WIDTH)
        for seat, member in enumerate(self.members):
            member.tag = tags[seat]
        players = [Player(tag) for tag in tags.values()]
        for level in self.choices.bots:
            names = (name for each in (level, *BOT_NAMES) for name in BOT_NAMES[each])
            players.append(
                Player(next(name for name in names if all(name != p.name for p in players)), level)
            )
        return players

    def _sit_down_to(self, game: LiveGame[Any]) -> None:
        self.game, self.vote, game.apart, game.allows_undo = game, None, True, False

    def end_the_game(self) -> None:
        """With no result. The people stay."""
        self.dealt_at, self.game, self.vote = self.at + 1, None, None

    # Playing

    def act(
        self, member: Member, action: Action, now: int, at: int | None, gestures: tuple[str, ...] = ()
    ) -> None:
        """``gestures`` go with a move in Village Idiot."""
        if not (game := self.game) or (seat := self.own_seat(member)) is None:
            raise IllegalMove(
                "you have no cards in this game" if self.game else "the cards are not dealt yet"
            )
        if self.vote:
            raise IllegalMove("the table is voting")
        if at is not None and not self.dealt_at <= at <= game.at:
            raise IllegalMove("the game has gone on since then")
        if gestures:
            deeds = {*map(gesture_action, gestures)}
            if at != game.at or action not in game.legal(seat) or not deeds <= {*game.actions(seat)}:
                raise IllegalMove("that move cannot be made now, or not with those gestures")
            for deed in deeds:
                game.submit(seat, deed, now)
            at = None
        game.submit(seat, action, now, at)

    def accuse(self, caller: Member, accused: Member | None, rule: object, now: int) -> None:
        game = self.in_play
        if not isinstance(game, LiveVillage) or game.match.turn is None or self.vote:
            raise IllegalMove("nobody can be called out now")
        if type(rule) is not int or rule not in range(len(game.evening.typed_rules)):
            raise IllegalMove("the Mayor has typed no such rule")
        seat = self.own_seat(accused)
        if not accused or accused is caller or seat in (None, *game.match.view(None).out):
            raise IllegalMove("only another person who still has cards can be called out")
        if self.own_seat(caller) is None:
            raise IllegalMove("you have no cards in this game")
        voters = [game.match.players[each].name for each in game.match.people]
        text = game.evening.typed_rules[rule]
        self.vote = votes.Vote(caller.tag, accused.tag, text, voters, now + votes.LENGTH, {caller.tag: True})
        self.say(f"{caller.name} calls {accused.name} out: “{text}”")

    def cast(self, member: Member, guilty: object) -> None:
        if not self.vote or member.tag not in self.vote.voters or member.tag in self.vote.guilty:
            raise IllegalMove("you have no vote to cast")
        if type(guilty) is not bool:
            raise IllegalMove("a vote is true for guilty, or false")
        self.vote.guilty[member.tag] = guilty
        self.changes += 1

    def _settle(self, vote: votes.Vote) -> None:
        self.vote, accused = None, self.tagged(vote.accused)
        assert isinstance(self.game, LiveVillage) and accused
        self.say(
            f"{accused.name} is guilty, and will pay." if vote.convicts else f"{accused.name} is let off."
        )
        if vote.convicts:
            self.game.fine(self.seat_of(accused) or 0)

    # Saving

    def _save(self, after: str | None = None) -> None:
        game = self.game
        self._saved = self.at, self.changes
        data = {
            "secret": self.secret,
            "port": self.port,
            "by_hotspot": self.by_hotspot,
            "members": [vars(member) for member in self.members],
            "choices": vars(self.choices) | {"rules": self.choices.rules.to_json()},
            "dealt_at": self.dealt_at,
            "game": game and {"name": game.game, "save": game.to_json()},
        }
        self._store.save(RECORD, data, after=after)
        if game and game.over and game.league_key and self._store.unreadable.isdisjoint(("roster", "sheet")):
            book = Book(self._store)
            game.people = {
                each.tag: book.admit(each.name) for each in self.members if self.own_seat(each) is not None
            }
            book.save_roster()
            filed, game.league_key = file_the_game(self._store, game, least_people=1), ""
            self._save(after=filed)

    @classmethod
    def load(cls, store: Store) -> "Party | None":
        def parse(data: Json) -> Party:
            choices = Choices(**data["choices"] | {"rules": Rules.from_json(data["choices"]["rules"])})
            party = cls(store, choices)
            party.secret, party.port = one(str, data["secret"]), one(int, data["port"])
            party.by_hotspot, party.dealt_at = one(bool, data["by_hotspot"]), one(int, data["dealt_at"])
            party.members = [Member(**each) for each in many(dict, data["members"])]
            party.choose(choices.game, many(str, choices.bots))
            if game := data["game"]:
                party._sit_down_to(kind_of(game["name"]).live.from_json(game["save"]))
            return party

        return store.load(RECORD, parse)
