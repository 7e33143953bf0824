import struct
from itertools import accumulate
from random import Random

from engine.bots.idiot import plain_move
from engine.bots.network import BUNDLES, FACTS, RANKS, UNITS, Network, describe
from engine.cards import count
from engine.idiot.position import Idiot


def test_the_packed_network_is_a_plain_one():
    rng = Random(1)
    card_rows = BUNDLES * len(RANKS) * 4
    rows = [[rng.randint(-900, 900) for _ in range(UNITS)] for _ in range(card_rows + sum(FACTS))]
    network = Network(b"".join(struct.pack(f"<{UNITS}h", *row) for row in rows))
    game = Idiot.deal(2, rng)
    while game.turn is not None:
        bundles, facts = describe(view := game.view(0), 0, blind=False)
        counts = [count(cards, rank) for cards in bundles for rank in RANKS]
        lit = [4 * place + n - 1 for place, n in enumerate(counts) if n]
        lit += map(int.__add__, accumulate(FACTS, initial=card_rows), facts)
        units = [max(sum(rows[row][unit] for row in lit), 0) for unit in range(UNITS)]
        assert network.judge(view, 0) == sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])
        game.push(plain_move(game))
