"""A file that is being read: its limits, what the user has said about it, and what is passed over."""

import io
import json
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple, TextIO

from firmware.errors import Refusal

LARGEST_FILE = 50_000_000  # bytes
MOST_GAMES = 20_000
MOST_PEOPLE = 2_000
MOST_ROUNDS = 1_000  # of one game
LONGEST_TEXT = 100  # a name or a title


class Choices(NamedTuple):
    """What a file may leave open. Each is empty until the user has said."""

    dates: str = ""  # day-first or month-first
    decimal: str = ""  # comma or point
    wins: str = ""  # highest or lowest
    lowest_wins: Mapping[str, bool] = MappingProxyType({})  # by the spelling of a game's name


class Unclear(Refusal):
    """Something can be read in two ways. ``answers`` has what each value of the ``option`` would make of it."""

    def __init__(self, where: str, text: str, option: str, answers: Mapping[str, str]) -> None:
        ways = " or ".join(f"{meaning} (--{option} {answer})" for answer, meaning in answers.items())
        super().__init__(f"{where}: {text} could be {ways}; say which")
        self.text, self.option, self.answers = text, option, answers


class PassOver(Exception):
    """One game cannot be taken. The message is the reason, in words that can follow a number."""


class Source:
    """``lowest_wins`` has the spellings of the games that are known to be won by the lowest total."""

    def __init__(self, path: Path, choices: Choices, lowest_wins: Container[str] = ()) -> None:
        self.path, self.choices, self.lowest_wins = path, choices, lowest_wins
        self.share = 0.0  # that has been read
        self.passed_over: Counter[str] = Counter()
        self.first_at: dict[str, str] = {}  # for each reason
        self.is_undecided = False  # nothing says who won the game that was read last, so its scores had to
        # By a game's spelling: how many more of its results show that the lowest wins than that the highest does.
        self.votes_for_lowest: Counter[str] = Counter()
        self.guessed: set[str] = set()  # the games of which some result shows neither
        self.columns_left_out: list[str] = []
        self.lost_scores = 0  # in games that were taken all the same

    def pass_over(self, reason: object, where: str = "") -> None:
        self.passed_over[str(reason)] += 1
        self.first_at.setdefault(str(reason), where)

    def guessed_wrongly(self) -> set[str]:
        """The games whose other results in the file show the opposite of ``lowest_wins``."""
        votes = self.votes_for_lowest
        return {
            game for game in self.guessed if votes[game] and (votes[game] > 0) != (game in self.lowest_wins)
        }

    def refusal(self, fault: str) -> Refusal:
        return Refusal(f"{self.path}: {fault}", f"{self.path.name}: {fault}")

    def check_count(self, count: int, most: int, what: str) -> None:
        if count > most:
            raise self.refusal(f"it has more than {most:,} {what}; split it")

    @contextmanager
    def opened(self) -> Iterator[TextIO]:
        try:
            if self.path.exists() and not self.path.is_file():
                raise self.refusal("this is not a file")
            self._size = self.path.stat().st_size
            if self._size > LARGEST_FILE:
                raise self.refusal(f"it is larger than {LARGEST_FILE // 10**6} MB; split it")
            with self.path.open("rb") as self._file:
                if (start := self._file.peek(4)[:4]) in (b"PK\3\4", b"\xd0\xcf\x11\xe0"):
                    raise self.refusal("this is a workbook or an archive; save the sheet as CSV UTF-8")
                yield io.TextIOWrapper(self._file, json.detect_encoding(start))
        except OSError as error:
            raise self.refusal(f"cannot read it: {error.strerror}") from None
        except UnicodeError:
            raise self.refusal("it is not text in UTF-8; save it as CSV UTF-8") from None

    def note_progress(self) -> None:
        self.share = self._file.tell() / (self._size or 1)
