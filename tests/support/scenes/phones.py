"""A journey to each screen of playing on phones, and of a phone beside the device."""

from contextlib import nullcontext
from functools import wraps

from firmware.friends.phone_table import PhoneTable
from firmware.table.table_screen import TableScreen
from tests.support.player import Person
from tests.support.radio import a_pi_with_no_network
from tests.support.relay import fake_relay
from tests.support.scenes.names import NAMES

# Set-ups


def host(relay, folder=None, **options):
    """``phone`` gives another phone at this device."""
    me = Person(folder, can_listen=True, **options)
    me.phone = lambda: relay.phone(lambda: me.do("wait:60"))
    return me


def open_a_table(me):
    return me.choose("WITH FRIENDS", "ON OUR PHONES").do("wait:100")


def is_waiting(screen):
    return isinstance(screen, PhoneTable | TableScreen)


def play_until(me, phones, done):
    for _ in range(5000):
        if done():
            return me
        movers = [phone for phone in phones if phone.state.get("legal")]
        movers[0].play() if movers else me.do(
            "a wait:300" if me.may_choose or not is_waiting(me.app.screen) else "wait:300"
        )
    raise AssertionError(f"the game does not get there: {me.text}")


def with_phones(journey, radio=nullcontext):
    @wraps(journey)
    def drawn(worst):
        with fake_relay() as relay, radio():
            me = journey(host(relay), worst)
            if me:
                me.app.frame()  # while the phones are still there
            return me

    return drawn


def _seated(me, worst, game="IDIOT", people=3):
    open_a_table(me).do("b").set("GAME", game).do("b")
    names = [f"{'W' * 20} {n}" for n in range(6 if game == "IDIOT" else 10)] if worst else NAMES[:people]
    me.phones = [me.phone().join(name) for name in names]
    return me


def _has_ended(me):
    return lambda: me.phones[0].state["position"]["turn"] is None


# Journeys


def the_two_ways(me, worst):
    return me.choose("WITH FRIENDS")


def an_empty_table(me, worst):
    return open_a_table(me)


def nobody_comes(me, worst):
    return open_a_table(me).do("wait:46000")


def why_nobody_comes(me, worst):
    return nobody_comes(me, worst).do("down left")


def the_lobby(me, worst):
    return _seated(me, worst)


def the_choices(me, worst):
    return _seated(me, worst).do("b")


def the_public_table(me, worst):
    _seated(me, worst).do("wait:900 a wait:100")
    return play_until(me, me.phones, lambda: me.phones[0].state["at"] > 14)


def someone_is_away(me, worst):
    the_public_table(me, worst)
    next(phone for phone in me.phones if phone.state["legal"]).hang_up()
    return me


def the_result(me, worst):
    return None if worst else play_until(the_public_table(me, worst), me.phones, _has_ended(me))


def between_rounds(me, worst):
    _seated(me, worst, "VILLAGE").do("wait:900 a wait:100")
    return play_until(me, me.phones, _has_ended(me))


def a_vote(me, worst):
    between_rounds(me, worst)
    mayor = next(phone for phone in me.phones if len(phone.state["actions"]) > 1)
    mayor.play("rule:" + ("W" * 120 if worst else "Never say the word card"))
    mayor.send(
        accuse=next(each.name for each in me.app.screen.party.members if each.token != mayor.token), rule=0
    )
    return me


def _with_no_wifi(me):
    return open_a_table(me.on_the_handheld()).do("wait:600")


def which_country(me, worst):
    return _with_no_wifi(me)


def the_countries(me, worst):
    return _with_no_wifi(me).do("a")


def the_code_for_a_hotspot(me, worst):
    return _with_no_wifi(me).do("a").choose("ALBANIA").do("wait:200")


def typing_with_an_offer_of_a_phone(me, worst):
    return me.choose("KEEP SCORE", "PLAYERS", "ADD")


def the_code_for_a_keyboard(me, worst):
    return typing_with_an_offer_of_a_phone(me, worst).do("hold:up wait:100")


def a_phone_asks_for_a_backup(me, worst):
    (phone := the_code_for_a_keyboard(me, worst).phone()).send(watch=True)
    phone.send(want="backup")
    return me


def a_phone_gives_the_date(me, worst):
    (phone := the_code_for_a_keyboard(me, worst).phone()).send(watch=True)
    phone.send(date="2026-12-30")
    return me


SCREENS = {
    f"phones: {journey.__name__.replace('_', ' ')}": with_phones(journey, radio)
    for radio, journeys in {
        nullcontext: (
            *(the_two_ways, an_empty_table, nobody_comes, why_nobody_comes, the_lobby, the_choices),
            *(the_public_table, someone_is_away, the_result, between_rounds, a_vote),
            *(
                typing_with_an_offer_of_a_phone,
                the_code_for_a_keyboard,
                a_phone_asks_for_a_backup,
                a_phone_gives_the_date,
            ),
        ),
        a_pi_with_no_network: (which_country, the_countries, the_code_for_a_hotspot),
    }.items()
    for journey in journeys
}
