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
from firmware.games.idiot.powers import Powers
from firmware.games.village.words import FOLK, with_court
from firmware.house_rules.rule_sets import RuleSets, title
from firmware.referee.wording import (
    VILLAGE_RULINGS,
    Ruling,
    Verdict,
    idiot_rulings,
    idiot_verdict,
    village_verdict,
)
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu, Menu, choice
from firmware.ui.pages import Poster
from firmware.ui.screen import Screen
from firmware.ui.speech import Says, plain, sentences

Cards = tuple[Rank, ...]

NO_CARD = 0  # the rank of an empty pile
ANSWER_TOP = 29


def _draw_reason(canvas: Canvas, text: str, left: int) -> None:
    """Draw three large lines, or else four small ones."""
    font = LARGE if len(LARGE.wrap(text, WIDTH - left)) <= 3 else SMALL
    for number, line in enumerate(font.wrap(text, WIDTH - left)):
        canvas.text(line, left, ANSWER_TOP + (font.height + 2) * number, font)


class CardPicker:
    """Cards of one rank, entered on one row: Left and Right change the rank, and A how many."""

    def __init__(self, ranks: Sequence[Rank], rank: Rank, forms: Callable[[Rank], list[Cards]]) -> None:
        """``forms`` gives the ways that a rank can be laid, such as alone or as a pair."""
        self._ranks, self.rank = ranks, rank
        self._forms, self._form = forms, 0

    @property
    def cards(self) -> Cards:
        forms = self._forms(self.rank) if self.rank else [()]
        return forms[self._form % len(forms)]

    def _choose(self, rank: Rank) -> None:
        self.rank, self._form = rank, 0

    def _more(self) -> None:
        self._form += 1

    def item(self, label: str, text: Callable[[Cards], str]) -> Item:
        item = choice(label, self._ranks, self.rank, self._choose)
        if self.rank == NO_CARD:
            return item._replace(act=None, value="NOTHING")
        return item._replace(act=self._more, verb="HOW MANY", value=text(self.cards))


class Referee(Menu):
    """The question in rows, and under them the verdict."""

    name = "referee"

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def says(self) -> Says:
        verdict = self.verdict()
        yield " ".join(f"{plain(item.label)} {plain(item.value)}" for item in self.items()) + "?"
        yield "yes" if verdict.legal else "no"
        yield from sentences(f"{verdict.why} {verdict.then}")
        yield from self.says_of_the_rows()

    def draw(self, canvas: Canvas) -> None:
        item = self.draw_rows(canvas, y=1)
        canvas.draw(faint(block(WIDTH, 1)), 0, 27)
        verdict, left = self.verdict(), HUGE.width("YES") + 4
        canvas.text("YES" if verdict.legal else "NO", HUGE.width("YES") // 2, ANSWER_TOP + 6, HUGE, "centre")
        _draw_reason(canvas, f"{verdict.why} {verdict.then}", left)
        pages.footer(canvas, item.verb if item.act else "")


class IdiotReferee(Referee):
    """Asks for the card and the top of the pile and, under glass, for what lies beneath."""

    def __init__(self, rules: Rules) -> None:
        def forms(rank: Rank) -> list[Cards]:
            return [(rank,) * copies for copies in range(1, rules.cards.count(rank) + 1)]

        def played(rank: Rank) -> list[Cards]:
            return forms(rank) if rules.groups else forms(rank)[:1]

        def lying(rank: Rank) -> list[Cards]:
            return forms(rank)[: rules.alike - 1] if rules.fours_burn else forms(rank)

        self._rules = rules
        tops = [NO_CARD, *(rank for rank in rules.ranks if rank not in rules.clearing)]
        self._card = CardPicker(rules.ranks, 9, played)
        self._top = CardPicker(tops, tops[len(tops) // 2], lying)
        self._under = CardPicker([rank for rank in tops if rank not in rules.glass], NO_CARD, lying)

    def items(self) -> list[Item]:
        rows = [self._card.item("CAN", words.group), self._top.item("GO ON", words.group)]
        if self._top.rank in self._rules.glass:
            rows.append(self._under.item("WITH BENEATH IT", words.group))
        return rows

    def verdict(self) -> Verdict:
        under = self._under.cards if self._top.rank in self._rules.glass else ()
        return idiot_verdict(self._rules, under + self._top.cards, self._card.cards)


class VillageReferee(Referee):
    """Asks whether a card or a pair goes on a single or a pair."""

    def __init__(self) -> None:
        def forms(rank: Rank) -> list[Cards]:
            return list(dict.fromkeys(play.cards for play in PLAYS_OF[rank]))

        def lying(rank: Rank) -> list[Cards]:
            return [(rank,), (rank, rank)]

        self._card = CardPicker(RANKS, 9, forms)
        self._top = CardPicker([NO_CARD, *(rank for rank in RANKS if rank not in (PEASANT, FOOL))], 7, lying)
        self._stands_for = LABORER_NUMBERS[-1]

    def _stand_for(self, number: int) -> None:
        self._stands_for = number

    def items(self) -> list[Item]:
        def text(cards: Cards) -> str:
            name = FOLK.get(cards[0]) or with_court(cards[0])
            if len(cards) == 1:
                return name
            return f"{name} x2" if cards[0] == cards[1] else f"{name} +LABORER"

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

    def says(self) -> Says:
        return plain(self.title), plain(self._ruling.answer), *sentences(self._ruling.detail.upper())

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        canvas.text(self._ruling.answer, WIDTH // 2, 12, HUGE, "centre")
        _draw_reason(canvas, self._ruling.detail.upper(), 0)


def ruling_rows(rulings: Sequence[Ruling]) -> list[Item]:
    return [Item(ruling.question.upper(), partial(RulingPage, ruling), "ASK") for ruling in rulings]


def _idiot_menu(context: Context) -> Screen:
    sets = RuleSets(context.store)
    rows = [
        Item("CAN THIS GO ON THAT?", partial(IdiotReferee, sets.tonight), "ASK"),
        *ruling_rows(idiot_rulings(sets.tonight)),
        Item("TONIGHT'S POWERS", partial(Powers, sets.tonight)),
    ]
    return ListMenu(f"RULES: {title(sets.name)}", rows)


def _village_menu(context: Context) -> Screen:
    rows = [Item("CAN THIS GO ON THAT?", VillageReferee, "ASK"), *ruling_rows(VILLAGE_RULINGS)]
    return ListMenu("VILLAGE IDIOT", rows)


_MENUS = {"idiot": _idiot_menu, "village": _village_menu}


def referee_menu(context: Context, game: str = "") -> Screen:
    """The questions about one game, or else a choice of games."""
    if game in _MENUS:
        return _MENUS[game](context)
    rows = [
        Item("IDIOT", partial(_idiot_menu, context), "ASK ABOUT IT"),
        Item("VILLAGE IDIOT", partial(_village_menu, context), "ASK ABOUT IT"),
    ]
    return ListMenu("REFEREE", rows)
