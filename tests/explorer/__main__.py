"""Lives one device's life after another, for as long as it is asked to."""

import argparse
import sys
import time
import traceback
from collections import Counter
from itertools import count

from tests.explorer.atlas import Atlas, screen_classes
from tests.explorer.corners import CORNERS
from tests.explorer.lives import live, sweep


def main():
    parser = argparse.ArgumentParser(prog="make explore", description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="0 for one life, as to see a fault again")
    parser.add_argument("--seed", type=int, default=1, help="of the first life")
    args = parser.parse_args()
    atlas, done, end = Atlas(), Counter(), time.monotonic() + 60 * args.minutes
    for seed in count(args.seed):
        try:
            me = live(seed, atlas)
            for corner in CORNERS if seed == args.seed else me.rng.sample(CORNERS, 3):
                sweep(corner, seed, atlas)
            done.update(lives=1, games=me.ledger.games, presses=me.device.presses, frames=me.device.frames)
        except AssertionError:
            traceback.print_exc()
            done.update(faults=1)
        print(f"seed {seed}: {', '.join(f'{number:,} {what}' for what, number in done.items())}", flush=True)
        if time.monotonic() >= end:
            break
    missing = atlas.missing() if args.minutes else []
    print(f"{len(screen_classes() & atlas.screens)} kinds of screen, and {len(atlas.pressed)} rows")
    for each in missing:
        print(f"never reached {each}")
    return bool(done["faults"] or missing)


if __name__ == "__main__":
    sys.exit(main())
