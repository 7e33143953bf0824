"""A journey to each screen of the puzzles."""

from tests.support.player import Person

# Set-ups


def in_a_puzzle(worst):
    cards = "3TT8KK/5577J//T9A/88999JJJ/TQ2/2Q8" if worst else "8KK/557J///88999JJJ/5TQ/2Q8"
    return Person(seed=2).solve(cards, 7)


def giving_up(worst):
    return in_a_puzzle(worst).do("left b").choose("SHOW THE WAY")


def after_a_miss(worst):
    return giving_up(worst).solve("3/4K///6A//", 2).do("right a wait:3000")


def after_a_miss_and_a_solution(worst):
    return after_a_miss(worst).solve("3/4K///69//", 2).do("a wait:3000 a wait:3000")


# Journeys


def all_games(worst):
    return Person().choose("ALL GAMES")


def how_puzzles_work(worst):
    return Person(seed=2).choose("ALL GAMES", "PUZZLES")


def taking(worst):
    return in_a_puzzle(worst).do("left")


def the_menu(worst):
    return in_a_puzzle(worst).do("left b")


def a_puzzles_powers(worst):
    return after_a_miss_and_a_solution(worst).solve("3/4K///69//", 2, rules="hostel")


SCREENS = {
    "all games": all_games,
    "puzzles: how": how_puzzles_work,
    "a puzzle": in_a_puzzle,
    "a puzzle: taking": taking,
    "a puzzle: the menu": the_menu,
    "a puzzle: giving up": giving_up,
    "a puzzle: missed": after_a_miss,
    "a puzzle: solved": after_a_miss_and_a_solution,
    "a puzzle's powers": a_puzzles_powers,
}
