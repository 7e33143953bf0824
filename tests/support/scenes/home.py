"""A journey to home, to what is under MORE, and to what may interrupt any screen."""

from unittest.mock import Mock, patch

from firmware.device import machine
from firmware.device.stops import FAILED, OFF, Stops
from firmware.pocket.stats import count_game
from firmware.ui.pages import ErrorScreen
from firmware.ui.working import Working
from tests.support.player import Person
from tests.support.scenes.pocket import after_a_game, with_seats_chosen

FACTS = {
    "model": "Pi Zero 2 W",
    "host_name": "idiot",
    "addresses": ["192.168.1.23"],
    "free_bytes": 27 * 10**9,
}
WORST_FACTS = FACTS | {
    "model": "Pi Compute Module 4",
    "host_name": "w" * 30,
    "addresses": ["200.200.200.200"] * 2,
}

# Set-ups


def reading_about(worst):
    facts = {name: Mock(return_value=fact) for name, fact in (WORST_FACTS if worst else FACTS).items()}
    reasons = {
        OFF: "the battery needs charging",
        FAILED: "W" * 200 if worst else "the game hung or was killed",
    }
    with patch.object(Stops, "reasons", return_value=reasons), patch.multiple(machine, **facts):
        return Person().choose("MORE", "SETTINGS", "ABOUT")


def with_a_game_to_continue(worst):
    return with_seats_chosen(worst).do("b").choose("OPPONENTS").do("hold:b")


# Journeys


def home(worst):
    return Person()


def more(worst):
    return Person().choose("MORE")


def power_off(worst):
    return Person().choose("MORE", "POWER OFF")


def with_the_last_result(worst):
    me = Person().sit({"hand": "K"}, {"hand": "4"}, pile="6 7").from_the_menu("TAKE").until("result")
    return me.do("hold:b").choose("ALL GAMES")


def statistics(worst):
    me = after_a_game(worst)
    for _ in range(1200 if worst else 0):
        count_game(me.store, "idiot", "expert", won=True, idiot=False)
    return me.do("hold:b").choose("MORE", "STATISTICS")


def settings(worst):
    return Person().choose("MORE", "SETTINGS")


def about_the_network(worst):
    return reading_about(worst).do("a")


def about_the_last_power_off(worst):
    return about_the_network(worst).do("a a" if worst else "a")


def about_the_last_failure(worst):
    return about_the_last_power_off(worst).do("a")


def a_warning(worst):
    me = with_a_game_to_continue(worst)
    me.app.warn("NOT SAVED: DISK FULL")
    return me


def a_notice(worst):
    me = Person()
    me.app.tell(
        "TROUBLE WITH A SAVE", "The village save is from a newer version. It is set aside, not deleted."
    )
    return me.do("wait:3000")


def a_progress_bar(worst):
    me = Person()
    return me.go(Working(me.app.context, "OPENING YOUR GAME", iter(()), lambda: None, 0.4))


def an_error(worst):
    return Person().go(ErrorScreen(ValueError("W" * 90 if worst else "no such card")))


SCREENS = {
    "home": home,
    "more": more,
    "power off": power_off,
    "home with a game to continue": with_a_game_to_continue,
    "all games, with the last result": with_the_last_result,
    "statistics": statistics,
    "settings": settings,
    "about": reading_about,
    "about the network": about_the_network,
    "about the last power-off": about_the_last_power_off,
    "about the last failure": about_the_last_failure,
    "a warning": a_warning,
    "a notice": a_notice,
    "a progress bar": a_progress_bar,
    "an error": an_error,
}
