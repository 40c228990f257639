"""The manual's examples run, and print what it says."""

import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
import tomlkit

from kitchen import games
from kitchen.games.takeout.deck import entries
from kitchen.lab import stats
from kitchen.storage import keys, packs, settings
from kitchen.storage.packs import workbooks
from tests.helpers import COMMAND, GAMES, ROOT, load_settings

PAGES = {path.name: path for path in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]}


def page(name):
    return PAGES[name].read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


MENU, BOARD, DECK, PICTURES = blocks("packs.md", "toml")
PLANNER, *BOT_EXAMPLES = blocks("bots.md", "python")


@pytest.mark.parametrize(
    "code",
    blocks("api.md", "python") + BOT_EXAMPLES,
    ids=["turns", "time", "crew", "batch", "pettingzoo", "agent", "openspiel"],
)
def test_a_python_example_runs_and_checks_itself(code):
    assert "\nassert " in code
    exec(code, {})


def test_the_manuals_bot_beats_medium(cli):
    Path("planner.py").write_text(PLANNER, "utf-8")
    found = cli("simulate takeout --players py:planner.py:planner,bot:medium --games 600 --json")
    assert stats.share(json.loads(found.out)["wins"][0], 600).low > 0.5


@pytest.mark.parametrize("text", [MENU, BOARD, DECK + PICTURES], ids=GAMES)
def test_an_example_pack_plays_with_no_warning(cli, text):
    Path("pack.toml").write_text(text, encoding="utf-8")
    game = packs.read(Path("pack.toml")).game
    found = cli(f"simulate {game} --pack pack.toml --games 400 --json")
    assert json.loads(found.out)["warnings"] == []


def test_the_example_settings_are_sound():
    settings.path().write_text(*blocks("settings.md", "toml"), "utf-8")
    assert (load_settings().problems, load_settings().keys["dinner-rush.throw"]) == ([], "c")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("bash"), reason="the walk-through is for a shell")
def test_the_labs_walk_through_prints_what_it_shows():
    env = os.environ | {
        "PATH": str(Path(COMMAND).parent) + os.pathsep + os.environ["PATH"],
        "PYTHONUTF8": "1",
    }
    export, *steps = blocks("lab.md", "sh")

    def run(script):
        done = subprocess.run(["bash", "-ec", script], env=env, capture_output=True, check=True)
        return done.stdout.decode()

    run(export)
    heads, _, cells = re.search(r"(?m)^\| kind \|.*\n.*\n.*", page("lab.md"))[0].splitlines()
    new = dict(zip(*(map(str.strip, row.split("|")) for row in (heads, cells)), strict=True))
    (rows,) = workbooks.read(Path("deck.xlsx").read_bytes()).values()
    rows = [*rows, [new.get(column, "") for column in rows[0]]]
    Path("deck.xlsx").write_bytes(workbooks.write({"Deck": (rows, 0, ())}))
    printed, shown = run("".join(steps)), blocks("lab.md", "text")
    assert (len(shown), [block for block in shown if block not in printed]) == (3, [])
    assert Path("deck.pdf").read_bytes().startswith(b"%PDF")


def test_the_cards_page_has_each_printed_cards_own_steps_and_its_examples_wording():
    rows = re.findall(r"(?m)^\| `(\w+)` \| `(.*)` \|$", page("cards.md"))
    example = tomllib.loads(*blocks("cards.md", "toml"))
    deck = tomllib.loads(DECK)
    deck["food"] += example["food"]
    deck["action"] = example["action"] + [{"name": name, "effect": steps} for name, steps in rows]
    invented, *printed = (entry.face for entry in entries(packs.parse(tomlkit.dumps(deck)))[-6:])
    assert [card.effect for card in printed] == [name for name, _ in rows]
    assert f'"{invented.wording}"' in page("cards.md")


def test_every_house_rule_and_key_is_listed():
    rules = [rule.key for name in GAMES for rule in games.find(name).facts.house_rules]
    assert [key for key in rules if f"`{key}`" not in page("packs.md")] == []
    text, sets = page("settings.md"), load_settings().key_sets
    pads = [key for key_set in sets if key_set.is_timed for key in key_set]
    for key in pads:
        row = next(
            row
            for row in text.splitlines()
            if re.match(rf"\| [^|]*`{key.name.rpartition('_')[2]}`", row) and "keys." not in row
        )
        assert keys.label(key.default) in row.split(), key
    listed = [
        f"`{key.name}` {keys.label(key.default)}".strip()
        for key_set in sets
        for key in key_set
        if key not in pads
    ]
    assert [key for key in listed if key not in text] == []


def test_every_link_leads_somewhere():
    links = [
        path.parent / link
        for name, path in PAGES.items()
        for link in re.findall(r"\]\(([\w./-]+)[#)]", page(name))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def commands_of(text):
    """Each use of the command in a page, in a block or in prose, up to any shell or remark."""
    found = re.findall(r"(?m)(?:^|`|sound )kitchen-tui((?: [^`\s#>]+)*)", text)
    return [shlex.split(words) for words in found]


@pytest.mark.parametrize("name", PAGES)
def test_every_command_and_flag_in_a_page_exists(cli, name):
    for words in commands_of(page(name)):
        command = [
            *itertools.takewhile(re.compile("[a-z]+$").match, words[: 1 + ("pack" in words)])
        ]
        shown = cli(" ".join([*command, "--help"]))
        assert (shown.status, shown.err) == (0, ""), words
        assert [word for word in words if word[:2] == "--" and word not in shown.out] == []


def test_a_command_that_does_not_exist_is_noticed(cli):
    (words,) = commands_of("and `kitchen-tui balance` warns of it")
    assert cli(" ".join([*words, "--help"])).status


def test_every_path_in_a_page_exists():
    paths = {
        path for name in PAGES for path in re.findall(r"`([\w/]+\.(?:py|rs))`", page(name))
    } - {"planner.py"}
    files = [
        path.as_posix()
        for top in ("examples", "python", "rust", "scripts", "tests")
        for path in (ROOT / top).rglob("*")
    ]
    assert len(paths) > 10
    assert [path for path in paths if not any(file.endswith(f"/{path}") for file in files)] == []
