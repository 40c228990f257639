import tomllib

import pytest

from kitchen.storage import keys, settings, settings_edit
from tests.helpers import SAMPLES, load_settings

FROZEN = (SAMPLES / "home-1" / "settings.toml").read_text("utf-8")


def load(content):
    settings.path().write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings()


@pytest.mark.parametrize(
    "content",
    [
        FROZEN,
        FROZEN.upper(),
        FROZEN.replace("\n", "\r\n").encode("utf-16"),
        FROZEN.encode("utf-8-sig"),
    ],
    ids=["format 1", "capitals", "Notepad", "byte-order mark"],
)
def test_settings_open_whole_however_they_were_saved(content):
    found = load(content)
    assert found.problems == []
    assert [
        found[name] for name in ("theme", "bot_pace", "reduced_motion", "bell", "ascii", "layout")
    ] == [
        "light",
        "fast",
        "on",
        "on",
        "off",
        "azerty",
    ]
    assert (found.keys["dinner-rush.throw"], found.keys["sharing.a_up"]) == ("b", "z")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('bell = "on"\ntheme = "ligt"', 'line 2: theme can\'t be "ligt". Did you mean "light"?'),
        ('them = "light"', 'line 1: Unknown setting "them". Did you mean "theme"?'),
        (
            '[keys]\nthrow = "z"\nflip = "z"',
            "line 3: dinner-rush.flip: Z is already the key for throw",
        ),
        ('[keys.alone]\nhelp = "1"', "line 2: alone.help: 1 is already the key for one"),
        ('[keys]\nthrow = "escape"', "line 2: dinner-rush.throw: Use one character"),
        ("theme = light", "not TOML"),
        ("format = 2", "newer version"),
        ('[keys.takeout]\ndiscard = "h"', "line 2: takeout.discard: H is already the key for hint"),
        ('[keys.takout]\ndiscard = "x"', 'Did you mean "takeout"?'),
        ("a." * 20000 + "a=1", "nested past the limit"),
        ("[" + '"a".' * 9000 + "a]", "nested past the limit"),
        ("a = " + "[\n" * 9000, "nested past the limit"),
        ("volume = 0x" + "f" * 9000, "line 1: volume can't be"),
        ('a = "' + '\\"' * 30000, "not TOML"),
        ("#" * 70_000, "over the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_and_the_file_is_never_overwritten(text, problem):
    found = load(text)
    assert problem in found.problems[0]
    assert (found["theme"], found.own_keys) == ("dark", {})
    assert "left alone" in settings_edit.choose(found, "bell", "off")
    assert settings.path().read_text("utf-8") == text


def test_a_change_is_written_over_the_file_as_it_is_now_and_nothing_else_is():
    found = load('Theme = "light"\n')
    edited = '# mine. a.b.c.d.e.f.g.h.i.j\nTheme = "light"\nbell = true\n\n[keys]\nThrow = "b"\n'
    settings.path().write_text(edited, "utf-8")
    assert settings_edit.choose(found, "theme", "terminal") is None
    assert settings.path().read_text("utf-8") == edited.replace("light", "terminal")
    assert (found["bell"], found.keys["dinner-rush.throw"]) == ("on", "b")


@pytest.mark.parametrize(
    "text", ["", 'keys = { mop = "m" }', 'keys.mop = "m"', '[keys]\nmop = "m"']
)
def test_every_key_can_be_moved_however_the_file_spells_its_table(text):
    found = load(text)
    spare = dict(zip(found.keys, map(chr, range(0x4E00, 0x5000)), strict=False))
    assert [settings_edit.rebind(found, *choice) for choice in spare.items()] == [None] * len(spare)
    assert (load_settings().keys, load_settings().problems) == (spare, [])


def test_a_key_that_clashes_with_an_edit_to_the_file_is_not_written():
    found = load("")
    settings.path().write_text('[keys]\nmop = "x"\n', "utf-8")
    assert "left alone" in settings_edit.rebind(found, "dinner-rush.throw", "x")
    assert load_settings().own_keys == {"dinner-rush.down": "x"}


def test_a_new_layout_keeps_the_players_keys_but_for_those_that_it_needs():
    found = load('[keys]\nmop = "m"\n[keys.sharing]\na_help = "ö"\n')
    assert len(found.own_keys) == 2
    assert settings_edit.choose(found, "layout", "qwertz") is None
    assert (load_settings().own_keys, found.keys["sharing.d_three"]) == (
        {"dinner-rush.down": "m"},
        "ö",
    )


@pytest.mark.parametrize("layout", keys.LAYOUTS)
def test_no_layout_binds_a_key_twice(layout):
    found = load(f'layout = "{layout}"')
    assert {found.objection(action, key) for action, key in found.keys.items() if key} == {None}


def test_a_key_moved_in_an_earlier_edition_goes_to_its_job_unless_a_later_name_has_one():
    found = load(
        '[keys]\nthrow = "b"\nyes = "x"\nslot_up = "u"\n'
        '[keys.dinner-rush]\napprove = "c"\ncook_left = "g"\npick = "n"\npick_brown = "m"'
    )
    jobs = {name[12:]: key for name, key in found.keys.items() if name.startswith("dinner-rush.")}
    assert found.problems == []
    assert {job: key for job, key in jobs.items() if key} == {
        "throw": "b",
        "approve": "c",
        "pick_green": "g",
        "pick_brown": "m",
    }


def test_moving_a_key_again_takes_its_old_names_out_of_the_file():
    found = load('[keys]\nslot_up = "u"\n[keys.dinner-rush]\ncook_left = "g"\n')
    assert settings_edit.rebind(found, "dinner-rush.pick_green", "n") is None
    assert tomllib.loads(settings.path().read_text("utf-8")) == {
        "keys": {"dinner-rush": {"pick_green": "n"}}
    }
