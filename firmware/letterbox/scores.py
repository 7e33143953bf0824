"""Importing the scores in a file that was left in the letterbox."""

from functools import partial
from pathlib import Path

from display.names import LIST_WIDTH, short_names
from firmware.importing.screens import look_inside
from firmware.letterbox.restoring import Offer
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import Go, Screen


def choose_scores(context: Context, files: list[Path]) -> Go:
    if len(files) == 1:
        return look_inside(context, files[0])
    names = short_names({path: path.name for path in files}, LIST_WIDTH)
    rows = [Item(name, partial(look_inside, context, path), "LOOK INSIDE") for path, name in names.items()]
    return ListMenu("WHICH FILE?", rows)


def offer_scores(context: Context, files: list[Path]) -> Screen:
    return Offer(context, files, "SCORES ON THE CARD", "IMPORT", choose_scores)
