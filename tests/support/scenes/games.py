from dataclasses import replace
from random import Random
from unittest.mock import Mock, patch

from display.battery import Charge
from engine.idiot.rules import PRESETS, Rules
from engine.match import Player
from firmware.device import machine
from firmware.device.battery import Battery
from firmware.device.stops import FAILED, OFF, Stops
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.house_rules.rule_sets import RuleSets
from firmware.pocket.form import count_form
from firmware.pocket.stats import count_game
from firmware.shells.battery_question import IsThereABattery
from firmware.table.ranking import by_order
from firmware.table.rivals import RIVALS
from firmware.tour.saved import SavedTour
from firmware.ui.pages import ErrorScreen
from firmware.ui.working import Working
from tests.support.player import Person
from tests.support.scenes.names import NAMES, WORST_NAMES


def pocket(worst):
    me = Person(seed=3)
    yield "home", me
    yield "more", me.choose("MORE")
    yield "power off", me.do("b").choose("POWER OFF")
    yield "new game", me.do("b").choose("IDIOT")
    yield "the swap", me.do("a")
    yield "the swap, a card short", me.do("down")
    yield "a hint in the swap", me.do("b a wait:900")
    yield "the table", me.do("a" + " wait:9000 a" * 6 + " wait:9000")
    yield "after B", me.do("b")
    yield "a hint on its way", me.do("up")
    yield "a hint", me.do("wait:2000")
    yield "cards seen", me.do("b b right")
    yield "the menu", me.do("b a")
    yield "the log", me.choose("LOG")
    yield "the result", me.do("b b").until("result")
    yield "the review", me.do("down wait:9000")
    yield "the review: a move", me.do("right right")
    for _ in range(1200 if worst else 0):
        count_game(me.store, "idiot", "expert", won=True, idiot=False)
    yield "statistics", me.do("hold:b").choose("MORE", "STATISTICS")
    yield "settings", me.do("hold:b").choose("MORE", "SETTINGS")
    facts = {
        "model": "Pi Zero 2 W",
        "host_name": "idiot",
        "addresses": ["192.168.1.23"],
        "free_bytes": 27 * 10**9,
    }
    if worst:
        facts |= {"model": "Pi Compute Module 4", "host_name": "w" * 30, "addresses": ["200.200.200.200"] * 2}
    stops = {OFF: "the battery needs charging", FAILED: "W" * 200 if worst else "the game hung or was killed"}
    facts_of_stops = patch.object(Stops, "reasons", return_value=stops)
    with (
        facts_of_stops,
        patch.multiple(machine, **{name: Mock(return_value=fact) for name, fact in facts.items()}),
    ):
        me.choose("ABOUT")
    yield "about", me
    yield "about the network", me.do("a")
    yield "about the last power-off", me.do("a a" if worst else "a")
    yield "about the last failure", me.do("a")
    me.do("b")
    yield "help", me.do("hold:b").choose("MORE", "HELP", "IDIOT").do("a a a")
    yield "the tutorial", me.do("b").choose("LEARN IDIOT").do("a wait:900 a")
    yield "the tutorial: taking by choice", me.take_lesson("idiot", 9)
    yield "leaving the tutorial", me.take_lesson("idiot", 5).do("b")
    yield "the tutorial: the swap", me.take_lesson("idiot", 12)
    me.do("hold:b").choose("IDIOT").set("OPPONENTS", "3" if worst else "2").set("LEVEL", "EXPERT")
    yield "who plays", me.choose("WHO PLAYS").set("SEAT 2", "PERSON")
    yield "home with a game to continue", me.do("b").choose("OPPONENTS").do("b")
    me.app.warn("NOT SAVED: DISK FULL")
    yield "a warning", me
    me.app.tell(
        "TROUBLE WITH A SAVE", "The village save is from a newer version. It is set aside, not deleted."
    )
    yield "a notice", me.do("wait:3000")
    yield "a progress bar", me.go(Working(me.app.context, "OPENING YOUR GAME", iter(()), lambda: None, 0.4))
    yield "an error", me.go(ErrorScreen(ValueError("W" * 90 if worst else "no such card")))


def idiot(worst):
    rows = {"up": "10 10 10", "down": "? ? ? ? ?"} if worst else {"up": "10 Q A", "down": "? ? ?"}
    hand = "3 3 3 4 4 6 6 6 7 8 8 9 J K K 5 2 10"
    others = [{"hand": "? " * 10, **rows}, {"hand": "?", "up": "5 2"}, {"hand": "?", "down": "? ?"}]
    rules = {"turn": ["K"], "skip": ["8"]} if worst else "idiot"
    yield "a table of four", _sit(hand, others, pile="7 7", rules=rules).do("right")
    yield "a table of three", _sit("8 Q Q", others[:2], pile="4 7 8", rules=rules)
    yield "chosen, legal and illegal", _sit("4 9 K", others[:1], pile="6 8", stock="3 3 7")
    yield "the bot's turn", _sit("4 9 K", others[:1], pile="6 8", stock="3 3 7").do("a")
    yield "on the face-up row", _sit("", others[:1], pile="Q")
    yield "stuck", _sit("3 4 6", others[:1], pile="9 K", stock="7 8")
    yield "looking around", _sit("A", others[:1], pile="4 4 7 9 K").do("b")
    yield "looking around at four", _sit("A", others, pile="4 4 7 9 K").do("b left")
    yield "a burn", _sit("3 10", others[:1], pile="9 Q K").do("a wait:290")
    yield "a pick-up", _sit("3 4", others[:1], pile="9 Q K").do("a wait:220")
    flip = Person().sit({"down": "K 4 4"}, {"hand": "6 7"}, pile="9 Q")
    yield "the blind cards", flip
    yield "the drum roll", flip.do("a wait:500")
    yield "the reveal", flip.do("wait:1000")
    yield "a failed gamble", _sit("3 4 6", others[:1], pile="9 K", stock="7 8").do("a wait:1500")
    twice = _sit("3 4 6", others[:1], pile="9 K", stock="2 8", rules="nordic")
    yield "a gamble with two powers", twice.do("a wait:1500")
    yield "under three glass cards", _sit("4 6", others[:1], pile="K 3 3 3", rules="hostel")
    yield "part of a stack", _sit(hand, others[:1], pile="6").do("down")
    yield "an opponent is out", Person().sit({"hand": "6 7"}, {}, {"hand": "K"}, out=[1])
    yield "glass", _sit("3 4", others[:1], pile="9 K", rules="hostel").do("a")
    seats = [{"hand": "K 4"}, {"hand": "10 6 7"}, {"hand": "8"}, {"hand": "9 9"}]
    yield "out early", Person().sit({"hand": "3"}, *seats[1:]).do("a")
    yield "a win", Person().sit({"hand": "3"}, *seats[1 : 4 if worst else 2]).until("result")
    me = Person().sit({"hand": "K"}, {"hand": "4"}, pile="6 7").do("b down").until("result")
    yield "a loss", me
    yield "a mistake", me.do("down wait:900 a")
    yield "the table at a mistake", me.do("down")
    yield "practice", me.do("a")
    yield "the end of practice", me.do("a wait:3000")
    yield "home with the last result", me.do("hold:b down")
    yield "tapping on", Person().sit({"hand": "K"}, {"hand": "4"}).do("a wait:300 " * 8)
    me = Person().sit(*seats[:3], levels=[None, "normal", None])
    yield "the curtain", me.do("a right a wait:9000")
    yield "since your last turn", me.do("a")


def tables(worst):
    rules = {"face_up": 5, "face_down": 5, "hand": 7, "decks": 2, "jump_in": True} if worst else "party"
    names = WORST_NAMES[:2] if worst else NAMES[:2]
    for people in (1, 2):
        me = Person(seed=6, config={"score.players": names})
        RuleSets(me.store).use(Rules.from_json(rules))
        me.choose("IDIOT").set("OPPONENTS", "5")
        if people == 1:
            yield "six: the swap", me.do("a")
            yield "six: the table", me.do("a" + " wait:30000 a" * 5 + " wait:30000")
            yield "six: looking around", me.do("b")
            yield "six: unseen", me.do("right left")
            yield "six: the result", me.do("b b").until("result").do("a").until("result")
            yield "six: the tally", me.do("right")
            continue
        me.choose("WHO PLAYS").set("SEAT 2", "HARD").set("SEAT 6", "PERSON")
        yield "a name for a seat", me.do("a")
        yield "seats with names and levels", me.do("a").choose("SEAT 1").do("down a")
        yield "a curtain with jumping in", me.do("b").choose("OPPONENTS")
        yield "a swap after others have chosen", me.do("a a a").until("swap", "a")
        yield "someone has left", me.do("a").until("curtain").do("down")
    seats = [{"hand": "9 4 K 2"}, {"hand": "J 6"}, {"hand": "9 4"}]
    me = Person().sit(
        {"hand": "9 3 8 7 10 X"}, *seats[1:2], {"hand": "4"}, pile="9 9 9", turn=1, rules="party"
    )
    yield "a chance to jump in", me.do("wait:500")
    yield "jumping in", me.do("a wait:200")
    yield (
        "made to pick up",
        Person().sit({"hand": "X 4"}, seats[1], pile="9 K", rules="party").do("left a wait:100"),
    )
    yield "no going out on a power", Person().sit({"hand": "10"}, seats[1], pile="K", rules="party").do("a")
    hand = (
        "2 2 3 3 4 4 4 4 4 5 6 7 7 8 8 9 10 10 J Q K A A X X" if worst else "2 2 3 4 4 4 6 7 8 8 9 10 J K A X"
    )
    big = PRESETS["party"] if not worst else replace(PRESETS["party"], decks=2)
    yield "a big hand with powers", Person().sit({"hand": hand}, seats[1], pile="6", rules=big.to_json())
    me = Person().sit({"hand": "3 4"}, {"hand": "9"}, {"hand": "2 6 7"}).until("result")
    yield "second of three", me


def challenges(worst):
    me = Person(seed=2)
    yield "challenges", me.choose("PUZZLES")
    yield "a rival", me.choose("RIVALS").do("right " * (9 if worst else 4))
    yield "how to beat a rival", me.do("right a" if worst else "a")
    yield "puzzles: how", me.do("b").choose("PUZZLES")
    me.do("hold:b")
    puzzle = "3TT8KK/5577J//T9A/88999JJJ/TQ2/2Q8" if worst else "8KK/557J///88999JJJ/5TQ/2Q8"
    yield "a puzzle", me.solve(puzzle, 7)
    yield "a puzzle: taking", me.do("left")
    yield "a puzzle: the menu", me.do("b")
    yield "a puzzle: giving up", me.choose("SHOW THE WAY")
    yield "a puzzle: missed", me.solve("3/4K///6A//", 2).do("right a wait:3000")
    yield "a puzzle: solved", me.solve("3/4K///69//", 2).do("a wait:3000 a wait:3000")
    yield "a puzzle's powers", me.solve("3/4K///69//", 2, rules="hostel")
    yield "the tour", me.do("hold:b").choose("PUZZLES", "THE TOUR")
    yield "the tour: a table", me.choose("A NEW").until("tour", "a")
    yield "the tour: a result", me.until("result")
    run = SavedTour.load(me.store).run
    run.passed, run.coins, run.lives = 7, 24, 2 + worst
    yield "the tour: a later table", me.do("a")
    yield "the tour: the harder table", me.do("right")
    yield "the tour: spending", me.do("b")
    run.passed = 9
    yield "the tour: the master", me.do("b")
    run.lives = 1
    run.passed = 1
    yield "the tour: its end", me.do("a").until("tour's end")
    for number in range(70 if worst else 14):
        you, pip, bob = Player("YOU"), RIVALS["PIP"].player, RIVALS["BOB"].player
        orders = ([you, bob, pip], [bob, pip, you], [you, pip, bob], [bob, you, pip], [you, bob, pip])
        game = LiveIdiot.deal([you, pip, bob], Random(number), PRESETS["idiot"])
        game.with_rivals, game.hinted = True, number % 3 == 0
        count_form(me.store, game, by_order(orders[number * number % 5]))
        count_game(me.store, "idiot", ("easy", "hard")[number % 2], won=number % 3 > 0, idiot=False)
    yield "a rival's record", me.do("a").choose("PUZZLES", "RIVALS")
    me.do("hold:b").choose("MORE", "STATISTICS")
    for page in ("form", "rating", "rivals", "tours", "wins"):
        yield f"statistics: {page}", me
        me.do("right")
    me = Person().sit({"hand": "4 6"}, {"hand": "3", "up": "J Q K"}, turn=1, pile="8 9 J K", rivals=True)
    yield "a rival talks", me.do("wait:1500")


def _sit(hand, others, **position):
    """Unknown cards are filled in from what the deck has left."""
    seats = [{"hand": hand, "up": "J J A", "down": "? ? ?"}, *others]
    used = " ".join(
        [*(row for seat in seats for row in seat.values()), position["pile"], position.get("stock", "")]
    ).split()
    spare = [rank for rank in [*"23456789JQKA", "10"] for _ in range(4 - used.count(rank))]
    filled = [
        {
            key: " ".join(spare.pop() if card == "?" and spare else card for card in row.split())
            for key, row in seat.items()
        }
        for seat in seats
    ]
    return Person().sit(*filled, **position)


def village(worst):
    me = Person(seed=2).choose("VILLAGE").set("OPPONENTS", "9" if worst else "4").do("a wait:4000")
    yield "village: the first round", me
    yield "village: a round's end", me.until("scores")
    yield "village: the review", me.do("right wait:60000")
    yield "village: a move in the review", me.do("right")
    yield "village: new seats", me.do("b b a")
    yield "village: a decree", me.do("a")
    yield "village: the end", me.until("result", limit=9000)
    hands = ["4 5 5 6", "6 7 7", "8 8 9 9", "10 10", "11 11 12", "12 13 13", "14 14 4", "4 6", "7 8 9"]
    big = "2 2 3 3 3 4 5 5 6 7 8 9 10 10 11 11 12 12 13 13 14 14 15"
    yield "village: ten players", Person().sit_in_village(big, *hands, turn=1, discard="2").do("wait:4000")
    me = Person().sit_in_village(
        "2 3 9 15", "4 10 10", "7 11 12", pile="3=5 6", discard="4 4 8 2", rituals=["thank"]
    )
    yield "village: the folk", me
    yield "village: the menu", me.do("b")
    yield "village: a hint", me.choose("HINT").do("wait:2000")
    yield "village: a gesture", me.do("b hold:up")
    yield "village: a Laborer", me.do("left a right")
    rituals = ["thank", "grovel", "knock", "groan", "clap"] if worst else ["thank", "clap"]
    hands = ["5 7 13", "9 10", "3 4 6 8 8 9 10 11 11 12 12 13"]
    me = Person(seed=2).sit_in_village(*hands, rituals=rituals, levels=[None, "master", "master"], turn=2)
    yield "village: a bot's deeds", me.do("wait:500")
    yield "village: a false call", me.do("b")
    me = Person().sit_in_village("5 7", "9", "10", levels=[None, "expert", "expert"], rituals=["thank"])
    yield "village: caught", me.do("a")
    me = Person().sit_in_village(
        "4 5 6 7 8 9 10", "11", "12", levels=[None, "easy", "easy"], rituals=["knock"]
    )
    yield "village: a reminder", me
    me = Person().sit_in_village("11 12 13 14", "9", "10", pile="4 4")
    yield "village: the high cards", me
    me = Person().sit_in_village("9", "10", "4 5 6").do("a wait:1000")
    yield "village: the crowning", me
    yield "village: the cap", me.do("wait:2700")
    yield "village: my own decree", me.until("decree", "wait:3000 a")
    yield "village: composing", me.do("down")
    yield "village: reading it out", me.do("down down right right right a" if worst else "a")
    for number in (3, 6, 7):
        yield f"village: lesson {number + 1}", me.take_lesson("village", number + 1)
    me = Person().sit_in_village("4 5", "9", "10", pile="14", discard="6 6 2")
    yield "village: stuck", me
    yield "village: a pick-up", me.do("a wait:220")
    yield "village: help", Person().choose("MORE", "HELP", "VILLAGE").do("a a a")


def battery(worst):
    me = Person()
    me.app.set_charge(Charge(100 if worst else 62, on_mains=worst))
    yield "battery: home", me
    yield "battery: a menu", me.choose("VILLAGE" if worst else "IDIOT")
    me = _sit("4 9 K", [{"hand": "?"}], pile="3 3 4 4 6 6 7 7 8 8 9 9" if worst else "6 8")
    me.app.set_charge(Charge(12, low=True))
    yield "battery: low at the table", me
    yield "battery: the table's menu", me.do("b")
    me.app.open(
        IsThereABattery(Battery("waveshare-ups" if worst else "pisugar2", me.app.context.settings, 0))
    )
    yield "battery: is there one", me
    me.do("wait:1500 b")
    yield "battery: low in the village", me.sit_in_village("13 14", "9", "10", pile="12 12" if worst else "6")
