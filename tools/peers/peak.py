"""Runs an ``idiot`` command, and prints the most MB that it had resident on standard error."""

import re
import sys
from pathlib import Path

from firmware.cli import main

if __name__ == "__main__":
    status = main(sys.argv[1:])
    # Not getrusage, which would count the memory of the process that started this one.
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    print(int(kilobytes) * 1024 / 1e6, file=sys.stderr)
    sys.exit(status)
