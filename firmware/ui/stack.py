"""The open screens."""

from firmware.ui.screen import BackTo, Close, Screen


class Stack(list[Screen]):
    """From home up. Home is never closed."""

    def close(self, go: Close | BackTo) -> None:
        if isinstance(go, Close):
            del self[max(self.index(go.screen or self[-1]), 1) :]
            return
        while len(self) > 1 and not (go.kind and isinstance(self[-1], go.kind)):
            self.pop()
