"""Frames as text files that can be read in a diff."""

import re

from display.sprite import WIDTH
from display.terminal import BLOCKS, render
from tests.support.command import ROOT
from tests.support.screens import JOURNEYS, picture

FOLDER = ROOT / "tests/snapshots"


def as_text(picture):
    """The pixels, two rows to a line, then the strings that were drawn, and then what is said."""
    edge, frame = "─" * WIDTH, picture.frame
    box = [f"┌{edge}┐", *(f"│{line}│" for line in render(frame, BLOCKS)), f"└{edge}┘"]
    return (
        "\n".join([*box, *(label.text for label in frame.labels), *(f"» {said}" for said in picture.says)])
        + "\n"
    )


def file_names(name):
    """Where a screen is recorded with everyday content, and with the worst."""
    stem = "-".join(re.findall("[a-z0-9]+", name.lower().replace("'", "")))
    return f"{stem}.txt", f"{stem}-worst.txt"


def frames_of(name):
    """By file name. A screen has a second file if the worst content changes it."""
    usual_file, worst_file = file_names(name)
    usual, worst = picture(name, False), picture(name, True)
    found = {usual_file: usual} if usual else {}
    if worst and not (usual and usual.frame.bits == worst.frame.bits):
        found[worst_file] = worst
    return found


def frames(word=""):
    names = [name for name in JOURNEYS if word.lower() in name.lower()]
    return {file: frame for name in names for file, frame in frames_of(name).items()}
