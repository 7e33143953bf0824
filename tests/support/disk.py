"""A disk that misbehaves. Permissions are faked, because tests may run as root."""

import builtins
import os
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
