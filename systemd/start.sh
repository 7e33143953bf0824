#!/bin/sh
# Run as root from the boot partition, by a word in cmdline.txt. It only hands game.zip to
# idiot-installer.service and takes the word out. Until it has, each boot runs it again.
BOOT=/boot/firmware
WORK=/var/lib/idiot-installer
UNIT=idiot-installer.service
AGAIN=idiot-start.service
OUR_WORDS=' systemd.run=-[^ ]*/idiot/system/start.sh( systemd.run_success_action=none systemd.run_failure_action=none systemd.unit=multi-user.target systemd.wants=kernel-command-line.service)?'

in_imagers_boot() { grep -q systemd.unit=kernel-command-line.target /proc/cmdline; }

fail() {
    note="The game could not be installed: $1
The Pi tries again each time that it starts. If this note stays, put the game on the card again, as README.txt says.

$(tail -n 5 /run/idiot-start.log)"
    earlier=$(cat $BOOT/idiot/install.txt)
    case $earlier in
    "$note"*) ;;
    *) printf '%s\n' "$note" ${earlier:+"" Earlier: "$earlier"} >$BOOT/idiot/install.txt && sync ;;
    esac
    rm -rf $WORK.new
    if in_imagers_boot; then # its script is about to take our word out too
        printf '%s\n' '[Service]' Type=oneshot "ExecStart=-$BOOT/idiot/system/start.sh" '[Install]' \
            WantedBy=multi-user.target >/etc/systemd/system/$AGAIN && systemctl enable --no-reload $AGAIN && sync
    fi
    exit 0
}

exec 2>/run/idiot-start.log
mount -o remount,rw $BOOT # raspi-config may have write-protected it, and then our words would stay for ever
rm -rf $WORK.new
python3 -m zipfile -e $BOOT/idiot/system/game.zip $WORK.new ||
    fail "idiot/system/game.zip is missing or damaged, or the card is full."
(cd $WORK.new && python3 -c 'import firmware.device.installer.unattended') ||
    fail "its installer does not run on this system."
cp $WORK.new/firmware/device/units/$UNIT /etc/systemd/system/ && sync && systemctl enable --no-reload $UNIT &&
    rm -rf $WORK && mv $WORK.new $WORK && sync ||
    fail "the system could not be written to. The card may be full or read-only."

# Written over in place, at the same length: FAT can lose a whole file that is being replaced when the power goes.
line=$(sed -E "s|$OUR_WORDS||g" $BOOT/cmdline.txt) && size=$(wc -c <$BOOT/cmdline.txt) &&
    printf "%-$((size - 1))s\n" "$line" 1<>$BOOT/cmdline.txt && sync
rm -f /etc/systemd/system/$AGAIN /etc/systemd/system/multi-user.target.wants/$AGAIN

if ! in_imagers_boot; then # or else its script comes next, and then a reboot
    systemctl daemon-reload && systemctl start --no-block $UNIT
fi
exit 0
