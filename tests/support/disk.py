"""A disk that misbehaves. Permissions are faked, because tests may run as root."""

import builtins
import io
import itertools
import os
import shutil
import signal
import sys
import warnings
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


@contextmanager
def unreadable(place, code):
    """Opening or listing this file or folder, or anything in it, fails with this errno."""

    def guarded(real):
        def call(path=".", *args, **options):
            if not isinstance(path, int) and Path(path).is_relative_to(place):
                raise OSError(code, os.strerror(code), str(path))
            return real(path, *args, **options)

        return call

    with patch("builtins.open", guarded(builtins.open)), patch("os.scandir", guarded(os.scandir)):
        yield


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def cut_at_each_system_call(folder, ready):
    """Yields a copy of the folder for each system call of an action, as a kill just before that call leaves it.

    ``ready(copy)`` runs in a child process, and returns the action. The last copy is of the whole action.
    """

    def run(copy, fatal):
        calls = itertools.count()

        def cut(frame, event, function):
            if event == "c_call" and _is_system_call(function) and next(calls) == fatal:
                os.kill(os.getpid(), signal.SIGKILL)

        action = ready(copy)
        sys.setprofile(cut)
        action()

    for fatal in itertools.count():
        copy = shutil.copytree(folder, folder.with_name(f"cut-{fatal}"))
        with warnings.catch_warnings(action="ignore"):  # importing luma starts idle threads
            child = os.fork()
        if not child:
            try:
                run(copy, fatal)
                os._exit(0)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        yield copy
        if status == 0:
            return


def _is_system_call(function):
    if function.__module__ in ("posix", "fcntl", "io", "_io"):
        return function.__name__ != "fspath"
    return isinstance(function.__self__, io.IOBase)
