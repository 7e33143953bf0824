"""The read-me and the config that the letterbox starts with."""

from collections.abc import Callable
from itertools import count
from typing import Any

from firmware.config import template
from firmware.device.letterbox import READ_ME
from firmware.storage.check_line import is_intact, with_check_line

_READ_ME = rb"""THE IDIOT HANDHELD'S LETTERBOX

Choose POWER OFF on the device before you take the card out, and eject it before you put it back.
If Windows offers to format the card, choose Cancel.

You can leave here:
  config.toml    Settings, each explained inside. Right-click it, and open it with Notepad or TextEdit.
                 Forgot the kiosk's code? Write a new one on the line "code" under [kiosk].
  NAME.toml      House rules, such as the two lines     preset = "classic"
                                                        skip = 8
                 Write them in Notepad, or in TextEdit after Format, Make Plain Text. Save them with
                 .toml at the end of the name. They appear under HOUSE RULES, with that name.
  NAME.json      A backup. The device offers to restore it at the next start.

MORE, SETTINGS, COPY TO CARD on the device writes:
  scores.csv     The scorekeeper's history.
  backup-1.json  Your games, scores and rules. Each new one gets the next number. Keep a copy somewhere else.
  kiosk.csv      If it has been a kiosk, its numbers for each day.
  report.txt     The doctor's report. It is also written by itself if the panel or the buttons fail at the start.
A file that you have edited, or that another device wrote, stays. The new one gets a number: scores-2.csv.

install.txt is here only if an install or an update went wrong, and says why.

To update the game, or to repair it, put it on this card again. Your saves stay. In a terminal in the
project's folder, type this on Windows, with the card's letter:    py -m firmware card E:\
or this on a Mac:                                                  python3 -m firmware card /Volumes/bootfs
"""

READ_ME_TEXT = with_check_line(_READ_ME)

_HEADER = (
    "# Settings for the Idiot handheld, read at each start. A line that begins with # is ignored.",
    "# To use a setting, take the # off its line, which is the one with an equals sign, and change the value.",
    "# A line that you add or change here wins over the device's menus, until you change it there again.",
)


def read_me_files(read: Callable[[str], bytes | None]) -> dict[str, bytes]:
    """What to write in the letterbox. A read-me that may have somebody's notes in it is kept beside ours."""
    if not (old := read(READ_ME)) or is_intact(old):
        return {READ_ME: READ_ME_TEXT}
    spare = next(name for number in count(2) if read(name := f"README-{number}.txt") in (None, old))
    return {spare: old, READ_ME: READ_ME_TEXT}


def card_template(chosen: dict[str, Any]) -> str:
    return template(chosen, _HEADER)
