"""A journey to the help and to the lessons of both games."""

from tests.support.player import Person


def idiot_help(worst):
    return Person().choose("HELP", "THE RULES OF IDIOT").do("a a a")


def the_tutorial(worst):
    return Person().choose("HELP", "LEARN IDIOT").do("a wait:900 a")


def taking_by_choice(worst):
    return Person().take_lesson("idiot", 9)


def leaving_the_tutorial(worst):
    return Person().take_lesson("idiot", 5).do("b")


def the_swap(worst):
    return Person().take_lesson("idiot", 12)


def village_help(worst):
    return Person().choose("HELP", "THE RULES OF VILLAGE").do("a a a")


def village_lesson_4(worst):
    return Person().take_lesson("village", 4)


def village_lesson_7(worst):
    return Person().take_lesson("village", 7)


def village_lesson_8(worst):
    return Person().take_lesson("village", 8)


SCREENS = {
    "help": idiot_help,
    "the tutorial": the_tutorial,
    "the tutorial: taking by choice": taking_by_choice,
    "leaving the tutorial": leaving_the_tutorial,
    "the tutorial: the swap": the_swap,
    "village: help": village_help,
    "village: lesson 4": village_lesson_4,
    "village: lesson 7": village_lesson_7,
    "village: lesson 8": village_lesson_8,
}
