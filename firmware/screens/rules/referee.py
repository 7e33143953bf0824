"""The referee, for a game with real cards."""

from collections.abc import Callable, Sequence
from math import ceil

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.idiot import words
from display.idiot.marks import POWER_MARKS
from display.idiot.rule_card import power_name
from display.sprite import WIDTH, block, faint
from display.verdicts import Verdict, idiot_verdict, village_verdict
from display.village.words import with_court
from engine.cards import JOKER, RANKS, Rank
from engine.idiot.rules import RANK_KEYS, Rules
from engine.village.moves import FOOL, LABORER, LABORER_NUMBERS, PEASANT, PLAYS_OF, WILD
from firmware.games import KINDS
from firmware.records.rule_sets import RuleSets
from firmware.screens.base import Go, Screen
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item, ListMenu, Menu, choice
from firmware.screens.parts.scores import GO_BACK, Poster

Cards = tuple[Rank, ...]

_MARK = 7  # the room for a power's mark
# A font, its lines' pitch and its columns'.
_LAYOUTS = ((LARGE, 11, 64), (LARGE, 9, 64), (SMALL, 6, 64), (SMALL, 6, 1))


def _flowed(widths: list[int], grid: int) -> list[tuple[int, int]]:
    """The x and the line of each entry, with as many on a line as fit."""
    places, x, line = [], 0, 0
    for width in widths:
        if x and x + width > WIDTH:
            x, line = 0, line + 1
        places.append((x, line))
        x = ceil((x + width + 4) / grid) * grid
    return places


class Glance(Poster):
    """Every power on one screen."""

    name = "powers"

    def __init__(
        self,
        rules: Rules,
        title: str = "TONIGHT'S POWERS",
        verb: str = "DONE",
        on: Callable[[], Go] = GO_BACK[1],
    ) -> None:
        super().__init__(title, verb, on)
        self._rules = rules

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        rules = self._rules
        powers = {key: getattr(rules, key) for key in RANK_KEYS} | {"always": rules.always | {JOKER}}
        entries = [
            (POWER_MARKS.get(key), f"{power_name(key)} {text}")
            for key, ranks in powers.items()
            if (text := words.listed(sorted(ranks.intersection(rules.ranks))))
        ] or [(None, "NO CARD HAS A POWER")]
        for font, pitch, grid in _LAYOUTS:
            places = _flowed([_MARK + font.width(text) for _, text in entries], grid)
            if places[-1][1] < 45 // pitch and all(font.width(text) <= WIDTH - _MARK for _, text in entries):
                break
        for (mark, text), (x, line) in zip(entries, places, strict=True):
            y = pages.BODY + pitch * line
            if mark:
                canvas.draw(mark, x, y + (font.height - mark.height) // 2)
            canvas.text(text, x + _MARK, y, font)


class CardPicker:
    """Cards of one rank, entered on one row: Left and Right change the rank, and A how many."""

    def __init__(self, ranks: Sequence[Rank], rank: Rank, forms: Callable[[Rank], list[Cards]]) -> None:
        self._ranks, self.rank, self._forms, self._form = ranks, rank, forms, 0

    @property
    def cards(self) -> Cards:
        forms = self._forms(self.rank) if self.rank else [()]
        return forms[self._form % len(forms)]

    def _choose(self, rank: Rank) -> None:
        self.rank, self._form = rank, 0

    def _more(self) -> None:
        self._form += 1

    def item(self, label: str, text: Callable[[Cards], str]) -> Item:
        item = choice(
            label,
            self._ranks,
            self.rank,
            self._choose,
            lambda _: text(self.cards) if self.rank else "NOTHING",
        )
        return item._replace(act=self._more if self.rank else None, verb="HOW MANY")


class Referee(Menu):
    """The question in rows, and under them the verdict."""

    name = "referee"

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        item = self.draw_rows(canvas, y=1)
        legal, why, then = self.verdict()
        lines = LARGE.wrap(f"{'YES' if legal else 'NO'}: {why} {then}", WIDTH)
        canvas.draw(faint(block(WIDTH, 1)), 0, 27)
        pages.lines(canvas, lines, y=29)
        pages.footer(canvas, item.verb if item.act else "")


class IdiotReferee(Referee):
    """Under glass it also asks what lies beneath."""

    def __init__(self, rules: Rules) -> None:
        def forms(rank: Rank) -> list[Cards]:
            return [(rank,) * copies for copies in range(1, rules.cards.count(rank) + 1)]

        def played(rank: Rank) -> list[Cards]:
            return forms(rank) if rules.groups else forms(rank)[:1]

        def lying(rank: Rank) -> list[Cards]:
            return forms(rank)[: rules.alike - 1] if rules.fours_burn else forms(rank)

        self._rules = rules
        tops = [0, *(rank for rank in rules.ranks if rank not in rules.clearing)]
        self._card = CardPicker(rules.ranks, 9, played)
        self._top = CardPicker(tops, tops[len(tops) // 2], lying)
        self._under = CardPicker([rank for rank in tops if rank not in rules.glass], 0, lying)

    def items(self) -> list[Item]:
        rows = [self._card.item("CAN", words.group), self._top.item("GO ON", words.group)]
        if self._top.rank in self._rules.glass:
            rows.append(self._under.item("WITH BENEATH IT", words.group))
        return rows

    def verdict(self) -> Verdict:
        under = self._under.cards if self._top.rank in self._rules.glass else ()
        return idiot_verdict(self._rules, under + self._top.cards, self._card.cards)


class VillageReferee(Referee):
    """A card or a pair, on a single or a pair."""

    def __init__(self) -> None:
        def forms(rank: Rank) -> list[Cards]:
            return list(dict.fromkeys(play.cards for play in PLAYS_OF[rank]))

        def lying(number: int) -> list[Cards]:
            # Only a Laborer can lie there as a 2 or a 3.
            laid = WILD + number if number in (PEASANT, LABORER) else number
            return [(laid,), (WILD + number if number in LABORER_NUMBERS else laid, laid)]

        self._card = CardPicker(RANKS, 9, forms)
        self._top = CardPicker([0, *range(2, FOOL)], 7, lying)

    def items(self) -> list[Item]:
        def text(cards: Cards) -> str:
            if cards[0] > WILD:  # on the pile, a Laborer shows the number that it stands for
                cards = (cards[0] - WILD,) * len(cards)
            if len(cards) == 1:
                return with_court(cards[0])
            return with_court(cards[0]) + (" x2" if cards[0] == cards[1] else f" +{LABORER}")

        return [self._card.item("CAN", text), self._top.item("GO ON", text)]

    def verdict(self) -> Verdict:
        return village_verdict(self._top.cards, self._card.cards)


def referee_menu(context: Context) -> Screen:
    rows = [row for kind in KINDS.values() for row in kind.sitting().referee_rows(context)]
    return ListMenu(f"REFEREE: {RuleSets(context.store).name}", rows)
