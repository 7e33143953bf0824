"""A sheet as people save or type it gives the same games as a clean one, or a message."""

import pytest

from tests.support.past_games import ROWS

CATAN = ("2024-03-14", "Catan", "Ann", [("Ann", 1, 10), ("Bea", 2, 9), ("Émile", 3, 7.5)])
HEARTS = ("2024-04-02", "Hearts", "Bea", [("Bea", 1, -12), ("Ann", 2, 26)])
COLUMNS = "Date,Game,Ann,Bea,Émile,Winner,Notes\n2024-03-14,Catan,10,9,7.5,Ann,\n2024-04-02,Hearts,26,-12,,Bea,fun\n"


def with_dates(first, second):
    return ROWS.replace("2024-03-14", f'"{first}"').replace("2024-04-02", f'"{second}"')


SAVED_OTHERWISE = {
    "clean": ROWS,
    "a column for each": COLUMNS,
    "numbered seats": "Date,Game,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Winner\n"
    "2024-03-14,Catan,Ann,10,Bea,9,Émile,7.5,ann\n2024-04-02,Hearts,Ann,26,Bea,-12,,,Bea\n",
    "numbered seats with places": "Date,Game,Player 1,Score 1,Place 1,Player 2,Score 2,Rank 2,P3,P3 Score,P3 Place\n"
    "2024-03-14,Catan,Ann,10,1,Bea,9,2,Émile,7.5,3\n2024-04-02,Hearts,Ann,26,2,Bea,-12,1,,,\n",
    "numbered seats with winners": "Date,Game,Team 1,Score 1,Won 1,Team 2,Score 2,Won 2,Team 3,Score 3,Won 3\n"
    "2024-03-14,Catan,Ann,10,x,Bea,9,,Émile,7.5,\n2024-04-02,Hearts,Ann,26,,Bea,-12,x,,,\n",
    "semicolons and decimal commas": ROWS.replace(",", ";").replace("7.5", "7,5"),
    "tabs in UTF-16": COLUMNS.replace(",", "\t").encode("utf-16"),
    "from Excel": ("sep=,\n" + ROWS).replace("\n", "\r\n").encode("utf-8-sig"),
    "titles and blank rows": "Games night, Tuesdays,,,\nSaved,2024-05-01\n\n"
    + ROWS.replace("\n", "\n,,,,\n"),
    "other headings": ROWS.replace("Date,Game,Player,Score,Winner", " DATUM ,Title,Name,Points (total),Won?"),
    "stars and money": "Date,Game,Ann Score,Bea Score,Émile Score,Ann Wins\n"
    "2024-03-14,Catan,$10*,9,7.5,1\n2024-04-02,Hearts,£26,-12 (W),DNP,1",
    "new headings halfway": COLUMNS.replace(
        "2024-04-02,Hearts,26,-12,,", "\nDate,Game,Bea,Ann,Winner,Notes\n2024-04-02,Hearts,-12,26,"
    ),
    "other cases": ROWS.replace("Hearts,Ann", "HEARTS,ANN").replace("HEARTS", "Hearts").replace("yes", "X"),
    "filled in once": ROWS.replace("2024-03-14,Catan,É", ",,É").replace("2024-03-14,Catan,B", ",,B"),
    "places": ROWS.replace("Winner", "Place")
    .replace("yes", "1st")
    .replace("7.5,no", "7.5,3")
    .replace("no", "2"),
    "sorted by name": "\n".join(
        [ROWS.split("\n")[0], *sorted(ROWS.split("\n")[1:-1], key=lambda r: r.split(",")[2])]
    ),
    "odd numbers": ROWS.replace("7.5", "7½").replace("-12", "(12)").replace(",26", ",\uff12\uff16"),
    "the day first": with_dates("14/03/2024", "2/4/24"),
    "the month first": with_dates("3/14/2024 7:30 PM", "4/2/2024"),
    "full stops": with_dates("14.03.2024", "02.04.2024"),
    "months' names": with_dates("Thursday, March 14th, 2024", "02-Apr-24"),
    "serial dates": with_dates("45365", "45384.75"),
    "times": with_dates("2024-03-14T23:30:00-05:00", "20240402"),
}


@pytest.mark.parametrize("content", SAVED_OTHERWISE.values(), ids=SAVED_OTHERWISE)
def test_it_gives_the_same_games_and_none_the_second_time(shell, content):
    assert "Added 2 games." in shell.take(content)
    assert shell.results() == [CATAN, HEARTS]
    assert "Added 0 games.\nAlready there: 2." in shell.take(ROWS)


def test_a_date_that_could_be_either_is_asked_about(shell):
    content = with_dates("01/03/2024", "02/04/2024")
    said = shell.take(content, status=2)
    assert (
        "line 2: 01/03/2024 could be 1 Mar 2024 (--dates day-first) or 3 Jan 2024 (--dates month-first)"
        in said
    )
    shell.take(content, "--dates", "month-first")
    assert [game["date"] for game in shell.games()] == ["2024-01-03", "2024-02-04"]


def test_a_number_that_could_be_either_is_read_as_the_rest_of_its_file_or_asked_about(shell, new_shell):
    assert "1.250 could be 1250 (--decimal comma) or 1.25 (--decimal point)" in shell.take(
        "Max;Bea\n1.250;7", status=2
    )
    shell.take("Max;Bea\n1.250;7,5")
    assert shell.results()[0][3] == [("Max", 1, 1250), ("Bea", 2, 7.5)]


def test_scores_alone_go_to_the_highest_and_it_says_so_unless_the_game_is_known(shell):
    assert "--wins lowest" in shell.take("Game,Ann,Bea\nGolf,70,80", "--dry-run")
    shell.take("Game,Ann,Bea\nGolf,70,80", "--wins", "lowest")
    assert "the lowest score wins golf." in shell.take("Game,Ann,Bea\ngolf,90,85")
    assert [game["winner"] for game in shell.games()] == ["Ann", "Bea"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("rows", [["70,70,90,tie", "71,82,93,Ann"], ["70,70,90,tie", "82,71*,93,"]])
def test_other_rows_of_the_file_show_that_the_lowest_wins(shell, rows, order):
    shell.take("\n".join(["Game,Ann,Bea,Cy,Winner", *(f"Golf,{row}" for row in rows[::order])]))
    assert shell.results()[::order][0][2] == ["Ann", "Bea"]


def test_a_misspelt_exception_changes_nothing(shell):
    assert "no game called Glof" in shell.take("Game,Ann,Bea\nGolf,70,80", "--lowest-wins", "Glof", status=2)
    assert not (shell.data / "history").exists()


def test_names_and_labels_stay_apart_through_our_spreadsheet(shell, new_shell):
    called = [("Golf", "Birthday"), ("Golf", ""), ("", "Birthday"), ("500", "=1+1"), ("", "")]
    rows = [f"{number},{name},{label},{number},80" for number, (name, label) in enumerate(called, 1)]
    shell.take("\n".join(["Play,Game,Label,Ann,Bea", *rows]))
    (other := new_shell()).take(sheet := shell.run("export", "--format", "spreadsheet"))
    assert [(game.get("name", ""), game.get("label", "")) for game in other.games()] == called
    assert "Added 0 games" in shell.take(sheet)


def test_our_spreadsheet_with_no_column_of_names_has_them_under_label(shell):
    rows = ["1,1,Ann,1,80,true,any,Golf,80,Ann", "1,1,Bea,2,70,true,any,Golf,70,Ann"]
    shell.take("\n".join(["game,round,player,place,points,finished,kind,label,total,winner", *rows]))
    assert [(game["name"], game.get("label")) for game in shell.games()] == [("Golf", None)]


def test_in_our_spreadsheet_a_name_such_as_mean_is_no_row_of_totals(shell):
    headings = "game,round,player,place,points,finished,kind,game_name"
    rows = ["1,1,Mean,1,80,true,any,Sum", "1,1,Bea,2,70,true,any,Sum", ",,Total,,150"]
    assert "only totals" in shell.take("\n".join([headings, *rows]))
    [game] = shell.games()
    assert (game["name"], [each["player"] for each in game["rounds"][0]]) == ("Sum", ["Mean", "Bea"])


@pytest.mark.parametrize(
    ("rows", "players"),
    [
        ("Go,Sum,9,|Go,Ann,5,|Go,Bea,4,", "Sum Ann Bea"),
        ("Go,Ann,5,|Go,Bea,4,|Go,mean,2,", "Ann Bea mean"),
        ("Go,Ann,5,2|,Bea,4,3|,Sum,9,1", "Sum Ann Bea"),
        ("Go,Ann,5,|Go,Bea,4,|Go,Sum,9,|Go,Mean,4.5,", "Ann Bea"),
        ('Go,Ann,"1,000.5",|Go,Bea,900,|Go,Sum,"1,900.5",', "Ann Bea"),
        ("Go,Ann,5,|Go,Bea,4,|Go,Sum,2,|Go,Sum,11,", "Ann Bea Sum"),
        ("Go,Ann,5,|Go,Bea,4,|,Sum,70,", "Ann Bea"),
    ],
)
def test_a_player_called_sum_or_mean_is_told_from_a_row_of_totals(shell, rows, players):
    shell.take("Game,Player,Score,Place\n" + rows.replace("|", "\n"))
    [game] = shell.games()
    assert [each["player"] for each in game["rounds"][0]] == players.split()


def test_the_lowest_may_win_only_some_games_and_figures_that_look_like_places_are_asked_about(shell):
    shell.take("Game,Ann,Bea\nHearts,20,101\nCatan,4,10", "--lowest-wins", "HEARTS")
    assert [game["winner"] for game in shell.games()] == ["Ann", "Bea"]
    assert "could be places, and 1 wins (--wins lowest)" in shell.take("Ann,Bea,Cy\n1,2,3\n2,,1", status=2)


def test_a_player_is_never_dropped_for_words_among_their_scores_and_a_column_of_words_is_named(shell):
    said = shell.take("Ann,Bea,Cy,Weather\n1,5,sick,wet\n2,6,?,dry\n3,8,10,wet")
    assert "2 with a score that is no number" in said and "left out: Weather." in said
    assert [game["winner"] for game in shell.games()] == ["Cy"]


def test_named_sides_partners_and_rows_that_mean_the_same_as_above(shell):
    shell.take("Date,Home,Away,Home Score,Away Score\n2024-01-01,Ann & Bea,Cy & Dee,5,9\n,Ann,Cy,7,4")
    assert [result[::2] for result in shell.results()] == [
        ("2024-01-01", ["Cy", "Dee"]),
        ("2024-01-01", "Ann"),
    ]


def test_rows_that_cannot_be_told_into_games_are_all_passed_over(shell):
    assert "Added 0 games" in shell.take("Game,Player,Score\nGo,Ann,10\nGo,Ann,4\nGo,Bea,9\nGo,Bea,10")


def test_numbered_rounds_make_one_game_and_a_row_of_totals_is_passed_over(shell):
    said = shell.take("Round,Ann,Bea\n1,5,0\n2,0,9\nTotal,5,9\n1,3,1")
    assert "1 with only totals (line 4)" in said
    assert [(len(game["rounds"]), game["winner"]) for game in shell.games()] == [(2, "Bea"), (1, "Ann")]


def test_two_games_that_are_alike_stay_two_and_a_longer_file_adds_only_its_new_one(shell):
    game = "2024-01-01,Ann,1\n2024-01-01,Bea,0\n"
    assert "Added 2 games" in shell.take("Date,Player,Score\n" + 2 * game)
    assert "Added 1 game.\nAlready there: 2" in shell.take("Date,Player,Score\n" + 3 * game)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("7.5", "lots", "1 with a score that is no number (line 2)"),
        ("7.5", "1234567890", "1 with a score of more than nine digits (line 2)"),
        ("2024-03-14", "2024-02-31", "1 with a date that cannot be read (line 2)"),
        ("10,yes", "10,Zed", "1 whose winner is not one of the players (line 2)"),
        ("Émile", "É" * 101, "1 with a name of more than 100 characters (line 2)"),
    ],
)
def test_a_game_with_a_fault_is_counted_with_its_reason(shell, old, new, reason):
    assert f"passed over: 1.\n  {reason}" in shell.take(ROWS.replace(old, new))
    assert shell.results() == [HEARTS]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no row of headings"),
        (ROWS.encode("cp1252"), "save it as CSV UTF-8"),
        (b"PK\3\4....", "this is a workbook"),
        (ROWS.replace("7.5", "7,5"), "line 3 has more cells than there are headings"),
        (ROWS.replace("Émile", '"Émile'), "a quotation mark is not closed"),
        ("Date,Game,Notes\n2024-01-01,Catan,fun", "it needs a column headed Player"),
        ("Ann,Bea,ANN\n1,2,3", "two columns have the heading ann"),
        ("Ann,Bea\n" + "1,2\n" * 20_001, "more than 20,000 games"),
        ('{"games": [{"game": 1', "cut short or damaged"),
        ('{"cats": []}', "it has no plays"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(shell, content, cause):
    assert cause in shell.take(content, status=2)
    assert list(shell.data.glob("*")) == []


def test_a_file_that_is_too_large_is_refused_unread(shell):
    with (shell.folder / "big.csv").open("wb") as file:
        file.truncate(50_000_001)
    assert "larger than 50 MB" in shell.run("import", shell.folder / "big.csv", status=2)


def test_a_name_stays_text_on_its_way_in_and_out(shell, new_shell):
    shell.take("Game,Player,Score\n=1+1,@Ann,1\n=1+1,'-Bea,0")
    sheet = shell.run("export", "--format", "spreadsheet")
    assert "'@Ann,1,1,true,any,'=1+1" in sheet
    (other := new_shell()).take(sheet)
    assert other.results() == [(None, "=1+1", "@Ann", [("@Ann", 1, 1), ("-Bea", 2, 0)])]


@pytest.mark.parametrize(
    "content", ["Player 1,Place 1,Player 2,Place 2\nAnn,2,Bea,1", "Player 1,Player 2,Winner\nAnn,Bea,Bea"]
)
def test_numbered_seats_need_no_scores(shell, content):
    shell.take(content)
    assert shell.results() == [(None, None, "Bea", [("Bea", 1, None), ("Ann", 2, None)])]


def test_numbered_seats_may_have_teams(shell):
    headings = ",".join(f"Player {n},Team {n},Score {n}" for n in (1, 2, 3, 4))
    shell.take(f"{headings}\nAnn,Red,10,Bea,Blue,8,Cy,Red,1,Dee,Blue,8")
    assert shell.results()[0][2] == ["Bea", "Dee"]
