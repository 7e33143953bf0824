"""Proofs on the emulated Pi. ``make boot-test`` runs all; ``DEBIAN=trixie PROOFS=power_cut`` picks some."""

import sys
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

PROOFS = {
    proof.__name__: proof
    for proof in (
        first_boot,
        power_cut,
        customised_image,
        late_network,
        make_install,
        upgrade,
        letterbox,
        updates,
        updates_of_the_first_release,
        update_of_the_second_release,
        the_service,
        a_monitor,
        a_battery,
        a_hotspot,
    )
}


def main(folder, suite, *names):
    if unknown := set(names) - PROOFS.keys():
        sys.exit(f"There is no proof {unknown.pop()}; there are: {' '.join(PROOFS)}")
    bench = Bench(Path(folder).absolute(), suite)
    for name in names or PROOFS:
        bench.shown(f"== {name}")
        PROOFS[name](bench)


if __name__ == "__main__":
    main(*sys.argv[1:])
