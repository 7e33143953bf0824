"""``idiot``: play in this terminal."""

from argparse import Namespace

from firmware.shells.common import clock, read_settings, running
from firmware.shells.terminal import check_terminal, play


def run(args: Namespace) -> int:
    layers = read_settings(args)
    check_terminal()
    with running(args, layers.config, clock(), quiet=True, real_time=True, on_card=layers.on_card) as app:
        play(app)
    return 0
