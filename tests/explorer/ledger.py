"""The explorer's own count of what was played, to hold the stored records against."""

from collections import Counter
from dataclasses import asdict

from firmware.backups.backup import each_record
from firmware.config.options import LEVELS
from firmware.kiosk.numbers import Numbers
from firmware.kiosk.visit import VisitResult
from firmware.pocket.form import load_form
from firmware.pocket.stats import records
from firmware.storage.holders import own
from firmware.storage.store import Store
from firmware.table.rivals import RIVALS
from tests.explorer.device import Fault


def _stored(folder):
    """Every count, as a new start would read it from the disk."""
    store, counts = Store(folder, read_only=True), Counter()
    for key, record in records(store).items():
        counts.update({(key, what): number for what, number in asdict(record).items()})
    for name, met in load_form(store).rivals.items():
        counts.update({(name, what): number for what, number in met._asdict().items()})
    for day in Numbers(store, 0, str).days(0):
        counts.update({("kiosk", what): getattr(day, what) for what in ("finished", "wins", "losses")})
    for _ in each_record(store):  # a backup must find them all sound
        pass
    if store.news:
        raise Fault(f"a record is damaged: {store.news}")
    return +counts


def _merits(saved):
    """For each player, a figure that is greater for a better finish."""
    if saved.game == "idiot":
        return {saved.match.players[seat]: -place for place, seat in enumerate(saved.match.view(None).out)}
    merits = Counter(dict.fromkeys(saved.match.players, 0))
    for deal in saved.evening.rounds:
        for seat, points in zip(deal.view(None).out[:-1], saved.evening.points, strict=False):
            merits[deal.players[seat]] += points
    for flip in saved.evening.flips()[-1:]:
        merits[max(flip, key=flip.get)] += 0.5
    return merits


class Ledger:
    """It is called after every frame, and books each game as it ends or is dealt over."""

    def __init__(self, device):
        self._device, self._open, self._result = device, {}, None
        self.games, self._alone = 0, True
        self.start_afresh()

    def start_afresh(self):
        """After a restore, or a power cut with a full disk, it has to take the disk's word."""
        self._counts, self._open = _stored(self._device.data), {}

    def __call__(self):
        loaded, screen = self._device.store.loaded, self._device.screen
        tour = loaded.get(own(self._device.store, "tour"))
        days = loaded.get(own(self._device.store, "daily"))
        for slot, saved in (
            ("idiot", loaded.get(own(self._device.store, "idiot"))),
            ("village", loaded.get(own(self._device.store, "village"))),
            ("tour", tour and tour.game),
            ("daily", days and days.game),
        ):
            if saved:
                self._follow(slot, saved)
        if isinstance(screen, VisitResult) and screen is not self._result:
            self._result, self.games = screen, self.games + 1
            self._counts["kiosk", "finished"] += 1
            if self._alone:
                self._counts["kiosk", "wins" if "YOU WIN!" in self._device.text else "losses"] += 1
        if table := getattr(screen, "table", None):
            self._alone = len(table.view.people) == 1

    def _follow(self, slot, saved):
        earlier = self._open.pop(slot, None)
        if earlier and earlier.id == saved.id and saved.over:
            self._book(slot, saved, _merits(saved))
        elif (
            earlier
            and earlier.id not in ("", saved.id)
            and slot in ("idiot", "village")
            and earlier.has_begun
        ):
            self._book(
                slot, earlier, {player: bool(player.level) for player in earlier.match.players}, given_up=True
            )
        if saved.id and not saved.over and len(saved.match.people) == 1:
            self._open[slot] = saved

    def _book(self, slot, saved, merits, given_up=False):
        counts, helped, self.games = self._counts, saved.hinted or saved.retried, self.games + 1
        mine = merits[saved.match.players[saved.match.people[0]]]
        bots = {player: merit for player, merit in merits.items() if player.level}
        for bot, theirs in bots.items():
            if saved.with_rivals and bot.name in RIVALS:
                counts[bot.name, "ahead" if mine > theirs else "behind" if mine < theirs else "level"] += 1
                counts[bot.name, "helped"] += helped
        if slot in ("tour", "daily"):
            return
        key, won = f"{slot} {min((bot.level for bot in bots), key=LEVELS.index)}", mine > max(bots.values())
        gains = {
            "played": 1,
            "won": won,
            "helped": helped,
            "helped_won": helped and won,
            "given_up": given_up,
        }
        gains["idiot"] = mine < min(bots.values()) and not given_up
        counts.update({(key, what): gain for what, gain in gains.items()})
        counts[key, "streak"] = counts[key, "streak"] + 1 if won else 0
        counts[key, "best_streak"] = max(counts[key, "best_streak"], counts[key, "streak"])

    def check(self):
        stored, counted = _stored(self._device.data), +self._counts
        if wrong := {
            key: (stored[key], counted[key]) for key in stored | counted if stored[key] != counted[key]
        }:
            raise Fault(f"stored, against the recount: {wrong}")
