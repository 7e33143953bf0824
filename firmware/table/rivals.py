"""The rivals: who they are, and what they say. Their habits at Idiot are in that game's folder."""

from typing import NamedTuple

from engine.match import Player


class Rival(NamedTuple):
    """A bot of some level, with a habit. The lines are for a moment of each mood."""

    name: str
    level: str
    title: str
    habit: str
    weakness: str
    glad: str
    glum: str
    tense: str
    motto: str  # for when the habit has just chosen a move

    @property
    def player(self) -> Player:
        return Player(self.name, self.level)


_CAST = (
    Rival(
        "PIP", "easy", "the careful one",
        "Plays one card at a time.", "Hand over pairs: they cost two turns.",
        "I did a thing!", "Ooh, presents!", "I can't look!", "One at a time for me.",
    ),
    Rival(
        "DOT", "easy", "the firebug",
        "Spends each power card at once.", "Her best cards go early. Play high late.",
        "Toasty!", "More to burn!", "Fire, please!", "Power cards first. Whoosh!",
    ),
    Rival(
        "GUS", "easy", "the gambler",
        "Gambles on any small pile.", "Lead high, and watch him miss.",
        "Jackpot!", "Double or nothing?", "Come on, lucky!", "Small pile? I gamble!",
    ),
    Rival(
        "ADA", "normal", "the counter",
        "Collects cards alike to make four.", "Never leave her a pair on top.",
        "As I worked out.", "I must check my sums.", "The odds are fair.", "I am counting on four alike.",
    ),
    Rival(
        "BOB", "normal", "the hoarder",
        "Spends no power card while there is a stock.", "Build a big pile. He takes it.",
        "Worth the wait.", "Room for more.", "Keep calm, Bob.", "My good cards stay in my hand!",
    ),
    Rival(
        "CAL", "normal", "the show-off",
        "Plays his highest cards first.", "Sit it out: he ends with the 3's.",
        "Too easy!", "I meant to do that.", "Watch this!", "Big cards first, always!",
    ),
    Rival(
        "KAT", "hard", "the trapper",
        "On a big pile, plays low or her highest.", "Keep a power card for the big piles.",
        "Purr-fect.", "That was my trap!", "Softly now...", "A big pile. Follow that!",
    ),
    Rival(
        "LEO", "hard", "the mover",
        "Plays his biggest group first.", "His pairs set up your fours.",
        "Clear the decks!", "Heavy lifting!", "Here goes!", "Biggest load first!",
    ),
    Rival(
        "REX", "hard", "the magpie",
        "Takes any small pile with a power card.", "Bury a 2 under rubbish for him.",
        "Shiny!", "All mine!", "Be shiny...", "A power card in there? Mine!",
    ),
    Rival(
        "MAX", "expert", "the wall",
        "Plays just over the cards you are known to hold.", "Make him spend his high cards.",
        "Access denied.", "Well played.", "No data here.", "I know what you hold.",
    ),
    Rival(
        "OZZ", "expert", "the sprinter",
        "Never takes the pile by choice.", "Good cards are safe on the pile. Take them back.",
        "Catch me!", "Ow, a stitch!", "Last lap!", "Pick up? No time!",
    ),
    Rival(
        "TAJ", "expert", "the echo",
        "Matches the top card if he can.", "Lead one of a rank, and finish the four.",
        "Ha! Ha!", "Oh no. Oh no.", "Please, please.", "Same again. Same again.",
    ),
    Rival(
        "OMA", "master", "the master",
        "Has played since before you were born.", "She has no habit. Play your best.",
        "There we are.", "Thank you, dear.", "Let us see.", "",
    ),
)  # fmt: skip

MASTER = "OMA"
RIVALS = {rival.name: rival for rival in _CAST}
# Each level's rivals and plain bots. Three letters each, so that nine fit across the panel.
BOT_NAMES = {
    "easy": ("PIP", "DOT", "GUS", "FLO", "TED", "LOU", "BEA", "SID", "JOY"),
    "normal": ("ADA", "BOB", "CAL", "DEE", "ELI", "FAY", "GIL", "HAL", "IVY"),
    "hard": ("KAT", "LEO", "REX", "UGO", "VAL", "YAZ", "ZED", "JAX", "RUE"),
    "expert": ("MAX", "OZZ", "TAJ", "EVA", "KAI", "SOL", "LUX", "ARI", "ZOE"),
    "master": ("OMA", "YEN", "ODO", "ISA", "UMA", "NOE", "RAJ", "LIV", "EMI"),
}


def of_level(level: str) -> list[Rival]:
    return [rival for rival in _CAST if rival.level == level]


def rival_in(player: Player) -> Rival | None:
    """The rival that this player is, if any."""
    rival = RIVALS.get(player.name)
    return rival if rival and rival.player == player else None
