import re
from collections import Counter

import pytest

from kitchen.games.takeout.types import moves
from tests.helpers import advice, finished, start, told, view
from tests.ui.screens.driver import click_bytes, playing, watching

CURTAIN = "Pass the keyboard"


def assert_no_leak(driver, session, viewer):
    """No word or Chinese name on the screen belongs only to a card that `viewer` hasn't seen."""
    players = view(session).players
    known = " ".join(entry.text for entry in told(session, viewer))
    if viewer != "public":
        known += " ".join(card.name for card in players[viewer].hand)
    for card in (card for player in players for card in player.hand if card.name not in known):
        assert card.chinese not in driver.text
        assert card.name not in driver.text


async def play_by_keys(driver, move):
    seen = view(driver.session)
    names = {
        card.card: card.name
        for player in seen.players
        for card in (
            *player.hand,
            *player.meal,
            *seen.table,
            *(seen.playing.choices if seen.playing else ()),
        )
    }

    async def pick(label, key="enter"):
        await driver.press_until(
            "right", lambda: re.search(rf"[.?]  {re.escape(label)}", driver.text)
        )
        await driver.press(key)

    if not hasattr(move, "card"):
        await driver.press("k" if move == moves.DrawKitchen() else "t")
        return
    await pick(names[move.card], "d" if isinstance(move, moves.Discard) else "enter")
    if isinstance(move, moves.Use | moves.Pick):
        if "on whom?" in driver.text:
            await pick(driver.session.facts.titles[move.seat])
        return
    if "Whose meal?" in driver.text:
        await pick(driver.session.facts.titles[move.seat])
    # A question with one answer is not asked.
    for part, question in (("dish", "which dish?"), ("give", "which of yours?")):
        if question in driver.text:
            await pick(names[getattr(move, part)])


@pytest.mark.parametrize(("art", "pack"), [(False, None), (True, None), (True, "street-food")])
async def test_a_whole_game_by_keys_leaks_nothing_at_any_handover(launch, art, pack):
    session, handovers = start("takeout", "Ana,bot:hard,Cy", 2, pack), 0
    async with launch(playing(session), art=art, motion=art) as driver:
        mover = None
        while (seat := session.native.to_move) is not None:
            if seat != mover:
                assert f"{CURTAIN} to {session.facts.titles[seat]}" in driver.text
                assert_no_leak(driver, session, "public")
                await driver.press(str(seat + 1))
                mover, handovers = seat, handovers + 1
            assert_no_leak(driver, session, seat)
            move, expected = advice(session), session.copy()
            expected.native.apply(session.action(move), None)
            await play_by_keys(driver, move)
            assert told(session)[: len(told(expected))] == told(expected)
        assert handovers > 5
        assert f"{session.facts.titles[session.native.winners[0]]} wins" in driver.text


async def reach_the_discard(driver, session):
    await driver.press(str(session.native.to_move + 1))
    while not isinstance(advice(session), moves.Discard):
        await play_by_keys(driver, advice(session))


async def test_a_doubled_or_held_key_never_lifts_the_curtain(launch):
    session = start("takeout", "Ana,Bo")
    lifting = str(2 - session.native.to_move)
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
        await driver.click("to see your hand", after=0.2)
        assert CURTAIN in driver.text
        await driver.click("to see your hand")
        assert CURTAIN not in driver.text


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_one_person_needs_no_curtain_and_can_play_by_mouse(launch, art):
    session = start("takeout", "Ana,bot:hard")
    async with launch(playing(session), art=art) as driver:
        await driver.click_on("draw_kitchen")
        food = next(card for card in view(session).players[0].hand if card.tastes)
        for _ in range(2):
            if not view(session).played_food:
                await driver.click_on(f"click_card({view(session).players[0].hand.index(food)})")
        assert view(session).players[0].meal == (food,)


async def test_a_refusal_a_hint_and_the_piles_are_shown(launch):
    session = start("takeout", "Ana,bot:hard", bot_budget=50)
    async with launch(playing(session)) as driver:
        await driver.press("k", "d")
        assert "Play a food or an action first (T6)" in driver.text
        await driver.press("h")
        assert re.search(r"▸A +\d+%  \w", driver.text)
        await driver.press("tab")
        assert f"The Table, top first.  {view(session).table[-1].name}" in driver.text
        await driver.press("tab")
        assert "Spent cards" in driver.text


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_every_card_of_a_big_hand_can_be_read_at_80_by_24(launch, art):
    session = start("takeout", "Ana,bot:easy,bot:easy,bot:easy", hand_size=12)
    async with launch(playing(session), art=art) as driver:
        await driver.press("k")
        # With art, a name of two lines takes the place of the Chinese one.
        unread = {card.name if art else card.chinese for card in view(session).players[0].hand}
        for _ in range(view(session).players[0].hand_size):
            await driver.press("right")
            unread = {name for name in unread if name not in driver.text}
            assert {strip.cell_length for strip in driver.strips()} == {80}
        assert unread == set()


async def test_a_click_on_a_table_that_an_earlier_click_has_changed_is_dropped(launch):
    async with launch(playing(start("takeout", "Ana,bot:easy"))) as driver:
        await driver.write(click_bytes(29, 3) + click_bytes(19, 20))
        assert "Meal of Ana." in driver.text


async def test_a_russian_key_draws_and_a_bare_shift_leaves_a_hint_alone(launch):
    session = start("takeout", "Ana,bot:easy", bot_budget=50)
    async with launch(playing(session)) as driver:
        await driver.press("л", "h", "\x1b[57441;2u")
        assert (view(session).has_drawn, "▸A " in driver.text) == (True, True)


async def test_a_name_is_drawn_with_its_joiner(launch):
    async with launch(playing(start("takeout", "علی\u200cرضا,bot:easy"))) as driver:
        assert "علی\u200cرضا" in driver.text


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_the_spent_pile_shows_the_card_that_was_spent_last(launch, art):
    game, tops = finished("takeout", "medium,medium", 5), []
    async with launch(watching(game), (160, 50), art=art) as driver:
        await driver.press("space", "home")
        before = ()
        for _ in range(game.native.position):
            await driver.press("right")
            spent = driver.page.frame.view.spent
            if new := Counter(spent) - Counter(before):
                (top,) = new
                x, y = driver.place_of(f"Spent {len(spent)}")
                above = driver.text.splitlines()[y - (14 if art else 10) : y]
                assert any(top.name.split()[0] in row[x - 16 : x + 14] for row in above)
                tops.append(top.card)
            before = spent
    assert tops != sorted(tops)
