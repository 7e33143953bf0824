"""The ``idiot`` command. Each command's module is imported only when it runs, for a quick first frame."""

import errno
import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from typing import NoReturn, TextIO

from firmware import __version__
from firmware.config.boards import AUTO, BOARDS
from firmware.config.options import MODES, PACES
from firmware.errors import Refusal, say

AddCommand = Callable[[str, str], ArgumentParser]  # from its name and its summary

INTERRUPTED = 130  # as a shell reports a death by SIGINT
BROKEN_PIPE = 141  # and by SIGPIPE


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see {self.prog} --help)")

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="", flush=True)  # argparse's own would hide a failure to write


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the path is empty")
    try:
        return Path(text).absolute()  # lgpio may change the working directory
    except FileNotFoundError:
        raise ArgumentTypeError("the folder that you are in is gone") from None


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999999999")
    return int(text)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 6 and int(text) < 2**16):
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _puzzle(text: str) -> str:
    from firmware.puzzles.collection import with_id

    if not with_id(text.strip()):
        raise ArgumentTypeError(f"there is no puzzle {text!r}; idiot puzzles lists them")
    return text.strip()


def _tour(text: str) -> str:
    from firmware.tour.route import WHAT_A_CODE_IS, is_code

    if not is_code(text.strip().upper()):
        raise ArgumentTypeError(f"{text!r} is no code: {WHAT_A_CODE_IS}")
    return text.strip()


# A flag that may also come before a command's name has the default SUPPRESS, so that the command keeps its value.


def _data(parser: ArgumentParser) -> None:
    meaning = "the saves (default: ~/.local/share/idiot)"
    parser.add_argument("--data", type=_path, default=SUPPRESS, metavar="DIR", help=meaning)


def _config(parser: ArgumentParser) -> None:
    meaning = "a TOML file of settings"
    parser.add_argument("--config", type=_path, default=SUPPRESS, metavar="FILE", help=meaning)


def _mode(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument("--mode", type=str.lower, default=SUPPRESS, choices=MODES, help=meaning)


def _seed(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument("--seed", type=int, default=SUPPRESS, metavar="N", help=meaning)


def _board(parser: ArgumentParser) -> None:
    meaning = "default: the config's, or else it is found"
    parser.add_argument("--board", type=str.lower, choices=(AUTO, *BOARDS), help=meaning)


def _play(parser: ArgumentParser) -> None:
    _data(parser)
    _config(parser)
    meaning = "a card's folder idiot, to use as the letterbox"
    parser.add_argument("--card", type=_path, default=SUPPRESS, metavar="DIR", help=meaning)
    _seed(parser, "makes the deals repeatable")
    _mode(parser, "what to start in, for this run only")
    first = parser.add_mutually_exclusive_group().add_argument
    first(
        "--puzzle", type=_puzzle, default=SUPPRESS, metavar="ID", help="open this puzzle; see idiot puzzles"
    )
    first("--tour", type=_tour, default=SUPPRESS, metavar="CODE", help="offer the tour that has this code")


def _playing_commands(command: AddCommand) -> None:
    device = command("device", "Play on the buttons and the OLED.")
    _play(device)
    _board(device)

    host = command("host", "Be the table for a game on friends' phones.")
    _data(host)
    _seed(host, "makes the deals repeatable")
    host.add_argument("--game", type=str.lower, help="idiot (the default) or village")
    host.add_argument(
        "--bots", type=str.lower, help="a level for each seat besides the people's: normal,easy"
    )
    host.add_argument("--rules", help="for Idiot: a preset, a code or a TOML file")
    host.add_argument(
        "--bind", default="", metavar="ADDRESS", help="default: this computer's on the local network"
    )
    host.add_argument("--port", type=_port, metavar="N", help="0 is any free one")
    host.add_argument("--pace", type=str.lower, choices=PACES, default="normal", help="of the bots")
    host.add_argument("--new", action="store_true", help="clear the table that was here last")
    host.add_argument("--json", action="store_true", help="print the links as JSON, in place of a QR code")

    script = command("script", "Play from words on standard input: up down left right a b hold:b wait:500.")
    _play(script)
    script.add_argument("--frames", type=_path, metavar="DIR", help="write each line's frame as a PNG")


def _engine_commands(command: AddCommand) -> None:
    command("engine", "Answer rules questions and bot moves, in JSON lines.")

    arena = command("arena", "Play bots against bots.")
    arena.add_argument("--game", type=str.lower, default="idiot", help="idiot (the default) or village")
    arena.add_argument(
        "--bots", type=str.lower, default="normal,easy", help="a level for each seat: normal,easy"
    )
    arena.add_argument("--rules", help="for Idiot: a preset, a code or a TOML file")
    arena.add_argument("--games", type=_positive, default=1000, metavar="N", help="default: 1000")
    _seed(arena, "default: 1")
    arena.add_argument("--workers", type=_positive, metavar="N", help="default: one for each core")
    arena.add_argument("--json", action="store_true", help="print the counts as JSON")

    rules = command("rules", "Print a rule set for Idiot, or convert it.")
    rules.add_argument("source", nargs="*", metavar="RULES", help="a preset, a code or a TOML file")
    rules.add_argument("--format", type=str.lower, choices=("card", "code", "toml", "json"), default="card")

    puzzles = command("puzzles", "List the puzzles. A seat is its hand / face up / face down.")
    puzzles.add_argument("--json", action="store_true", help="a JSON line each, with its solution")


def _record_commands(command: AddCommand) -> None:
    export = command("export", "Print the scorekeeper's history.")
    _data(export)
    export.add_argument("--format", type=str.lower, choices=("json", "csv", "spreadsheet"), default="json")

    take_in = command(
        "import", "Add past games to the history, from a spreadsheet, BG Stats, an export or a backup."
    )
    _data(take_in)
    take_in.add_argument("file", type=_path, nargs="?")
    take_in.add_argument("--dry-run", action="store_true", help="say what would happen, and change nothing")
    take_in.add_argument("--undo", action="store_true", help="take the latest import out again")
    for flag, choices, meaning in (
        ("--dates", ("day-first", "month-first"), "how to read 01/02/2026"),
        ("--decimal", ("comma", "point"), "which is the decimal mark in 1,250"),
        ("--wins", ("highest", "lowest"), "which score wins, where the file does not say"),
    ):
        take_in.add_argument(flag, type=str.lower, choices=choices, default="", help=meaning)
    meaning = "the lowest score wins this game; give it once for each"
    take_in.add_argument("--lowest-wins", action="append", default=[], metavar="GAME", help=meaning)

    backup = command("backup", "Write the saves, rule sets, statistics and history to one file.")
    _data(backup)
    backup.add_argument("file", type=_path, nargs="?", help="default: standard output")
    backup.add_argument("--force", action="store_true", help="replace the file")

    restore = command("restore", "Check a backup, and put it into the data folder.")
    _data(restore)
    restore.add_argument("file", type=_path)
    restore.add_argument("--force", action="store_true", help="set aside the saves that are there")


def _set_up_commands(command: AddCommand) -> None:
    doctor = command("doctor", "Say what is wrong with the wiring or the system, and how to mend it.")
    _config(doctor)
    _board(doctor)
    doctor.add_argument("--buttons", action="store_true", help="name each button as it is pressed")
    doctor.add_argument("--picture", action="store_true", help="tell an SH1106 from an SSD1306")

    install = command("install", "Set a Pi up to boot into the game.")
    card = command("card", "Make a card with Raspberry Pi OS Lite install or update the game when it starts.")
    uninstall = command("uninstall", "Undo the install. The saves stay.")
    card.add_argument("boot", type=_path, nargs="?", metavar="BOOT", help="the card's drive bootfs")
    card.add_argument(
        "--image", type=_path, nargs=2, metavar=("IN", "OUT"), help="from one .img or .img.xz to a new one"
    )
    card.add_argument("--force", action="store_true", help="replace OUT")
    for each in (install, card):
        _board(each)
        _mode(each, "the first mode; a later choice on the device wins")
        each.add_argument("--code", help="eight buttons that unlock the kiosk: up,up,down,b,...")
        each.add_argument("--allow-older", action="store_true", help="put this version over a newer one")
    for each in (install, uninstall):
        meaning = "change the files under DIR, and run nothing"
        each.add_argument("--root", type=_path, metavar="DIR", help=meaning)


def _parser() -> ArgumentParser:
    summary = "The Idiot handheld. With no command, it plays in this terminal."
    parser = _Parser(prog="idiot", description=summary)
    parser.add_argument("--version", action="version", version=f"idiot {__version__}")
    _play(parser)
    parser.set_defaults(data=None, config=None, card=None, seed=None, mode=None, puzzle=None, tour=None)
    parser.set_defaults(frames=None, board=None, root=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    _playing_commands(command)
    _engine_commands(command)
    _record_commands(command)
    _set_up_commands(command)
    return parser


def _mend_streams() -> None:
    """Give each closed stream a stand-in, or the next file to be opened would take its number.

    The stand-ins for input and output face the wrong way, so that to use one is still an error.
    """
    for name, mode, access in (
        ("stdin", "r", os.O_WRONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _silence(stream: TextIO) -> None:
    """Drop what a broken stream still holds, or Python complains of it as it exits."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _explain(error: OSError) -> str:
    if error.errno == errno.EBADF:
        return "standard input or output is closed"
    return f"cannot use {error.filename or 'standard input or output'}: {error.strerror or error}"


def main(argv: Sequence[str] | None = None) -> int:
    _mend_streams()
    command = ""
    try:
        args = _parser().parse_args(argv)
        command = args.command or "terminal"
        module = f"{command}_" if iskeyword(command) else command
        status: int = import_module(f"firmware.commands.{module}").run(args)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader has had enough, but half a backup or export is no success
        return BROKEN_PIPE if command in ("backup", "export") else 0
    except (Refusal, OSError) as error:
        say(_explain(error) if isinstance(error, OSError) else error)
        return 2
    finally:
        _silence(sys.stdout)
        _silence(sys.stderr)
