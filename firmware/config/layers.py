"""The config in force: the card's file over the system's, over the hardware that was found."""

from pathlib import Path
from typing import Any, NamedTuple

from firmware.config import good_settings, parse_config, set_flags, without_clashes
from firmware.config.boards import FOUND
from firmware.config.text_files import read_text, salvage_text
from firmware.errors import Refusal


class Layers(NamedTuple):
    """All that is good in both files, and the first fault in either."""

    config: dict[str, Any]
    on_card: dict[str, Any] | None  # what the card's file itself sets, if there is one
    fault: Refusal | None


def read_layers(
    system: Path | None, card: Path | None, found: dict[str, Any] | None = None, **flags: object
) -> Layers:
    config: dict[str, Any] = {FOUND: found} if found else {}
    own: dict[str, Any] = {}
    fault = None
    for path in (system, card):
        try:
            own = parse_config(read_text(path), path, config, **flags) if path else {}
        except Refusal as refusal:
            own = good_settings(salvage_text(path)) if path else {}
            fault = fault or refusal
        config = without_clashes(config | own | set_flags(flags))
    return Layers(config, own if card else None, fault)
