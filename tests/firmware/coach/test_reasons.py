"""Each kind of reason is checked against what the whole rulebook does, over positions from played games."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from display.font import SMALL
from engine.bots import choose
from engine.cards import HIDDEN, count, spread
from engine.games import GAMES, deal, imagine, tactics_for
from engine.idiot.moves import CARDS_OF, parse
from engine.idiot.rules import PRESETS
from engine.match import Match, Player
from engine.village.moves import PLAYS
from firmware.coach.advice import advise
from firmware.coach.appraisal import Appraisal
from firmware.coach.chances import chance
from firmware.coach.reasons import Why, reason_for
from firmware.coach.review import Review
from firmware.coach.words import in_words
from tests.support.positions import endgame, position

NAMES = ["YOU", "MARTHA", "MARTHA", "MARTHA"]


@cache
def reasons():
    """Each is a view, a move, another move, and why the first may be the better."""
    rng, found = Random(1), []
    tables = [
        ("idiot", 2 + number % 2, rules) for number, rules in enumerate([*PRESETS] * 4 + ["idiot"] * 14)
    ]
    for seed, (game, players, rules) in enumerate([*tables, *[("village", 3, None)] * 3]):
        table = deal(game, players, seed, rules)
        while table.turn is not None:
            view = table.view(table.turn)
            moves = tactics_for(view).options(view)
            for _ in range(min(len(moves), 3)):
                move, other = rng.sample(moves, 2) if len(moves) > 1 else moves * 2
                found.append((view, move, other, reason_for(view, move, other)))
            table.push(choose(GAMES[game].bots[rng.choice(["easy", "normal"])], table, rng))
    return found


def tried(view, move):
    after = view.copy()
    return after, after.play(move)


def cards(view, move):
    if view.game == "village":
        return list(PLAYS[move].cards)
    return list(CARDS_OF.get(move, ()))


def plays(view):
    """The ranks that the mover could lay, of the cards that are known."""
    return {
        cards(view, move)[0] for move in view.legal_moves() if move in (CARDS_OF | PLAYS) and move != "take"
    }


def theirs(view):
    seat = view.mover
    return spread(view.hands[seat] or view.ups[seat])


def events(view):
    return [(move, tried(view, move)[1]) for move in view.legal_moves() if move in CARDS_OF]


def makes_four(view):
    return [move for move, event in events(view) if event.cleared and event.played[0] not in view.rules.burn]


def stuck(view):
    """How often the mover has no card that fits, over many imagined worlds."""
    rng, worlds, times = Random(1), 300, 0
    for _ in range(worlds):
        world = imagine(view, rng)
        blind = world.source(world.mover) == "down"
        times += not (
            world.rules.goes_on(world.downs[world.mover][0], world.to_beat()) if blind else world.playable()
        )
    return 100 * times / worlds


def fitting(view):
    return sum(view.rules.goes_on(rank, view.to_beat()) for rank in view.unseen()), len(view.unseen())


def keeps(view, move, other, reason):
    rank = reason.cards[0]
    after = view.copy()
    after.push(move)
    held = spread(after.hands[view.mover]) + (spread(after.ups[view.mover]) if view.game == "idiot" else [])
    return cards(view, other).count(rank) > cards(view, move).count(rank) and held.count(rank) >= len(
        reason.cards
    )


def no_answer(view, move, other, reason):
    after, _ = tried(view, move)
    held = after.hand(after.mover) if view.game == "village" else theirs(after)
    known = [rank for rank in held if rank != HIDDEN]
    return (after.turn, plays(after), list(reason.cards), reason.number) == (
        reason.seat,
        set(),
        known,
        held.count(HIDDEN),
    )


TRUTHS = {
    Why.ONLY_MOVE: lambda v, m, o, r: (
        len({parse(x).kind == "flip" or x for x in v.legal_moves()}) == 1
        if v.game == "idiot"
        else v.legal_moves() == [m]
    ),
    Why.NOTHING_FITS: lambda v, m, o, r: v.legal_moves() == [m] and not plays(v),
    Why.GOES_OUT: lambda v, m, o, r: tried(v, m)[1].went_out,
    Why.BEST_FACE_UP: lambda v, m, o, r: v.swapping,
    Why.STOPS_THEM: lambda v, m, o, r: (
        any(e.went_out for _, e in events(tried(v, o)[0]))
        and not any(e.went_out for _, e in events(tried(v, m)[0]))
    ),
    Why.BURNS: lambda v, m, o, r: tried(v, m)[1].cleared == r.number and not tried(v, o)[1].cleared,
    Why.CLEARS: lambda v, m, o, r: tried(v, m)[0].turn == v.turn != tried(v, o)[0].turn,
    Why.GIVES: lambda v, m, o, r: (len(tried(v, m)[1].given), tried(v, m)[1].victim) == (r.number, r.seat),
    Why.MOVES_AGAIN: lambda v, m, o, r: tried(v, m)[0].turn == v.turn != tried(v, o)[0].turn,
    Why.NO_ANSWER: no_answer,
    Why.COSTS_THEM: lambda v, m, o, r: (
        HIDDEN not in theirs(tried(v, m)[0])
        and plays(tried(v, m)[0]) == set(r.cards) <= v.rules.special
        and plays(tried(v, o)[0]) - v.rules.special
    ),
    Why.DENIES_FOUR: lambda v, m, o, r: makes_four(tried(v, o)[0]) and not makes_four(tried(v, m)[0]),
    Why.SHUTS_OUT: lambda v, m, o, r: set(r.cards) == plays(tried(v, o)[0]) - plays(tried(v, m)[0]) != set(),
    Why.HARD_TO_FOLLOW: lambda v, m, o, r: (
        r.number > r.out_of
        and abs(stuck(tried(v, m)[0]) - r.number) < 12
        and abs(stuck(tried(v, o)[0]) - r.out_of) < 12
    ),
    Why.PRIZES: lambda v, m, o, r: Counter(r.cards) <= Counter(tried(v, m)[1].taken),
    Why.COMPLETES: lambda v, m, o, r: (
        count(v.hands[v.mover], r.cards[0]) < len(r.cards) <= count(tried(v, m)[0].hands[v.mover], r.cards[0])
    ),
    Why.PAIRS_UP: lambda v, m, o, r: set(v.pile) == set(r.cards) <= set(v.hand(v.mover)),
    Why.KEEPS: keeps,
    Why.KEEPS_FOR_THE_BLIND: lambda v, m, o, r: keeps(v, m, o, r) and v.downs[v.mover] and not v.stock,
    Why.SHEDS: lambda v, m, o, r: (
        (len(cards(v, m)), len(cards(v, o))) == (r.number, r.out_of) and r.number > r.out_of
    ),
    Why.LEAVES_THE_PILE: lambda v, m, o, r: tried(v, o)[1].cleared and len(tried(v, m)[0].pile) == r.number,
    Why.WEAKEST: lambda v, m, o, r: min(plays(v), key=v.rules.order.index) == r.cards[0] not in cards(v, o),
    Why.SPARES_THE_PILE: lambda v, m, o, r: (
        len(tried(v, o)[1].taken) == r.number and not tried(v, m)[1].taken
    ),
    Why.RISKY: lambda v, m, o, r: (
        fitting(v) == (r.out_of - r.number, r.out_of) and parse(o).kind in ("stock", "flip")
    ),
    Why.SURE_TO_FIT: lambda v, m, o, r: len(set(fitting(v))) == 1 and list(r.cards) == cards(v, o),
    Why.MAY_FIT: lambda v, m, o, r: fitting(v) == (r.number, r.out_of) and list(r.cards) == cards(v, o),
    Why.SMALL_PILE: lambda v, m, o, r: len(tried(v, m)[1].taken) == r.number and list(r.cards) == cards(v, o),
    Why.LOWEST: lambda v, m, o, r: min(plays(v), key=v.rules.order.index) == r.cards[0] == cards(v, m)[0],
    Why.LOWER: lambda v, m, o, r: tried(v, m)[0].pile and PLAYS[m].number <= PLAYS[o].number,
    Why.PRESSES: lambda v, m, o, r: cards(v, m)[0] > cards(v, o)[0],
    Why.COLLECTS: lambda v, m, o, r: r.cards[0] in v.hand(v.mover) and r.cards[0] in tried(v, m)[1].taken,
    Why.POWER: lambda v, m, o, r: v.rules.powers(cards(v, m)[0]),
    Why.TOGETHER: lambda v, m, o, r: len(cards(v, m)) > 1,
    Why.EMPTIES: lambda v, m, o, r: v.hands[v.mover] and not tried(v, m)[0].hands[v.mover],
    Why.NO_PRIZES: lambda v, m, o, r: max(v.pile) < 12 and v.rules.special.isdisjoint(tried(v, o)[1].taken),
    Why.RAISES: lambda v, m, o, r: (
        (tried(v, m)[0].to_beat(), tried(v, o)[0].to_beat()) == (r.number, r.out_of)
    ),
}


def test_every_kind_that_states_a_fact_has_a_test():
    assert set(Why) - set(TRUTHS) == {Why.PROVEN, Why.TRIALS}


@pytest.mark.parametrize("why", TRUTHS, ids=lambda why: why.name)
def test_a_reason_is_true(why):
    cases = [case for case in reasons() if case[3].why is why]
    assert cases
    for view, move, other, reason in cases[: 15 if why is Why.HARD_TO_FOLLOW else 300]:
        if other in ("stock", "flip1") and why is Why.BURNS:
            assert not view.copy().play(move).taken
        else:
            assert TRUTHS[why](view, move, other, reason), (view, move, other, reason)


def test_every_reason_fits_in_two_lines():
    for case in reasons():
        assert len(SMALL.wrap(words := in_words(*case, NAMES), 128)) <= 2, words


@pytest.mark.parametrize(
    ("hands", "pile", "move", "other", "words"),
    [
        (["6 K", "4 6 ?"], "", "K", "6", "ADA'S KNOWN 4 6 CAN'T GO ON A KING"),
        (["K 10 / / ?", "? ?"], "9", "K", "10", "KEEPS YOUR 10 TO PLAY LAST, BEFORE YOUR BLIND CARDS"),
        (["3 4 A A", "? ?"], "Q", "A", "Ax2", "THAT IS ENOUGH, AND YOU KEEP AN ACE FOR THE NEXT PILE"),
        (["3 A", "? ?"], "5 2 K", "take", "A", "TAKE IT FOR A 2 AND A 5: STRONG CARDS WIN LATE"),
        (["A 2 2", "? ?"], "J A A A", "2x2", "A", "THE ACE WOULD BURN A PILE THAT SOMEONE MAY HAVE TO TAKE"),
        (["2 10 4 / K", "? ?"], "K", "2", "10", "BOTH FIT ANY PILE, BUT YOUR 10 CAN BURN A BIG ONE"),
        (["3 Q Q", "? ?"], "J", "Qx2", "take", "YOU SHED TWO QUEENS IN ONE TURN, AND TAKE NOTHING"),
        (["7 A 3", "/ 10 8"], "", "A", "7", "ADA MUST SPEND A 10 ON IT, OR RISK THE PILE"),
    ],
)
def test_a_reason_in_words(hands, pile, move, other, words):
    view = position(hands, pile=pile)
    assert in_words(view, move, other, reason_for(view, move, other), ["YOU", "ADA"]) == words


def test_only_a_proof_is_certain():
    sure = advise(endgame(["4 K", "6 9"], pile="7").view(0), "master", Random(1))
    assert (sure.move, sure.chance, sure.proven, sure.reason[:2]) == ("K", 1, True, (Why.PROVEN, 2))
    likely = advise(
        endgame(["/ / K 3", "4 4 6 6 7 7 8 8 9 9 / Q Q Q / A A 3"], pile="Q").view(0), "easy", Random(1)
    )
    assert (likely.chance <= 0.99, likely.proven) == (True, False)


@pytest.mark.parametrize(
    ("game", "players", "rules"), [("idiot", 2, None), ("idiot", 2, "hostel"), ("idiot", 4, None)]
)
def test_the_chance_is_lower_against_better_players(game, players, rules):
    table = deal(game, players, 2, rules)
    for _ in range(players):
        table.push(tactics_for(table).plain_move(table))
    easy, master = (advise(table.view(table.mover), level, Random(1)).chance for level in ("easy", "master"))
    assert 1 - master > 2 * (1 - easy)


def test_of_moves_that_are_as_good_the_natural_one_is_advised_with_what_it_does():
    advice = advise(endgame(["3 4", "2", "2"], pile="").view(0), "normal", Random(1))
    assert (advice.move, advice.reason.why) == ("3", Why.KEEPS)


def test_the_review_blames_nobody_for_bad_luck():
    match = Match(position(["/ / 3 A", "K"], pile="Q"), [Player("YOU"), Player("ADA", "normal")], 1)
    for move in ("flip1", "K"):
        match.play(move)
    review = Review(match, 0)
    list(review.work())
    assert (len(review.notes), review.mistakes, review.progress) == (1, [], 1)


def test_a_review_that_is_interrupted_at_every_slice_comes_to_the_same_notes():
    match = Match(deal("idiot", 2, 5), [Player("YOU", "easy"), Player("ADA", "normal")], 1)
    piecemeal = Review(match, 0)
    while match.turn is not None:
        match.play([*match.think()][-1])
        next(piecemeal.work(), None)
    while next(piecemeal.work(), None) is not None:
        pass
    whole = Review(match, 0)
    list(whole.work())
    assert piecemeal.notes == whole.notes != []


def test_two_burn_cards_one_after_the_other_are_as_good_as_both_at_once():
    view = endgame(["10 10 / 4 9 K / 3 6 7", "8 J Q / 5 7 A / 3 6 8"], pile="4 9").view(0)
    appraisal = Appraisal(view, Random(1), "10")
    list(appraisal.work())
    assert appraisal.odds["10"] == appraisal.odds[appraisal.best]


def test_in_a_crowd_lost_trials_alone_do_not_make_a_sound_position_hopeless():
    table = deal("idiot", 4, 2)
    for _ in range(4):
        table.push(tactics_for(table).plain_move(table))
    appraisal = Appraisal(table.view(table.mover), Random(1))
    appraisal.odds[appraisal.best] = 0
    assert 0.3 < chance(appraisal, appraisal.best, ["normal"]) < 0.8
