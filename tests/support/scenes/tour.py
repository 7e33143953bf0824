"""A journey to each screen of the tour and the rivals, and to the statistics that they fill."""

from random import Random

from engine.idiot.rules import PRESETS
from engine.match import Player
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.pocket import playing
from firmware.pocket.form import count_form
from firmware.pocket.stats import count_game
from firmware.table.ranking import by_order
from firmware.table.rivals import RIVALS
from firmware.tour.saved import SavedTour
from firmware.tour.stops import where_it_stands
from firmware.tour.towns import TOWNS
from tests.support.player import Person
from tests.support.scenes.long_games import played_once
from tests.support.scenes.puzzles import after_a_miss_and_a_solution

CODE = "WKDRM1"
KIT = ["SANDALS", "RING", "TORCH", "SPYGLASS", "MIRROR"]

# Set-ups


def on_tour(me, **run):
    """Before the next table of a run with these counts."""
    saved = SavedTour.load(me.store)
    if not saved.run:
        saved.begin(CODE)
    vars(saved.run).update(run)
    return me.do("hold:b").choose("ALL GAMES", "THE TOUR", "CONTINUE")


def _kit(worst, *names):
    carried = [*names, *KIT][: 5 if worst else 3]
    return {"carried": carried, "bought": ["pocket"] * (len(carried) - 2)}


def at_the_eighth_town(worst):
    return on_tour(Person(), passed=7, coins=24, lives=3 if worst else 2, **_kit(worst))


@played_once
def after_the_first_table(worst):
    return on_tour(after_a_miss_and_a_solution(worst)).until("result")


def at_the_end_of_the_road(worst):
    me = after_the_first_table(worst).until("tour", "a")
    return on_tour(me, passed=1, lives=1, chosen=1).until("tour's end").do("a")


@played_once
def with_a_long_record(worst):
    """Puzzles, a tour, and many games against two of the rivals."""
    me = at_the_end_of_the_road(worst).do("a")
    you, pip, bob = Player("YOU"), RIVALS["PIP"].player, RIVALS["BOB"].player
    orders = ([you, bob, pip], [bob, pip, you], [you, pip, bob], [bob, you, pip], [you, bob, pip])
    for number in range(70 if worst else 14):
        game = LiveIdiot.deal([you, pip, bob], Random(number), PRESETS["idiot"])
        game.with_rivals, game.hinted = True, number % 3 == 0
        count_form(me.store, game, by_order(orders[number * number % 5]))
        count_game(me.store, "idiot", ("easy", "hard")[number % 2], won=number % 3 > 0, idiot=False)
    return me


# Journeys


def the_tour(worst):
    return Person().choose("ALL GAMES", "THE TOUR")


def the_first_table(worst):
    return on_tour(Person())


def the_riskier_town(worst):
    return at_the_eighth_town(worst).do("right")


def spending(worst):
    return at_the_eighth_town(worst).do("right b")


def the_master(worst):
    return on_tour(Person(), passed=9, coins=24, lives=3 if worst else 2, chosen=1)


def choosing_a_souvenir(worst):
    offered = ["PHRASEBOOK", "DOLLS", "POKER CHIP"] if worst else ["MATCHES", "TEAPOT", "CANDLE"]
    return on_tour(Person(), passed=4, coins=13, offered=offered, **_kit(worst))


def making_room(worst):
    return choosing_a_souvenir(worst).do("a")


def before_choosing(worst):
    return choosing_a_souvenir(worst).do("b")


def their_souvenirs(worst):
    return spending(worst).choose("THEIR SOUVENIRS")


def the_swap(worst):
    return on_tour(Person(), passed=3, coins=5, **_kit(worst, "BOOMERANG")).do("a a wait:2000")


def trading(worst):
    return the_swap(worst).do("b").choose("TRADE")


def glimpses(worst):
    me = on_tour(Person(), passed=3, carried=KIT[2:], bought=["pocket"]).do("a a a wait:9000")
    return me.do("a wait:9000 " * (12 if worst else 0))


def by_torchlight(worst):
    me = Person().sit(
        {"hand": "", "down": "K 4 9"}, {"hand": "3 3 4 6 7 8 9 J Q K A" if worst else "6 J"}, pile="8"
    )
    me.game.sights = {"blind", "hand"}
    return me.go(playing.screen_of(me.app.context, me.game)).do("wait:500")


def the_ending(worst):
    me = on_tour(Person(), **_kit(worst))
    saved = SavedTour.load(me.store)
    vars(saved.run).update(
        passed=10, lost_at=[2, 6], visited=list(TOWNS)[10 * worst :][:10], code=CODE[:5] + "16"[worst]
    )
    saved.save()
    return me.go(where_it_stands(me.app.context))


def the_scrapbook(worst):
    return the_ending(worst).do("hold:b").choose("ALL GAMES", "THE TOUR", "SCRAPBOOK").do("right " * 7)


def choosing_a_rival(worst):
    return Person().choose("IDIOT", "WHO PLAYS", "SEAT 2").do("down " * (10 if worst else 5))


def a_rival(worst):
    return Person().choose("ALL GAMES", "RIVALS").do("right " * (9 if worst else 4))


def how_to_beat_a_rival(worst):
    return a_rival(worst).do("right a" if worst else "a")


def a_rivals_record(worst):
    return with_a_long_record(worst).choose("ALL GAMES", "RIVALS")


def form(worst):
    return with_a_long_record(worst).choose("MORE", "STATISTICS")


def rating(worst):
    return form(worst).do("right")


def rivals_beaten(worst):
    return rating(worst).do("right")


def best_tours(worst):
    return rivals_beaten(worst).do("right")


def wins(worst):
    return best_tours(worst).do("right")


SCREENS = {
    "the tour": the_tour,
    "the tour: a table": the_first_table,
    "the tour: a result": after_the_first_table,
    "the tour: a later table": at_the_eighth_town,
    "the tour: the riskier town": the_riskier_town,
    "the tour: spending": spending,
    "the tour: the master": the_master,
    "the tour: its end": at_the_end_of_the_road,
    "the tour: a souvenir": choosing_a_souvenir,
    "the tour: making room": making_room,
    "the tour: changing one": lambda worst: making_room(worst).do("a"),
    "the tour: polishing": lambda worst: spending(worst).choose("POLISH"),
    "the tour: the price of polish": lambda worst: spending(worst).choose("POLISH").do("a"),
    "the tour: what Oma carries": lambda worst: spending(worst).choose("OMA'S"),
    "the tour: before choosing": before_choosing,
    "the tour: their souvenirs": their_souvenirs,
    "the tour: a stacked deal": lambda worst: on_tour(Person(), passed=9, **_kit(worst, "TEAPOT")).do("a"),
    "the tour: the swap": the_swap,
    "the tour: trading": trading,
    "the tour: glimpses": glimpses,
    "the tour: by torchlight": by_torchlight,
    "the tour: Oma is beaten": the_ending,
    "the tour: the journey": lambda worst: the_ending(worst).do("a"),
    "the tour: the next tier": lambda worst: the_ending(worst).do("a a"),
    "the tour: won": lambda worst: the_ending(worst).do("a a a"),
    "the tour: the scrapbook": the_scrapbook,
    "choosing a rival": choosing_a_rival,
    "a rival": a_rival,
    "how to beat a rival": how_to_beat_a_rival,
    "a rival's record": a_rivals_record,
    "statistics: form": form,
    "statistics: rating": rating,
    "statistics: rivals": rivals_beaten,
    "statistics: tours": best_tours,
    "statistics: wins": wins,
}
