from firmware.table.ranking import by_deals, by_order, by_points, by_totals, rank


def test_equals_share_a_place_and_none_of_them_is_the_idiot():
    ranking = by_totals({"a": 8, "b": 12, "c": 8, "d": 8})
    assert ranking.places == {"b": 1, "a": 2, "c": 2, "d": 2}
    assert (ranking.winner, ranking.last, ranking.idiot) == ("b", ["a", "c", "d"], None)
    assert ranking.level("a", "c") and ranking.ahead("b", "a") and ranking.behind("a", "b")


def test_flips_pick_only_the_winner():
    flips = [{"a": 1, "d": 9}, {"a": 9, "b": 9, "c": 2}, {"a": 3, "b": 4}]
    assert by_totals({"a": 8, "b": 8, "c": 8, "d": 1}, flips).places == {"b": 1, "a": 2, "c": 2, "d": 4}


def test_where_the_lowest_wins_more_rounds_come_first():
    rounds = [{"a": 10, "b": 12, "c": 1}, {"a": 5, "b": 8}, {"a": 5, "b": 8, "d": 0}]
    assert by_points(rounds, lowest_wins=True).places == {"a": 1, "b": 2, "d": 3, "c": 4}


def test_where_the_highest_wins_a_missed_round_earns_nothing_and_dodges_nothing():
    assert by_points([{"a": 1, "b": 2}, {"a": 1, "b": 2, "c": 9}]).winner == "c"
    assert by_points([{"a": -10, "b": -12, "c": -11}, {"a": -5, "b": -8}]).winner == "a"
    assert by_points([{"a": 9, "b": -5}, {"a": 0, "b": 0, "c": 10}], target=10).winner == "c"


def test_staying_away_does_not_win_a_night_of_idiot():
    def idiot(last, *others):
        return rank({player: [player != last] for player in (*others, last)})

    assert by_deals([idiot(*"abcd"), idiot(*"bac"), idiot(*"cab"), idiot(*"cab")]).winners == ["b", "a"]
    assert by_deals([by_order("abc"), by_order("dabc"), by_order("dabc")]).winner == "d"


def test_with_no_rounds_nobody_has_a_place():
    assert (by_points([]).winners, by_deals([]).idiot) == ([], None)
