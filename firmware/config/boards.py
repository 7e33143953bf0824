"""The boards that we know, as data. Pin numbers are BCM."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from display.wiring import DRIVERS, SPI_SPEEDS, Wiring
from input.keys import Key

_BONNET_KEYS = {"pins.up": [17], "pins.down": [22], "pins.left": [27], "pins.right": [23], "pins.b": [6]}

# Each holds the config's own keys. A stick's press is a second A.
BOARDS: dict[str, dict[str, Any]] = {
    "adafruit-bonnet": _BONNET_KEYS | {"pins.a": [5, 4]},
    "waveshare-hat": {
        "panel.driver": "sh1106",
        "panel.bus": "spi",
        "panel.rotate": 180,
        "panel.reset": 25,
        "pins.up": [6],
        "pins.down": [19],
        "pins.left": [5],
        "pins.right": [26],
        "pins.a": [21, 13],
        "pins.b": [20, 16],
    },
    "bare": _BONNET_KEYS | {"pins.a": [5]},
}

AUTO = "auto"  # in place of a board's name: use what the first start found
FOUND = "found"  # not an option: under this key a config carries what that was, in the config's own keys

_BUTTONS = {f"pins.{key.value}": key for key in Key}
_I2C_PINS = (2, 3)
SPI_PINS = (7, 8, 9, 10, 11)
SH1106_RATED_SPEED = 2_000_000
_KNOWN_TO_RUN_FAST = {"waveshare-hat"}  # every published program for it uses 8 MHz


class Clash(ValueError):
    """Two settings that cannot both hold."""

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys


class Board(NamedTuple):
    """The hardware to use: a panel, the key on each pin, any low-battery pin, the gauge and any buzzer's pin."""

    name: str
    panel: Wiring
    buttons: dict[int, Key]
    battery: int | None
    battery_active_low: bool
    gauge: str = "none"
    buzzer: int | None = None


def is_named(config: Mapping[str, Any]) -> bool:
    return bool(config.get("board", AUTO) != AUTO)


def is_chosen(config: Mapping[str, Any]) -> bool:
    """Whether the config settles the hardware: by a board's name, or by wiring with nothing found to amend."""
    has_wiring = any(key.startswith(("panel.", "pins.")) for key in config)
    return is_named(config) or (has_wiring and FOUND not in config)


def board(config: Mapping[str, Any]) -> Board:
    """The config's board, or else the one that was found, with whatever the config changes."""
    if not is_named(config):
        found = config.get(FOUND, {})
        config = {**found, **config, "board": found.get("board", "adafruit-bonnet")}
    name = config["board"]
    values = BOARDS[name] | dict(config)
    panel = _panel(values)
    users = _pin_users(panel, values, config)
    buttons = {pin: _BUTTONS[user] for pin, user in users.items() if user in _BUTTONS}
    gauge = values.get("battery.gauge", "auto")
    i2c_is_taken = any(users.get(pin, "panel.bus") != "panel.bus" for pin in _I2C_PINS)
    if i2c_is_taken and gauge != "none":
        gauge = "system"
    active_low = values.get("battery.active") != "high"
    return Board(name, panel, buttons, values.get("battery.pin"), active_low, gauge, values.get("buzzer.pin"))


def _panel(values: Mapping[str, Any]) -> Wiring:
    usual: dict[str, Any] = {}
    if values.get("panel.bus") == "spi":
        usual = {"port": 0, "speed": 8_000_000, "dc": 24, "reset": 25}
        if values.get("panel.driver") == "sh1106" and values["board"] not in _KNOWN_TO_RUN_FAST:
            usual["speed"] = SH1106_RATED_SPEED
    given = {key.removeprefix("panel."): value for key, value in values.items() if key.startswith("panel.")}
    panel = Wiring(**usual | given)
    _check_panel(panel)
    return panel


def _pin_users(panel: Wiring, values: Mapping[str, Any], config: Mapping[str, Any]) -> dict[int, str]:
    """The setting that uses each pin. Raises ``Clash`` if two want the same one."""
    wanted = [("panel.dc", panel.dc if panel.bus == "spi" else None), ("panel.reset", panel.reset)]
    wanted += [(key, values.get(key)) for key in ("battery.pin", "buzzer.pin")]
    for setting in _BUTTONS:
        main, *spares = values[setting]
        if setting not in config:  # a board's spare switch gives way to any other use of its pin
            spares = [pin for pin in spares if pin not in claimed_pins(config)]
        wanted += [(setting, pin) for pin in (main, *spares)]
    users = dict.fromkeys(_bus_pins(panel), "panel.bus")
    for setting, pin in wanted:
        if pin is not None and users.setdefault(pin, setting) != setting:
            raise Clash(f"{setting} and {users[pin]} both use GPIO {pin}", setting, users[pin])
    return users


def claimed_pins(config: Mapping[str, Any]) -> list[int]:
    """The pins that the config itself gives a use."""
    single = [
        config[key] for key in ("battery.pin", "buzzer.pin", "panel.dc", "panel.reset") if key in config
    ]
    return single + [pin for key, listed in config.items() if key.startswith("pins.") for pin in listed]


def _bus_pins(panel: Wiring) -> tuple[int, ...]:
    return {("i2c", 1): _I2C_PINS, ("spi", 0): SPI_PINS}.get((panel.bus, panel.port), ())


def _check_panel(panel: Wiring) -> None:
    speeds = SPI_SPEEDS if panel.bus == "spi" else (100_000, 400_000, 1_000_000)
    if panel.speed not in speeds:
        near = min(speeds, key=lambda speed: abs(speed - panel.speed))
        raise Clash(
            f"panel.speed {panel.speed} does not suit {panel.bus}; the nearest is {near}", "panel.speed"
        )
    if panel.rotate % 180 and DRIVERS[panel.driver][1] < 128:
        raise Clash(
            f"panel.rotate must be 0 or 180: the game does not fit sideways on {panel.driver}", "panel.rotate"
        )
