from tests.support.player import Person
from tests.support.stops.names import NAMES, WORST_NAMES


def scores(worst):
    me = Person(mode="score", config={"score.players": WORST_NAMES if worst else NAMES})
    yield "keep score", me
    yield "the roster", me.choose("PLAYERS")
    yield "the points", me.do("b").choose("POINTS")
    yield "a new sheet", me.do("b").choose("VILLAGE")
    yield "marking a round", me.do("a down a a")
    yield "titles and points", me.until("scores", "a")
    yield "the new seating", me.do("a a")
    yield "whether there is a new rule", me.do("a")
    yield "a Mayor's rule", me.do("down down a down")
    yield "rules in force", me.do("a hold:a")
    yield "who forgot", me.until("menu", "a").choose("WHO FORGOT").do("down a")
    yield "the winner", me.do("a").until("result", "a")
    yield "all rounds", me.do("b").choose("ALL ROUNDS").do("a down down")
    yield "a small sheet", Person(mode="score").do("a " * 12 + "b").choose("ALL ROUNDS")
    yield "a QR code", me.do("b b").choose("SHARE").do("wait:100")
    yield "past games", me.do("b b a").choose("PAST GAMES")
    yield "the league", me.do("b").choose("LEAGUE").do("wait:500")
    yield "a person's page", me.do("a")
    yield "head to head", me.do("a")
    yield "a night of Idiot", me.do("b b").choose("IDIOT").do("a").until("scores", "a")
    yield "the night's Idiot", me.do("b").choose("END THE").do("a")
    yield "any game", me.do("a a").choose("ANY GAME")
    yield "entering a score", me.do("a up right a left" + " a right down right down right down" * worst)
    yield "a round of any game", me.do("up a").until("scores", "right down a")
    me = Person(mode="score", config={"score.players": (WORST_NAMES if worst else NAMES)[:3]}).do("a a a a")
    yield "a round of three", me
    me.until("marks", "a").do("right a left a").until("marks", "a")
    yield "the sheet's menu", me.do("b")
    yield "a tie", me.choose("END THE GAME").do("a")
    yield from _putting_right(worst)


def _putting_right(worst):
    names = WORST_NAMES if worst else NAMES
    me = Person(mode="score", config={"score.players": names[:3]}).choose("ANY GAME").set("WINS", "LOWEST")
    digits = "up" + " right down" * 9 if worst else "left up left a right left left left left left"
    yield "a long score", me.choose("START").do(digits)
    yield "a round of long scores", me.do(f"a {digits} a left up a")
    me.do("a b").choose("SOMEONE JOINS", "SOMEONE UNNAMED").until("scores", "left up a").do("a b")
    yield "a grid of long scores", me.choose("ALL ROUNDS").do("left")
    yield "correcting a score", me.do("a")
    yield "a latecomer's place", me.do("b b").choose("END THE").do("a")
    yield "a game is filed", me.do("a")
    yield "deleting a past game", me.choose("PAST GAMES").do("hold:a")
    yield "deleted games", me.do("a").choose("DELETED GAMES")
    me.do("b").choose("PLAYERS").do("down a")
    yield "deleting a player", me.choose("DELETE")
    yield "a merge", me.do("b").choose("MERGE").do("a")
    yield "undoing a merge", me.do("a a").choose("UNDO A MERGE").do("a")
