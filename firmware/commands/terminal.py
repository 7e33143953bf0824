"""``idiot``: play in this terminal."""

from argparse import Namespace

from firmware.config import read_config
from firmware.shells.common import clock, running
from firmware.shells.terminal import check_terminal, play


def run(args: Namespace) -> int:
    config = read_config(args.config)
    check_terminal()
    with running(args, config, clock(), quiet=True, real_time=True) as app:
        play(app)
    return 0
