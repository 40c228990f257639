import pytest

from kitchen import games, memory, saves, settings
from tests.helpers import GAMES, TURN_GAMES, finished, start
from tests.screens import test_point_chef, test_takeout
from tests.screens.driver import playing


async def go_to_row(driver, key):
    await driver.press_until("down", lambda: getattr(driver.page.focused, "key", "") == key)


async def test_the_lobby_is_remembered_and_starts_again_in_two_keys(launch):
    async with launch() as driver:
        await driver.choose("Takeout")
        await driver.press("n", "right", "down", "down", *"[/b]")
        await go_to_row(driver, "hand_size")
        await driver.press("right", "enter", "k")
        first = driver.page.session.facts
        assert (first.players, first.rules["hand_size"]) == (
            ("[/b]", "bot:medium", "bot:medium"),
            "6",
        )
        assert "[/b]" in driver.text
    async with launch() as driver:
        await driver.press("a", "enter", "k")
        again = driver.page.session.facts
        assert (again.players, again.rules) == (first.players, first.rules)
    assert len(list(saves.shelved("saves"))) == 2


async def test_the_lobby_says_why_a_game_cannot_start(launch):
    memory.save(memory.Memory(lobbies={"takeout": memory.Choices(["Ana", "Ana"], "gone", {})}))
    async with launch(lambda app: app.show_lobby(games.find("takeout"))) as driver:
        await driver.press("enter")
        assert 'Two players are called "Ana"' in driver.text


@pytest.mark.parametrize("name", GAMES)
async def test_the_guide_is_offered_once(launch, name):
    async with launch() as driver:
        await driver.choose(games.find(name).title)
        await driver.press("y", "space")
        assert "1/" in driver.page.table.scene.lesson
    async with launch() as driver:
        await driver.choose(games.find(name).title)
        assert driver.page_name == "LobbyPage"


@pytest.mark.parametrize("name", TURN_GAMES)
async def test_a_guided_game_reaches_its_last_lesson_with_all_of_each_on_screen(launch, name):
    info = games.find(name)
    guide = info.part("guide").GUIDE
    session = info.start(guide.players, guide.rules, seed=guide.seed)
    assert session.core.to_move == 0
    async with launch(playing(session, guided=True)) as driver:
        while True:
            lesson = driver.page.table.scene.lesson
            assert all(word in driver.text for word in lesson.split())
            if lesson == guide.farewell:
                break
            action = session.advise("bot:medium").action
            if name == "takeout":
                await test_takeout.play_by_keys(driver, session, action)
            else:
                await test_point_chef.play_by_keys(driver, action)


async def test_damaged_files_never_stop_the_menu(launch, home):
    saves.Autosave("takeout").write(start("takeout", "Ana,Bo"))
    for name in ("saves/zz.json", "lobby.json", "settings.toml"):
        (home / name).write_text('{"format":"kitchen-save"')
    async with launch() as driver:
        assert "Takeout, with Ana, Bo" in driver.text
        assert "settings.toml: This is not TOML" in next(iter(driver.app._notifications)).message
        driver.app.clear_notifications()
        await driver.choose("Saved games")
        await driver.choose("Damaged")
        assert "truncated" in driver.text


async def test_settings_take_effect_are_stored_and_refuse_a_conflict(launch):
    async with launch() as driver:
        await driver.choose("Settings")
        await driver.press("right")
        assert driver.app.theme == "light"
        await go_to_row(driver, "throw")
        await driver.press("enter", "z")
        assert "Z is already the key for flip" in driver.text
        await driver.press("enter", "b")
    assert (settings.load()["theme"], settings.load().keys["throw"]) == ("light", "b")


async def test_scores_count_wins_and_mark_bots_and_assists(launch):
    for session, players in (
        (finished("takeout", "medium,random"), ["Ana", "bot:random"]),
        (finished("dinner-rush", auto_flip="on"), ["Bo", *["bot:hard"] * 3]),
    ):
        session.take_over(players)
        saves.Autosave(session.facts.game).write(session, final=True)
    async with launch() as driver:
        await driver.choose("Scores")
        words = " ".join(driver.text.split())
        for score in ("Ana 1 of 1", "Random (bot) 0 of 1", "Bo + 3 bots", "assists: auto_flip=on"):
            assert score in words
