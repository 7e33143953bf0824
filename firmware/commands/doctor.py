"""``idiot doctor``: what is wrong, and how to mend it."""

import time
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from display.border_card import border_card
from display.oled import Oled, PanelError
from firmware.config import device_config
from firmware.config.boards import Board, board
from firmware.config.layers import read_layers
from firmware.device.checkup import Finding, checkup, service_state
from firmware.device.finding import RECORD, parse_found
from firmware.device.letterbox import ON_A_PI, Letterbox
from firmware.device.system import SAVES, System
from firmware.errors import Refusal
from firmware.storage.store import Store
from input.gpio import Buttons, GpioError, Outputs
from input.keys import Key

BUTTON_TEST = 30.0  # seconds
EACH_PICTURE = 6.0


def _test_buttons(profile: Board) -> int:
    untried = list(Key)
    with closing(Buttons(profile.buttons)) as buttons:
        print(
            f"Press each of the six buttons. The test ends when all have worked, or in {BUTTON_TEST:.0f} s.",
            flush=True,
        )
        end = time.monotonic() + BUTTON_TEST
        while untried and (left := end - time.monotonic()) > 0:
            for key, kind in buttons.wait(left):
                print(f"{key.name} {'down' if kind == 'press' else 'up'}", flush=True)
                if kind == "release" and key in untried:
                    untried.remove(key)
    for key in untried:
        pin = next(pin for pin, meaning in profile.buttons.items() if meaning is key)
        cure = f"Check its switch between GPIO {pin} and GND, and pins.{key.value}."
        print(f"{key.name} never went down and up. {buttons.bad_pins.get(pin, cure)}")
    if not untried:
        print("All six buttons work.")
    return 1 if untried else 0


def _test_picture(profile: Board) -> None:
    small = profile.panel.driver in ("ssd1306", "ssd1309", "sh1106")
    for driver in ("ssd1306", "sh1106") if small else (profile.panel.driver,):
        with (
            closing(Outputs()) as outputs,
            closing(Oled(profile.panel._replace(driver=driver), outputs)) as oled,
        ):
            oled.show(border_card(driver), 128)
            print(f"Now showing the picture for {driver}.", flush=True)
            time.sleep(EACH_PICTURE)
    print(
        "Your panel is the one whose border had four sides and no noise. Set driver to that name under [panel]."
    )


def _found() -> dict[str, Any] | None:
    """What the service's first start settled."""
    with suppress(Refusal):
        return Store(Path(SAVES), read_only=True).load(RECORD, parse_found)
    return None


def run(args: Namespace) -> int:
    path = device_config(args.config)
    state = service_state()
    on_card = None if args.config else Letterbox(ON_A_PI).config
    layers = read_layers(path, on_card, _found(), board=args.board)
    if layers.fault and args.config:
        raise layers.fault
    profile = board(layers.config)
    if args.buttons or args.picture:
        if state.get("ActiveState") == "active":
            raise Refusal("the service holds the buttons and the panel; first run: sudo systemctl stop idiot")
        try:
            if args.picture:
                _test_picture(profile)
            return _test_buttons(profile) if args.buttons else 0
        except (GpioError, PanelError) as error:
            raise Refusal(error) from None
    files = " and ".join(str(each) for each in (path, on_card) if each) or "none"
    config = Finding("config", not layers.fault, str(layers.fault or f"{files}; the board is {profile.name}"))
    findings = [config, *checkup(System(None), profile, state)]
    print(*findings, sep="\n")
    return 0 if all(finding.well for finding in findings) else 1
