import json

import pytest

from firmware.cli import main


class Shell:
    """``idiot import`` and ``idiot export`` on one data folder."""

    def __init__(self, folder, capture):
        self.folder, self.data, self._capture = folder, folder / "data", capture

    def run(self, *args, status=0):
        assert main([args[0], "--data", str(self.data), *map(str, args[1:])]) == status
        out, error = self._capture.readouterr()
        return (error if status else out).decode()

    def take(self, content, *flags, name="scores.csv", status=0):
        (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.run("import", self.folder / name, *flags, status=status)

    def games(self):
        return json.loads(self.run("export"))["games"]

    def results(self):
        """Each game's date, name, winners and first round."""
        return [
            (
                game.get("date"),
                game.get("name"),
                game.get("shared_by") or game["winner"],
                [(each["player"], each["place"], each["points"]) for each in game["rounds"][0]],
            )
            for game in self.games()
        ]


@pytest.fixture
def new_shell(tmp_path_factory, capsysbinary):
    return lambda: Shell(tmp_path_factory.mktemp("shell"), capsysbinary)


@pytest.fixture
def shell(new_shell):
    return new_shell()
