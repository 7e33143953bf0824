#!/usr/bin/env bash
# Builds an arm64 Debian 12 that passes for a Pi Zero 2 W, with this checkout in /opt/idiot but not yet
# installed. Needs root on Debian 12. The system is built once; the game and the disk are fresh each time.
set -euo pipefail
PROJECT=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$1" && cd "$1"
ROOT=$PWD/root

host_packages() {
    apt-get update -qq
    apt-get install -qq -y --no-install-recommends qemu-system-arm mmdebstrap cpio kmod \
        gcc-aarch64-linux-gnu linux-kbuild-6.1 device-tree-compiler
}

# Packages are only unpacked, so this does what their scripts would, and what Raspberry Pi OS adds.
base_system() {
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' | sed -n 1p)
    mmdebstrap --quiet --variant=extract --arch=arm64 --include='?essential' \
        --include=systemd,systemd-sysv,udev,dbus,polkitd,passwd,kmod,busybox-static,python3,python3-pil,linux-image-arm64 \
        bookworm "$ROOT" "$mirror"
    for table in passwd group; do cp "$ROOT/usr/share/base-passwd/$table.master" "$ROOT/etc/$table"; done
    printf 'g %s\n' gpio i2c spi >"$ROOT/usr/lib/sysusers.d/pi.conf"
    systemd-sysusers --root="$ROOT"
    systemd-machine-id-setup --root="$ROOT"
    mkdir -p "$ROOT"/{var/log/journal,boot/firmware,etc/polkit-1/rules.d}
    chmod 755 "$ROOT"/{etc,usr/share}/polkit-1/rules.d
    rm -rf "$ROOT/var/run" && ln -s /run "$ROOT/var/run"
    echo '/dev/vda / ext4 defaults 0 0' >"$ROOT/etc/fstab"
    printf '%s\n' '[cm4]' 'otg_mode=1' >"$ROOT/boot/firmware/config.txt"
    printf '%s\n' gpio-sim fake_oled >"$ROOT/etc/modules-load.d/hardware.conf"
    printf '%s\n' 'KERNEL=="gpiochip*", GROUP="gpio", MODE="0660"' \
        'SUBSYSTEM=="i2c-dev", GROUP="i2c", MODE="0660"' >"$ROOT/etc/udev/rules.d/99-pi.rules"
}

# Debian's arm64 kernel has no simulated GPIO, so it is built from the kernel's source, with our panel.
fake_hardware() (
    mkdir -p kernel/{lists/partial,modules,files/usr/lib} && cd kernel
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o APT::Sandbox::User=root
        -o "Dir::State::Lists=$PWD/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$PWD")
    "${apt[@]}" update
    "${apt[@]}" download "linux-headers-$KERNEL" "linux-headers-${KERNEL%arm64}common" linux-source-6.1
    for package in *.deb; do dpkg-deb -x "$package" files; done
    tar -C modules -xf files/usr/src/linux-source-6.1.tar.xz --occurrence --transform 's,.*/,,' \
        linux-source-6.1/{drivers/gpio/{gpio-sim.c,gpiolib.h},kernel/irq/irq_sim.c}
    # irq_sim is written to be built in: as a module it needs an exported call and a licence.
    sed -i 's/irq_to_desc(irqnum)/irq_data_to_desc(irq_get_irq_data(irqnum))/' modules/irq_sim.c
    printf '%s\n' '#include <linux/module.h>' 'MODULE_LICENSE("GPL");' >>modules/irq_sim.c
    cp "$PROJECT/tests/boot/fake_oled.c" modules
    echo 'obj-m := irq_sim.o gpio-sim.o fake_oled.o' >modules/Kbuild
    ln -s /usr/lib/linux-kbuild-6.1 files/usr/lib/
    local headers=$PWD/files/usr/src/linux-headers-$KERNEL
    sed -i "s,/usr/src,$PWD/files/usr/src," "$headers/Makefile"
    make -s -C "$headers" M="$PWD/modules" CROSS_COMPILE=aarch64-linux-gnu- modules
    install -Dt "$ROOT/lib/modules/$KERNEL/extra" modules/*.ko
    depmod -b "$ROOT" "$KERNEL"
)

boot_files() {
    mkdir -p initramfs/{dev,disk}
    cp "$ROOT/bin/busybox" initramfs
    {
        echo '#!/busybox sh'
        echo '/busybox mount -t devtmpfs dev /dev'
        modprobe -d "$ROOT" -S "$KERNEL" -aD virtio_pci virtio_blk crc32c_generic ext4 |
            awk '$1 == "insmod" && !seen[$2]++ {print $2}' |
            while read -r module; do cp "$module" initramfs && echo "/busybox insmod /${module##*/}"; done
        echo 'until /busybox mount -t ext4 /dev/vda /disk; do /busybox sleep 1; done'
        echo 'exec /busybox switch_root /disk /sbin/init'
    } >initramfs/init
    chmod +x initramfs/init
    (cd initramfs && find . | cpio --quiet -oH newc) >initrd
    cp "$ROOT/boot/vmlinuz-$KERNEL" vmlinuz
    # gpiozero reads the board's revision, and the simulated lines take the place of QEMU's own.
    qemu-system-aarch64 -M virt,dumpdtb=draft.dtb -cpu cortex-a53 -m 512 -nic none -display none
    fdtput -r draft.dtb /pl061@9030000 /gpio-keys
    fdtput -p -tx draft.dtb /system linux,revision 902120
    fdtput -p -ts draft.dtb /gpio-sim compatible gpio-simulator
    fdtput -p -tu draft.dtb /gpio-sim/bank0 ngpios 54
    mv draft.dtb pi.dtb
}

# The environment that `make install` makes, with Debian's Pillow. The guest has no network to make it itself.
game() {
    local venv=$ROOT/opt/idiot pip=$PROJECT/${VENV:-.venv}/bin/pip
    rm -rf "$venv" && mkdir -p "$venv/bin"
    "$pip" install -q --no-compile --target "$venv/lib/python3.11/site-packages" --python-version 3.11 \
        --only-binary=:all: --platform manylinux2014_aarch64 --platform=manylinux_2_{28,34}_aarch64 \
        "$PROJECT" 'lgpio>=0.2.2'
    rm -rf "$venv"/lib/python3.11/site-packages/{PIL,pillow*}
    printf '%s\n' 'home = /usr/bin' 'include-system-site-packages = true' >"$venv/pyvenv.cfg"
    ln -s /usr/bin/python3 "$venv/bin/python"
    sed '1c #!/opt/idiot/bin/python' "$venv/lib/python3.11/site-packages/bin/idiot" >"$venv/bin/idiot"
    chmod +x "$venv/bin/idiot"
    /usr/bin/python3.11 -m compileall -qq -s "$ROOT" -p / "$ROOT"/usr/lib/python3{,.11} "$venv" || true
}

if [ ! -e pi.dtb ]; then
    rm -rf root kernel initramfs
    host_packages
    base_system
    KERNEL=$(ls "$ROOT/lib/modules")
    fake_hardware
    boot_files
fi
game
rm -f disk.img
mke2fs -q -t ext4 -d "$ROOT" disk.img 1300M
