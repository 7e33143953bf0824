"""``idiot card``: make a card, or an image for one, that installs the game by itself."""

import filecmp
import tempfile
from argparse import Namespace
from pathlib import Path

from firmware.commands.progress import progress_bar
from firmware.device.card import image
from firmware.device.card.fat import NotFat
from firmware.device.card.prepare import (
    BUNDLE,
    Folder,
    Partition,
    cards_in_this_computer,
    changes,
    is_boot_partition,
    settings_on,
)
from firmware.device.letterbox import CONFIG
from firmware.errors import Refusal, harmless


def _prepare(partition: Partition, args: Namespace) -> list[str]:
    """Returns the names of the files that it wrote."""
    files = changes(partition, args.board, args.mode, args.code, args.allow_older)
    for name, content in files.items():
        partition.write(name, content)
    return list(files)


def _tell_the_code(partition: Partition, args: Namespace) -> None:
    if args.mode == "kiosk":
        print(f"The kiosk's code is: {settings_on(partition)['kiosk.code']}")


def _where_to_look() -> str:
    if cards := cards_in_this_computer():
        return f"a card is at {' and '.join(map(str, cards))}"
    return "it is the drive named bootfs, and appears once a card that Imager wrote is put in again"


def _card(args: Namespace) -> None:
    if args.boot.is_file():
        raise Refusal(f"{args.boot} is a file; for an image, run: idiot card --image IN OUT")
    if not args.boot.exists():
        raise Refusal(f"there is no {args.boot}, so it is not a Pi's boot partition; {_where_to_look()}")
    if not is_boot_partition(folder := Folder(args.boot)):
        raise Refusal(
            f"{args.boot} is not a Pi's boot partition, with config.txt and cmdline.txt; {_where_to_look()}"
        )
    if written := _prepare(folder, args):
        print(*(f"wrote {name}" for name in written), sep="\n")
        print("The card is ready. Eject it, put it in the Pi and switch on.")
    else:
        print("The card is ready already: nothing changed.")
    if BUNDLE in written:
        print("A new card leaves the panel dark for the first few minutes. Leave the power on.")
    if args.mode and f"idiot/{CONFIG}" not in written:
        print(
            f"Its config says {args.mode} already. If the mode was changed on the device since, change it back there."
        )
    _tell_the_code(folder, args)


def _make_image(source: Path, work: Path, packed: bool, args: Namespace) -> Path:
    with (work / "plain").open("w+b") as copy:
        with progress_bar() as progress:
            image.unpack(source, copy, progress)
        if not is_boot_partition(partition := image.boot_partition(copy)):
            raise NotFat
        _prepare(partition, args)
        _tell_the_code(partition, args)
        if not packed:
            return work / "plain"
        with progress_bar() as progress:
            image.pack(copy, work / "packed", progress)
    return work / "packed"


def _image(args: Namespace) -> None:
    source, target = args.image
    if not target.parent.is_dir():
        raise Refusal(f"there is no folder {target.parent}")
    if target.exists() and (not target.is_file() or target.samefile(source)):
        raise Refusal(f"{target} must be a new file; Imager then writes that to a card")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".idiot-") as work:
        try:
            made = _make_image(source, Path(work), target.suffix.lower() == ".xz", args)
        except NotFat:
            raise Refusal(f"{source} is not an image of Raspberry Pi OS; give its .img or .img.xz") from None
        except OSError as error:
            action = f"read {source}" if error.filename == str(source) else f"make {target}"
            raise Refusal(f"cannot {action}: {error.strerror}") from None
        if target.exists() and filecmp.cmp(made, target, shallow=False):
            print(f"{harmless(target)} is ready already: nothing changed.")
            return
        if target.exists() and target.stat().st_size and not args.force:
            raise Refusal(f"{target} exists; give another name, or replace it with --force")
        made.replace(target)
    print(f"Made {harmless(target)}. Write it to a card with Raspberry Pi Imager: choose Use Custom.")


def run(args: Namespace) -> int:
    if bool(args.boot) == bool(args.image):
        raise Refusal(f"give either --image IN OUT, or the card's boot partition; {_where_to_look()}")
    if args.image:
        _image(args)
    else:
        _card(args)
    return 0
