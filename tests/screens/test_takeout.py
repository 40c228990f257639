import re

import pytest

from kitchen import saves
from kitchen.engine import fields
from kitchen.games.takeout.view import View
from tests.helpers import start
from tests.screens.driver import playing

CURTAIN = "Pass the keyboard"


def whole(session):
    return session.view(View, "everything")


def assert_no_leak(driver, session, viewer):
    """No word or Chinese name on the screen belongs only to a card that `viewer` hasn't seen."""
    view = whole(session)
    held = [card for player in view.players for card in player.hand]
    known = " ".join(event.text for event in session.events(viewer))
    if viewer != "public":
        known += " ".join(card.name for card in view.players[viewer].hand)
    for card in held:
        if card.name not in known:
            assert card.chinese not in driver.text
            assert card.name not in driver.text


async def play_by_keys(driver, session, action):
    parts, view = fields(action), whole(session)
    names = {
        card.card: card.name
        for player in view.players
        for card in (*player.hand, *player.meal, *view.table)
    }

    async def pick(label, key="enter"):
        await driver.press_until(
            "right", lambda: re.search(rf"[.?]  {re.escape(label)}", driver.text)
        )
        await driver.press(key)

    if "card" not in parts:
        await driver.press("k" if parts["do"] == "draw_kitchen" else "t")
        return
    await pick(names[parts["card"]], "d" if parts["do"] == "discard" else "enter")
    if "Whose meal?" in driver.text:
        await pick(session.facts.titles[parts["seat"]])
    for part in ("dish", "give"):
        if part in parts:
            await pick(names[parts[part]])


@pytest.mark.parametrize(("players", "seed"), [("Ana,Bo,Cy,Di", 1), ("Ana,bot:hard,Cy", 2)])
async def test_a_whole_game_by_keys_leaks_nothing_at_any_handover(launch, players, seed):
    session, handovers = start("takeout", players, seed, bot_budget=50), 0
    async with launch(playing(session)) as driver:
        mover = None
        while (seat := session.core.to_move) is not None:
            if seat != mover:
                assert f"{CURTAIN} to {session.facts.titles[seat]}" in driver.text
                assert_no_leak(driver, session, "public")
                await driver.press(str(seat + 1))
                mover, handovers = seat, handovers + 1
            assert_no_leak(driver, session, seat)
            action, expected = session.advise("bot:medium").action, session.copy()
            expected.core.apply(action, None)
            await play_by_keys(driver, session, action)
            told = expected.events("everything")
            assert session.events("everything")[: len(told)] == told
        assert handovers > 5
        assert f"{session.facts.titles[session.core.winners[0]]} wins" in driver.text


async def reach_the_discard(driver, session):
    await driver.press(str(session.core.to_move + 1))
    while fields(action := session.advise("bot:medium").action)["do"] != "discard":
        await play_by_keys(driver, session, action)


async def test_a_doubled_or_held_key_never_lifts_the_curtain(launch):
    session = start("takeout", "Ana,Bo")
    lifting = str(2 - session.core.to_move)
    async with launch(playing(session)) as driver:
        await reach_the_discard(driver, session)
        await driver.press("d", "d", "enter", "enter", "space", after=0.03)
        assert CURTAIN in driver.text
        assert "discards" in driver.text
        await driver.press(lifting)
        assert CURTAIN not in driver.text


async def test_a_double_click_never_lifts_the_curtain(launch):
    session = start("takeout", "Ana,Bo")
    async with launch(playing(session)) as driver:
        await reach_the_discard(driver, session)
        await driver.click("discard  ")
        await driver.click("lift the curtain", after=0.2)
        assert CURTAIN in driver.text
        await driver.click("to see your hand")
        assert CURTAIN not in driver.text


async def test_an_undo_across_a_handover_drops_the_curtain(launch):
    session = start("takeout", "Ana,Bo", undo="free")
    first = session.core.to_move
    async with launch(playing(session)) as driver:
        await reach_the_discard(driver, session)
        await driver.press("d", str(2 - first), "u")
        assert f"{CURTAIN} to {session.facts.titles[first]}" in driver.text
        assert_no_leak(driver, session, "public")


async def test_each_action_is_saved_and_the_game_comes_back_behind_its_curtain(launch):
    session = start("takeout", "Ana,Bo")
    async with launch(playing(session)) as driver:
        await driver.press(str(session.core.to_move + 1), "k")
        assert saves.latest()[1].core.checksum == session.core.checksum
    async with launch() as driver:
        await driver.choose("Continue")
        assert CURTAIN in driver.text
        assert len(list(saves.shelved("saves"))) == 1


async def test_one_person_needs_no_curtain_and_can_play_by_mouse(launch):
    session = start("takeout", "Ana,bot:easy")
    async with launch(playing(session)) as driver:
        await driver.click("╲╱╲╱")
        food = next(card for card in whole(session).players[0].hand if card.tastes)
        for _ in range(2):
            if not whole(session).played_food:
                await driver.click(food.chinese)
        assert whole(session).players[0].meal == (food,)


async def test_a_refusal_a_hint_and_the_piles_are_shown(launch):
    session = start("takeout", "Ana,bot:easy", bot_budget=50)
    async with launch(playing(session)) as driver:
        await driver.press("k", "d")
        assert "Play a food or an action first (T6)" in driver.text
        await driver.press("h")
        assert re.search(r"Hint: .*\d+% to win", driver.text)
        await driver.press("tab")
        assert f"The Table, top first.  {whole(session).table[-1].name}" in driver.text
        await driver.press("tab")
        assert "Spent actions" in driver.text


async def test_every_card_of_a_big_hand_can_be_read_at_80_by_24(launch):
    session = start("takeout", "Ana,bot:easy,bot:easy,bot:easy", hand_size=12)
    async with launch(playing(session)) as driver:
        await driver.press("k")
        unread = {card.chinese for card in whole(session).players[0].hand}
        for _ in range(whole(session).players[0].hand_size):
            await driver.press("right")
            unread = {name for name in unread if name not in driver.text}
            assert {strip.cell_length for strip in driver.strips()} == {80}
        assert unread == set()


async def test_an_unwritable_folder_warns_and_play_goes_on(launch, home):
    (home / "saves").write_text("a file is in the way")
    session = start("takeout", "Ana,bot:easy")
    async with launch(playing(session)) as driver:
        await driver.press("k")
        assert [note.message[:9] for note in driver.app._notifications] == ["Not saved"]
        assert whole(session).has_drawn
