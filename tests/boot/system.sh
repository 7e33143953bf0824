#!/usr/bin/env bash
# Builds SUITE.img, our stand-in for Raspberry Pi OS Lite: arm64 Debian, on a card laid out as Lite's is.
set -euo pipefail
cd "$1"
SUITE=$2
ROOT=$PWD/$SUITE
MIRROR=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' | sed -n 1p)
ON_LITE=systemd,systemd-sysv,udev,dbus,kmod,sudo,make,dosfstools,procps,python3-venv,python3-spidev,python3-smbus2
ON_LITE+=,python3-colorzero,network-manager,wpasupplicant,dnsmasq-base,wireless-regdb,iw,rfkill,iproute2,nftables
case $SUITE in
bookworm) ON_LITE+=,polkitd PYTHON=3.11 LGPIO_FOR=3.11 FIRST_BOOT='quiet init=/usr/lib/raspberrypi-sys-mods/firstboot' ;;
trixie) ON_LITE+=,cloud-init PYTHON=3.13 LGPIO_FOR=3.12 FIRST_BOOT=resize ;; # lgpio has no wheel for 3.13
esac

inside() { chroot "$ROOT" "$@"; }

wheels() {
    local python=$1 && shift
    "$PIP" "$@" -q --python-version "$python" --only-binary=:all: \
        --platform manylinux2014_aarch64 --platform=manylinux_2_{28,34}_aarch64
}

# Raspberry Pi OS has these two packages and Debian has not, so they are made from PyPI's wheels.
stand_in() {
    local name=$1 version=$2 tree=$ROOT/tmp/$1
    wheels "$LGPIO_FOR" install --no-deps --no-compile --target "$tree/usr/lib/python3/dist-packages" "$name>=$version"
    find "$tree" -name '_lgpio.*.so' -execdir mv {} _lgpio.so ';'
    mkdir "$tree/DEBIAN"
    printf '%s\n' "Package: python3-$name" "Version: $version" 'Architecture: arm64' 'Maintainer: none' \
        'Description: a stand-in' >"$tree/DEBIAN/control"
    dpkg-deb -b "$tree" "$ROOT/srv/apt/python3-$name.deb" >/dev/null
    inside dpkg -i "/srv/apt/python3-$name.deb" >/dev/null
    inside py3compile -p "python3-$name"
}

# The guest has no network. In its place, apt and pip each have a folder.
archives() {
    mkdir -p "$ROOT"/srv/{apt/partial,wheels}
    stand_in lgpio 0.2.2
    stand_in gpiozero 2.0.1
    local apt=(apt-get -qq -o "Dir=$ROOT" -o "Dir::State::status=$ROOT/var/lib/dpkg/status" -o APT::Sandbox::User=root
        -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o "Dir::Cache::Archives=$ROOT/srv/apt")
    "${apt[@]}" update
    "${apt[@]}" install -dy --no-install-recommends python3-pil polkitd
    (cd "$ROOT/srv/apt" && apt-ftparchive packages . >Packages)
    rm -rf "$ROOT"/etc/apt/sources.list.d/* "$ROOT"/var/lib/apt/lists/* "$ROOT"/var/cache/apt/*.bin "$ROOT"/tmp/*
    echo 'deb [trusted=yes] file:/srv/apt ./' >"$ROOT/etc/apt/sources.list"
    wheels "$PYTHON" download -d "$ROOT/srv/wheels" hatchling segno websockets gpiozero 'luma.oled<3.17' 'pillow<14'
    printf '%s\n' '[global]' 'no-index = true' 'find-links = /srv/wheels' >"$ROOT/etc/pip.conf"
}

# What Raspberry Pi OS adds to Debian, as far as the game can tell.
as_on_a_pi() {
    for group in gpio i2c spi; do inside groupadd -r $group; done
    mkdir -p "$ROOT"/{boot/firmware,usr/lib/modules,var/log/journal}
    cp -a kernel/files/lib/modules/* "$ROOT/usr/lib/modules"
    echo raspberrypi >"$ROOT/etc/hostname"
    echo uninitialized >"$ROOT/etc/machine-id"
    printf '%s\n' 'PARTUUID=0badcafe-01 /boot/firmware vfat defaults 0 2' \
        'PARTUUID=0badcafe-02 / ext4 defaults,noatime 0 1' >"$ROOT/etc/fstab"
    ln -sf /lib/systemd/system/multi-user.target "$ROOT/etc/systemd/system/default.target"
    for unit in systemd-firstboot systemd-networkd-wait-online; do ln -sf /dev/null "$ROOT/etc/systemd/system/$unit.service"; done
    printf '%s\n' gpio-sim fake_oled >"$ROOT/etc/modules-load.d/hardware.conf"
    printf '%s\n' 'KERNEL=="gpiochip*", GROUP="gpio", MODE="0660"' \
        'SUBSYSTEM=="i2c-dev", GROUP="i2c", MODE="0660"' >"$ROOT/etc/udev/rules.d/99-pi.rules"
    if [ -d "$ROOT/etc/cloud" ]; then
        printf '%s\n' 'datasource_list: [NoCloud, None]' 'datasource: {NoCloud: {seedfrom: "file:///boot/firmware/"}}' \
            'network: {config: disabled}' >"$ROOT/etc/cloud/cloud.cfg.d/99-pi.cfg"
    fi
}

card() {
    local image=$SUITE.draft boot=$ROOT.boot
    rm -rf "$image" "$boot" && mkdir "$boot"
    echo "console=serial0,115200 console=tty1 root=PARTUUID=0badcafe-02 rootfstype=ext4 fsck.repair=yes rootwait $FIRST_BOOT" \
        >"$boot/cmdline.txt"
    printf '%s\n' '#dtparam=i2c_arm=on' 'auto_initramfs=1' '' '[cm4]' 'otg_mode=1' '' '[all]' >"$boot/config.txt"
    cp vmlinuz "$boot/kernel8.img"
    printf '%s\n' 'Raspberry Pi reference 2025-11-24' 'Generated using pi-gen, a stand-in, stage2' >"$boot/issue.txt"
    if [ -d "$ROOT/etc/cloud" ]; then
        echo '#cloud-config' >"$boot/user-data"
        printf '%s\n' 'instance-id: lite' 'dsmode: local' >"$boot/meta-data"
    fi
    truncate -s 2120M "$image"
    printf '%s\n' 'label-id: 0x0badcafe' '8M,512M,c' '520M,,83' | sfdisk -q "$image"
    mkfs.vfat -n bootfs -F 32 -s 1 --offset 16384 "$image" $((512 * 1024)) >/dev/null 2>&1
    mcopy -i "$image@@8M" "$boot"/* ::
    mke2fs -q -t ext4 -L rootfs -E offset=$((520 << 20)) -d "$ROOT" "$image" 1600M
    mv "$image" "$SUITE.img"
}

rm -rf "$ROOT"
mmdebstrap --quiet --mode=root --variant=minbase --arch=arm64 --include="$ON_LITE" \
    --keyring=/usr/share/keyrings/debian-archive-keyring.gpg "$SUITE" "$ROOT" "deb $MIRROR $SUITE main"
archives
as_on_a_pi
card
