"""Prints the steps a second of RLCard's bare UNO game under random play."""

import random
import time

from rlcard.games.uno.game import UnoGame

if __name__ == "__main__":
    game, rng, steps, start = UnoGame(), random.Random(1), 0, time.process_time()
    for _ in range(3000):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            steps += 1
    print(steps / (time.process_time() - start))
