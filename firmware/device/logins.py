"""Whether anyone is logged in to this machine."""

from contextlib import suppress
from pathlib import Path

SESSIONS = Path("/run/systemd/sessions")  # logind's; utmp is gone from Debian 13


def someone_is_logged_in() -> bool:
    with suppress(OSError):
        for path in SESSIONS.iterdir():
            with suppress(OSError):  # a session may end as we look
                # Beside each session's file is a pipe, which would block.
                lines = path.read_bytes().splitlines() if path.is_file() else []
                if (b"CLASS=user" in lines or b"CLASS=user-early" in lines) and b"STATE=closing" not in lines:
                    return True
    return False
