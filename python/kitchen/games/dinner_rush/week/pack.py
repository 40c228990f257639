"""Finds a week's pack and the menus that it names. The core reads and checks them."""

from pathlib import Path

from kitchen.core import KitchenError, PackError, WeekRules, is_week_pack, menus_of_week
from kitchen.core.text import printable
from kitchen.storage import files, packs
from kitchen.storage.packs import lost_letters

GAME = "dinner-rush"
BUILT_IN = Path(__file__).with_name("week.toml")
MAX_BYTES = 64 * 1024


def is_week(path: Path) -> bool:
    try:
        return is_week_pack(files.read_text(path, packs.MAX_BYTES, PackError))
    except KitchenError:
        return False


def _menu(name: str, folder: Path) -> packs.Pack:
    """Finds a menu that a week names. A built-in menu wins over a user's pack of that name."""
    if name in packs.built_in_files(GAME):
        return packs.built_in(GAME, name)
    return packs.find(GAME, folder / name if Path(name).suffix else name)


def text_of(path: Path | None) -> str:
    """Validates a week's pack, or the built-in one if `path` is `None`, and returns its text."""
    read(path)
    return files.read_text(path or BUILT_IN, MAX_BYTES, PackError)


def read(path: Path | None = None) -> WeekRules:
    path = path or BUILT_IN
    text = files.read_text(path, MAX_BYTES, PackError)
    try:
        lost_letters.check(text)
        menus = {name: _menu(name, path.parent).text for name in menus_of_week(text)}
        rules = WeekRules(text, menus)
        # This sets up a shift of each day, and so finds a menu that can't take the week's twists.
        rules.digest()
    except KitchenError as error:
        lines = (f"{path}: {printable(line)}" for line in str(error).splitlines())
        raise PackError("\n".join(lines)) from None
    return rules
