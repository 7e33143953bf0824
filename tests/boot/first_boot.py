"""From a blank card to a game."""

import io
import zipfile

from firmware.device import wheel
from firmware.device.card.prepare import BUNDLE
from firmware.device.installer.panel import waiting_for_wifi
from tests.boot.bench import INSTALLED, answer_the_first_start, finish_with_cloud_init, play_a_card
from tests.boot.machine import BOTH_CHIPS, Machine

HOLD_THE_LOCK = (
    'import fcntl, time; fcntl.lockf(f := open("/var/lib/apt/lists/lock", "w"), 2); time.sleep(9999)'
)


def wait_for_copying(pi):
    pi.wait_for("ls /opt/idiot-versions/*/lib/*/site-packages/luma &>/dev/null")


def let_imager_run(card):
    """Bookworm gives its script a boot of its own."""
    if card.read("firstrun.sh"):
        with Machine(card, shell=False) as pi:
            pi.wait_until_it_stops()


def first_boot(bench):
    """Of the release's image. Every proof on an installed card begins with the same first boot."""
    card = bench.installed()
    assert card.letterbox() == {"README.txt", "config.toml", "system"}, card.letterbox()
    with Machine(card) as pi:
        pi.wait_for("test -e /run/idiot/first-frame")
        pi.run("sleep 10")
        play_a_card(pi)
        bench.shown("the first start's questions came once, and a game is on the panel")


def power_cut(bench):
    """Of a card that Imager has customised, with the power cut while pip is copying."""
    card = bench.blank.copied_to(bench.scratch("card.img"))
    card.customise()
    card.prepare(bench.scratch("boot"))
    let_imager_run(card)
    with Machine(card) as pi:
        wait_for_copying(pi)
    bench.shown("the power was cut in mid-install")
    with Machine(card) as pi:
        pi.wait_for(INSTALLED)
        assert pi.run("cat /etc/hostname") == "customised"
        answer_the_first_start(pi)
        play_a_card(pi)
        pi.shut_down()
    note = card.read("idiot/install.txt").decode()
    assert "The power went off" in note and "is installed now" in note, note
    bench.shown("it said so on the card, tried again, kept Imager's settings, and a game is on the panel")


def without_compiled_libraries(bundle):
    """All that a 32-bit Pi can use of it."""
    with zipfile.ZipFile(io.BytesIO(bundle)) as files:
        return wheel.zipped({name: files.read(name) for name in files.namelist() if "aarch64" not in name})


def customised_image(bench):
    """An image that Imager 1.9 customised as it wrote it, on a Pi that no Pillow fits."""
    card = bench.from_an_image()
    card.write(BUNDLE, without_compiled_libraries(card.read(BUNDLE)))
    card.customise()
    let_imager_run(card)
    with Machine(card, monitor=True) as pi:
        pi.wait_for(INSTALLED)
        assert pi.run("cat /etc/hostname") == "customised"
        pi.run(
            "! /opt/idiot/bin/python -c 'import PIL' 2>/dev/null && ! grep systemd /boot/firmware/cmdline.txt"
        )
        answer_the_first_start(pi)
        play_a_card(pi)
    bench.shown(
        "it installed itself with no Pillow and no apt, kept Imager's settings, and a game is on the panel"
    )


def late_network(bench):
    """The system lacks a package. apt's archive is out of reach at first, and then another program has its lock."""
    card = bench.blank.copied_to(bench.scratch("card.img"))
    as_flashed = card.read("cmdline.txt")
    with Machine(card) as pi:
        finish_with_cloud_init(pi)
        pi.run("dpkg -r python3-lgpio && mv /srv/apt /srv/away")
        pi.shut_down()
    card.write("cmdline.txt", as_flashed)  # Imager's words rely on a first boot that is still to come
    card.customise()
    card.prepare(bench.scratch("boot"))
    whole = card.read(BUNDLE)
    card.write(BUNDLE, whole[:1_000_000])
    let_imager_run(card)
    with Machine(card) as pi:
        pi.wait_for("grep -qs 'missing or damaged' /boot/firmware/idiot/install.txt")
        pi.shut_down()
    bench.shown("with half a game.zip the Pi started, and said why on the card")
    card.write(BUNDLE, whole)
    with Machine(card) as pi:
        pi.wait_for("grep -qs 'cannot reach the internet' /boot/firmware/idiot/install.txt")
        waiting = waiting_for_wifi()
        pi.wait_for_picture(waiting.image(), BOTH_CHIPS)
        pi.run(f"systemd-run -u locker python3 -c '{HOLD_THE_LOCK}'; sleep 20; mv /srv/away /srv/apt")
        pi.wait_for("journalctl -u idiot-installer | grep -q 'Waiting for the system'")
        pi.run("systemctl stop locker")
        pi.wait_for(INSTALLED)
        answer_the_first_start(pi)
        bench.shown(
            "it waited for apt and for its lock, saying so on the panel and the card, and then finished"
        )
