"""``sudo make install``, with its apt and pip steps."""

from tests.boot.bench import (
    SAVE,
    answer_the_first_start,
    finish_with_cloud_init,
    make,
    play_a_card,
    table_from,
    wait_for_service,
)
from tests.boot.machine import Machine


def make_install(bench):
    card = bench.with_checkouts(bench.blank.copied_to(bench.scratch("card.img")))
    with Machine(card) as pi:
        finish_with_cloud_init(pi)
        assert "sudo reboot" in (printed := make(pi, "now", "install")), printed
        pi.run("dpkg -s python3-pil >/dev/null && ls -d /opt/idiot/lib/*/site-packages/luma")
        pi.shut_down()
    with Machine(card) as pi:
        answer_the_first_start(pi)
        # The game starts before the boot partition is mounted, and must still come to see it.
        pi.run(
            "test -e /proc/$(systemctl show idiot -p MainPID --value)/root/boot/firmware/idiot/config.toml"
        )
        play_a_card(pi)
        pi.run("systemctl stop idiot")  # lgpio's wake-ups would take most of the emulated core
        assert "nothing changed" in (printed := make(pi, "now", "install")), printed
        bench.shown("make install ran apt and pip, a game is on the panel, and a second run changed nothing")


def upgrade(bench):
    """From the first release, and then away altogether."""
    card = bench.with_checkouts(bench.first_release())
    with Machine(card) as pi:
        wait_for_service(pi)
        save = pi.read(SAVE)
        pi.run("systemctl set-property --runtime idiot CPUWeight=1")  # so that pip gets the emulated core
        make(pi, "now", "install")
        pi.run("test -L /opt/idiot && test $(ls /opt/idiot-versions | wc -l) = 1")
        pi.wait_for_picture(table_from(save))
        bench.shown("make install upgraded it, and the saved game is on the panel")
        make(pi, "now", "uninstall")
        left = pi.run(
            "find /etc /opt /usr/local /boot/firmware /run/*.socket -iname '*idiot*' 2>/dev/null | sort; true"
        )
        assert left.split() in ([], ["/etc/idiot"]), left
        pi.run(f"test -s {SAVE} && ! pgrep -f 'idiot device' && ! id idiot-game 2>/dev/null")
        pi.shut_down()
    assert card.read("config.txt") == bench.blank.read("config.txt")
    bench.shown("make uninstall left the save, and config.txt as it was")
