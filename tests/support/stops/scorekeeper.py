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
