"""The read-me and the config that the letterbox starts with."""

from typing import Any

from firmware.config import template

READ_ME_TEXT = b"""THE IDIOT HANDHELD'S LETTERBOX

Choose POWER OFF on the device before you take the card out, and eject it before you put it back.
If Windows offers to format the card, choose Cancel.

You can leave here:
  config.toml    Settings, each explained inside. Open it in Notepad or TextEdit. It is read at each start.
                 Forgot the kiosk's code? Write a new one on the line "code" under [kiosk].
  NAME.toml      House rules, such as the two lines     preset = "classic"
                                                        skip = 8
                 They appear under HOUSE RULES, with the file's name.
  NAME.json      A backup. The device offers to restore it at the next start.

SETTINGS, COPY TO CARD on the device writes:
  scores.csv     The scorekeeper's history, for a spreadsheet.
  backup-1.json  Your games, scores and rules. Each new one gets the next number. Keep a copy somewhere else.
  report.txt     The doctor's report. It is also written by itself if the panel or the buttons fail at the start.

install.txt is here only if an install or an update went wrong, and says why.
The folder "system" holds the game. To update, run a newer "idiot card" on this card; your saves stay.
"""

_HEADER = (
    "# Settings for the Idiot handheld, read at each start. Take the # off a line to use it.",
    "# A line that you add or change here wins over the device's menus, until you change it there again.",
)


def card_template(chosen: dict[str, Any]) -> str:
    return template(chosen, _HEADER)
