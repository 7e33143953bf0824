"""A journey to each screen about who is playing, their teams, the date and their past games."""

import weakref
from pathlib import Path
from tempfile import mkdtemp

from firmware.pocket.stats import count_game
from firmware.puzzles.saved import SavedPuzzles
from firmware.storage.holders import Holders
from tests.support.player import Person
from tests.support.scenes.card import clear_away
from tests.support.scenes.names import NAMES, WORST_NAMES
from tests.support.scoring import number


def a_family(worst):
    return Person(config={"score.players": (WORST_NAMES if worst else NAMES)[:4]}).do("right left")


def who_is_playing(worst):
    return a_family(worst).do("right")


def the_teams(worst):
    return a_family(worst).choose("KEEP SCORE", "ANY GAME", "TEAMS", "PARTNERS").do("down")


def a_teams_score(worst):
    return the_teams(worst).do("a").choose("START").do("hold:up " + number(999_999_999 if worst else 12)[:-2])


def a_round_of_teams(worst):
    return a_teams_score(worst).do(f"a {number(7)}")


def the_date(worst):
    return Person().choose("MORE", "SETTINGS", "DATE").do("down right")


def a_game_that_was_played_here(worst):
    me = (
        a_family(worst)
        .choose("MORE", "SETTINGS", "DATE")
        .do("a hold:b")
        .choose("WITH FRIENDS", "IDIOT", "WHO PLAYS")
    )
    return me.do("a a up a a b up up up a").until("result").do("hold:b").choose("KEEP SCORE", "PAST GAMES")


def scores_on_the_card(worst):
    folder = Path(mkdtemp())
    (card := folder / "idiot").mkdir()
    games = (
        ["W" * 40 + str(n) for n in range(6)]
        if worst
        else ["Catan", "Azul", "Golf", "Hearts", "Uno", "Rummy"]
    )
    rows = [f"1/{n % 6 + 2}/2024,{games[n % 6]},{n},7,3.5" for n in range(1200 if worst else 14)]
    names = ",".join((WORST_NAMES if worst else NAMES)[:3])
    (card / f"{'W' * 40 if worst else 'our games'}.csv").write_text(
        "\n".join([f"Date,Game,{names}", *rows, "Total"])
    )
    me = Person(folder / "data", card=card)
    weakref.finalize(me, clear_away, me.store, folder)
    return me


def a_question_about_a_file(worst):
    return scores_on_the_card(worst).do("a")


def who_won(worst):
    return a_question_about_a_file(worst).do("a")


def what_a_file_adds(worst):
    return a_question_about_a_file(worst).do("a a")


def imported(worst):
    return what_a_file_adds(worst).choose("ADD")


def the_league_of_a_named_game(worst):
    return imported(worst).do("a").choose("KEEP SCORE", "LEAGUE")


def the_leagues_games(worst):
    return the_league_of_a_named_game(worst).choose("ANOTHER GAME")


def undoing_an_import(worst):
    return imported(worst).do("a").choose("MORE", "SETTINGS", "UNDO IMPORT")


def saves_with_no_name(worst):
    me = Person(config={"score.players": ["Ann", "Bea"]})
    Holders.of(me.store).hand_to("somebody who was lost with the roster")
    count_game(me.store, "idiot", "normal", won=True, idiot=False)
    SavedPuzzles.load(me.store).save()
    return me.do("right left")


SCREENS = {
    "people: a family's home": a_family,
    "people: who is playing": who_is_playing,
    "people: saves with no name": saves_with_no_name,
    "people: claiming them": lambda worst: saves_with_no_name(worst).do("a"),
    "people: the teams": the_teams,
    "people: a team's score": a_teams_score,
    "people: a round of teams": a_round_of_teams,
    "people: the date": the_date,
    "people: a game that was played here": a_game_that_was_played_here,
    "import: scores on the card": scores_on_the_card,
    "import: a question": a_question_about_a_file,
    "import: who won": who_won,
    "import: what it adds": what_a_file_adds,
    "import: done": imported,
    "import: the league": the_league_of_a_named_game,
    "import: the league's games": the_leagues_games,
    "import: undoing it": undoing_an_import,
}
