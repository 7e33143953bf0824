"""Ctrl-C and its like, for a command that has other processes to end first."""

import signal
import socket
from typing import Self


class Stop:
    """Takes note of these signals. From the first one on, ``socket`` wakes any ``select`` or ``wait``.

    It raises nothing. An exception could come halfway through starting a process, or in a finalizer, which drops it.
    """

    def __init__(self, *signals: signal.Signals) -> None:
        # A signal stays ignored if that was asked for, as by nohup.
        self._before = {each: way for each in signals if (way := signal.getsignal(each)) != signal.SIG_IGN}

    def __enter__(self) -> Self:
        self.socket, self._writer = socket.socketpair()
        self.socket.setblocking(False)
        self._writer.setblocking(False)
        self._wakeup_before = signal.set_wakeup_fd(self._writer.fileno())
        for each in self._before:
            signal.signal(each, lambda *_: None)  # Python itself writes the signal's number
        return self

    def __exit__(self, *_: object) -> None:
        for each, way in self._before.items():
            signal.signal(each, way)
        signal.set_wakeup_fd(self._wakeup_before)
        self.socket.close()
        self._writer.close()

    def number(self) -> int:
        """Of the first signal that came, or 0."""
        try:
            return self.socket.recv(1, socket.MSG_PEEK)[0]
        except BlockingIOError:
            return 0
