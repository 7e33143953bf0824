from tests.support.player import Person


def test_it_dims_then_blanks_and_the_waking_press_does_nothing_else():
    me = Person()
    bright = me.app.contrast
    assert me.do("wait:60000").app.contrast < bright
    assert me.app.lit
    assert not me.do("wait:120000").app.lit
    assert (me.do("a").app.lit, me.app.contrast, me.screen) == (True, bright, "home")


def test_a_waking_press_that_is_held_does_nothing_either():
    me = Person().do("a wait:180000 press:b wait:900 release:b")
    assert me.screen == "new game"


def test_long_idleness_powers_off_even_with_a_jammed_button():
    me = Person().do("press:down wait:1799999")
    assert not me.app.finished
    assert me.do("wait:1").app.finished


def test_the_menu_asks_before_it_powers_off():
    me = Person().choose("MORE", "POWER OFF")
    assert not me.app.finished
    assert me.do("a").app.finished


def test_settings_chosen_on_the_device_persist_and_win_over_the_config(tmp_path):
    me = Person(tmp_path, config={"brightness": 2, "blank_after": 45})
    me.on_the_handheld()
    me.choose("MORE", "SETTINGS").set("BRIGHTNESS", "5").set("SLEEP AFTER", "NEVER")
    me = me.restart().do("wait:900000")
    assert (me.app.contrast, me.app.lit) == (255, True)


def test_one_setting_moves_all_three_timers():
    me = Person().choose("MORE", "SETTINGS").set("SLEEP AFTER", "1 MIN")
    assert me.app.stack[0].timeouts()[:3] == (20, 60, 600)


def test_it_never_powers_off_if_the_config_says_so():
    me = Person(config={"power_off_after": 0}).choose("MORE", "SETTINGS").set("SLEEP AFTER", "1 MIN")
    assert me.app.stack[0].timeouts()[:3] == (20, 60, 0)


def test_a_setting_for_the_panel_or_the_buzzer_shows_only_on_the_handheld():
    me, rows = (
        Person(config={"buzzer.pin": 12}).choose("MORE", "SETTINGS"),
        {"BRIGHTNESS", "SOUND", "LEFT-HANDED"},
    )
    assert rows.isdisjoint(me.app.screen.labels())
    me.on_the_handheld()
    assert rows <= set(me.app.screen.labels())
