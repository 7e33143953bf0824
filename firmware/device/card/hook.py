"""The words in cmdline.txt that make the next boot run our start.sh, which takes them out again."""

import re

from firmware.config.text_files import decoded
from firmware.errors import Refusal

SCRIPT = "idiot/system/start.sh"
# The boot goes on as usual whatever becomes of the script. Left to itself, systemd would run only that and power off.
_IN_A_USUAL_BOOT = (
    "systemd.run_success_action=none systemd.run_failure_action=none "
    "systemd.unit=multi-user.target systemd.wants=kernel-command-line.service"
)
# The script is named in two places, and the dash makes the one that is missing no failure. If Imager has customised
# the card, be it before us or after, the first boot turns every /boot/ on the line into /boot/firmware/.
_RUN = f"systemd.run=-/boot/firmware/{SCRIPT} systemd.run=-/boot/{SCRIPT}"
_OURS = re.compile(rf" systemd\.run=-\S*/{SCRIPT}( {_IN_A_USUAL_BOOT})?")


def kernel_line(content: bytes) -> str:
    lines = [line.strip() for line in decoded(content).splitlines() if line.strip()]
    if len(lines) > 1:
        raise Refusal("cmdline.txt has more than one line, and a Pi reads only the first; join them")
    return "".join(lines)


def without_hook(line: str) -> str:
    return _OURS.sub("", line)


def with_hook(line: str) -> str:
    before, imagers_word, after = without_hook(line).partition(" systemd.run=")
    if imagers_word:  # ours go first, as Imager's script ends by taking out every such word
        return f"{before} {_RUN}{imagers_word}{after}"
    return f"{before} {_RUN} {_IN_A_USUAL_BOOT}"
