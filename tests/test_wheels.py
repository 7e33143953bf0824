"""Both wheels carry the data files. tests/web/test_data.py asks the same of the web build."""

import io
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from firmware.device import wheel
from tests.support.command import ROOT

# It needs all three networks, the puzzles and the coach's calibration.
PLAY = """
from random import Random
from engine.arena import compete
from engine.games import deal
from firmware.coach.advice import advise
from firmware.puzzles.collection import every_puzzle

print(compete("idiot", ["master", "expert"], games=1), compete("idiot", ["master", "easy", "easy"], games=1))
puzzle = next(every_puzzle())
print(puzzle.position().play(puzzle.solution))
print(advise(deal("idiot", 2).view(0), "normal", Random(1)))
"""


def played_in(folder):
    """With no site-packages, so that only this folder's files can be found."""
    return subprocess.check_output([sys.executable, "-S", "-E", "-c", PLAY], cwd=folder, text=True)


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    (built,) = WheelBuilder(str(ROOT)).build(
        directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"]
    )
    with zipfile.ZipFile(built) as archive:
        yield {"hatchling": archive, "card": zipfile.ZipFile(io.BytesIO(wheel.zipped(wheel.contents())))}


@pytest.fixture(scope="module")
def in_the_checkout():
    return played_in(ROOT)


@pytest.mark.parametrize("maker", ["hatchling", "card"])
def test_a_wheel_plays_the_master_and_a_puzzle_as_the_checkout_does(maker, wheels, in_the_checkout, tmp_path):
    wheels[maker].extractall(tmp_path)
    assert played_in(tmp_path) == in_the_checkout


def test_the_cards_wheel_lacks_only_the_web_page(wheels):
    missing = set(wheels["hatchling"].namelist()) - set(wheels["card"].namelist())
    assert [name for name in missing if not name.startswith("firmware/shells/web/")] == []


def test_the_cards_wheel_changes_line_ends_only_in_text(tmp_path, monkeypatch):
    monkeypatch.setattr(wheel, "_TOP", tmp_path)
    (tmp_path / "engine").mkdir()
    for name in ("weights.bin", "puzzles.txt"):
        (tmp_path / "engine" / name).write_bytes(b"1\r\n")
    assert wheel.packages() == {"engine/weights.bin": b"1\r\n", "engine/puzzles.txt": b"1\n"}
