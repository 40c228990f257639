"""No command destroys a file, ignores a flag, or chooses between two packs in silence."""

from pathlib import Path

import pytest

import kitchen
from kitchen import games
from kitchen.games.dinner_rush.week import pack as week_packs
from tests.helpers import IS_POSIX


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("simulate takeout --games 3 --save-game 1", "work.json"),
        ("simulate takeout --games 3 --json --save-game 1", "work"),
        ("pack export takeout -o", "work.csv"),
        ("pack export dinner-rush --week -o", "work.toml"),
        ("pack print night-market -o", "work.html"),
        ("tune takeout --target turns=1..99 --games 40 -o", "work.toml"),
    ],
)
def test_a_command_keeps_a_copy_of_what_its_output_file_held(cli, words, name):
    Path(name).write_text("my work", "utf-8")
    if IS_POSIX:
        Path(f"{name}.bak").symlink_to("elsewhere")
    else:
        Path(f"{name}.bak").touch()
    found = cli(words, name)
    assert (found.status, f"is now in {name}.bak1" in found.out + found.err) == (0, True)
    assert (Path(f"{name}.bak1").read_text("utf-8"), Path("elsewhere").exists()) == (
        "my work",
        False,
    )


def test_a_game_is_not_saved_over_the_deck_that_it_uses(cli):
    cli("pack export takeout -o s.toml")
    deck = Path("s.toml").read_text("utf-8")
    assert cli("simulate takeout --pack s.toml --games 3 --save-game 1 s.toml").status == 1
    assert Path("s.toml").read_text("utf-8") == deck


def test_a_programs_save_replaces_a_save_and_keeps_a_copy_of_anything_else():
    Path("game").write_text("my work", "utf-8")
    for seed in range(3):
        kitchen.new_game("takeout", seed=seed).save("game")
    assert [(path.name, path.read_text("utf-8")) for path in Path().glob("*.bak*")] == [
        ("game.bak", "my work")
    ]


def test_a_weeks_pack_is_the_one_that_is_exported(cli):
    text = week_packs.BUILT_IN.read_text("utf-8").replace("cash = 25", "cash = 99")
    Path("w.toml").write_text(text, "utf-8")
    assert cli("pack export dinner-rush --week --pack w.toml").out == text
    assert "Can't read it" in cli("pack export dinner-rush --week --pack none.toml").err


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("week --resume --seed 0", "--seed does nothing with --resume"),
        ("week --resume --players Ana", "--players does nothing"),
        ("week --resume --daily", "--daily does nothing"),
        ("week --resume --grade 1", "--grade does nothing"),
        ("week --resume --pack w.toml", "--pack does nothing"),
        ("week --resume --rule notes=on", "--rule does nothing"),
        ("week --players Ana --port 0", '--port does nothing without a "guest"'),
        ("week --listen 127.0.0.1", "--listen does nothing"),
        ("week --grade 9", "There is no grade 9"),
        ("week --grade 2", "Grade 2 opens when"),
        ("compare takeout a.toml b.toml --pack c.toml", "--pack does nothing beside these files"),
        (
            "compare takeout --sweep hand-size=3,4 --rule hand_size=5",
            "--rule hand_size does nothing",
        ),
        ("simulate takeout --pack a.toml --pack b.toml", "--pack is given twice"),
        ("simulate takeout --rule hand_size=3 --rule Hand-Size=4", "two values"),
    ],
)
def test_a_flag_that_would_do_nothing_is_refused(cli, words, complaint):
    found = cli(words)
    assert (found.status > 0, complaint in found.err) == (True, True), found.err


@pytest.fixture
def install(cli, home):
    (home / "packs").mkdir()
    return lambda game, name: cli("pack export", game, "-o", home / "packs" / name)


def test_a_name_that_fits_two_packs_is_ambiguous_and_the_whole_name_is_not(install):
    takeout = games.find("takeout")
    for name in ("mine.toml", "mine.csv"):
        install("takeout", name)
    with pytest.raises(
        kitchen.PackError, match=r"ambiguous: it could be \S+mine.csv or \S+mine.toml"
    ):
        takeout.pack("mine")
    assert [bool(takeout.pack(name).sheet) for name in ("mine.toml", "mine.csv")] == [False, True]


def test_packs_of_one_name_for_two_games_are_not_ambiguous(install):
    install("takeout", "v1.2.csv")
    install("point-chef", "v1.2.toml")
    names = [games.find(game).pack("v1.2").name for game in ("takeout", "point-chef")]
    assert names == ["Night Market", "Bistro"]


def test_an_installed_pack_with_a_built_in_name_is_ambiguous_but_spoils_no_default(install):
    usual = week_packs.read().digest()
    install("dinner-rush", "second-sitting.toml")
    with pytest.raises(kitchen.PackError, match="or the built-in pack"):
        games.find("dinner-rush").pack("second-sitting")
    assert games.find("dinner-rush").pack().name == "Second Sitting"
    assert week_packs.read().digest() == usual
