"""Every screen, pixel for pixel. After a change that you meant, run ``make snapshots`` and look at them."""

import pkgutil
from importlib import import_module

import pytest

import firmware
from display.font import LARGE, SMALL
from firmware.ui.screen import Screen
from tests.support.player import faults
from tests.support.screens import FEATURES, JOURNEYS, picture
from tests.support.snapshots import FOLDER, as_text, file_names, frames_of


def every_kind():
    modules = pkgutil.walk_packages(firmware.__path__, "firmware.")
    return {
        thing
        for module in modules
        for thing in vars(import_module(module.name)).values()
        if isinstance(thing, type) and issubclass(thing, Screen) and thing.draw is not Screen.draw
    }


@pytest.mark.parametrize("name", JOURNEYS)
def test_a_screen_looks_as_it_was_recorded(name):
    drawn = {file: as_text(frame) for file, frame in frames_of(name).items()}
    assert list(drawn) == [file for file in file_names(name) if (FOLDER / file).exists()]
    for file, text in drawn.items():
        assert text == (FOLDER / file).read_text(encoding="utf-8"), file


@pytest.mark.parametrize("name", JOURNEYS)
def test_a_screen_fits_and_has_a_glyph_for_every_letter(name):
    for frame, *_ in filter(None, [picture(name, False), picture(name, True)]):
        assert not faults(frame)
        for label in frame.labels:
            assert set(label.text) <= (SMALL if label.height == 5 else LARGE).glyphs.keys(), label


def test_whatever_draws_a_screen_also_says_it():
    draws_nothing_to_say = {"Places", "PointsPlaces", "NewGame"}  # only a layout, or a face
    assert {
        kind.__name__ for kind in every_kind() if "draw" in vars(kind) and "says" not in vars(kind)
    } <= draws_nothing_to_say


def test_every_snapshot_has_one_journey():
    files = [file for feature in FEATURES for name in feature.SCREENS for file in file_names(name)]
    assert len(files) == len(set(files))
    assert {path.name for path in FOLDER.iterdir()} - set(files) == set()


def test_the_journeys_meet_every_kind_of_screen():
    pictures = filter(None, (picture(name, False) for name in JOURNEYS))
    met = {kind for each in pictures if each.kind for kind in each.kind.__mro__}
    assert every_kind() - met == set()
