"""The words in cmdline.txt that make the next boot run our start.sh, which takes them out again."""

import re

from firmware.config.encodings import decoded
from firmware.errors import Refusal

SCRIPT = "idiot/system/start.sh"
# The boot goes on as usual whatever becomes of the script. Left to itself, systemd would run only that and power off.
_IN_A_USUAL_BOOT = (
    "systemd.run_success_action=none systemd.run_failure_action=none "
    "systemd.unit=multi-user.target systemd.wants=kernel-command-line.service"
)
_OURS = re.compile(rf" systemd\.run=-\S*/{SCRIPT}( {_IN_A_USUAL_BOOT})?")
_IMAGERS = "systemd.run=/boot/firstrun.sh"


def kernel_line(content: bytes) -> str:
    lines = [line.strip() for line in decoded(content).splitlines() if line.strip()]
    if len(lines) > 1:
        raise Refusal("cmdline.txt has more than one line, and a Pi reads only the first; join them")
    return "".join(lines)


def without_hook(line: str) -> str:
    return _OURS.sub("", line)


def with_hook(line: str) -> str:
    """The dash makes a script that has gone missing no failure."""
    line = without_hook(line)
    before, imagers_word, after = line.partition(" systemd.run=")
    if not imagers_word:
        return f"{line} systemd.run=-/boot/firmware/{SCRIPT} {_IN_A_USUAL_BOOT}"
    # Ours goes first, as Imager's script ends by taking out every such word. While its own path begins with plain
    # /boot/, the first boot has yet to turn each /boot/ into /boot/firmware/.
    boot = "/boot" if _IMAGERS in line else "/boot/firmware"
    return f"{before} systemd.run=-{boot}/{SCRIPT}{imagers_word}{after}"
