"""Every setting: its name, the values that it may take, and what it means."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from display.wiring import DRIVERS, SPI_SPEEDS
from engine.village.scores import POINTS
from firmware.config.boards import AUTO, BOARDS
from firmware.config.values import COMMAS, items
from input.keys import Key

LONGEST_NAME = 32
LONGEST_MESSAGE = 40
CODE_LENGTH = 8
MOST_PLAYERS = 100
POINTS_RANGE = range(-99, 100)
LEVELS = ("easy", "normal", "hard", "expert", "master")
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.4}  # times a table's usual pause
MODES = ("play", "score", "kiosk")
GAMES = ("idiot", "village")
GAUGES = ("system", "pisugar3", "pisugar2", "waveshare-ups", "max1704x")
_JOINERS = "[\u200c\u200d]"  # unseen parts of some emoji, and of Persian and Indian names

# Returns the value in its one right form, or raises ValueError to say what it must be.
Check = Callable[[object], Any]


class Option(NamedTuple):
    """One setting. The config's template is written from these."""

    default: Any  # None leaves it to the board
    check: Check
    meaning: str
    example: str = ""  # as TOML, where there is no default to show


def folded(word: str) -> str:
    """A key or a choice, less the case and punctuation that people vary."""
    return "".join(filter(str.isalnum, normalize("NFKC", word).lower()))


def nearest(word: str, choices: Sequence[str]) -> str:
    from difflib import get_close_matches  # only a faulty file pays for it

    return get_close_matches(word[:40].lower(), choices, n=1, cutoff=0)[0]


def one_of(*choices: str) -> Check:
    """A check for one of these words."""

    def check(value: object) -> str:
        for choice in choices:
            if folded(str(value)) == folded(choice):
                return choice
        raise ValueError(
            f'must be one of {", ".join(choices)}; the nearest is "{nearest(str(value), choices)}"'
        )

    return check


def _whole_number(text: str) -> int:
    """In any of TOML's ways: 60, 0x3C, 400_000, 4e5 or 3.0."""
    if len(text) > 30 or re.fullmatch(r"\d+\.000", text):  # 1.000 is a thousand in half the world
        raise ValueError
    if text.startswith(("0x", "0o", "0b")):
        return int(text, 0)
    if not float(text).is_integer():
        raise ValueError
    return int(float(text))


def number(allowed: Sequence[int]) -> Check:
    """A check for one of these whole numbers."""

    def check(value: object) -> int:
        whole = isinstance(allowed, range)
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}" if whole else f"one of {list(allowed)}"
        try:
            found = _whole_number(str(value).strip().rstrip(",;").lower())
        except ValueError:
            raise ValueError(f"must be {wanted}") from None
        if found not in allowed:
            ends = (allowed[0], allowed[-1]) if whole else allowed
            raise ValueError(f"must be {wanted}; the nearest is {min(ends, key=lambda n: abs(n - found))}")
        return found

    return check


def switch(value: object) -> bool:
    """True or false, in any of the usual words."""
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise ValueError("must be true or false")
    return word in ("true", "yes", "on", "1")


def _listed(value: object) -> list[str]:
    """Words or numbers, with any separator."""
    words = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    return re.findall(rf"[^\s/{COMMAS}]+", words)


def points(value: object) -> list[int]:
    if not 1 <= len(listed := _listed(value)) <= 10:
        raise ValueError("must be a list of 1 to 10 numbers, such as [5, 4, 3, 2, 1]")
    return [number(POINTS_RANGE)(each) for each in listed]


def seconds(allowed: range) -> Check:
    """As the device shows them too: "45 s", "3 min", "never"."""

    def check(value: object) -> int:
        text = str(value).strip().lower()
        if found := re.fullmatch(r"([0-9]{1,9}) *(?:(s|secs?|seconds?)|(mins?|minutes?))", text):
            value = int(found[1]) * (60 if found[3] else 1)
        found_seconds: int = number(allowed)(0 if text in ("never", "off", "false") else value)
        return found_seconds

    return check


def game(value: object) -> str:
    """By its name or its title."""
    return "village" if folded(str(value)) == "villageidiot" else str(one_of(*GAMES)(value))


def text(longest: int) -> Check:
    """A check for one line of text."""

    def check(value: object) -> str:
        words = " ".join(str(value).split())
        is_printable = re.sub(_JOINERS, "", words).isprintable()
        if isinstance(value, list | dict) or len(words) > longest or not is_printable:
            raise ValueError(f"must be plain text of at most {longest} characters")
        return words

    return check


def _split(names: str) -> list[str]:
    """Names with no brackets round them. A # in those has been through quotes, so it is part of a name."""
    if names.startswith(("[", "(", "{")) or names.endswith("]"):
        raise ValueError('must be a list such as ["Ann", "Bea"], with nothing after it')
    listed, rest, _ = items(names)
    return listed if rest is None and "#" not in names else re.split(f"[{COMMAS}]", names)


def names(value: object) -> list[str]:
    listed = [text(LONGEST_NAME)(name) for name in (value if isinstance(value, list) else _split(str(value)))]
    listed = [name for name in listed if name]
    if len({name.casefold() for name in listed}) < len(listed) or len(listed) > MOST_PLAYERS:
        raise ValueError(f"must list at most {MOST_PLAYERS} names, each once")
    return listed


def button_code(value: object) -> str:
    """The kiosk's code, as button names with spaces between."""
    presses = [str(key).strip().lower() for key in _listed(value)]
    if len(presses) != CODE_LENGTH or len(set(presses)) < 3 or not set(presses) <= {key.value for key in Key}:
        raise ValueError(
            f"must be {CODE_LENGTH} of up, down, left, right, a and b, with three different ones or more"
        )
    return " ".join(presses)


def address(value: object) -> str:
    if not re.fullmatch(r"((25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])\.){4}", f"{str(value).strip()}."):
        raise ValueError("must be four numbers, such as 192.168.1.20")
    return str(value).strip()


def country(value: object) -> str:
    if not re.fullmatch("[A-Z]{2}", code := str(value).strip().upper()):
        raise ValueError("must be a country's two letters, such as GB")
    return "GB" if code == "UK" else code


def pins(value: object) -> list[int]:
    if not (listed := _listed(value)):
        raise ValueError("must name at least one pin")
    return [PIN(pin) for pin in listed]


PIN = number(range(28))
SECONDS = seconds(range(86_401))

OPTIONS = {
    "mode": Option(
        "play",
        one_of(*MODES),
        "What it starts in: play, score or kiosk. A kiosk is locked only if it has a code, below.",
    ),
    "board": Option(AUTO, one_of(AUTO, *BOARDS), f"{AUTO} finds the panel. Or one of {', '.join(BOARDS)}."),
    "left_handed": Option(False, switch, "Turns the picture and the arrows half round."),
    "big_print": Option(False, switch, "True draws the ranks at the table twice as tall."),
    "brightness": Option(4, number(range(1, 6)), "From 1 to 5."),
    "monitor": Option(True, switch, "False leaves a monitor on HDMI to the text console."),
    "sound": Option(True, switch, "False mutes the buzzer, if there is one."),
    "pace": Option("normal", one_of(*PACES), f"How long a bot waits before it moves: {', '.join(PACES)}."),
    "talk": Option(True, switch, "False keeps the rivals quiet."),
    "dim_after": Option(60, SECONDS, "Seconds without a press until the panel dims. 0 is never."),
    "blank_after": Option(180, SECONDS, "Seconds until the panel goes dark. 0 is never."),
    "power_off_after": Option(1800, SECONDS, "Seconds until it saves and powers off. 0 is never."),
    "score.players": Option([], names, "Names for the scorekeeper's roster.", '["Ann", "Bea", "Cy"]'),
    "score.points": Option(
        list(POINTS), points, "Village Idiot's points, from the first out. The last scores 0."
    ),
    "kiosk.code": Option(
        None,
        button_code,
        "The eight presses that unlock the kiosk, of three different buttons or more.",
        '"up up down b left right a b"',
    ),
    "kiosk.game": Option("idiot", game, "What a visitor's first press deals: idiot or village."),
    "kiosk.level": Option("easy", one_of(*LEVELS), f"The machine's level: {', '.join(LEVELS)}."),
    "kiosk.ask_after": Option(
        45, seconds(range(5, 3601)), "Seconds without a press until it asks who is there."
    ),
    "kiosk.leave_after": Option(15, seconds(range(1, 3601)), "Seconds more until it goes back to the demo."),
    "kiosk.blank_after": Option(0, SECONDS, "Seconds without a press until the demo goes dark. 0 is never."),
    "kiosk.message": Option(
        "", text(LONGEST_MESSAGE), "A line of your own in the demo.", '"Welcome to the fair"'
    ),
    "kiosk.qr": Option(False, switch, "True shows that line as a QR code too, such as a link."),
    "kiosk.streaks": Option(
        True, switch, "False keeps no board of the best streaks, and asks for no initials."
    ),
    "phones.port": Option(
        8642, number(range(1024, 65_536)), "Where phones find the table. If it is in use, any other."
    ),
    "phones.address": Option(
        None, address, "The one to listen on, if this machine has several.", '"192.168.1.20"'
    ),
    "phones.country": Option(
        None, country, "Where the hotspot is used. Without it, the device asks once.", '"GB"'
    ),
    "panel.driver": Option(None, one_of(*DRIVERS), f"One of {', '.join(DRIVERS)}.", '"sh1106"'),
    "panel.bus": Option(None, one_of("i2c", "spi"), "i2c or spi.", '"i2c"'),
    "panel.port": Option(None, number(range(32)), "The number of the bus: 1 for I2C and 0 for SPI.", "1"),
    "panel.address": Option(None, number(range(0x03, 0x78)), "On I2C: 0x3C or 0x3D.", "0x3C"),
    "panel.chip_select": Option(None, number(range(2)), "On SPI: 0 for CE0, 1 for CE1.", "0"),
    "panel.speed": Option(
        None,
        number((100_000, 400_000, *SPI_SPEEDS)),
        "In Hz: 400000 for I2C, 8000000 for SPI, 2000000 for a bare SH1106 on SPI.",
        "400000",
    ),
    "panel.rotate": Option(
        None, number((0, 90, 180, 270)), "Degrees. 90 and 270 need a square panel.", "180"
    ),
    "panel.dc": Option(None, PIN, "On SPI: the data/command pin.", "24"),
    "panel.reset": Option(None, PIN, "The reset pin, if the panel has one.", "25"),
    "pins.up": Option(None, pins, "BCM numbers. Each key takes one pin or a list.", "17"),
    "pins.down": Option(None, pins, "", "22"),
    "pins.left": Option(None, pins, "", "27"),
    "pins.right": Option(None, pins, "", "23"),
    "pins.a": Option(None, pins, "", "[5, 4]"),
    "pins.b": Option(None, pins, "", "6"),
    "battery.gauge": Option(
        "auto", one_of("auto", "none", *GAUGES), f"auto, none, or one of {', '.join(GAUGES)}."
    ),
    "battery.pin": Option(None, PIN, "With no gauge: a pin that tells when the battery is low.", "26"),
    "battery.active": Option("low", one_of("low", "high"), "That pin's level when the battery is low."),
    "buzzer.pin": Option(
        None, PIN, "The pin of a passive piezo. 12 is free on every board that we know.", "12"
    ),
}
