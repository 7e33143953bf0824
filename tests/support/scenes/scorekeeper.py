"""A journey to each of the scorekeeper's screens."""

from tests.support.player import Person
from tests.support.scenes.names import NAMES, WORST_NAMES

# Set-ups


def at_home(worst, players=None):
    return Person(mode="score", config={"score.players": (WORST_NAMES if worst else NAMES)[:players]})


def in_the_first_round(worst):
    """Two players are out of a game of Village Idiot."""
    return at_home(worst).choose("VILLAGE", "START").do("down a a")


def after_the_first_round(worst):
    return in_the_first_round(worst).until("scores", "a")


def picking_a_rule(worst):
    return after_the_first_round(worst).until("menu", "a").choose("PICK FROM").do("down")


def asked_about_a_penalty(worst):
    me = picking_a_rule(worst).do("a b").choose("WHO FORGOT")
    return me.choose(me.app.screen.labels()[1])


def at_the_result(worst):
    return asked_about_a_penalty(worst).do("a").until("result", "a")


def with_a_filed_game(worst):
    return at_the_result(worst).do("a")


def after_a_game_of_idiot(worst):
    return at_home(worst).choose("IDIOT", "START").until("scores", "a")


def typing_a_score(worst):
    digits = "up right a left" + " a right down right down right down" * worst
    return at_home(worst).choose("ANY GAME", "START").do(digits)


def after_a_round_of_three(worst):
    return at_home(worst, players=3).choose("VILLAGE", "START").until("scores", "a")


def with_two_tied(worst):
    return after_a_round_of_three(worst).until("marks", "a").do("right a left a").until("marks", "a")


def long_score(worst):
    return "up" + " right down" * 9 if worst else "left up left a right left left left left left"


def where_the_lowest_wins(worst):
    return at_home(worst, players=3).choose("ANY GAME").set("WINS", "LOWEST").choose("START")


def after_long_scores(worst):
    return where_the_lowest_wins(worst).do(f"{long_score(worst)} a {long_score(worst)} a left up a")


def with_a_latecomer(worst):
    me = after_long_scores(worst).do("a b").choose("MORE", "SOMEONE JOINS", "SOMEONE UNNAMED")
    return me.until("scores", "left up a").do("a")


def with_long_scores_filed(worst):
    return with_a_latecomer(worst).do("b").choose("END THE GAME").do("a a")


def at_the_first_player(worst):
    me = with_long_scores_filed(worst).choose("PAST GAMES").do("hold:a a").choose("PLAYERS")
    return me.choose(me.app.screen.labels()[1])


# Journeys


def the_roster(worst):
    return at_home(worst).choose("PLAYERS")


def the_points(worst):
    return at_home(worst).choose("POINTS")


def a_new_sheet(worst):
    return at_home(worst).choose("VILLAGE")


def the_new_seating(worst):
    return after_the_first_round(worst).until("seating", "a")


def whether_there_is_a_new_rule(worst):
    return after_the_first_round(worst).until("menu", "a")


def rules_in_force(worst):
    return picking_a_rule(worst).do("a hold:a")


def all_rounds(worst):
    return at_the_result(worst).do("b").choose("ALL ROUNDS").do("a down down")


def a_small_sheet(worst):
    return Person(mode="score").choose("VILLAGE", "START").do("a " * 10 + "b").choose("ALL ROUNDS")


def a_qr_code(worst):
    return at_the_result(worst).do("b").choose("MORE", "SHARE").do("wait:100")


def past_games(worst):
    return with_a_filed_game(worst).choose("PAST GAMES")


def the_league(worst):
    return with_a_filed_game(worst).choose("LEAGUE")


def a_persons_page(worst):
    return with_a_filed_game(worst).choose("LEAGUE", "1.")


def head_to_head(worst):
    return with_a_filed_game(worst).choose("LEAGUE", "1.").do("a")


def the_nights_idiot(worst):
    return after_a_game_of_idiot(worst).do("b").choose("END THE GAME").do("a")


def any_game(worst):
    return at_home(worst).choose("ANY GAME")


def a_round_of_any_game(worst):
    return typing_a_score(worst).do("up a").until("scores", "right down a")


def the_sheets_menu(worst):
    return with_two_tied(worst).do("b")


def the_sheets_extras(worst):
    return the_sheets_menu(worst).choose("MORE")


def a_tie(worst):
    return with_two_tied(worst).do("b").choose("END THE GAME").do("a")


def a_long_score(worst):
    return where_the_lowest_wins(worst).do(long_score(worst))


def a_grid_of_long_scores(worst):
    return with_a_latecomer(worst).do("b").choose("ALL ROUNDS").do("left")


def correcting_a_score(worst):
    return with_a_latecomer(worst).do("b").choose("ALL ROUNDS").do("left a")


def a_latecomers_place(worst):
    return with_a_latecomer(worst).do("b").choose("END THE GAME").do("a")


def deleting_a_past_game(worst):
    return with_long_scores_filed(worst).choose("PAST GAMES").do("hold:a")


def deleted_games(worst):
    return with_long_scores_filed(worst).choose("PAST GAMES").do("hold:a a").choose("DELETED GAMES")


def deleting_a_player(worst):
    return at_the_first_player(worst).choose("DELETE")


def a_merge(worst):
    return at_the_first_player(worst).choose("MERGE").do("a")


def undoing_a_merge(worst):
    return at_the_first_player(worst).choose("MERGE").do("a a a").choose("UNDO A MERGE").do("a")


SCREENS = {
    "keep score": at_home,
    "the roster": the_roster,
    "the points": the_points,
    "a new sheet": a_new_sheet,
    "marking a round": in_the_first_round,
    "titles and points": after_the_first_round,
    "the new seating": the_new_seating,
    "whether there is a new rule": whether_there_is_a_new_rule,
    "a Mayor's rule": picking_a_rule,
    "rules in force": rules_in_force,
    "who forgot": asked_about_a_penalty,
    "the winner": at_the_result,
    "all rounds": all_rounds,
    "a small sheet": a_small_sheet,
    "a QR code": a_qr_code,
    "past games": past_games,
    "the league": the_league,
    "a person's page": a_persons_page,
    "head to head": head_to_head,
    "a night of Idiot": after_a_game_of_idiot,
    "the night's Idiot": the_nights_idiot,
    "any game": any_game,
    "entering a score": typing_a_score,
    "a round of any game": a_round_of_any_game,
    "a round of three": after_a_round_of_three,
    "the sheet's menu": the_sheets_menu,
    "the sheet's menu: more": the_sheets_extras,
    "a tie": a_tie,
    "a long score": a_long_score,
    "a round of long scores": after_long_scores,
    "a grid of long scores": a_grid_of_long_scores,
    "correcting a score": correcting_a_score,
    "a latecomer's place": a_latecomers_place,
    "a game is filed": with_long_scores_filed,
    "deleting a past game": deleting_a_past_game,
    "deleted games": deleted_games,
    "deleting a player": deleting_a_player,
    "a merge": a_merge,
    "undoing a merge": undoing_a_merge,
}
