"""Work that would make a player wait is a generator. After each slice it yields the share that is done."""

from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

Job = Iterator[float]


def part_of(job: Generator[float, None, T], part: int, parts: int) -> Generator[float, None, T]:
    """The job, with its progress told as that of one of several equal parts."""
    while True:
        try:
            yield (part + next(job)) / parts
        except StopIteration as end:
            result: T = end.value
            return result


def finish(job: Iterator[object]) -> None:
    """Do all that is left of it now."""
    for _ in job:
        pass


def as_job(work: Callable[[Callable[[int, int], None]], Iterable[object]]) -> Generator[float, None, None]:
    """A job from work that tells a function how much is done, and of how much."""
    share = 0.0

    def tell(done: int, total: int) -> None:
        nonlocal share
        share = done / total

    for _ in work(tell):
        yield share
