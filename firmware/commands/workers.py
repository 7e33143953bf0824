"""Work shared among processes, none of which outlives the command."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

from firmware.commands.stop import Stop
from firmware.errors import Refusal

Task = TypeVar("Task")
Result = TypeVar("Result")


def _end_with_the_command() -> None:
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)


def _work(do: Callable[[Task], Result], tasks: Sequence[Task], results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us all, and the command deals with it
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_command, daemon=True).start()  # it may be killed outright
    for task in tasks:
        result = do(task)
        try:
            results.send(result)
        except BrokenPipeError:
            return


def _results(owed: dict[Connection, int], stop: Stop) -> Iterator[Any]:
    """``owed`` is how many are to come from each worker."""
    while waiting := [pipe for pipe, results in owed.items() if results]:
        ready = wait([*waiting, stop.socket])
        if stop.number():
            return
        for pipe in cast(list[Connection], ready):
            yield pipe.recv()
            owed[pipe] -= 1


def shared_out(
    do: Callable[[Task], Result], tasks: Sequence[Task], workers: int
) -> Generator[Result, None, None]:
    """The result of every task, in no order. Close it to end the workers."""
    if workers == 1:
        yield from map(do, tasks)
        return
    started = []
    owed: dict[Connection, int] = {}
    with Stop(signal.SIGINT, signal.SIGTERM) as stop:
        try:
            for first in range(min(workers, len(tasks))):
                if stop.number():
                    break
                ours, theirs = multiprocessing.Pipe(duplex=False)
                worker = multiprocessing.Process(target=_work, args=(do, tasks[first::workers], theirs))
                worker.start()
                started.append(worker)
                theirs.close()  # so that the pipe ends if the worker does
                owed[ours] = len(tasks[first::workers])
            yield from _results(owed, stop)
        except EOFError:
            raise Refusal("a worker was killed, so the games were not all played") from None
        except OSError as error:
            raise Refusal(
                f"cannot run {workers} workers: {error.strerror or error}; try --workers 1"
            ) from None
        finally:
            for worker in started:
                worker.kill()
                worker.join()
        if stop.number():
            sys.exit(128 + stop.number())  # as a shell reports a death by that signal
