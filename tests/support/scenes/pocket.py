"""A journey to each screen of a game of Idiot against the bots, from the deal to the result."""

from engine.idiot.rules import Rules
from firmware.house_rules.rule_sets import RuleSets
from tests.support.player import Person
from tests.support.scenes.long_games import played_once
from tests.support.scenes.names import NAMES, WORST_NAMES

BIGGEST_DEAL = {"face_up": 5, "face_down": 5, "hand": 7, "decks": 2, "jump_in": True}

# Set-ups


def a_new_game(worst):
    return Person(seed=3).choose("IDIOT")


def in_the_swap(worst):
    return a_new_game(worst).choose("OPPONENTS").do("wait:300")


def with_a_hint_in_the_swap(worst):
    return in_the_swap(worst).do("down b").choose("HINT").do("wait:900")


def six_turns_in(worst):
    return with_a_hint_in_the_swap(worst).do("a" + " wait:9000 a" * 6 + " wait:9000")


def after_a_game(worst):
    return six_turns_in(worst).from_the_menu("HINT").do("wait:2000 b").until("result")


def with_seats_chosen(worst):
    me = after_a_game(worst).do("hold:b").choose("ALL GAMES", "IDIOT")
    me.set("OPPONENTS", "3" if worst else "2").set("LEVEL", "EXPERT")
    return me.choose("WHO PLAYS").set("SEAT 2", "PERSON")


def a_new_game_for_six(worst):
    me = Person(seed=6, config={"score.players": (WORST_NAMES if worst else NAMES)[:2]})
    RuleSets(me.store).use(Rules.from_json(BIGGEST_DEAL if worst else "party"))
    return me.choose("IDIOT").set("OPPONENTS", "5")


def at_a_table_of_six(worst):
    return a_new_game_for_six(worst).do("a a" + " wait:30000 a" * 5 + " wait:30000")


@played_once
def after_two_games_of_six(worst):
    return at_a_table_of_six(worst).until("result").do("a").until("result")


def naming_a_second_person(worst):
    return (
        a_new_game_for_six(worst)
        .choose("WHO PLAYS")
        .set("SEAT 2", "HARD BOT")
        .set("SEAT 6", "PERSON")
        .do("a")
    )


def with_two_people_named(worst):
    return naming_a_second_person(worst).do("a").choose("SEAT 1", "WOLF.W" if worst else "BEA")


def behind_the_first_curtain(worst):
    return with_two_people_named(worst).do("b").choose("OPPONENTS")


def at_the_second_swap(worst):
    return behind_the_first_curtain(worst).do("a a a").until("swap", "a").do("wait:300")


# Journeys


def a_card_short(worst):
    return in_the_swap(worst).do("down")


def with_friends(worst):
    return Person().choose("WITH FRIENDS")


def a_game_with_friends(worst):
    return with_friends(worst).choose("VILLAGE" if worst else "IDIOT")


def the_deal(worst):
    return a_new_game(worst).choose("OPPONENTS").do("wait:130")


def the_swap_in_big_print(worst):
    return Person(seed=3, config={"big_print": True}).do("a a wait:300")


def a_first_games_tip(worst):
    return in_the_swap(worst).do("a wait:9000")


def cards_seen(worst):
    return the_menu(worst).choose("EVERYONE").do("a")


def the_menu(worst):
    return six_turns_in(worst).do("b")


def the_log(worst):
    return the_menu(worst).choose("THE MOVES")


def the_swap_for_six(worst):
    return a_new_game_for_six(worst).do("a wait:300")


def everyone_at_six(worst):
    return at_a_table_of_six(worst).from_the_menu("EVERYONE")


def unseen_at_six(worst):
    return everyone_at_six(worst).do("left")


def the_result_for_six(worst):
    return after_two_games_of_six(worst).choose("ALL GAMES", "LAST RESULT")


def the_tally_for_six(worst):
    return the_result_for_six(worst).from_the_menu("WINS")


def someone_has_left(worst):
    return at_the_second_swap(worst).do("a").until("curtain").do("b a")


SCREENS = {
    "new game": a_new_game,
    "who plays": with_seats_chosen,
    "with friends": with_friends,
    "a game with friends": a_game_with_friends,
    "the deal": the_deal,
    "the swap": in_the_swap,
    "big print: the swap": the_swap_in_big_print,
    "a first game's tip": a_first_games_tip,
    "the swap, a card short": a_card_short,
    "the table": six_turns_in,
    "cards seen": cards_seen,
    "the menu": the_menu,
    "the log": the_log,
    "the result": after_a_game,
    "six: the swap": the_swap_for_six,
    "six: the table": at_a_table_of_six,
    "six: everyone's cards": everyone_at_six,
    "six: unseen": unseen_at_six,
    "six: the result": the_result_for_six,
    "six: the tally": the_tally_for_six,
    "a name for a seat": naming_a_second_person,
    "seats with names and levels": with_two_people_named,
    "a curtain with jumping in": behind_the_first_curtain,
    "a swap after others have chosen": at_the_second_swap,
    "someone has left": someone_has_left,
}
