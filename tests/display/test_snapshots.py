"""Every screen, pixel for pixel. After a change that you meant, run ``make snapshots`` and look at them."""

import pkgutil
from importlib import import_module

import pytest

import firmware
from firmware.ui.screen import Screen
from tests.support.screens import stops
from tests.support.snapshots import FOLDER, as_text, frames

RECORDED = sorted(path.name for path in FOLDER.iterdir())


@pytest.fixture(scope="module")
def drawn():
    return frames()


@pytest.mark.parametrize("name", RECORDED)
def test_a_screen_looks_as_it_was_recorded(drawn, name):
    assert as_text(drawn[name]) == (FOLDER / name).read_text(encoding="utf-8")


def test_every_stop_on_the_tour_is_recorded(drawn):
    assert sorted(drawn) == RECORDED


def test_the_tour_meets_every_kind_of_screen():
    modules = pkgutil.walk_packages(firmware.__path__, "firmware.")
    kinds = {
        thing
        for module in modules
        for thing in vars(import_module(module.name)).values()
        if isinstance(thing, type) and issubclass(thing, Screen)
    }
    met = {kind for _, person in stops() for kind in type(person.app.screen).__mro__}
    assert kinds - met == set()
