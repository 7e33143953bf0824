"""What a tour builds up: souvenirs, coins, towns and tiers."""

from collections import Counter
from itertools import pairwise
from random import Random
from zlib import crc32

import pytest

from display.font import LARGE, SMALL
from engine.cards import ACE, bundle, spread
from engine.game import Event
from engine.idiot.position import Idiot
from engine.match import Match
from firmware.tour.art import SOUVENIR_PICTURES, TOWN_PICTURES
from firmware.tour.route import STOPS, TIERS, new_code
from firmware.tour.saved import SavedTour
from firmware.tour.souvenirs import KING, OMAS_KITS, SOUVENIRS, THEIRS
from firmware.tour.towns import TOWNS
from tests.support.command import ROOT, idiot, lines
from tests.support.touring import ended, on_tour, run_at, run_of
from tools.tours import play

CODE = "WKDRM1"
CODES = [new_code(Random(seed)) for seed in range(30)]


def deals(*carried, **fields):
    return [run_at(code, carried=[*carried], **fields).deal().peek() for code in CODES]


def held(deal, seat=0):
    return spread(deal.hands[seat] + deal.ups[seat])


def theirs(deal):
    return [rank for seat in deal.opponents(0) for rank in (*held(deal, seat), *deal.downs[seat])]


def blind_at_least(deal, *ranks):
    worth = deal.rules.order.index
    best = sorted(map(worth, deal.downs[0]), reverse=True)
    return all(has >= worth(rank) for has, rank in zip(best, ranks, strict=False))


@pytest.mark.parametrize(
    ("carried", "where", "holds"),
    [
        (["MATCHES"], {}, lambda deal: held(deal).count(10) >= 2),
        (["HORSESHOE"], {}, lambda deal: blind_at_least(deal, 2)),
        (["SANDALS"], {}, lambda deal: len(deal.downs[0]) == deal.rules.face_down - 1),
        (["SANDALS", "DOLLS"], {}, lambda deal: len(deal.downs[0]) == deal.rules.face_down - 2),
        (["ANCHOR"], {}, lambda deal: {*map(len, deal.downs[1:])} == {deal.rules.face_down + 1}),
        (["BUCKET"], {"passed": 8}, lambda deal: 10 not in theirs(deal)),
        (["SNOW GLOBE"], {"passed": 8}, lambda deal: ACE not in theirs(deal)),
        (
            ["BUCKET", "SNOW GLOBE", "MATCHES", "HORSESHOE"],
            {},
            lambda deal: {10, ACE}.isdisjoint(theirs(deal)),
        ),
        (["FAN"], {}, lambda deal: blind_at_least(deal, 10, ACE)),
        (["RING"], {"coins": 12}, lambda deal: blind_at_least(deal, ACE)),
        (["TEAPOT"], {"passed": 9}, lambda deal: blind_at_least(deal, 10, ACE)),
        (["PHRASEBOOK"], {"passed": 7}, lambda deal: blind_at_least(deal, KING, KING)),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_souvenir_does_to_every_deal_what_its_line_says(carried, where, holds):
    assert all(map(holds, deals(*carried, **where)))
    assert not all(map(holds, deals(**where)))


@pytest.mark.parametrize(
    ("name", "where"),
    [("FAN", {"passed": 3}), ("RING", {"coins": 11}), ("TEAPOT", {"passed": 8}), ("PHRASEBOOK", {})],
)
def test_one_with_a_condition_is_idle_elsewhere(name, where):
    assert deals(name, **where) == deals(**where)


@pytest.mark.parametrize("seed", range(150))
def test_any_souvenirs_leave_the_deck_whole_and_a_game_that_can_be_saved(seed):
    rng = Random(seed)
    carried, passed = rng.sample(list(SOUVENIRS), 4), rng.randrange(STOPS)
    run = run_at(new_code(rng, rng.randint(1, 6)), passed=passed, carried=[*{*carried, "DOLLS"}], coins=20)
    match = run.deal()
    deal = match.peek()
    assert sum(deal.hands + deal.ups) + bundle(sum(deal.downs, deal.stock)) == bundle(deal.rules.cards)
    assert Match.from_json(match.to_json(), Idiot).peek() == deal


def test_later_rivals_carry_souvenirs_that_their_card_shows():
    assert "THEY CARRY" in on_tour(code=CODE, passed=9).do("b").choose("THEIR SOUVENIRS").text
    for deal in deals(passed=8, chosen=1):
        assert (10 in held(deal, 1), len(deal.downs[1])) == (True, deal.rules.face_down - 1)
    assert {deal.rules.face_down - len(deal.downs[1]) for deal in deals(passed=9)} == {2}
    assert max(len(deal.downs[0]) for deal in deals(passed=9)) == 5


MOVES = (
    Event(0, "10", cleared=5),
    Event(0, "10", cleared=4),
    Event(1, "10", cleared=9),
    Event(0, "stock", taken=(4,)),
    Event(1, "take", taken=(4,) * 8),
    Event(2, "take", taken=(4,) * 7),
)


@pytest.mark.parametrize(
    ("name", "gambles", "coins"),
    [
        ("CANDLE", 0, 2),
        ("POKER CHIP", 1, 2),
        ("POKER CHIP", 9, 8),
        ("CACTUS", 0, 2),
        ("FEATHER", 0, 7),
        ("MEDAL", 0, 5),
        ("GUIDEBOOK", 0, 2),
        ("PIGGY BANK", 0, 3),
        ("DICE", 0, 2),
    ],
)
def test_a_souvenir_pays(name, gambles, coins):
    run = run_at(carried=[name], coins=10)
    prize = run.prize
    assert run.settle(ended(0, 1, 2, moves=MOVES + (Event(0, "stock"),) * gambles)).from_souvenirs == coins
    assert run.coins == 10 + prize + coins


def test_the_feather_pays_for_six_pick_ups_and_not_for_seven():
    take = Event(0, "take", taken=(4,))
    paid = [run_at(carried=["FEATHER"]).settle(ended(0, 1, moves=(take,) * n)).from_souvenirs for n in (6, 7)]
    assert paid == [7, 0]


def test_polish_makes_one_souvenir_work_twice_until_it_is_left(tmp_path):
    me = on_tour(tmp_path, CODE, carried=["SANDALS", "MEDAL", "TORCH"], coins=24).do("b").choose("POLISH")
    assert me.app.screen.labels() == ["SANDALS", "MEDAL"]
    run = run_of(me.do("a a b").choose("POLISH").do("a a").restart())
    assert (run.polished, run.coins) == (["SANDALS", "MEDAL"], 0)
    assert len(run.deal().peek().downs[0]) == run.stop.rules.face_down - 2
    assert run.settle(ended(0, 1, 2)).from_souvenirs == 10
    run.take("DOLLS", leaving="MEDAL")
    assert (run.polished, run.strength("SANDALS"), run.worth_polishing) == (["SANDALS"], 2, [])


@pytest.mark.parametrize("name", [name for name, souvenir in SOUVENIRS.items() if souvenir.twice])
def test_the_question_and_then_the_shelf_say_what_a_polished_souvenir_does(tmp_path, name):
    twice = SOUVENIRS[name].twice.upper()
    me = on_tour(tmp_path, CODE, carried=[name], coins=10).do("b").choose("POLISH").do("a")
    assert f"{twice} IT COSTS 10, AND YOU HAVE 10." in " ".join(me.text)
    assert twice in " ".join(me.do("a b").choose("MY SOUVENIRS").text)


def test_omas_souvenirs_differ_between_tours_and_are_shown_from_the_first_town():
    assert {run_at(code, passed=9).stop.theirs for code in CODES} == {*OMAS_KITS}
    me = on_tour(code=CODE).do("b").choose("OMA'S")
    assert me.app.screen.names == run_at(CODE, passed=9).stop.theirs


def test_omas_bucket_takes_my_tens_and_my_matches_bring_two_back():
    code = next(code for code in CODES if "BUCKET" in run_at(code).omas_kit)
    for number in range(10):
        bare, armed = (
            run_at(code, passed=9, deals=number, carried=kit).deal().peek() for kit in ([], ["MATCHES"])
        )
        assert 10 not in (*held(bare), *bare.downs[0]) and held(armed).count(10) == 2


def test_a_trade_names_the_gift_that_it_would_bring_back():
    carried = ["HORSESHOE", "DOLLS", "SANDALS", "BOOMERANG"]
    me = on_tour(code=CODES[0], carried=carried).until("swap", "a")
    assert "WHICH, FOR YOUR 2?" in me.do("b").choose("TRADE").text


def test_first_place_and_the_riskier_table_pay_best_and_the_amulet_saves_one_life():
    run = run_at(passed=1, carried=["AMULET"])
    assert [stop.bonus for stop in run.choices()] == [0, 4]
    assert run.settle(ended(1, 0, 2)).coins == 1 < run.prize
    assert (run.settle(ended(1, 0)).lost_a_life, run.lives, run.carried) == (False, 3, [])
    assert (run.settle(ended(1, 0)).lost_a_life, run.lives) == (True, 2)


def in_town(town, **fields):
    runs = (run_at(new_code(Random(seed)), **fields) for seed in range(999))
    return next(run for run in runs if run.stop.town == town)


def test_each_town_keeps_its_rule_and_its_custom():
    assert all(in_town(town).stop.twists == (TOWNS[town].rule,) for town in TOWNS)
    assert (in_town("PORTO").prize, in_town("GOA").prize) == (6, 3)
    assert 10 in held(in_town("GALWAY").deal().peek()) and 10 in held(in_town("RIGA").deal().peek(), 1)
    rested, robbed = in_town("GOA", lives=1), in_town("LISBON", coins=3)
    rested.settle(ended(0, 1, 2)), robbed.settle(ended(1, 2, 0))
    assert (rested.lives, robbed.coins, robbed.lives) == (2, 0, 2)


def test_each_has_its_own_picture_and_its_words_fit():
    assert len({*SOUVENIR_PICTURES.values(), *TOWN_PICTURES.values()}) == len(SOUVENIRS) + len(TOWNS)
    assert all(
        len(LARGE.wrap(line.upper(), 128)) <= 3
        for line in [*(s.line for s in SOUVENIRS.values()), *THEIRS.values()]
    )
    assert all(
        SMALL.width(f"{town.known_for}: {town.custom.words}".upper()) <= 128 for town in TOWNS.values()
    )


def test_the_manual_has_every_souvenir_and_hardship_in_the_panels_words():
    manual = (ROOT / "docs/tour.md").read_text()
    assert all(f"| {name.capitalize()} | {each.line} |" in manual for name, each in SOUVENIRS.items())
    assert all(tier.hardship in manual for tier in TIERS)


def test_a_code_keeps_its_tables_its_offers_and_its_deals():
    told = []
    for tier in "16":
        run = run_at(CODE[:5] + tier, carried=["DOLLS"], coins=20)
        while not run.over:
            run.chosen = run.passed % 2
            told += [run.choices(), run.deal().to_json()["deal"], run.settle(ended(0, 1)), run.offered]
            run.carried = run.carried[-3:] + run.offered[:1]
    assert crc32(repr(told).encode()) == 3694332735


def test_after_a_table_one_of_three_is_chosen_once_even_across_a_power_cut(tmp_path):
    me = on_tour(tmp_path, CODE).until("souvenir")
    offered = run_of(me).offered
    me = me.restart()
    assert (me.screen, run_of(me).offered, len({*offered})) == ("souvenir", offered, 3)
    me = me.do("right a").restart()
    assert (me.screen, run_of(me).carried) == ("tour", [offered[1]])


def choosing(**fields):
    return on_tour(code=CODE, passed=2, carried=["FAN", "RING"], offered=["DICE", "TORCH", "MEDAL"], **fields)


def test_with_full_pockets_one_is_left_behind_unless_a_pocket_is_bought():
    me = choosing().do("a right a")
    assert "YOU LEAVE THE RING BEHIND" in me.words and run_of(me).carried == ["FAN", "RING"]
    assert run_of(me.do("a")).carried == ["FAN", "DICE"]
    run = run_of(choosing(coins=7).do("b").choose("A POCKET").do("a a"))
    assert (run.carried, run.coins, run.price("pocket")) == (["FAN", "RING", "DICE"], 1, 10)


def test_the_offer_can_be_turned_down_for_coins_or_changed_for_coins():
    me = choosing().do("b").choose("TAKE NONE")
    assert (me.screen, run_of(me).coins, run_of(me).carried) == ("tour", 2, ["FAN", "RING"])
    run = run_of(choosing(coins=2).do("b").choose("SEE THREE").do("a"))
    assert run.coins == 0 and len({*run.offered} - {"FAN", "RING", "DICE", "TORCH", "MEDAL"}) == 3


def test_the_boomerang_lays_one_card_blind_and_the_dice_give_two_fresh_deals(tmp_path):
    me = on_tour(tmp_path, CODE, carried=["BOOMERANG", "DICE"]).until("swap", "a")
    before = me.game.match.peek()
    lowest = min(held(before), key=before.rules.order.index)
    me = me.do("b").choose("TRADE").do("up a").restart()
    assert Counter(me.game.match.peek().downs[0]) - Counter(before.downs[0]) == {lowest: 1}
    assert "TRADE A CARD" not in me.do("b").app.screen.labels()
    me.choose("A FRESH DEAL").do("a b").choose("A FRESH DEAL").do("a b")
    assert "TOO FEW COINS" in me.choose("A FRESH DEAL").text and run_of(me).deals == 3


def test_what_a_souvenir_shows_is_true_outlasts_a_restart_and_is_shown_to_nobody_without_it(tmp_path):
    me = (
        on_tour(tmp_path, CODE, carried=["SPYGLASS", "TORCH", "MIRROR"])
        .do("a a wait:9000")
        .restart()
        .do("wait:900")
    )
    whole = me.game.match.peek()
    assert me.game.view(0).glimpse == (whole.stock[:1], whole.downs[0][:1], tuple(whole.hand(1)))
    assert any(text.startswith("HAS ") for text in me.text) and not any(me.game.view(None).glimpse)
    assert not any(on_tour(code=CODE).do("a a").game.view(0).glimpse)


def test_a_win_has_an_ending_opens_the_next_tier_and_is_kept(tmp_path):
    me = on_tour(tmp_path, CODE, passed=9, carried=["SANDALS", "DOLLS"], visited=list(TOWNS)[2:11]).until(
        "swap", "a"
    )
    me.game.match._position = Idiot([bundle([9]), bundle([3])], [0, 0], [(), ()])
    me.game.submit(0, "9", 0)
    me.do("hold:b").choose("CONTINUE").until("tour's end", "a")
    ending = me.read_all()
    assert all(words in ending for words in ("OMA LAYS DOWN", "TIER 2 IS OPEN", "THE BOOMERANG", CODE))
    saved = SavedTour.load(me.store)
    assert (saved.open_tiers, saved.won_with) == (range(1, 3), {"SANDALS", "DOLLS"})
    assert saved.found == {*saved.won_with, *saved.run.visited}
    assert "RIVALS ARE SHARPER" in me.do("a").choose("ALL GAMES", "THE TOUR", "A NEW").words
    me = me.do("a").restart()
    assert (run_of(me).facts()["tour"]["tier"], SavedTour.load(me.store).beaten) == (2, 1)


def test_a_later_tier_has_more_to_find_and_nothing_that_pays_comes_late():
    def offers(tier, passed):
        runs = [run_at(code[:5] + tier, passed=passed, deals=deals) for code in CODES for deals in range(4)]
        return {name for run in runs for name in run.offer() or run.offered}

    assert (
        offers("6", 1)
        == SOUVENIRS.keys()
        > offers("2", 1)
        == offers("1", 1) | {"BOOMERANG"}
        != offers("1", 1)
    )
    assert {"MEDAL", "PIGGY BANK", "FAN"} <= offers("6", 6) - offers("6", 7)


def test_the_deal_shows_the_gifts_and_the_road_shows_the_losses():
    me = on_tour(code=CODE, passed=9, carried=["TEAPOT", "SANDALS"]).do("a")
    blind = SavedTour.load(me.store).game.match.peek().downs
    assert {"10", str(len(blind[0])), str(len(blind[1]))} <= {*me.text} and 10 in blind[0]
    assert me.do("a").screen == "swap"
    run = run_at(passed=8)
    assert [run.settle(ended(*out)) and run.lost_at for out in ((1, 0), (1, 0), (0, 1))] == [[8], [8, 9], [8]]


def test_each_tier_adds_one_hardship():
    runs = [run_at(f"WKDRM{tier}", passed=1) for tier in range(1, len(TIERS) + 1)]
    facts = [
        (
            run.price("life"),
            run.stop.rivals[0] in "ADA BOB CAL",
            run.price("pocket"),
            len(run.stop.theirs),
            run.lives,
        )
        for run in runs
    ]
    for easier, harder in pairwise(facts):
        assert sum(one != other for one, other in zip(easier, harder, strict=True)) == 1


def test_a_flag_opens_a_tier_and_a_wrong_code_is_explained():
    assert lines(idiot("script", "--tour", "wkdrm3", stdin="a a a"))[-1]["tour"]["tier"] == 3
    assert "from 1 to 6" in idiot("script", "--tour", "WKDRM7").stderr


@pytest.mark.parametrize("choices", ["sensible", "random"])
def test_the_simulated_travellers_play_to_an_end(choices):
    played = play("easy", choices, 6, 3)
    assert played.run.over and played.tables >= 2
