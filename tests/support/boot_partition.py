"""A boot partition as Imager leaves it."""

LINE = (
    "console=serial0,115200 console=tty1 root=PARTUUID=0badcafe-02 rootfstype=ext4 fsck.repair=yes rootwait"
)
IMAGERS = (
    "systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
)
FLASHED = {
    "plain": {"cmdline.txt": f"{LINE} resize\n"},
    "bookworm": {
        "cmdline.txt": f"{LINE} init=/usr/lib/raspberrypi-sys-mods/firstboot cfg80211.ieee80211_regdom=GB {IMAGERS}",
        "firstrun.sh": "#!/bin/bash\n",
    },
    "trixie": {"cmdline.txt": f"{LINE} resize ds=nocloud;i=imager", "user-data": "#cloud-config\n"},
}


def issue(date):
    return f"Raspberry Pi reference {date}\nGenerated using pi-gen, a repository, a commit, stage2\n"


LITE = {
    "config.txt": "[cm4]\notg_mode=1\n",
    "issue.txt": issue("2025-05-13"),
    "kernel8.img": "-",
    "initramfs8": "-",
}


def flash(folder, kind="plain"):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in (FLASHED[kind] | LITE).items():
        (folder / name).write_text(text)
    return folder
