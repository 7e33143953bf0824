"""Village Idiot in the players' words."""

from collections.abc import Iterable, Sequence

from engine.cards import Rank
from engine.game import Event, Move
from engine.village.moves import FOOL, LABORER, PEASANT, PLAYS, TAKE, Play
from engine.village.position import Village
from firmware.games.village.rituals import Ritual
from firmware.table.nameplates import counted

FOLK = {FOOL: "FOOL", PEASANT: "PEASANT", LABORER: "LABORER"}
_DOES = {"hiss": "hisses"}  # every other deed only takes an s


def listed(ranks: Iterable[Rank]) -> str:
    return " ".join(map(str, ranks))


def with_court(number: int) -> str:
    """A number, with its name in an ordinary deck."""
    court = {11: "ACE", 12: "JACK", 13: "QUEEN", 14: "KING", FOOL: "JOKER"}
    return f"{number} ({court[number]})" if number in court else str(number)


def requirement(view: Village) -> str:
    """What the pile asks for."""
    if view.opening:
        return "4 TO START"
    return f"BEAT {view.to_beat()}{'' if view.single_on_top() else 'x2'}" if view.pile else "ANY CARD"


def pair_mark(play: Play) -> str:
    return "x2" if len(play.cards) == 2 else ""


def named(move: Move) -> str:
    """A play as people say it."""
    play = PLAYS[move]
    if play.cards[0] not in FOLK:
        return f"{play.number}+LABORER" if LABORER in play.cards else move
    folk = FOLK[play.cards[0]] + pair_mark(play)
    return folk if play.clears else f"{folk} AS {play.number}"


def brief(event: Event, roomy: bool = False, with_pair_mark: bool = True) -> str:
    """A move in the few letters that fit under a name."""
    if play := PLAYS.get(event.move):
        number = f"{play.number}{pair_mark(play) if with_pair_mark else ''}"
        if not roomy:
            return number
        return FOLK[play.number] if play.clears else f"→{number}"
    if event.move == TAKE:
        return f"{'TOOK ' if roomy else '+'}{len(event.taken)}"
    return "FINED" if roomy else "!"


def sentence(event: Event, names: Sequence[str]) -> str:
    """A move for the log."""
    who = names[event.seat]
    if event.move in PLAYS:
        return f"{who} PLAYED {named(event.move)}{', WENT OUT' if event.went_out else ''}"
    if event.move == TAKE:
        return f"{who} TOOK {counted(len(event.taken))}"
    if not event.taken:
        return f"A FINE: {who} LOST A TURN"
    source = "THE DISCARDS" if event.giver is None else names[event.giver]
    return f"A FINE: {who} GOT THE {listed(event.taken)} FROM {source}"


def lesson(event: Event, after: Village) -> tuple[str, str]:
    """A move that has just been made, and what it teaches."""
    if event.move == TAKE:
        return f"TOOK {counted(len(event.taken))}", "STUCK: TOP CARD AND DISCARDS"
    rank = event.played[0]
    if event.went_out:
        teaches = "FIRST OUT IS THE MAYOR!"
    elif rank in FOLK:
        teaches = {
            FOOL: "A FOOL CLEARS ANY PILE",
            PEASANT: "A PEASANT CLEARS UP TO 10",
            LABORER: "A LABORER IS WILD",
        }[rank]
    else:
        teaches = "A PAIR GOES TOGETHER" if len(event.played) == 2 else f"NEXT: {requirement(after)}"
    return f"PLAYED {FOLK.get(rank) or named(event.move)}", teaches


def tips(view: Village, move: Move) -> list[str]:
    """What a beginner should know before this move, the most pressing first."""
    if move == TAKE:
        return ["STUCK: TAKE THE DISCARDS"]
    if not (play := PLAYS.get(move)):  # the Mayor's gift to someone who broke a rule
        return []
    powers = {FOOL: "A FOOL CLEARS ANY PILE", PEASANT: "A 2 CLEARS UP TO 10", LABORER: "A 3 IS WILD: 2 TO 10"}
    found = ["BE FIRST OUT TO BE MAYOR!", *(powers[rank] for rank in play.cards if rank in powers)]
    if view.pile and not play.clears:
        found.append("PLAY HIGHER THAN THE PILE")
    if len(play.cards) == 2:
        found.append("A PAIR GOES TOGETHER")
    if len({PLAYS[each].cards[0] for each in view.legal_moves()}) > 1:
        found.append("←→ CHOOSE ANOTHER CARD")
    return found


def decree(ritual: Ritual, holder: str | None = None) -> str:
    """A ritual as the Mayor proclaims it, perhaps with who holds its title now."""
    who = f"THE {ritual.binds}" if ritual.binds else "EVERYONE"
    who += f" (NOW {holder})" if holder else ""
    return f"{who} MUST {ritual.deed} {ritual.when}.".upper()


def gesture(ritual: Ritual) -> str:
    """How to keep a ritual."""
    return f"HOLD {button(ritual)}" + ("" if ritual.gesture == "a" else f" {ritual.gesture.upper()}")


def how_to(ritual: Ritual) -> str:
    return f"HOLD {button(ritual)} TO {ritual.name.upper()}"


def button(ritual: Ritual) -> str:
    return {"up": "↑", "down": "↓", "left": "←", "right": "→", "a": "A"}[ritual.gesture]


def doing(name: str, rituals: Iterable[Ritual], move: Move) -> str:
    """BOB BOWS, PLAYS 15."""
    acts = [_DOES.get(ritual.name, f"{ritual.name}s").upper() for ritual in rituals]
    acts.append("TAKES" if move == TAKE else f"PLAYS {named(move)}")
    return f"{name} {', '.join(acts)}"


def caught(name: str, ritual: Ritual, owed: bool) -> str:
    """What somebody did wrong, and the rule."""
    sentence = "{name} FORGOT TO {deed}!\n{rule}" if owed else "{name} DID NOT HAVE TO {deed}!\n{rule}"
    return sentence.format(name=name, deed=ritual.name.upper(), rule=decree(ritual))


def deeds(rituals: Iterable[Ritual]) -> str:
    """The rituals' short names."""
    return ", ".join(ritual.name for ritual in rituals).upper()
