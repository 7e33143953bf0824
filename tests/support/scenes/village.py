"""A journey to each screen of Village Idiot."""

from firmware.games.village.rituals import owed
from tests.support.player import Person
from tests.support.scenes.long_games import played_once

# Set-ups


def in_the_first_round(worst):
    return (
        Person(seed=2)
        .choose("ALL GAMES", "VILLAGE")
        .set("OPPONENTS", "9" if worst else "4")
        .do("a wait:4000")
    )


@played_once
def after_the_first_round(worst):
    return in_the_first_round(worst).until("scores")


def among_the_folk(worst):
    hands = ["2 3 9 15", "4 10 10", "7 11 12"]
    return Person().sit_in_village(*hands, pile="3=5 6", discard="4 4 8 2", rituals=["thank"])


def watching_a_bots_deeds(worst):
    rituals = ["thank", "grovel", "knock", "groan", "clap"] if worst else ["thank", "clap"]
    hands = ["5 7 13", "9 10", "3 4 6 8 8 9 10 11 11 12 12 13"]
    tables = (
        Person().sit_in_village(*hands, rituals=rituals, levels=[None, "master", "master"], turn=2, seed=seed)
        for seed in range(99)
    )
    return next(me for me in tables if _keeps_the_rules(me.do("wait:900").game)).do("wait:200")


def _keeps_the_rules(game):
    view = game.view(0)
    return view.held and view.held.done == owed(view.rules, view.position, view.held.move)


def being_crowned(worst):
    return Person().sit_in_village("9", "10", "4 5 6").do("a wait:1000")


def stuck(worst):
    return Person().sit_in_village("4 5", "9", "10", pile="14", discard="6 6 2")


# Journeys


def new_seats(worst):
    return after_the_first_round(worst).do("a")


def a_decree(worst):
    return after_the_first_round(worst).do("a a")


def the_end(worst):
    return after_the_first_round(worst).until("result", limit=9000)


def ten_players(worst):
    hands = ["4 5 5 6", "6 7 7", "8 8 9 9", "10 10", "11 11 12", "12 13 13", "14 14 4", "4 6", "7 8 9"]
    mine = "2 2 3 3 3 4 5 5 6 7 8 9 10 10 11 11 12 12 13 13 14 14 15"
    return Person().sit_in_village(mine, *hands, turn=1, discard="2").do("wait:4000")


def the_menu(worst):
    return among_the_folk(worst).do("b")


def a_gesture(worst):
    return among_the_folk(worst).do("up hold:up")


def a_laborer(worst):
    return a_gesture(worst).do("left a right")


def a_false_call(worst):
    return watching_a_bots_deeds(worst).do("up")


def caught(worst):
    return (
        Person()
        .sit_in_village("5 7", "9", "10", levels=[None, "expert", "expert"], rituals=["thank"])
        .do("a")
    )


def a_reminder(worst):
    return Person().sit_in_village(
        "4 5 6 7 8 9 10", "11", "12", levels=[None, "easy", "easy"], rituals=["knock"]
    )


def big_print(worst):
    return Person(config={"big_print": True}).sit_in_village("2 3 7 7 9 11 12 13 15", "9", "10", pile="4 4")


def the_high_cards(worst):
    return Person().sit_in_village("11 12 13 14", "9", "10", pile="4 4")


def a_pick_up(worst):
    return stuck(worst).do("a wait:220")


def the_cap(worst):
    return being_crowned(worst).do("wait:2700")


def my_own_decree(worst):
    return the_cap(worst).until("decree", "wait:3000 a")


def composing(worst):
    return my_own_decree(worst).do("down")


def reading_it_out(worst):
    return composing(worst).do("down down right right right a" if worst else "a")


SCREENS = {
    "village: the first round": in_the_first_round,
    "village: a round's end": after_the_first_round,
    "village: new seats": new_seats,
    "village: a decree": a_decree,
    "village: the end": the_end,
    "village: ten players": ten_players,
    "village: the folk": among_the_folk,
    "village: the menu": the_menu,
    "village: a gesture": a_gesture,
    "village: a Laborer": a_laborer,
    "village: a bot's deeds": watching_a_bots_deeds,
    "village: a false call": a_false_call,
    "village: caught": caught,
    "village: a reminder": a_reminder,
    "village: the high cards": the_high_cards,
    "village: big print": big_print,
    "village: stuck": stuck,
    "village: a pick-up": a_pick_up,
    "village: the crowning": being_crowned,
    "village: the cap": the_cap,
    "village: my own decree": my_own_decree,
    "village: composing": composing,
    "village: reading it out": reading_it_out,
}
