"""A journey to each place where the battery shows."""

from display.battery import Charge
from firmware.device.battery import Battery
from firmware.shells.battery_question import IsThereABattery
from tests.support.player import Person
from tests.support.scenes.idiot import sit

# Set-ups


def at_home(worst):
    me = Person()
    me.app.set_charge(Charge(100 if worst else 62, on_mains=worst))
    return me


def running_low(me):
    me.app.set_charge(Charge(12, low=True))
    return me


# Journeys


def a_menu(worst):
    return at_home(worst).choose("ALL GAMES", "VILLAGE" if worst else "IDIOT")


def low_at_the_table(worst):
    return running_low(sit("4 9 K", [{"hand": "?"}], pile="3 3 4 4 6 6 7 7 8 8 9 9" if worst else "6 8"))


def the_tables_menu(worst):
    return low_at_the_table(worst).do("b")


def is_there_one(worst):
    me = running_low(Person())
    me.app.open(
        IsThereABattery(Battery("waveshare-ups" if worst else "pisugar2", me.app.context.settings, 0))
    )
    return me


def low_in_the_village(worst):
    return running_low(Person()).sit_in_village("13 14", "9", "10", pile="12 12" if worst else "6")


SCREENS = {
    "battery: home": at_home,
    "battery: a menu": a_menu,
    "battery: low at the table": low_at_the_table,
    "battery: the table's menu": the_tables_menu,
    "battery: is there one": is_there_one,
    "battery: low in the village": low_in_the_village,
}
