"""Each game's show, by its name."""

from firmware.kiosk.idiot import IDIOT
from firmware.kiosk.village import VILLAGE

SHOWS = {"idiot": IDIOT, "village": VILLAGE}
