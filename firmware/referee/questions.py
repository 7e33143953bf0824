"""The referee, for a game with real cards."""

from collections.abc import Callable, Sequence
from functools import partial

from display import pages
from display.canvas import Canvas
from display.font import HUGE, LARGE, SMALL
from display.sprite import WIDTH, block, faint
from engine.cards import RANKS, Rank
from engine.idiot.rules import Rules
from engine.village.moves import FOOL, LABORER, LABORER_NUMBERS, PEASANT, PLAYS_OF, WILD
from firmware.games.idiot import words
from firmware.games.idiot.powers import Glance
from firmware.games.village.words import FOLK, with_court
from firmware.house_rules.rule_sets import RuleSets
from firmware.referee.wording import (
    VILLAGE_RULINGS,
    Ruling,
    Verdict,
    draw_verdict,
    idiot_rulings,
    idiot_verdict,
    village_verdict,
)
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu, Menu, choice
from firmware.ui.pages import Poster
from firmware.ui.screen import Screen

Cards = tuple[Rank, ...]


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
        canvas.draw(faint(block(WIDTH, 1)), 0, 27)
        draw_verdict(canvas, self.verdict(), 29)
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

        def lying(rank: Rank) -> list[Cards]:
            return [(rank,), (rank, rank)]

        self._card = CardPicker(RANKS, 9, forms)
        self._top = CardPicker([0, *(rank for rank in RANKS if rank not in (PEASANT, FOOL))], 7, lying)
        self._stands_for = LABORER_NUMBERS[-1]

    def _stand_for(self, number: int) -> None:
        self._stands_for = number

    def items(self) -> list[Item]:
        def text(cards: Cards) -> str:
            name = FOLK.get(cards[0]) or with_court(cards[0])
            if len(cards) == 1:
                return name
            return name + (" x2" if cards[0] == cards[1] else " +LABORER")

        rows = [self._card.item("CAN", text), self._top.item("GO ON", text)]
        if self._top.rank == LABORER:
            rows.append(choice("STANDING FOR", LABORER_NUMBERS, self._stands_for, self._stand_for))
        return rows

    def verdict(self) -> Verdict:
        pile = [WILD + self._stands_for if rank == LABORER else rank for rank in self._top.cards]
        return village_verdict(pile, self._card.cards)


class RulingPage(Poster):
    """The answer in the largest letters."""

    name = "ruling"

    def __init__(self, ruling: Ruling) -> None:
        super().__init__(ruling.question.upper())
        self._ruling = ruling

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        canvas.text(self._ruling.answer, WIDTH // 2, 12, HUGE, "centre")
        text = self._ruling.detail.upper()
        font, pitch = (LARGE, 9) if len(LARGE.wrap(text, WIDTH)) <= 3 else (SMALL, 7)
        for number, line in enumerate(font.wrap(text, WIDTH)):
            canvas.text(line, 0, 29 + pitch * number, font)


def ruling_rows(rulings: Sequence[Ruling]) -> list[Item]:
    return [Item(ruling.question.upper(), partial(RulingPage, ruling), "ASK") for ruling in rulings]


def _idiot_menu(context: Context) -> Screen:
    sets = RuleSets(context.store)
    rows = [
        Item("CAN THIS GO ON THAT?", partial(IdiotReferee, sets.tonight), "ASK"),
        *ruling_rows(idiot_rulings(sets.tonight)),
        Item("TONIGHT'S POWERS", partial(Glance, sets.tonight)),
    ]
    return ListMenu(f"RULES: {sets.name}", rows)


def _village_menu() -> Screen:
    rows = [Item("CAN THIS GO ON THAT?", VillageReferee, "ASK"), *ruling_rows(VILLAGE_RULINGS)]
    return ListMenu("VILLAGE IDIOT", rows)


def referee_menu(context: Context, game: str = "") -> Screen:
    """The questions about one game, or else a choice of games."""
    if game == "idiot":
        return _idiot_menu(context)
    if game == "village":
        return _village_menu()
    rows = [
        Item("IDIOT", partial(_idiot_menu, context), "ASK ABOUT IT"),
        Item("VILLAGE IDIOT", _village_menu, "ASK ABOUT IT"),
    ]
    return ListMenu("REFEREE", rows)
