"""A bus for the benchmarks."""

import time
from typing import Any


class Sink:
    """A bus that only counts."""

    sent = 0
    first_write: float | None = None

    def __call__(self, port: int) -> "Sink":
        return self

    def write_i2c_block_data(self, address: int, control: int, data: list[int]) -> None:
        self.sent += len(data)
        self.first_write = self.first_write or time.perf_counter()

    def i2c_rdwr(self, message: Any) -> None:
        self.sent += len(message) - 1

    def read_byte_data(self, address: int, register: int) -> int:
        raise OSError("no gauge")

    read_word_data = read_byte_data

    def close(self) -> None: ...
