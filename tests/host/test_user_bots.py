"""Users' own bots, as `py:FILE.py:NAME`."""

import json
import re
from pathlib import Path

import pytest

import kitchen
from kitchen.api import user_bots
from kitchen.games import CATALOGUE
from kitchen.games.dinner_rush.week.weeks import Weeks
from kitchen.host.intents import Choose
from kitchen.host.multiplayer import plans
from kitchen.host.opening import Opener
from kitchen.server.room_server import new_room
from tests.helpers import GAME_UIS, SAMPLES, TURN_GAMES, files_in, load_settings, start
from tests.host.table import Table

BOTS = """
import pathlib, random
import kitchen

pathlib.Path("loaded").touch()
hard = kitchen.bot("hard", seed=1)

def chatty(seat):
    print("thinking")
    return random.choice(seat.legal_actions())

def broken(seat):
    return 1 / 0

def cheat(seat):
    return seat.action("Discard Dabao")

def idle(seat):
    return None

def hinted(seat):
    hint = next(station.hint for station in seat.view.stations if station.seat == seat.number)
    fields = hint and {name: getattr(hint, name) for name in hint.__struct_fields__}
    for action in seat.legal_actions():
        if hint and (action.kind, action.fields) == (hint.__struct_config__.tag, fields):
            return action

def flipper(seat):
    return None if seat.view.started else seat.action("Head Chef: flip the timer")
"""


@pytest.fixture(autouse=True)
def bots(home):
    Path("mine.py").write_text(BOTS, "utf-8")


@pytest.mark.parametrize("name", TURN_GAMES)
def test_it_plays_in_the_lab_repeatably_and_its_prints_spoil_nothing(cli, name):
    words = f"simulate {name} --players py:mine.py:chatty,bot:hard --games 6"
    assert cli(words, "--csv").out == cli(words, "--csv").out
    found = cli(words, "--json", "--threads", 1, "--save-game", 2, "game.json")
    assert json.loads(found.out)["wins"][1] >= 5
    assert "thinking" in found.err
    assert kitchen.load("game.json").is_over


def test_it_plays_in_compare(cli):
    found = cli(
        "compare takeout --players py:mine.py:chatty,bot:easy --sweep hand_size=5,3 --games 4 --json"
    )
    assert [row["games"] for row in json.loads(found.out)["variants"]] == [4, 4]


def test_a_built_in_bot_entered_as_a_users_earns_under_the_reaction_time(cli):
    words = "simulate dinner-rush --players py:mine.py:hard --games 1"
    assert json.loads(cli(words, "--rule", "shift=short", "--json").out)["median_dollars"] > 20


def test_a_head_chef_that_follows_its_hints_sells_dishes_in_a_level(cli):
    words = "simulate dinner-rush --games 1 --json --rule level=first-day --players"
    idle, hinted = (
        json.loads(cli(words, f"py:mine.py:{name},bot:hard,bot:hard,bot:hard").out)
        for name in ("idle", "hinted")
    )
    assert (idle["half_sold_share"], hinted["half_sold_share"]) == (0, 1)


def test_a_shift_that_nobody_begins_ends(cli):
    found = json.loads(cli("simulate dinner-rush --players py:mine.py:idle --games 1 --json").out)
    assert (found["losses"], found["decisions"]) == (1, 0)


def test_in_a_live_shift_its_tap_lands_after_a_persons_reaction_time():
    seated, scripts = user_bots.load(["py:mine.py:flipper", "Ana"])
    table = Table(Opener(CATALOGUE, scripts=scripts).new(start("dinner-rush", ",".join(seated))))
    table.send("resume")
    table.run_for(4, frame=0.01)
    ((tick, seat, _),) = json.loads(table.session.native.to_json())["moves"]
    assert (seat, 25 <= tick <= 28) == (0, True)


@pytest.mark.parametrize("command", ["simulate takeout --seed 5", "play takeout --plain --seed 5"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("broken", r'Traceback.*\n  File "mine.py", line \d+, in broken\n(.*\n)+ZeroDivisionError'),
        ("cheat", r'illegal action, "Discard Dabao": Draw a card first \(T5\)'),
        ("idle", "returned None, which is not an Action"),
    ],
)
def test_a_fault_is_reported_with_its_cause_its_seed_and_a_save(cli, command, name, cause):
    found = cli(command, "--players", f"py:mine.py:{name},bot:easy")
    assert (found.status, bool(re.search(cause, found.err))) == (1, True), found.err
    seed, path = re.search(r"seed is (\d+)\..*\n(.*)", found.err).groups()
    assert json.loads(Path(path).read_text("utf-8"))["seed"] == seed
    assert kitchen.load(path).to_move == 0


def test_a_save_runs_no_code_and_the_medium_bot_stands_in(cli):
    cli("play takeout --plain --seed 5 --players Ana,py:mine.py:chatty", typed="1\n" * 4)
    Path("loaded").unlink()
    (saved,) = files_in("saves")
    assert saved.facts.players == ("Ana", "bot:py:chatty")
    assert "mine.py" not in saved.native.to_json()
    assert "Medium bot" in cli("resume --plain", typed="1\n" * 8).out
    assert not Path("loaded").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate takeout --players py:mine.py,bot:easy", "py:FILE.py:NAME"),
        ("simulate takeout --players py:none.py:it,bot:easy", "no such file"),
        ("simulate takeout --players py:mine.py:random,bot:easy", "no function"),
        ("simulate takeout --players py:bad.py:it,bot:easy", "SyntaxError"),
    ],
)
def test_a_bot_that_cannot_be_seated_is_refused_with_the_cause(cli, words, cause):
    Path("bad.py").write_text("def it(", "utf-8")
    found = cli(words)
    assert (found.status > 0, cause in found.err) == (True, True), found.err


def test_the_frozen_save_of_a_users_bot_opens_whole():
    game = kitchen.load(SAMPLES / "save-2-own-bot.json")
    assert (game.is_over, game.checksum) == (True, 0x6EF920410714DDAF)


def test_it_sits_in_a_hosted_room(home):
    names, scripts = user_bots.load(["Guest 1", "py:mine.py:chatty"])
    plan = plans.new(Opener(CATALOGUE, scripts=scripts), start("takeout", ",".join(names)), [0])
    room = new_room(GAME_UIS, load_settings(), plan, None)
    host = plan.open(room.opener, ["Ana", names[1]])
    assert (host.scripts, host.session.facts.players[1]) == (scripts, names[1])


def test_it_works_a_week_and_the_medium_bot_stands_in_when_that_is_resumed():
    names, scripts = user_bots.load(["py:mine.py:flipper", "Ana"])
    campaign = Weeks().start(names, 1, {}, 1, False)
    table = Table(Opener(CATALOGUE, scripts=scripts).campaign(campaign))
    while interlude := table.frame.interlude:
        table.send(Choose(interlude.offers[0].key, interlude.title))
    table.send("resume")
    table.run_for(4)
    assert table.frame.view.started
    table.leave()
    resumed = Opener(CATALOGUE).campaign(Weeks().resume(campaign.path))
    assert [*resumed.session.facts.players][:2] == ["bot:medium", "Ana"]


def test_two_bots_each_get_the_helper_that_is_beside_them():
    for folder, place in (("v1", 0), ("v2", -1)):
        Path(folder).mkdir()
        Path(folder, "model.py").write_text(f"PLACE = {place}", encoding="utf-8")
        code = "import model\nplay = lambda seat: seat.legal_actions()[model.PLACE]"
        Path(folder, "bot.py").write_text(code, encoding="utf-8")
    _, bots = user_bots.load(["py:v1/bot.py:play", "py:v2/bot.py:play"])
    game = start("takeout", "Ana,Bo")
    chosen = [bot.ask(game, game.native.to_move) for bot in bots.values()]
    assert chosen == game.native.legal_actions(None)


def test_a_sweep_may_leave_it_without_a_seat(cli):
    players = "bot:hard,bot:hard,py:mine.py:idle"
    words = f"compare dinner-rush --players {players} --sweep players=2,3 --games 1 --threads 1"
    assert cli(words, "--rule", "shift=short").status == 0
