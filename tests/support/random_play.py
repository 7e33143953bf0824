"""What must hold at every move of any game."""

from collections import Counter

from engine.bots import choose
from engine.bots.jumping import jumper
from engine.cards import HIDDEN, bundle, spread
from engine.games import GAMES, read_position, write_position


def all_cards(game):
    written = write_position(game)
    heaps = [written.get(key, "") for key in ("pile", "stock", "burnt", "discard")]
    heaps += [row for seat in written["seats"] for row in seat.values()]
    return Counter(word.split("=")[0] for heap in heaps for word in heap.split())


def reshuffled(game, viewer, rng):
    """The same game, with every card that the viewer cannot know somewhere else."""
    other, seats = game.copy(), range(len(game.hands))
    unseen = {seat: spread(game.hands[seat] - game.seen[seat]) for seat in seats if seat != viewer}
    rows = [game.stock, *game.downs] if game.game == "idiot" else []
    pool = [card for cards in (*unseen.values(), *rows) for card in cards]
    rng.shuffle(pool)
    for seat, cards in unseen.items():
        other.hands[seat] = game.seen[seat] + bundle(pool.pop() for _ in cards)
    if rows:
        other.stock, *other.downs = [tuple(pool.pop() for _ in row) for row in rows]
    return other


def check_random_play(game, rng, thorough=7):
    deck = all_cards(game)
    for number in range(20_000):
        if game.turn is None:
            break
        seat, moves = game.turn, game.legal_moves()
        assert moves
        assert len(set(moves)) == len(moves)
        if number % thorough == 0:
            assert all_cards(game) == deck
            assert game.view(seat).legal_moves() == moves
            assert write_position(read_position(write_position(game))) == write_position(game)
            viewer = rng.randrange(len(game.hands))
            assert write_position(reshuffled(game, viewer, rng).view(viewer)) == write_position(
                game.view(viewer)
            )
            for level in ("easy", "normal"):
                assert choose(GAMES[game.game].bots[level], game, rng) in moves
            jumps = game.jumps()
            assert all(move in game.view(jumper(move)).jumps() and jumper(move) != seat for move in jumps)
        if (jumps := game.jumps()) and rng.random() < 0.5:
            assert game.play(rng.choice(jumps)).cleared
            continue
        plays = [move for move in moves if not move.startswith("take")]
        event = game.play(rng.choice(plays if plays and rng.random() < 0.9 else moves))
        assert set(event.seen_by(None).drawn) <= {HIDDEN}
    assert sorted(game.out) == list(range(len(game.hands)))
    assert (game.turn, game.legal_moves(), all_cards(game)) == (None, [], deck)
