import asyncio
import re
import shutil

import pytest
from textual.app import App

from kitchen import games
from kitchen.games.takeout.types.events import Drew
from kitchen.storage import lobby_state, settings
from tests.games.screens import test_point_chef, test_takeout
from tests.helpers import (
    GAMES,
    SAMPLES,
    advice,
    events,
    files_in,
    finished,
    load_settings,
    midway,
    shelve,
    start,
    view,
)
from tests.secrets import SEED, secrets_in
from tests.ui.screens.catalogue import SCREENS
from tests.ui.screens.driver import playing


def lobby(name, rules=None):
    return lambda home: home.show_lobby(home.games[name], None, rules)


async def go_to_row(driver, name):
    await driver.press_until("down", lambda: driver.page.focused.name == name)


async def test_the_lobby_is_remembered_and_starts_again_in_two_keys(launch):
    async with launch() as driver:
        await driver.choose("Takeout")
        await driver.press("n", *"[/b]?", "enter", "b", "r")
        await go_to_row(driver, "hand_size")
        await driver.press("right", "enter")
        assert "house rules (1 changed)" in driver.text
        await driver.press("enter")
        first = driver.session.facts
        assert first.players == ("[/b]?", "bot:medium", "bot:medium")
        assert (first.rules["hand_size"], "[/b]" in driver.text) == ("6", True)
    async with launch() as driver:
        await driver.write(b"a\r")
        assert driver.session.facts == first
    assert len(files_in("saves")) == 2


async def test_a_name_is_asked_once_and_used_in_every_game_lesson_and_drill(launch):
    async with launch(lobby("takeout")) as driver:
        assert "What is your name?" in driver.text
        await driver.write(b"Zelda\r")
    for name in GAMES:
        async with launch(lobby(name)) as driver:
            await driver.press("enter")
            assert "Zelda" in driver.session.facts.players
    async with launch() as driver:
        for entry in ("Lesson        Server", "Drill"):
            driver.app.show_menu()
            await driver.settle()
            await driver.choose("Learn")
            await driver.choose(entry)
            assert "Zelda" in driver.session.facts.players


async def test_the_lobby_works_by_mouse_and_takes_a_name_from_an_input_method(launch, named):
    async with launch(lobby("point-chef")) as driver:
        await driver.click("add friend")
        await driver.write(b"\x1b[0;;20320:22909:19990:30028:21834u\r")
        for label in ("Tapas", "Enter start"):
            await driver.click(label)
        assert driver.session.facts.players == ("Ana", "你好世界啊")
        assert "Tapas" in driver.page.frame.pack


async def test_a_player_walks_to_a_role_adds_a_friend_and_picks_a_level(launch, named):
    async with launch(lobby("dinner-rush")) as driver:
        await driver.press("right", "right", "f", *"ana", "enter")
        assert "ana is at the table already" in driver.text
        await driver.press(*["backspace"] * 3, *"Bo", "enter", "l", "down", "down", "enter")
        facts = driver.session.facts
        assert facts.players == ("Bo", "bot:hard", "bot:hard", "Ana")
        assert (facts.rules["level"], facts.rules["notes"]) == ("full-house", "off")


async def test_the_lobby_keeps_every_rule_of_the_command_line(launch, named):
    rules = start("dinner-rush", "A,B", practice="kitchen", timer=33).facts.rules
    async with launch(lobby("dinner-rush", rules)) as driver:
        await driver.press("enter")
        assert driver.session.facts.rules == rules
    assert "practice" not in lobby_state.load().lobbies["dinner-rush"].rules


async def test_the_lobby_says_why_a_game_cannot_start(launch):
    lobby_state.save(
        lobby_state.LobbyState(lobbies={"takeout": lobby_state.Choices(["Ana", "Ana"], "gone", {})})
    )
    async with launch(lambda home: home.show_lobby(home.games["takeout"])) as driver:
        await driver.press("enter")
        assert 'Two players are called "Ana"' in driver.text


@pytest.mark.parametrize("name", GAMES)
async def test_the_guide_is_offered_once(launch, named, name):
    async with launch() as driver:
        await driver.choose(games.find(name).title)
        await driver.press("y", "space")
        assert driver.page.frame.lesson.startswith("1/")
    async with launch() as driver:
        await driver.choose(games.find(name).title)
        assert driver.page_name == "LobbyPage"


@pytest.mark.parametrize(
    ("name", "player"), [("takeout", test_takeout), ("point-chef", test_point_chef)]
)
async def test_all_of_each_lesson_is_on_screen(launch, name, player):
    (guide,) = games.find(name).guides().values()
    async with launch(lambda home: home.start_guide(home.games[name])) as driver:
        while True:
            lesson = driver.page.frame.lesson
            assert all(word in driver.text for word in driver.page.table.with_keys(lesson).split())
            if lesson == guide.farewell:
                break
            await player.play_by_keys(driver, advice(driver.session))


async def test_damaged_files_never_stop_the_menu(launch, home):
    shelve(start("takeout", "Ana,Bo"), "saves")
    for name in ("saves/zz.json", "lobby.json", "settings.toml"):
        (home / name).write_text('{"format":"kitchen-save"', "utf-8")
    async with launch() as driver:
        assert "settings.toml: line 1: This is not TOML" in driver.warnings[0]
        driver.app.clear_notifications()
        await driver.settle()
        assert "Takeout, with Ana, Bo" in driver.text
        await driver.choose("Saved games")
        await driver.choose("Damaged")
        assert "truncated" in driver.text


async def test_settings_take_effect_are_stored_and_refuse_a_conflict(launch):
    async with launch() as driver:
        await driver.choose("Settings")
        await driver.press("right")
        assert driver.app.theme == "light"
        await driver.click("call ticket 1")
        await driver.press("z")
        await driver.click("call ticket 2")
        await driver.press("z")
        assert "Z is already the key for call" in driver.text
        await driver.press("enter", "\x1b[57441;2u", "\x1b[99;2;67u")
    stored = load_settings()
    assert (stored["theme"], stored.keys["dinner-rush.call_2"]) == ("light", "c")


async def test_a_moved_key_works_and_the_footer_and_help_show_it(launch):
    settings.path().write_text(
        'bot_pace = "instant"\n[keys.takeout]\ndraw_kitchen = ","\ndraw_table = "k"', "utf-8"
    )
    session = start("takeout", "Ana,bot:hard")
    async with launch(playing(session)) as driver:
        assert ", Kitchen  K Table" in driver.text
        await driver.press("t", "?")
        assert (",, K" in driver.text, view(session).has_drawn) == (True, False)
        await driver.press("escape", ",")
        assert events(session, Drew)[-1] == Drew(0)


async def test_the_command_palette_runs_what_a_key_would(launch):
    session = start("takeout", "Ana,bot:easy")
    async with launch(playing(session)) as driver:
        await driver.press("ctrl+p")
        assert all(title in driver.text for title in ("Discard", "Undo", "Help", "Quit"))
        await driver.write(b"z\x7f\x1b[6~KITCHEN draw\r")
        assert view(session).has_drawn


@pytest.mark.parametrize(
    ("keys", "page"),
    [
        ("y", "Menu"),
        ("enter", "Menu"),
        ("н", "Menu"),
        ("n", "Turn"),
        ("escape", "Turn"),
        ("right enter", "Turn"),
    ],
)
async def test_a_question_takes_letters_enter_and_escape(launch, keys, page):
    async with launch(playing(start("takeout", "Ana,bot:easy"))) as driver:
        await driver.press("escape", *keys.split())
        assert driver.page_name == f"{page}Page"


@pytest.mark.parametrize("keys", ["escape q", "ctrl+c y", "ctrl+q ctrl+q", "escape y q enter"])
async def test_there_are_several_ways_to_quit(launch, keys):
    async with launch(playing(start("takeout", "Ana,bot:easy"))) as driver:
        await driver.press(*keys.split())
        assert (driver.app._exit, len(files_in("saves"))) == (True, 1)


async def test_an_alphabet_that_kitchen_cannot_place_is_named_as_the_cause(launch):
    async with launch() as driver:
        await driver.press("ქ", "ქ")
        assert driver.warnings == [
            "ქ is not one of Kitchen's keys. Switch to a Latin keyboard layout."
        ]


@pytest.mark.parametrize("key", ["escape", "ctrl+q"])
async def test_no_question_promises_a_save_that_is_failing(launch, home, key):
    (home / "saves").write_text("a file is in the way", "utf-8")
    async with launch(playing(start("takeout", "Ana,bot:easy"))) as driver:
        await driver.press("k")
        assert [warning[:9] for warning in driver.warnings] == ["Not saved"]
        driver.app.clear_notifications()
        await driver.press(key)
        assert ("Not saved" in driver.text, "continue" in driver.text) == (True, False)


@pytest.mark.parametrize("name", GAMES)
async def test_no_secret_can_be_reached_from_a_screen_but_through_the_app(launch, name):
    async with launch(playing(start(name, "Ana,Bo", SEED))) as driver:
        assert secrets_in(driver.page, stop_at=(App, asyncio.AbstractEventLoop)) == []


async def test_scores_count_wins_and_mark_bots_and_assists(launch):
    for session, players in (
        (finished("takeout", "medium,random"), ["Ana", "bot:random"]),
        (finished("dinner-rush", auto_flip="on"), ["Bo", *["bot:hard"] * 3]),
    ):
        session.take_over(players)
        shelve(session, "finished")
    async with launch() as driver:
        await driver.choose("Scores")
        words = " ".join(driver.text.split())
        for score in ("Ana 1 of 1", "Random (bot) 0 of 1", "Bo + 3 bots", "with automatic flips"):
            assert score in words


async def test_the_lobby_takes_up_a_packs_house_rules_and_its_table_its_names(launch, home, named):
    (home / "packs").mkdir()
    shutil.copy(SAMPLES / "packs-1" / "themed.csv", home / "packs")
    async with launch(lobby("takeout")) as driver:
        for hand_size, limit in ((5, 200), (4, 77), (5, 200), (5, 200), (4, 77)):
            await driver.press("down", "r")
            assert re.search(rf"Hand size +{hand_size} .*\n +Turn limit +{limit} ", driver.text)
            await driver.press("enter")
        await driver.press("enter")
        assert driver.session.facts.rules["turn_limit"] == "77"
        assert "**Airlock**" in driver.page.explain()


async def test_a_key_that_one_screen_did_not_use_never_acts_on_the_next(launch):
    shelve(midway("dinner-rush", ["Ana", "Bo"]), "saves")
    async with launch() as driver:
        await driver.write(b"\x1b[5~l\r")
        assert driver.page_name == "ShiftPage"


async def test_keys_typed_after_a_yes_to_quitting_open_nothing(launch):
    async with launch() as player:
        await player.press("ctrl+q")
        opened = []
        player.app.open = opened.append
        await player.write(b"y\r")
        assert player.app.return_code == 0 and not opened


async def test_continue_and_saved_games_have_weeks(launch):
    shelve(start("takeout", "Ana,Bo"), "saves")
    async with launch(SCREENS["week"]()[0]) as driver:
        await driver.press("enter")
    async with launch() as driver:
        assert "Restaurant Week: Day 1" in driver.text
        await driver.choose("Saved games")
        assert re.search(r"Continue .* Week +Day 1.*\n.*Continue .* Takeout", driver.text)
        await driver.press("escape")
        await driver.choose("Continue")
        assert "Monday" in driver.text


def test_a_result_key_that_an_older_file_has_moved_onto_a_newer_one_still_works():
    settings.path().write_text('[keys.result]\nharder = "enter"\nreplay = "s"', "utf-8")
    stored = load_settings()
    keys = [stored.keys[f"result.{name}"] for name in ("again", "swap", "harder", "replay")]
    assert (stored.problems, keys) == ([], ["n", "", "enter", "s"])
