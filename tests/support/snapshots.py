"""Frames as text files that can be read in a diff."""

import re

from display.border_card import border_card
from display.power import starting, stopping
from display.sprite import WIDTH
from display.terminal import BLOCKS, render
from tests.support.command import ROOT
from tests.support.screens import tour

FOLDER = ROOT / "tests/snapshots"


def as_text(frame):
    """The pixels, two rows to a line, and under them the strings that were drawn."""
    edge = "─" * WIDTH
    picture = [f"┌{edge}┐", *(f"│{line}│" for line in render(frame, BLOCKS)), f"└{edge}┘"]
    return "\n".join([*picture, *(label.text for label in frame.labels)]) + "\n"


def frames():
    """By file name. A screen has a second file if the worst content changes it."""
    usual = dict(tour()) | {
        "the doctor's picture": border_card("ssd1306"),
        "starting": starting(),
        "stopping": stopping("the battery needs charging"),
    }
    found = {_file_name(name): frame for name, frame in usual.items()}
    for name, frame in tour(worst=True):
        if name not in usual or frame.bits != usual[name].bits:
            found[_file_name(f"{name} worst")] = frame
    return found


def _file_name(name):
    return "-".join(re.findall("[a-z0-9]+", name.lower().replace("'", ""))) + ".txt"
