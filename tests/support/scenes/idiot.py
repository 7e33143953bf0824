"""A journey to each thing that the table of Idiot can show, from a written position."""

from dataclasses import replace

from engine.idiot.rules import PRESETS
from tests.support.player import Person

BIG_HAND = "3 3 3 4 4 6 6 6 7 8 8 9 J K K 5 2 10"
OPPONENTS = [{"hand": "10 6 7"}, {"hand": "8"}, {"hand": "9 9"}]

# Set-ups


def sit(hand, others, big_print=False, **position):
    """Unknown cards are filled in from what the deck has left."""
    seats = [{"hand": hand, "up": "J J A", "down": "? ? ?"}, *others]
    used = " ".join(
        [*(row for seat in seats for row in seat.values()), position["pile"], position.get("stock", "")]
    ).split()
    spare = [rank for rank in [*"23456789JQKA", "10"] for _ in range(4 - used.count(rank))]
    filled = [
        {
            key: " ".join(spare.pop() if card == "?" and spare else card for card in row.split())
            for key, row in seat.items()
        }
        for seat in seats
    ]
    return Person(config={"big_print": big_print}).sit(*filled, **position)


def facing(opponents, hand, worst, **position):
    rows = {"up": "10 10 10", "down": "? ? ? ? ?"} if worst else {"up": "10 Q A", "down": "? ? ?"}
    others = [{"hand": "? " * 10, **rows}, {"hand": "?", "up": "5 2"}, {"hand": "?", "down": "? ?"}]
    return sit(hand, others[:opponents], **position)


def crowded_rules(worst):
    return {"turn": ["K"], "skip": ["8"]} if worst else "idiot"


def on_the_blind_cards(worst):
    return Person().sit({"down": "K 4 4"}, {"hand": "6 7"}, pile="9 Q")


def after_a_loss(worst):
    return Person().sit({"hand": "K"}, {"hand": "4"}, pile="6 7").from_the_menu("TAKE").until("result")


def at_the_curtain(worst):
    me = Person().sit({"hand": "K 4"}, *OPPONENTS[:2], levels=[None, "normal", None])
    return me.do("a right a wait:9000")


def with_a_chance_to_jump_in(worst):
    seats = [{"hand": "9 3 8 7 10 X"}, {"hand": "J 6"}, {"hand": "4"}]
    return Person().sit(*seats, pile="9 9 9", turn=1, rules="party").do("wait:500")


# Journeys


def a_table_of_four(worst):
    return facing(3, BIG_HAND, worst, pile="7 7", rules=crowded_rules(worst)).do("right")


def a_table_of_three(worst):
    return facing(2, "8 Q Q", worst, pile="4 7 8", rules=crowded_rules(worst))


def legal_and_illegal(worst):
    return facing(1, "4 9 K", worst, pile="6 8", stock="3 3 7")


def the_bots_turn(worst):
    return legal_and_illegal(worst).do("a wait:300")


def cards_in_the_air(worst):
    return legal_and_illegal(worst).do("a wait:70")


def a_power_explained(worst):
    return facing(1, "2 2 3" if worst else "5 3 4", worst, pile="9 K", rules="nordic" if worst else "idiot")


def big_print(worst):
    return facing(1, "10 9 Q", worst, pile="6 8", stock="3 3 7", big_print=True)


def a_big_hand_in_big_print(worst):
    return facing(3, BIG_HAND, worst, pile="7 7", big_print=True).do("right")


def going_out(worst):
    return out_early(worst, 600)


def the_curtains_menu(worst):
    return at_the_curtain(worst).do("b")


def on_a_monitor(worst):
    return since_your_last_turn(worst).do("a").app.public_frame()


def the_results_menu(worst):
    return after_a_loss(worst).do("b")


def on_the_face_up_row(worst):
    return facing(1, "", worst, pile="Q")


def stuck(worst):
    return facing(1, "3 4 6", worst, pile="9 K", stock="7 8")


def everyones_cards(worst):
    return facing(1, "A", worst, pile="4 4 7 9 K").from_the_menu("EVERYONE")


def everyones_cards_at_four(worst):
    return facing(3, "A", worst, pile="4 4 7 9 K").from_the_menu("EVERYONE")


def a_burn(worst):
    return facing(1, "3 10", worst, pile="9 Q K").do("a wait:570")


def a_pick_up(worst):
    return facing(1, "3 4", worst, pile="9 Q K").do("a wait:220")


def the_drum_roll(worst):
    return on_the_blind_cards(worst).do("a wait:500")


def the_reveal(worst):
    return on_the_blind_cards(worst).do("a wait:1500")


def a_failed_gamble(worst):
    return stuck(worst).do("a wait:1500")


def a_gamble_with_two_powers(worst):
    return facing(1, "3 4 6", worst, pile="9 K", stock="2 8", rules="nordic").do("a wait:1500")


def under_three_glass_cards(worst):
    return facing(1, "4 6", worst, pile="K 3 3 3", rules="hostel")


def part_of_a_stack(worst):
    return facing(1, BIG_HAND, worst, pile="6").do("down")


def glass(worst):
    return facing(1, "3 4", worst, pile="9 K", rules="hostel").do("a wait:300")


def jumping_in(worst):
    return with_a_chance_to_jump_in(worst).do("a wait:480")


def made_to_pick_up(worst):
    return Person().sit({"hand": "X 4"}, {"hand": "J 6"}, pile="9 K", rules="party").do("left a wait:380")


def no_going_out_on_a_power(worst):
    return Person().sit({"hand": "10"}, {"hand": "J 6"}, pile="K", rules="party").do("a wait:300")


def a_big_hand_with_powers(worst):
    hand = (
        "2 2 3 3 4 4 4 4 4 5 6 7 7 8 8 9 10 10 J Q K A A X X" if worst else "2 2 3 4 4 4 6 7 8 8 9 10 J K A X"
    )
    rules = replace(PRESETS["party"], decks=2) if worst else PRESETS["party"]
    return Person().sit({"hand": hand}, {"hand": "J 6"}, pile="6", rules=rules.to_json())


def a_rival_talks(worst):
    seats = [{"hand": "4 6"}, {"hand": "3", "up": "J Q K"}]
    return Person().sit(*seats, turn=1, pile="8 9 J K", rivals=True).do("wait:1500")


def since_your_last_turn(worst):
    return at_the_curtain(worst).do("a")


def an_opponent_is_out(worst):
    return Person().sit({"hand": "6 7"}, {}, {"hand": "K"}, out=[1])


def out_early(worst, after=1750):
    return Person().sit({"hand": "3"}, *OPPONENTS).do(f"a wait:{after}")


def a_win(worst):
    return Person().sit({"hand": "3"}, *OPPONENTS[: 3 if worst else 1]).until("result")


def second_of_three(worst):
    return Person().sit({"hand": "3 4"}, {"hand": "9"}, {"hand": "2 6 7"}).until("result")


def tapping_on(worst):
    return Person().sit({"hand": "K"}, {"hand": "4"}).do("a wait:300 " * 8)


SCREENS = {
    "a table of four": a_table_of_four,
    "a table of three": a_table_of_three,
    "chosen, legal and illegal": legal_and_illegal,
    "the bot's turn": the_bots_turn,
    "cards in the air": cards_in_the_air,
    "a power explained": a_power_explained,
    "big print": big_print,
    "big print: a big hand": a_big_hand_in_big_print,
    "on the face-up row": on_the_face_up_row,
    "stuck": stuck,
    "everyone's cards": everyones_cards,
    "everyone's cards at four": everyones_cards_at_four,
    "a burn": a_burn,
    "a pick-up": a_pick_up,
    "the blind cards": on_the_blind_cards,
    "the drum roll": the_drum_roll,
    "the reveal": the_reveal,
    "a failed gamble": a_failed_gamble,
    "a gamble with two powers": a_gamble_with_two_powers,
    "under three glass cards": under_three_glass_cards,
    "part of a stack": part_of_a_stack,
    "glass": glass,
    "a chance to jump in": with_a_chance_to_jump_in,
    "jumping in": jumping_in,
    "made to pick up": made_to_pick_up,
    "no going out on a power": no_going_out_on_a_power,
    "a big hand with powers": a_big_hand_with_powers,
    "a rival talks": a_rival_talks,
    "the curtain": at_the_curtain,
    "the curtain's menu": the_curtains_menu,
    "two people, on a monitor": on_a_monitor,
    "since your last turn": since_your_last_turn,
    "an opponent is out": an_opponent_is_out,
    "going out": going_out,
    "out early": out_early,
    "a win": a_win,
    "second of three": second_of_three,
    "a loss": after_a_loss,
    "the result's menu": the_results_menu,
    "tapping on": tapping_on,
}
