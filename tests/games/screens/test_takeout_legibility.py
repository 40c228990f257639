"""Takeout can be read: a meal shows its tastes, no word is cut, and every word stands out."""

import dataclasses
import itertools
import re
from collections import Counter

import pytest
from msgspec.structs import replace

from kitchen.games.takeout.guide import GUIDE
from kitchen.games.takeout.input.cursor import PILES
from kitchen.games.takeout.types import moves
from kitchen.host.frames import Curtain, Option
from kitchen.text.canvas import Canvas
from kitchen.ui.themes import WITH_ART
from kitchen.ui.widgets.advice import draw_advice
from tests.helpers import advice, finished, rules_of_game, start, told, view
from tests.legibility import ROOMS, UPRIGHT_ROOMS, drawings, drawn, faint_words, rows_of
from tests.strict_canvas import LONG_NAMES, watch
from tests.ui.screens.driver import playing, watching

LARGEST_HAND = 12
# Once a kind of choice has been seen a few times, only one in this many is drawn.
EVERY = 7


def show(table, session, **changes):
    """Puts the session's position on the table, as the player to move sees it."""
    seat, codec = session.native.to_move or 0, rules_of_game(session).codec
    own = {
        "number": table.frame.number + 1,
        "viewer": seat,
        "view": view(session, seat),
        "events": told(session, seat),
        "legal": {codec.move(action): "" for action in session.native.legal_actions(seat)},
        "is_over": session.native.to_move is None,
        "curtain": None,
        "notice": None,
    }
    table.frame = dataclasses.replace(table.frame, **own | changes)
    table.set_position(table.frame)


def choices(table):
    """Leads the cursor through each action's questions and each pile, and stops at each."""
    cursor, hand = table._cursor, table._cursor.hand()
    cursor.cancel()
    if question := cursor.chooser.question():
        yield f"pick from {table.frame.view.playing.spot.pile}"
        return
    yield "turn"
    for card in {card.effect: card for card in hand if card.effect}.values():
        cursor.at = hand.index(card)
        yield "turn"
        if cursor.chooser.playable(card):
            cursor.choose()
        while question := cursor.chooser.question():
            cursor.at = len(question.answers) - 1
            yield f"{card.effect} {question.part}"
            cursor.choose()
    for row in range(1, len(cursor.rows())):
        cursor.browse(row)
        cursor.step(-1)
        yield "browsing"
    cursor.cancel()


@drawings
@pytest.mark.parametrize(("seats", "pack"), [(2, None), (3, None), (4, None), (4, "street-food")])
async def test_no_word_of_a_game_is_cut_or_faint(launch, monkeypatch, seats, pack, art):
    session = start("takeout", ",".join(LONG_NAMES[:seats]), seats, pack, hand_size=LARGEST_HAND)
    looks, faint, met = (
        itertools.cycle(itertools.product(WITH_ART, ROOMS + UPRIGHT_ROOMS)),
        {},
        Counter(),
    )
    async with launch(playing(session), art=art) as driver:
        faults, table = watch(monkeypatch), driver.page.table
        for step in itertools.count():
            show(table, session)
            for phase in choices(table):
                met[phase] += 1
                if met[phase] <= 3 or (step + met[phase]) % EVERY == 0 or table.frame.is_over:
                    theme, room = next(looks)
                    canvas = drawn(table, room, art, theme)
                    faint |= faint_words(canvas) if art else {}
            if table.frame.is_over:
                break
            session.native.apply(session.action(advice(session)), None)
        recap = [entry.text for entry in told(session, "public")]
        driver.page.curtain._frame = dataclasses.replace(table.frame, curtain=Curtain(1, recap))
        for theme, room in itertools.product(WITH_ART, ROOMS):
            canvas = drawn(driver.page.curtain, room, art, theme)
            faint |= faint_words(canvas) if art else {}
    printed = {"chopsticks dish", "dabao dish", "ganbei give", *["phrasebook dish"] * (seats > 2)}
    assert ({"pick from meal", "pick from hand"} if pack else printed) <= {*met}
    assert (sorted(faults), faint) == ([], {})


@drawings
async def test_no_word_of_a_hint_or_a_refusal_is_cut_or_faint(launch, monkeypatch, art):
    players = f"{LONG_NAMES[0]},bot:medium,bot:easy,bot:medium"
    session, faint = start("takeout", players, hand_size=LARGEST_HAND, bot_budget=50), {}
    async with launch(playing(session), art=art) as driver:
        faults, table = watch(monkeypatch), driver.page.table
        for keys in ("h", "kd", "h"):
            await driver.press(*keys)
            assert table.frame.notice
            for theme, room in itertools.product(WITH_ART, ROOMS + UPRIGHT_ROOMS):
                table.next_option()
                canvas = drawn(table, room, art, theme)
                faint |= faint_words(canvas) if art else {}
    assert (sorted(faults), faint) == ([], {})


@pytest.mark.parametrize("room", [(80, 6), (80, 8), (118, 11), (160, 15)])
def test_the_coachs_longest_move_and_reason_are_shown_whole(room):
    words = (
        f"Ganbei: swap Sweet & Sour Pork for {LONG_NAMES[1]}'s Soy Sauce Chicken, "
        "then serve Kung Pao Chicken, then discard Chinese Phrasebook"
    )
    reason = f"It gives you salty and spicy, and leaves {LONG_NAMES[1]} two tastes from a win."
    canvas = Canvas(*room)
    draw_advice(canvas, [Option((), chance, words, reason) for chance in (0.5, 0.4, 0.3)], 2)
    text = " ".join(" ".join(rows_of(canvas)).replace("│", " ").split())
    assert all(part in text for part in (words, reason, "A 50%", "B 40%", "▸C 30%"))


@drawings
async def test_no_word_of_the_lesson_is_cut(launch, monkeypatch, art):
    faults = watch(monkeypatch)
    async with launch(
        lambda home: home.start_guide(home.games["takeout"], "Takeout"), art=art
    ) as driver:
        await driver.press("k", "enter")
        page = driver.page
        for lesson in (*(lesson.text for lesson in GUIDE.lessons), GUIDE.farewell):
            canvas = Canvas(80, 2)
            frame = dataclasses.replace(page.frame, lesson=lesson)
            monkeypatch.setattr(type(page), "frame", frame)
            page._paint_guide(canvas)
            page._guide._replace(canvas)
    assert sorted(faults) == []


@drawings
async def test_no_word_of_a_replay_is_cut(launch, monkeypatch, art):
    whole = finished("takeout", "medium,easy,medium,easy", hand_size=LARGEST_HAND)
    faults = watch(monkeypatch)
    async with launch(watching(whole), art=art) as driver:
        await driver.press("space")
        for key in "5v9":
            await driver.press(key)
            for width, height in ROOMS:
                drawn(driver.page.table, (width, height - 1), art)
    assert sorted(faults) == []


def meal_text(canvas, seat):
    """The words on the part of the picture that a click on this seat's meal would hit."""
    columns, rows, _ = next(spot for spot in canvas.hotspots if spot[2] == f"click_meal({seat})")
    return "\n".join(
        row[columns.start : columns.stop] for row in rows_of(canvas)[rows.start : rows.stop]
    )


@drawings
@pytest.mark.parametrize("seats", [2, 3, 4])
async def test_every_dish_shows_its_tastes_and_a_chosen_one_its_name(
    launch, monkeypatch, seats, art
):
    session = start("takeout", ",".join(LONG_NAMES[:seats]))
    tastes = ["sweet", "sour salty", "spicy", "sweet bitter", "", "salty spicy", "sweet"]
    first = view(session).table[0]
    dishes = tuple(
        replace(first, card=at, name=f"Soy Sauce Dish {at}", chinese="", tastes=(*words.split(),))
        for at, words in enumerate(tastes)
    )
    async with launch(playing(session), art=art) as driver:
        faults, table, seen = watch(monkeypatch), driver.page.table, view(session, 0)
        for count, room in itertools.product((2, 4, len(dishes)), ROOMS):
            meal = dishes[:count]
            has = (*{taste for dish in meal for taste in dish.tastes},)
            players = [replace(player, meal=meal, tastes=has) for player in seen.players]
            show(table, session, view=replace(seen, players=(*players,)))
            canvas = drawn(table, room, art)
            assert "all six tastes" in rows_of(canvas)[0]
            for seat in range(seats):
                text = meal_text(canvas, seat)
                # A meal that is laid out as cards has one taste on each line.
                joint = r"[\s\S]+" if "╭" in text else r"\+"
                for dish in meal:
                    assert re.search(joint.join(dish.tastes) or "no taste", text), text
                assert re.search(r"\(\W?\w? ?cold\)|(Needs|AWAY)[\s\S]*cold", text), text
            table._cursor.browse(PILES + seats - 1)
            table._cursor.at = 1
            assert meal[1].name in meal_text(drawn(table, room, art), seats - 1)
    assert sorted(faults) == []


@drawings
async def test_the_dish_about_to_be_stolen_is_named_in_its_meal(launch, art):
    session = start("takeout", "Ana,Bo,Cy,Di", 4, hand_size=LARGEST_HAND)
    async with launch(playing(session), art=art) as driver:
        table = driver.page.table
        while True:
            show(table, session)
            steals = [move for move in table.frame.legal if isinstance(move, moves.Chopsticks)]
            if steals and len(table.frame.view.players[steals[0].seat].meal) > 1:
                break
            session.native.apply(session.action(advice(session)), None)
        cursor, victim = table._cursor, steals[0].seat
        cursor.at = [card.card for card in cursor.hand()].index(steals[0].card)
        cursor.choose()
        if cursor.is_aiming:
            cursor.point_at_meal(victim)
        for dish in table.frame.view.players[victim].meal:
            text = meal_text(drawn(table, ROOMS[0], art), victim)
            assert re.search(rf"▸([a-z+ ]+ )?{re.escape(dish.name)}", text), text
            cursor.step(1)
