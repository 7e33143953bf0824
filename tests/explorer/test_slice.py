"""A quick slice of ``make explore``."""

from itertools import product

from tests.explorer.atlas import Atlas
from tests.explorer.corners import CORNERS
from tests.explorer.lives import live, sweep


def test_every_mode_screen_and_row_is_reached_with_no_fault():
    atlas = Atlas()
    for tapping in (False, True):
        live(1, atlas, quick=True, tapping=tapping)
    for seed, corner in product((1, 101, 201), CORNERS):
        if atlas.missing():
            sweep(corner, seed, atlas)
    assert atlas.missing() == []
