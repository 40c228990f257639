import pytest

from kitchen import keymap, settings
from tests.helpers import SAMPLES

FROZEN = (SAMPLES / "home-1" / "settings.toml").read_text()


def load(content):
    settings.path().write_bytes(content if isinstance(content, bytes) else content.encode())
    return settings.load()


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
    assert [found[name] for name in settings.CHOICES] == [
        "light",
        "fast",
        "on",
        "on",
        "off",
        "azerty",
    ]
    assert (found.keys["throw"], found.keys["flip"]) == ("b", "w")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('bell = "on"\ntheme = "ligt"', 'line 2: theme can\'t be "ligt". Did you mean "light"?'),
        ('them = "light"', 'line 1: Unknown setting "them". Did you mean "theme"?'),
        ('[keys]\nthrow = "z"', "line 2: throw: Z is already the key for flip"),
        ('[keys]\nthrow = "space"', "line 2: throw: Use an arrow, or one character"),
        ("theme = light", "not TOML"),
        ("format = 2", "newer version"),
        ("#" * 70_000, "over the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_and_the_file_is_never_overwritten(text, problem):
    found = load(text)
    assert problem in found.problems[0]
    assert (found["theme"], found.keys) == ("dark", keymap.PRESETS["qwerty"])
    assert "left alone" in settings.save(found)
    assert settings.path().read_text() == text


def test_saving_keeps_the_users_comments():
    found = load('# mine\nTheme = "light"\n')
    found.chosen["theme"], found.own_keys["mop"] = "terminal", "é"
    assert settings.save(found) is None
    assert "# mine" in settings.path().read_text(encoding="utf-8")
    assert (settings.load()["theme"], settings.load().keys["mop"]) == ("terminal", "é")


@pytest.mark.parametrize("layout", keymap.PRESETS)
def test_no_preset_binds_a_key_twice(layout):
    assert len(set(keymap.PRESETS[layout].values())) == len(keymap.ACTIONS) == 17
