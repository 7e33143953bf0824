"""How long each bot's turn takes in Village Idiot. All times are in ms."""

from engine.village.position import Village

PAUSE = 700  # for one bot, if there is time
BRISK_PAUSE = 300  # once no person is left in the round
LAP = 3500  # for all the bots together, so that with no rule in force a person's turn comes round within 4 s
BREATH = 400  # before the next bot's move, so that a call which comes too late does not fall on that
HELD_FOR = 1200  # a move, under any rule
HELD_ON_PHONES = 2200  # where people also look at each other
FOR_EACH_DEED = 300
QUICKEST = 0.7  # of the paces, for holding a move open


class Lap:
    """The bots' turns between two of a person's."""

    def __init__(self, now: int) -> None:
        self._end = now + LAP
        self.let_pass = False  # the last move was held open, and nobody called it out in time

    def resume(self, held_for: int, let_pass: bool) -> None:
        """After a move that was held open, whose time does not count."""
        self._end, self.let_pass = self._end + held_for, let_pass

    def pause(self, position: Village, people: set[int], now: int) -> int:
        """Before the move of the bot whose turn it is."""
        coming = [] if position.turn is None else [position.mover, *position.opponents(position.mover)]
        if people.isdisjoint(coming):
            return BRISK_PAUSE
        bots_to_go = min(place for place, seat in enumerate(coming) if seat in people)
        # One share is kept back, since a bot that clears the pile moves again.
        return max(min((self._end - now) // (bots_to_go + 1), PAUSE), BREATH if self.let_pass else 0)


def held_for(deeds: int, pace: float, on_phones: bool = False) -> int:
    return round(max(pace, QUICKEST) * ((HELD_ON_PHONES if on_phones else HELD_FOR) + FOR_EACH_DEED * deeds))
