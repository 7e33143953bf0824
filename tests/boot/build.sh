#!/usr/bin/env bash
# build.sh FOLDER SUITE... builds whatever the emulated Pi still lacks in FOLDER. Needs root on Debian 12.
set -euo pipefail
HERE=$(cd "$(dirname "$0")" && pwd)
export PIP=$HERE/../../${VENV:-.venv}/bin/pip
FOLDER=$1 && shift
mkdir -p "$FOLDER"

# Debian's packages run ARM programs as they install. If this machine cannot, it is taught to in a namespace
# of our own, which needs Linux 6.7.
with_arm() {
    arch-test arm64 >/dev/null && { "$@"; return; }
    local teach='mount -t binfmt_misc none /proc/sys/fs/binfmt_misc &&
        cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register && exec "$@"'
    unshare --user --mount sh -c 'until grep -q . /proc/self/uid_map; do sleep .1; done; exec "$@"' - \
        unshare --pid --fork --mount-proc sh -c "$teach" - "$@" &
    until [ "$(readlink /proc/$!/ns/user)" != "$(readlink /proc/$$/ns/user)" ]; do sleep .1; done
    for map in gid_map uid_map; do echo '0 0 65536' >/proc/$!/$map; done
    wait $!
}

if [ ! -e "$FOLDER/pi.dtb" ]; then
    apt-get update -qq
    apt-get install -qq -y --no-install-recommends qemu-system-arm qemu-user-static arch-test mmdebstrap apt-utils \
        cpio kmod gcc-aarch64-linux-gnu linux-kbuild-6.1 device-tree-compiler mtools dosfstools fdisk
    "$HERE/kernel.sh" "$FOLDER"
fi
for suite in "$@"; do
    [ -e "$FOLDER/$suite.img" ] || with_arm "$HERE/system.sh" "$FOLDER" "$suite"
done
