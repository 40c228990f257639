import importlib.metadata
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kitchen import games
from kitchen.storage import saves
from tests.helpers import COMMAND, GAMES, ROOT, TURN_GAMES, files_in, lane, start, told, view


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "needs a terminal"),
        ("play takeout --players Ana,Bo", "needs a terminal"),
        ("--bogus", "No such option"),
        ("play chess", "There is no game"),
        ("play point-chef --players A,B,C", "for 2 players, not 3"),
        ("play takeout --players Ana,,Bo", "A name needs 1 to 24"),
        ("play takeout --players Ana,bot:genius", "There is no bot"),
        ("play takeout --seed x", "--seed"),
        ("play takeout --rule undo", "KEY=VALUE"),
        ("play takeout --rule hand_size=99", "from 1 to 12"),
        ("play dinner-rush --plain", "no plain mode"),
        ("simulate takeout --players Ana,bot:easy", "Only bots"),
        ("simulate takeout --games 0", "--games"),
        ("simulate takeout --json --csv", "not both"),
        ("compare takeout", "2 to 32 variants"),
        ("resume", "no unfinished game"),
        ("replay nothing.json --verify", "Can't read it"),
        ("pack", "Missing command"),
    ],
)
def test_bad_input_gets_one_clear_line(cli, words, cause):
    outcome = cli(words)
    assert outcome.status != 0
    assert outcome.out == ""
    assert len(outcome.err.splitlines()) == 1
    assert cause in outcome.err


@pytest.mark.parametrize("words", ["--help", "--version", "simulate point-chef --games 2"])
def test_commands_without_a_screen_do_not_import_textual(words):
    command = [sys.executable, "-X", "importtime", "-m", "kitchen", *words.split()]
    imported = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "kitchen.cli" in imported
    assert "textual" not in imported


@pytest.mark.parametrize(("name", "count"), list(zip(GAMES, (36, 18, 19), strict=True)))
def test_the_rules_mark_each_rule_and_credit_the_designer(cli, name, count):
    text, info = cli("rules", name).out, games.find(name)
    marked = re.findall(r"\*\*[DCT](\d+)\*\* \((?:printed|reading|ours)\)", text)
    assert marked == [str(number) for number in range(1, count + 1)]
    assert info.designer in text
    assert all(f"`{rule.key}=" in text for rule in info.facts.house_rules)


@pytest.mark.parametrize("name", TURN_GAMES)
def test_a_plain_game_plays_to_its_end_through_a_pipe(cli, name):
    outcome = cli(
        f"play {name} --plain --ascii --players Ana,bot:medium --seed 2", typed="1\n" * 999
    )
    (saved,) = files_in("finished")
    winner = saved.facts.titles[saved.native.winners[0]]
    assert outcome.out.endswith(f"{winner} wins.\n")
    assert outcome.out.isascii()
    assert "\x1b" not in outcome.out


def test_a_plain_game_takes_hints_and_mistakes_and_resumes(cli):
    first = cli("play takeout --plain --players Ana,bot:hard --seed 1", typed="99\nhint\n1\nundo\n")
    for answer in ("not one of the choices", "Hint A: ", "can't be taken back", "Saved."):
        assert answer in first.out
    hands = re.findall("Your hand: .*", first.out + cli("resume --plain").out)
    assert hands[0] != hands[1] == hands[2]


def test_a_plain_walk_is_one_command(cli):
    saves.write(lane(), Path("lane.json"))
    out = cli("resume lane.json --plain", typed="a1 h3\nb1 c1\na1 d2\n").out
    assert "That is not one of the choices." in out
    assert "No worker that can move now is on b1." in out
    assert "Out: Waiter on d2" in out


def test_a_plain_game_can_be_resigned(cli):
    out = cli("play takeout --plain --players Ana,bot:easy --seed 1", typed="resign\n").out
    (saved,) = files_in("finished")
    assert (saved.facts.resigned, saved.native.winners) == ((0,), [1])
    assert "Easy bot wins" in out


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("takeout", "`hand_size=5` (printed)"),
        ("takeout", "`turn_limit=200` (ours)"),
        ("point-chef", "`meals=3` (printed)"),
        ("point-chef", "`lost_workers=gone` (reading)"),
        ("point-chef", "`head_chef=blocks` (ours)"),
    ],
)
def test_the_rules_say_where_each_default_comes_from(cli, name, line):
    out = cli("rules", name).out
    assert line in out
    assert "the printed game" not in out


def test_a_plain_game_shows_no_hand_before_its_owner_is_there(cli):
    session = start("takeout", "Ana,Bo")
    assert (
        "Your hand" not in cli("play takeout --plain --players Ana,Bo --seed 1", typed="1\n\n").out
    )
    shown = cli("play takeout --plain --players Ana,Bo --seed 1", typed="go\n").out
    seen = view(session)
    own, other = ({card.name for card in seen.players[seen.to_move ^ at].hand} for at in (0, 1))
    public = " ".join(entry.text for entry in told(session, "public"))
    assert {name for name in own | other if name in shown and name not in public} <= own


def test_control_codes_in_arguments_never_reach_the_terminal(cli):
    evil = "\x1b[2J\x07"
    for outcome in (
        cli("play takeout --plain --players", f"{evil}Ana,bot:easy"),
        cli("pack check", f"{evil}.toml"),
        cli("play", evil),
    ):
        assert "?[2J?" in outcome.out + outcome.err
        assert "\x1b" not in outcome.out + outcome.err


def test_a_long_line_is_refused_whole_and_no_part_of_it_is_played(cli):
    outcome = cli("play takeout --plain --players Ana,bot:hard --seed 1", typed=" " * 1001 + "1\n")
    assert "over the limit of 1,000 characters" in outcome.out
    assert not view(files_in("saves")[0]).has_drawn


def test_plain_answers_follow_the_keys_of_a_russian_keyboard(cli):
    assert (
        "Hint A: "
        in cli("play takeout --plain --players Ana,bot:easy --seed 1", typed="рште\n").out
    )


@pytest.mark.parametrize("name", ["علی\u200cرضا", "ශ්\u200dරී", "👩\u200d🍳", "สม\u200bชาย"])
def test_a_name_keeps_the_invisible_characters_of_its_writing(cli, name):
    assert f"{name}, holds" in cli("play takeout --plain --players", f"{name},bot:easy").out


@pytest.mark.parametrize("mark", "\u202e\u2067\u200f\u061c\x9b\u206e")
def test_a_name_loses_the_marks_that_turn_text_or_control_a_terminal(cli, mark):
    assert "A?na, holds" in cli("play takeout --plain --players", f"A{mark}na,bot:easy").out


@pytest.mark.parametrize("setting", ["PYTHONIOENCODING=latin-1", "LC_ALL=de_DE.ISO-8859-1"])
@pytest.mark.parametrize(
    "words",
    [
        "simulate dinner-rush --games 2",
        "simulate point-chef --games 2",
        "compare takeout --games 2 --sweep hand_size=4,5",
        "play takeout --plain --players Zoë,bot:easy",
        "rules point-chef",
        "play échecs",
    ],
)
def test_output_falls_back_to_ascii_where_the_encoding_is_short_of_unicode(setting, words):
    env = os.environ | dict([setting.split("=")])
    ran = subprocess.run([COMMAND, *words.split()], env=env, capture_output=True, input=b"")
    text = (ran.stdout + ran.stderr).decode("ascii")
    assert text
    assert not re.search(r"\\[ux]|\?\?|Traceback", text)


@pytest.mark.parametrize("encoding", ["", "cp1252", "ascii"])
def test_output_for_programs_is_utf_8_whatever_the_pipes_encoding(encoding):
    def run(words):
        env = os.environ | {"PYTHONIOENCODING": encoding}
        return subprocess.check_output([COMMAND, *words.split()], env=env)

    Path("夜市.toml").write_bytes(deck := run("pack export takeout"))
    assert "蛋挞" in deck.decode()
    compare = "compare takeout --games 2 夜市.toml street-food"
    assert "夜市" in run(f"{compare} --csv").decode()
    assert "夜市" in str(json.loads(run(f"{compare} --json")))


def test_the_command_saves_the_wheel_and_the_changelog_name_one_version(cli):
    version = importlib.metadata.version("kitchen-tui")
    assert cli("--version").out.split() == ["kitchen-tui", version]
    assert json.loads(start("takeout", "Ana,Bo").native.to_json())["release"] == version
    assert re.findall(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"))[0] == version
