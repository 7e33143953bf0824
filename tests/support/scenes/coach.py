"""A journey to each screen of the hints, the review and practice."""

from tests.support.scenes.idiot import after_a_loss
from tests.support.scenes.pocket import after_a_game, six_turns_in, with_a_hint_in_the_swap
from tests.support.scenes.village import after_the_first_round, among_the_folk


def a_hint_on_its_way(worst):
    return six_turns_in(worst).from_the_menu("HINT")


def a_hint(worst):
    return a_hint_on_its_way(worst).do("wait:2000")


def the_review(worst):
    return after_a_game(worst).from_the_menu("REVIEW").do("wait:9000")


def a_move_in_the_review(worst):
    return the_review(worst).do("right right")


def a_mistake(worst):
    return after_a_loss(worst).from_the_menu("REVIEW").do("wait:900 a")


def the_table_at_a_mistake(worst):
    return a_mistake(worst).do("down")


def practice(worst):
    return the_table_at_a_mistake(worst).do("a wait:300")


def the_end_of_practice(worst):
    return practice(worst).do("a wait:4000")


def a_hint_in_the_village(worst):
    return among_the_folk(worst).do("b").choose("HINT").do("wait:2000")


def the_village_review(worst):
    return after_the_first_round(worst).from_the_menu("REVIEW").do("wait:60000")


def a_move_in_the_village_review(worst):
    return the_village_review(worst).do("right")


SCREENS = {
    "a hint in the swap": with_a_hint_in_the_swap,
    "a hint on its way": a_hint_on_its_way,
    "a hint": a_hint,
    "the review": the_review,
    "the review: a move": a_move_in_the_review,
    "a mistake": a_mistake,
    "the table at a mistake": the_table_at_a_mistake,
    "practice": practice,
    "the end of practice": the_end_of_practice,
    "village: a hint": a_hint_in_the_village,
    "village: the review": the_village_review,
    "village: a move in the review": a_move_in_the_village_review,
}
