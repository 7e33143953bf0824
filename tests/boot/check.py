"""Proofs on the emulated Pi. ``make boot-test`` runs all; ``DEBIAN=trixie PROOFS=power_cut`` picks some."""

import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.boot.bench import Bench
from tests.boot.by_hand import make_install, upgrade
from tests.boot.first_boot import customised_image, first_boot, late_network, power_cut
from tests.boot.letterbox import (
    letterbox,
    update_of_the_second_release,
    updates,
    updates_of_the_first_release,
)
from tests.boot.phones import a_hotspot
from tests.boot.service import a_battery, a_monitor, the_service

# They are begun in this order. The first two make the cards that others start from, and the shortest come last.
PROOFS = {
    proof.__name__: proof
    for proof in (
        first_boot,
        upgrade,
        the_service,
        updates_of_the_first_release,
        updates,
        late_network,
        update_of_the_second_release,
        letterbox,
        a_hotspot,
        power_cut,
        customised_image,
        make_install,
        a_battery,
        a_monitor,
    )
}


def prove(folder, suite, name):
    """False if it fails. The others go on."""
    bench = Bench(folder, suite, name)
    try:
        PROOFS[name](bench)
    except Exception:
        bench.shown(f"FAILED\n{traceback.format_exc()}")
        return False
    bench.tidy_up()
    bench.shown("passed")
    return True


def main(folder, suite, *names):
    """An emulator keeps one core busy, so there is one for each."""
    if unknown := set(names) - PROOFS.keys():
        sys.exit(f"There is no proof {unknown.pop()}; there are: {' '.join(PROOFS)}")
    names, start = names or list(PROOFS), time.monotonic()
    with ProcessPoolExecutor() as pool:
        passed = list(pool.map(partial(prove, Path(folder).absolute(), suite), names))
    print(f"{suite}: {sum(passed)} of {len(names)} passed, in {(time.monotonic() - start) / 60:.0f} minutes")
    sys.exit(not all(passed))


if __name__ == "__main__":
    main(*sys.argv[1:])
