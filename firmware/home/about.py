"""What this device is."""

from display.battery import Charge
from display.font import capitals
from firmware import __version__
from firmware.device import machine
from firmware.device.stops import Stops
from firmware.ui.context import Context
from firmware.ui.pages import Pages


def _battery(charge: Charge | None) -> str:
    if charge is None:
        return "NO READING"
    return f"{charge.percent}%, ON MAINS" if charge.on_mains else f"{charge.percent}%"


def _size(size: int | None) -> str:
    if size is None:
        return "UNKNOWN"
    return f"{size // 10**9} GB" if size >= 10**10 else f"{size // 10**6} MB"


def about(context: Context) -> Pages:
    if context.is_a_browser:
        text = "YOUR GAMES ARE SAVED IN THIS BROWSER, AND SENT NOWHERE. FOR A BACKUP, SEE SAVES, ON THE PAGE."
        return Pages([("ABOUT", f"VERSION {__version__}\n{text}")], "about")
    device = [
        f"VERSION {__version__}",
        f"BOARD {context.settings['board']}",
        machine.model(),
        f"BATTERY {_battery(context.charge)}",
        f"FREE SPACE {_size(machine.free_bytes(context.store.folder))}",
    ]
    network = ["HOST NAME", machine.host_name(), "ADDRESS", *(machine.addresses() or ["NONE: NO NETWORK"])]
    topics = [("ABOUT", device), ("ON THE NETWORK", network)]
    topics += [(what.upper(), [why]) for what, why in Stops(context.store.folder).reasons().items()]
    return Pages(
        [(title, "\n".join(capitals(line) for line in lines if line)) for title, lines in topics], "about"
    )
