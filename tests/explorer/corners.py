"""The way from a first start to each menu that chance alone would seldom find, or find with all its rows."""

from datetime import date

from firmware.daily.saved import Day, SavedDays
from firmware.device.battery import Battery
from firmware.home.links import screens_for
from firmware.shells.battery_question import IsThereABattery
from firmware.storage.holders import Holders
from tests.explorer.errands import seat_a_person
from tests.support.player import may_choose
from tests.support.scenes.kiosk import CODE


def _until(me, name):
    me.play_until(lambda: me.screen.name == name)


def _my_turn(me):
    me.play_until(lambda: may_choose(me.screen))


def _people_at(me, game, people):
    me.choose("ALL GAMES", game)
    me.set("OPPONENTS", people - 1)
    me.choose("WHO PLAYS")
    for seat in range(people):
        seat_a_person(me, seat)


def home(me):
    pass


def a_seats_names(me):
    _people_at(me, "IDIOT", 2)
    me.choose("SEAT 2")


def the_swaps_menu(me):
    me.press("a", "a", "b")


def the_menu_after_a_move_that_can_be_undone(me):
    me.choose("ALL GAMES", "VILLAGE")
    me.press("a")
    for _ in range(2):
        _my_turn(me)
        me.press("a")
    _my_turn(me)
    me.press("b")


def the_menu_of_idiot(me):
    me.press("a")
    me.set("RULES", "SEVENS")
    me.press("a", "a")
    _my_turn(me)
    me.press("a")
    _my_turn(me)
    me.press("b")


def a_game_with_friends(me):
    me.choose("WITH FRIENDS", "PASS IT ROUND", "VILLAGE")


def a_curtains_menu(me):
    me.choose("WITH FRIENDS", "PASS IT ROUND", "IDIOT")
    me.press("a", "b")


def _a_result(me):
    me.tapping = True
    me.press("a", "a")
    _until(me, "result")


def the_last_result(me):
    _a_result(me)
    me.go_home()
    me.choose("ALL GAMES")


def the_results_menu(me):
    _a_result(me)
    me.press("b")


def the_menu_of_a_practice(me):
    _a_result(me)
    me.press("b", "a")
    me.device.wait(1000)
    me.press("right", "a")
    _my_turn(me)
    me.press("b")


def _the_mayors_choice(me):
    _people_at(me, "VILLAGE", 3)
    me.press("b")
    me.choose("OPPONENTS")
    _until(me, "decree")


def making_a_rule(me):
    _the_mayors_choice(me)
    me.press("down")


def the_menu_under_a_mayors_rule(me):
    _the_mayors_choice(me)
    _my_turn(me)
    me.press("b")


def a_puzzles_menu(me):
    me.choose("ALL GAMES", "PUZZLES")
    _until(me, "puzzle")
    me.press("b")


def the_menu_after_a_miss(me):
    me.device.app.open(*screens_for(me.device.app.context, {"puzzle": "b76edf1d"}))
    me.play_until(lambda: any(text.startswith("MISSED") for text in me.device.text))
    me.press("b")


def the_menu_of_the_tours_result(me):
    me.choose("ALL GAMES", "THE TOUR", "A NEW")
    me.tapping = True
    _until(me, "result")
    me.press("b")


def the_tours_last_result(me):
    the_menu_of_the_tours_result(me)
    me.go_home()
    me.choose("ALL GAMES", "LAST RESULT")
    me.press("b")


def the_menu_at_the_end_of_village_idiot(me):
    me.choose("ALL GAMES", "VILLAGE")
    me.set("ROUNDS", 1)
    me.tapping = True
    _until(me, "result")
    me.press("b")


def the_handhelds_settings(me):
    me.device.app.context.is_the_handheld = True
    me.choose("MORE", "SETTINGS")


def _with_coins(me):
    me.choose("ALL GAMES", "THE TOUR", "A NEW")
    me.tapping = True
    me.play_until(lambda: me.screen.name == "tour" and me.device.store.loaded["tour"].run.coins >= 2)


def spending(me):
    _with_coins(me)
    me.press("b")


def the_swaps_menu_on_the_tour(me):
    _with_coins(me)
    _until(me, "swap")
    me.press("b")


def _travelling(me, **run):
    me.choose("ALL GAMES", "THE TOUR", "A NEW")
    _until(me, "tour")
    saved = me.device.store.loaded["tour"]
    vars(saved.run).update(passed=3, lives=2, coins=30, carried=["BOOMERANG", "DICE"], **run)
    saved.save()
    me.go_home()


def spending_on_the_road(me):
    _travelling(me)
    me.choose("CONTINUE")
    me.press("b")


def polishing(me):
    spending_on_the_road(me)
    me.choose("POLISH")


def the_swaps_menu_with_souvenirs(me):
    _travelling(me)
    me.choose("CONTINUE")
    _until(me, "swap")
    me.press("b")


def before_choosing_a_souvenir(me):
    _travelling(me, offered=["FAN", "RING", "TORCH"])
    me.choose("CONTINUE")
    me.press("b")


def making_room(me):
    before_choosing_a_souvenir(me)
    me.press("b", "a", "b", "b")


def the_tour_with_a_scrapbook(me):
    _travelling(me)
    me.choose("ALL GAMES", "THE TOUR")


def today(me):
    me.choose("ALL GAMES", "TODAY")
    _until(me, "today")


def the_menu_of_the_days_result(me):
    today(me)
    me.choose("THE DEAL")
    me.tapping = True
    _until(me, "result")
    me.press("b")


def today_when_it_is_done(me):
    the_menu_of_the_days_result(me)
    me.go_home()
    today(me)


def today_with_no_clock(me):
    me.device.app.context.clock_date = str
    today(me)


def today_after_a_gap(me):
    for number in (1, 2):
        SavedDays.load(me.device.store).note(date(2020, 1, number), Day(puzzle="solved"))
    today(me)


def a_tour_under_way(me):
    me.choose("ALL GAMES", "THE TOUR", "A NEW")
    _until(me, "tour")
    me.go_home()
    me.choose("ALL GAMES", "THE TOUR")


def home_on_the_tour(me):
    a_tour_under_way(me)
    me.go_home()


def a_named_rule_set(me):
    me.choose("MORE", "HOUSE RULES", "SAVE WITH")
    me.spell("OURS")


def asking_about_a_laborer(me):
    me.choose("HELP", "REFEREE", "VILLAGE", "CAN THIS")
    me.find("GO ON")
    while not me.has_row("STANDING FOR"):
        me.press("left")


def the_settings_after_a_restore(me):
    me.press("a", "a", "a")
    me.go_home()
    me.choose("MORE", "SETTINGS", "RESTORE FROM CARD")
    while not me.has_row("REPLACE"):
        me.press("a")
        me.settle()
    me.choose("REPLACE")
    me.go_home()
    me.choose("MORE", "SETTINGS")


def _a_round(me, game="VILLAGE"):
    me.choose("KEEP SCORE", game)
    _until(me, "scores")


def the_mayors_rule_at_a_real_table(me):
    _a_round(me)
    me.press("a", "a", "a")


def a_sheets_menu(me):
    the_mayors_rule_at_a_real_table(me)
    me.choose("DRAW ONE")
    me.press("a", "b")
    me.choose("WHO FORGOT")
    me.press("a", "a", "b")


def a_sheets_extras(me):
    a_sheets_menu(me)
    me.choose("MORE")


def changing_a_rule(me):
    a_sheets_menu(me)
    me.choose("MORE", "CHANGE OR REPEAL", "1.")


def the_menu_of_a_night_of_idiot(me):
    _a_round(me, "IDIOT")
    me.press("a", "b")
    me.choose("MORE")


def the_end_of_a_night_of_idiot(me):
    _a_round(me, "IDIOT")
    me.press("a", "b")
    me.choose("END THE")
    me.press("a", "b")


def a_round_of_any_game(me):
    me.choose("KEEP SCORE", "ANY GAME", "START")
    _until(me, "scores")
    me.press("b")


def a_round_in_the_grid(me):
    a_sheets_menu(me)
    me.choose("ALL ROUNDS")
    me.press("a", long=True)


def a_gap_in_the_grid(me):
    a_sheets_menu(me)
    me.choose("MORE", "SOMEONE JOINS", "SOMEONE UNNAMED")
    me.press("b")
    me.choose("ALL ROUNDS")
    me.press("up", "a")


def a_tie(me):
    me.choose("KEEP SCORE", "POINTS")
    me.press("left", "b")  # so that the first two places score alike
    me.go_home()
    _a_round(me)
    me.press("b")
    me.choose("END THE")
    me.press("a")


def the_menu_after_a_tie(me):
    a_tie(me)
    me.choose("OR SHARE")
    me.press("b")


def _a_filed_game(me):
    _a_round(me)
    me.press("b")
    me.choose("END THE")
    _until(me, "score")


def a_past_game(me):
    _a_filed_game(me)
    me.choose("PAST GAMES")
    me.press("a")


def a_deleted_game(me):
    a_past_game(me)
    me.choose("DELETE IT")
    me.press("a")


def a_sheet_after_a_deleted_game(me):
    a_deleted_game(me)
    me.go_home()
    _a_round(me)
    me.press("b")
    me.choose("MORE")


def the_league(me):
    _a_filed_game(me)
    me.choose("LEAGUE")


def a_merged_player(me):
    me.choose("KEEP SCORE", "PLAYERS", "ANN", "MERGE", "BEA")
    me.press("a")
    me.go_home()
    me.choose("KEEP SCORE", "PLAYERS", "BEA")


def who_is_playing(me):
    me.press("right", "a")


def saves_with_no_name(me):
    Holders.of(me.device.store).hand_to("somebody who was lost with the roster")
    me.press("a", "a")
    me.go_home()
    me.press("right", "left")


def the_teams(me):
    me.choose("KEEP SCORE", "ANY GAME", "TEAMS")


def the_teams_once_there_are_some(me):
    the_teams(me)
    me.press("down", "right")


def a_latecomer_to_a_team(me):
    me.choose("KEEP SCORE", "ANY GAME")
    me.set("PLAYERS", 4)
    me.choose("TEAMS", "PARTNERS")
    me.press("b")
    me.choose("START")
    me.press("b")
    me.choose("MORE", "SOMEONE JOINS", "SOMEONE UNNAMED")


def the_settings_with_no_clock(me):
    me.device.app.context.clock_date = str
    me.choose("MORE", "SETTINGS")


def a_question_about_a_file(me):
    me.choose("MORE", "SETTINGS", "IMPORT FROM")
    me.device.wait(1000)


def what_a_file_adds(me):
    a_question_about_a_file(me)
    for _ in range(2):
        me.press("a")
        me.device.wait(1000)


def _an_import(me):
    what_a_file_adds(me)
    me.choose("ADD")
    me.device.wait(1000)
    me.go_home()


def the_settings_after_an_import(me):
    _an_import(me)
    me.choose("MORE", "SETTINGS")


def a_league_of_many_games(me):
    _an_import(me)
    me.choose("KEEP SCORE", "LEAGUE")
    me.device.wait(1000)


def _a_table_of_phones(me, game="IDIOT"):
    me.device.app.context.is_the_handheld = True
    me.choose("WITH FRIENDS", "ON OUR PHONES")
    me.press("b")
    me.set("GAME", game)
    return [me.device.relay.phone(lambda: me.device.wait(60)).join(name) for name in ("Ed", "Flo")]


def the_menu_of_a_table_of_phones(me):
    _a_table_of_phones(me)
    me.set("BOTS", 1)


def the_menu_of_a_village_on_phones(me):
    _a_table_of_phones(me, "VILLAGE")


def who_plays_on_the_device(me):
    _a_table_of_phones(me)
    me.choose("I PLAY ON")


def the_menu_during_a_game_on_phones(me):
    _a_table_of_phones(me)
    me.press("b", "a", "b")


def the_menu_under_a_typed_rule(me):
    phones = _a_table_of_phones(me, "VILLAGE")
    me.choose("I PLAY ON", "ANN")
    table = me.screen
    me.press("a")
    table.party.game.evening.typed_rules.append("Hum")
    while not may_choose(me.screen):
        me.device.wait(500)
        [phone.play() for phone in phones if phone.state["legal"]]
    me.press("b")


def the_typed_rules(me):
    the_menu_under_a_typed_rule(me)
    me.choose("CALL SOMEONE OUT")


def who_broke_a_typed_rule(me):
    the_typed_rules(me)
    me.press("a")


def the_network_of_a_phone_beside_the_device(me):
    me.device.app.context.is_the_handheld = True
    me.choose("MORE", "SETTINGS", "USE A PHONE")
    me.press("a")


def a_doubtful_battery(me):
    app = me.device.app
    app.open(IsThereABattery(Battery("pisugar2", app.context.settings, 0)))
    me.press("left")


def a_visitors_menu(me):
    me.restart(mode="kiosk")
    me.press("a")
    me.press("b", long=True)


def a_visitors_menu_in_village_idiot(me):
    me.device.app.context.settings["kiosk.game"] = "village"
    a_visitors_menu(me)


def a_visitors_result(me):
    me.restart(mode="kiosk")
    me.tapping = True
    me.play_until(lambda: me.has_row("SIGN THE BOARD"))


def the_operators_menu(me):
    a_visitors_menu(me)
    me.choose("OPERATOR")
    me.press(*CODE.split())


CORNERS = [
    way
    for name, way in list(globals().items())
    if name[0] != "_" and getattr(way, "__module__", "") == __name__
]
