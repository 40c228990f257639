import re
import subprocess
import sys

import pytest

from kitchen import games, saves
from tests.helpers import GAMES, TURN_GAMES, start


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
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "kitchen.cli" in imported
    assert "textual" not in imported


@pytest.mark.parametrize(("name", "count"), list(zip(GAMES, (21, 18, 19), strict=True)))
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
    (saved,) = saves.shelved("finished")
    winner = saved.session.facts.titles[saved.session.core.winners[0]]
    assert outcome.out.endswith(f"{winner} wins.\n")
    assert outcome.out.isascii()
    assert "\x1b" not in outcome.out


def test_a_plain_game_takes_hints_and_mistakes_and_resumes(cli):
    first = cli("play takeout --plain --players Ana,bot:easy --seed 1", typed="99\nhint\n1\nundo\n")
    for answer in ("not one of the choices", "Hint: ", "can't be taken back", "Saved."):
        assert answer in first.out
    hands = re.findall("Your hand: .*", first.out + cli("resume --plain").out)
    assert hands[0] != hands[1] == hands[2]


def test_a_plain_game_shows_no_hand_before_its_owner_is_there(cli):
    session = start("takeout", "Ana,Bo")
    assert (
        "Your hand" not in cli("play takeout --plain --players Ana,Bo --seed 1", typed="1\n\n").out
    )
    shown = cli("play takeout --plain --players Ana,Bo --seed 1", typed="go\n").out
    view = session.view(games.find("takeout").part("view").View, "everything")
    own, other = ({card.name for card in view.players[view.to_move ^ at].hand} for at in (0, 1))
    assert {name for name in own | other if name in shown} - {view.table[0].name} <= own


def test_control_codes_in_arguments_never_reach_the_terminal(cli):
    evil = "\x1b[2J\x07"
    for outcome in (
        cli("play takeout --plain --players", f"{evil}Ana,bot:easy"),
        cli("pack check", f"{evil}.toml"),
        cli("play", evil),
    ):
        assert "?[2J?" in outcome.out + outcome.err
        assert "\x1b" not in outcome.out + outcome.err
