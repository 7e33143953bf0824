"""Keeping score, as the person with the device does it."""

import csv
import io
import json

from firmware.scorekeeper.book import Book
from firmware.scorekeeper.export import exported
from tests.support.player import Person, presses_for

TEN = ["Ann", "Bea", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]


def export(me, form="json"):
    text = b"".join(exported(me.store, form, lambda *_: None)).decode("utf-8-sig")
    return json.loads(text)["games"] if form == "json" else list(csv.DictReader(io.StringIO(text)))


def end(me):
    return me.do("b").choose("END THE GAME").do("a")


def number(score):
    digits = [
        f"{'left' if digit < '5' else 'right'} {presses_for(str(int(digit) % 5), '01234')}"
        for digit in str(abs(score))
    ]
    return " ".join([*(["up"] if score < 0 else []), *digits, "a"])


def any_game(*rounds, lowest=False, target=0, folder=None):
    me = (
        Person(folder, mode="score", config={"score.players": TEN[:3]})
        .choose("ANY GAME", "GAME")
        .spell("HEARTS")
    )
    me.set("WINS", "LOWEST" if lowest else "HIGHEST").choose("TARGET").do(number(target)).choose("START")
    for scores in rounds:
        me.do(" ".join(map(number, scores)) + " a")
    return me


def league(*games, names=TEN[:4]):
    """Each game is one round, as its finishing order."""
    me = Person(mode="score", config={"score.players": names})
    for order in games:
        if isinstance(order, tuple):
            me.choose("A NEW SEASON").spell(*order)
            continue
        keeper = me.app.screen._keeper
        keeper.book.open_sheet(
            "village", [keeper.book.roster.find(name) for name in order.split()], True, [5, 4, 3]
        )
        end(play(me.go(keeper.screen()), order.upper().rpartition(" ")[0])).do("a")
    return me


def table(folder=None, names=("Ann", "Bea", "Cy", "Dee"), game="VILLAGE"):
    return Person(folder, mode="score", config={"score.players": list(names)}).choose(game, "START")


def play(me, *rounds):
    """Each round is the names of all but the last, and ends on the next round's marks or the game's end."""
    for order in rounds:
        me.out(*order.split()).do("a")
        if me.screen == "scores":
            me.do("a a").choose("NO NEW RULE")
    return me


def totals(me):
    book = Book(me.store)
    return {book.names_on(book.sheet)[player]: total for player, total in book.sheet.totals().items()}
