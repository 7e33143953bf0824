"""What a table of phones does with each message."""

import json
from random import Random

import pytest

from engine.games import read_position
from engine.idiot.rules import PRESETS
from engine.match import Match
from firmware.backups.backup import backup_pieces, each_record
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.scorekeeper.book import Book
from tests.support.nonsense import assert_keeps_secrets, nonsense


def is_over(phone):
    return lambda: phone.state["position"]["turn"] is None


def test_people_sit_in_the_order_that_they_join_and_only_the_first_deals(table):
    here = table(bots=["easy"])
    ann, bea = here.seat("Ann", "Bea")
    assert [phone.heard for phone in (ann, bea)] == [
        [{"seat": n, "token": p.token}] for n, p in enumerate((ann, bea))
    ]
    assert "already" in here.phone().send(join=" ANN") and "first to join" in bea.send(start=True)
    ann.send(start=True)
    assert [player.level for player in here.party.game.match.players] == [None, None, "easy"]
    assert ann.send(start=True) == "the game has begun"


def test_a_table_that_is_full_or_too_small_says_so(table):
    here = table(bots=["easy"] * 4)
    here.seat("Ann", "Bea")
    assert "full" in here.phone().send(join="Cy")
    assert "takes 3 to 10 players" in table("village").seat("Ann", "Bea")[0].send(start=True)


def test_swaps_count_whatever_the_others_do_but_any_other_move_only_on_the_latest_state(table):
    ann, bea = table().dealt("Ann", "Bea")
    dealt = [phone.state for phone in (bea, ann)]
    assert [read_position(state["position"]).legal_moves() for state in dealt] == [
        state["legal"] for state in dealt
    ]
    for phone, state in zip((bea, ann), dealt, strict=True):
        assert phone.send(at=state["at"], move=state["legal"][-1]) == ""
    mover, other = (ann, bea) if ann.state["legal"] else (bea, ann)
    move = {"at": mover.state["at"], "move": mover.state["legal"][0]}
    assert other.send(**move) and mover.send(**move) == ""
    assert mover.send(**move) == "the game has gone on since then"
    assert ann.state["at"] == bea.state["at"] == move["at"] + 1


@pytest.mark.parametrize("rules", PRESETS)
def test_idiot_is_played_out_under_each_preset_with_no_secret_told_and_goes_into_the_league(table, rules):
    here, rng = table(bots=["easy"], rules=rules), Random(1)
    phones = here.dealt("Ann", "Zoë", page=True)
    (onlooker := here.phone()).send(watch=True, page=True)

    def checked():
        for phone, member in zip([*phones, onlooker], [*here.party.members, None], strict=True):
            assert_keeps_secrets(here.party, member, phone.state, rng)
        return here.party.game.over

    here.play_until(phones, checked)
    (sheet,) = Book(here.store).filed
    assert (sheet.on_device, sorted(sheet.names.values())) == (True, ["Ann", "Bot Pip", "Zoë"])
    at = phones[0].state["at"]
    phones[0].send(start=True)
    assert phones[1].state["at"] > at and phones[1].state["seat"] == 1 and not here.party.game.over
    backup = b"".join(backup_pieces(each_record(here.store))).decode()
    assert here.party.secret not in backup and phones[0].token not in backup


def test_jumping_in_is_a_race_and_nobody_is_told_that_another_could(table):
    here = table()
    _, _, bea, cy = phones = here.dealt("Ann", "Al", "Bea", "Cy")
    seats = [{"hand": "9 4"}, {"hand": "K Q"}, {"hand": "9 9 5"}, {"hand": "9 9 6"}]
    rules = {"jump_in": True, "decks": 2}
    position = read_position({"game": "idiot", "rules": rules, "pile": "9", "seats": seats})
    game = LiveIdiot(Match(position, here.party.game.match.players, 1))
    game.at = here.party.at + 1
    here.party._sit_down_to(game)
    here.step()
    phones[0].play("9")
    at = cy.state["at"]
    here.wait(10_000)
    assert (bea.state["jumps"], cy.state["jumps"], cy.state["legal"], cy.state["at"]) == (
        ["@2:9x2"],
        ["@3:9x2"],
        [],
        at,
    )
    assert cy.send(at=at, move="@2:9x2") and cy.send(at=at, move="@3:9x2") == ""
    assert bea.send(at=at, move="@2:9x2") and bea.state["position"]["seats"][2]["hand"] == "5 9 9"


def test_a_bot_takes_the_seat_of_someone_who_has_gone_and_gives_it_back(table):
    here = table()
    ann, bea, cy = here.dealt("Ann", "Bea", "Cy")
    assert "a moment" in bea.send(replace="Cy")
    cy.hang_up()
    assert "a moment" in bea.send(replace="Cy") and "already" in here.phone().send(join="Cy")
    here.wait(20_000)
    assert bea.send(replace="cy") == ""
    here.play_until([ann, bea], lambda: len(here.party.game.match) > 9)
    (again := here.phone()).send(resume=cy.token)
    assert (again.heard[0]["seat"], again.state["seat"], here.party.game.match.people) == (2, 2, [0, 1, 2])
    assert "?" not in again.state["position"]["seats"][2]["hand"]


def test_someone_with_a_new_phone_takes_their_seat_from_the_bot_and_the_old_token_dies(table):
    here = table()
    ann, bea = here.dealt("Ann", "Bea")
    ann.send(replace="Bea")
    assert (bea.state["seat"], ann.send(replace="Ann")) == (None, "somebody has to stay at the table")
    assert here.phone().join("Bea").state["seat"] == 1
    assert bea.heard[-1] == {"closed": True} and here.phone().send(resume=bea.token)


def test_when_everybody_has_lost_their_phone_they_get_back_in_by_name_after_a_minute(table):
    here = table()
    ann, bea = here.dealt("Ann", "Bea")
    ann.hang_up()
    here.wait(600_000)
    bea.hang_up()
    assert "free your seat" in here.phone().send(join="Ann")
    here.wait(60_000)
    assert here.phone().join("Ann").state["seat"] == 0 and here.phone().send(join="Bea")


def test_a_bot_makes_room_for_a_latecomer(table):
    here = table(bots=["easy"] * 5)
    here.dealt("Ann")
    here.phone().join("Bea")
    assert len(here.party.choices.bots) == 4


def test_face_up_cards_keep_their_suits(table):
    here, seen = table(bots=["easy"]), set()
    (ann,) = here.dealt("Ann", page=True)
    ann.play()

    def note():
        seen.add(tuple(card["name"] for card in ann.state["mine"]["up"]))
        return not ann.state["position"]["stock"]

    here.play_until([ann], note)
    assert len(seen) == 1


def test_a_latecomer_watches_until_the_next_deal(table):
    here = table()
    phones = here.dealt("Ann", "Bea")
    late = here.phone().join("Cy")
    assert (late.heard[0]["seat"], late.state["legal"], late.play("take")) == (
        None,
        [],
        "you have no cards in this game",
    )
    here.play_until(phones, is_over(late))
    phones[0].send(start=True)
    assert late.state["seat"] == 2 and late.state["legal"]


def first_round(here, *names):
    phones = here.dealt(*names, page=True)
    here.play_until(phones, is_over(phones[0]))
    return sorted(phones, key=lambda phone: phone.state["position"]["out"].index(phone.state["seat"]))


def test_in_village_idiot_a_latecomer_is_in_the_next_round_and_a_restart_keeps_it_all(table):
    here = table("village")
    mayor, *others = first_round(here, "Ann", "Bea", "Cy")
    late = here.phone().join("Dee")
    assert others[0].play("rule:Hum") and mayor.play("rule:  Hum\nalways ") == ""
    assert [phone.state["seat"] for phone in (mayor, others[0], late, others[1])] == [0, 1, 2, 3]
    here.restart()
    (again := here.phone()).send(resume=late.token, page=True)
    assert (again.state["position"], again.state["table"]["typed"]) == (
        late.state["position"],
        ["Hum always"],
    )


def test_a_slip_stands_unless_a_person_calls_it_and_a_false_call_is_fined(table):
    here = table("village")
    mayor, second, third = first_round(here, "Ann", "Bea", "Cy")
    mayor.play("decree:bow/before every turn/")
    assert mayor.play(mayor.state["legal"][-3]) == "" and "call" in third.state["actions"]
    here.wait(3000)
    assert len(here.party.game.match) == 1
    second.play(gestures=["down"])
    assert "bows" in mayor.state["table"]["held"]["text"]
    mayor.play("call")
    assert mayor.state["table"]["news"][0]["text"].startswith("False call!")
    slipper = next(phone for phone in (third, second) if phone.state["legal"])
    slipper.play()
    mayor.play("call")
    assert "forgot to bow" in mayor.state["table"]["news"][0]["text"]


@pytest.mark.parametrize(
    ("votes", "guilty"), [((True, True), True), ((True, False, False), False), ((), False)]
)
def test_a_call_under_a_typed_rule_is_settled_by_a_vote(table, votes, guilty):
    here = table("village")
    mayor, caller, *others = first_round(here, "Ann", "Bea", "Cy", "Dee")
    mayor.play("rule:No names")
    assert caller.send(accuse=mayor.state["mine"]["name"], rule=1)
    assert caller.send(accuse=mayor.state["mine"]["name"], rule=0) == ""
    assert (mayor.state["legal"], mayor.play("take"), caller.send(vote=True)) == (
        [],
        "the table is voting",
        "you have no vote to cast",
    )
    for phone, vote in zip([*others, mayor], votes, strict=False):
        phone.send(vote=vote)
    here.wait(0 if votes else 15_000)
    assert "vote" not in mayor.state["table"]
    assert [event.move for event in here.party.game.match.log(None)] == (["forget"] if guilty else [])


@pytest.mark.parametrize("game", ["idiot", "village"])
def test_nonsense_is_refused_and_changes_nothing(table, game):
    here, rng = table(game, ["easy"]), Random(2)
    phones = here.dealt("Ann", "Bea", page=True)
    senders = [*phones, here.phone()]
    for _ in range(1500):
        before = json.dumps([here.party.game.to_json(), here.party.changes])
        if rng.choice(senders).send(**nonsense(rng, here.party.at)):
            assert json.dumps([here.party.game.to_json(), here.party.changes]) == before
        if rng.random() < 0.1:
            here.wait(500)
            [phone.play() for phone in phones if phone.state["legal"]]
    assert len(here.party.game.match) > 10
