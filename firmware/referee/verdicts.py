"""Can this go on that? Each verdict comes from setting the question up as a position, and playing it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import HIDDEN, ONE, Rank, bundle
from engine.game import Event
from engine.idiot.moves import GROUPS
from engine.idiot.position import Idiot
from engine.idiot.rules import Fit, Rules
from engine.village.moves import PLAYS, WILD, Play
from engine.village.position import DECK, Village
from engine.village.position import Fit as VillageFit


class IdiotVerdict(NamedTuple):
    """If the play is not legal, there is no event and ``after`` is ``before``."""

    fit: Fit
    before: Idiot
    after: Idiot
    event: Event | None = None


class VillageVerdict(NamedTuple):
    """``plays`` are the legal ways to play the cards; only a Laborer has several. ``after`` follows the first."""

    fit: VillageFit
    before: Village
    after: Village
    plays: Sequence[Play] = ()


def _in_deck(cards: Sequence[Rank], whole: Sequence[Rank]) -> bool:
    return Counter(cards) <= Counter(whole)


def judge_idiot(rules: Rules, pile: Sequence[Rank], cards: Sequence[Rank]) -> IdiotVerdict | None:
    """None if the deck does not hold that many of a rank."""
    if not _in_deck([*pile, *cards], rules.cards):
        return None
    # Four players, and a spare card each, so that every skip shows and nobody goes out.
    spare = ONE[HIDDEN]
    before = Idiot([bundle(cards) + spare, spare, spare, spare], [0] * 4, [()] * 4, rules=rules)
    before.pile = tuple(pile)
    fit = rules.fit(cards[0], before.to_beat())
    if not fit.legal:
        return IdiotVerdict(fit, before, before)
    after = before.copy()
    return IdiotVerdict(fit, before, after, after.play(GROUPS[cards[0]][len(cards)]))


def judge_village(pile: Sequence[int], cards: Sequence[Rank]) -> VillageVerdict | None:
    """None if the deck does not hold that many of a rank."""
    if not _in_deck([*(laid for laid in pile if laid < WILD), *cards], DECK):
        return None
    spare = ONE[HIDDEN]
    before = Village([bundle(cards) + spare, spare, spare])
    before.pile = tuple(pile)
    ways = [play for play in PLAYS.values() if play.cards == tuple(cards)]
    legal = [play for play in ways if before.fits(play)]
    if not legal:
        return VillageVerdict(before.fit(ways[-1]) if ways else VillageFit.TOO_LOW, before, before)
    after = before.copy()
    after.play(legal[0].move)
    return VillageVerdict(before.fit(legal[0]), before, after, legal)
