#!/usr/bin/env bash
# Builds Debian 12's arm64 kernel into one that passes for a Pi Zero 2 W: vmlinuz, initrd, pi.dtb and its modules.
set -euo pipefail
HERE=$(cd "$(dirname "$0")" && pwd)
cd "$1"
ROOT=$PWD/kernel/files

unpack() (
    mkdir -p kernel/{lists/partial,files} && cd kernel
    local options=(-qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o APT::Sandbox::User=root
        -o "Dir::State::Lists=$PWD/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$PWD")
    apt-get "${options[@]}" update
    local kernel
    kernel=$(apt-cache "${options[@]}" depends linux-image-arm64 | sed -n 's/.*Depends: linux-image-//p')
    apt-get "${options[@]}" download linux-{image,headers}-"$kernel" "linux-headers-${kernel%arm64}common" \
        linux-source-6.1 busybox-static
    for package in *.deb; do dpkg-deb -x "$package" files; done
)

# Debian's arm64 kernel has no simulated GPIO, so it is built from the kernel's source, with our panel.
fake_hardware() (
    cd kernel && mkdir -p modules
    tar -C modules -xf files/usr/src/linux-source-6.1.tar.xz --occurrence --transform 's,.*/,,' \
        linux-source-6.1/{drivers/gpio/{gpio-sim.c,gpiolib.h},kernel/irq/irq_sim.c}
    # irq_sim is written to be built in: as a module it needs an exported call and a licence.
    sed -i 's/irq_to_desc(irqnum)/irq_data_to_desc(irq_get_irq_data(irqnum))/' modules/irq_sim.c
    printf '%s\n' '#include <linux/module.h>' 'MODULE_LICENSE("GPL");' >>modules/irq_sim.c
    cp "$HERE/fake_oled.c" modules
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
        echo 'until /busybox mount -t ext4 -o ro /dev/vda2 /disk; do /busybox sleep 1; done'
        echo 'exec /busybox switch_root /disk /sbin/init'
    } >initramfs/init
    chmod +x initramfs/init
    (cd initramfs && find . | cpio --quiet -oH newc) >initrd
    cp "$ROOT/boot/vmlinuz-$KERNEL" vmlinuz
    # gpiozero reads the board's revision, and the simulated lines take the place of QEMU's own.
    qemu-system-aarch64 -M virt,dumpdtb=draft.dtb -cpu cortex-a53 -m 512 -nic none -display none
    fdtput -r draft.dtb /pl061@9030000 /gpio-keys
    fdtput -ts draft.dtb / model 'Raspberry Pi Zero 2 W Rev 1.0'
    fdtput -p -tx draft.dtb /system linux,revision 902120
    fdtput -p -ts draft.dtb /gpio-sim compatible gpio-simulator
    fdtput -p -tu draft.dtb /gpio-sim/bank0 ngpios 54
    mv draft.dtb pi.dtb
}

rm -rf kernel initramfs
unpack
KERNEL=$(ls "$ROOT/lib/modules")
fake_hardware
boot_files
