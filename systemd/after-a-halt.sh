#!/bin/sh
# systemd runs this when all else has stopped, and says what comes next. A reboot must keep its power.
case $1 in poweroff | halt) ;; *) exit 0 ;; esac
# Without a battery, spare a Zero the seconds that Python takes to start.
grep -qs '"trusted gauge": "pisugar' /var/lib/idiot/settings.json || exit 0
exec setpriv --reuid idiot-game --regid i2c --clear-groups /opt/idiot/bin/python -I -m firmware.device.after_a_halt
