"""Finding and reading packs: the built-in ones, and the user's."""

import functools
from dataclasses import dataclass
from pathlib import Path

from kitchen.core import PackError, setups
from kitchen.storage import files

MAX_BYTES = 256 * 1024


@dataclass(frozen=True)
class Pack:
    game: str
    name: str
    text: str
    preview: tuple[str, ...]


def folder_of(game: str) -> Path:
    """Where a game's own data is."""
    return Path(__file__).parent.parent / "games" / game.replace("-", "_")


def _built_in(game: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder_of(game).glob("packs/*.toml"))}


def read(path: Path) -> Pack:
    """Reads and checks a pack. Each line of an error names the file."""
    text = files.read_text(path, MAX_BYTES, PackError)
    try:
        game, name, preview = setups.preview_pack(text)
    except PackError as error:
        raise PackError("\n".join(f"{path}: {line}" for line in str(error).splitlines())) from None
    return Pack(game, name, text, tuple(preview))


@functools.cache
def built_in(game: str, name: str) -> Pack:
    return read(_built_in(game)[name])


def find(game: str, choice: str | Path) -> Pack:
    """A pack for `game`: a file or, failing that, the name of a built-in or installed one."""
    path = Path(choice)
    if not path.suffix and not path.is_file():
        path = (installed() | _built_in(game)).get(str(choice), path)
    pack = read(path)
    if pack.game != game:
        raise PackError(f"{path}: This pack is for {pack.game}, not for {game}.")
    return pack


def installed() -> dict[str, Path]:
    paths = sorted((files.home() / "packs").glob("*"))
    return {path.stem: path for path in paths if path.suffix.lower() == ".toml"}


def available(game: str) -> tuple[dict[str, Pack], list[str]]:
    """The packs for `game` by their file's name, and a complaint for each file that is broken."""
    found = {name: built_in(game, name) for name in _built_in(game)}
    complaints = []
    for path in installed().values():
        try:
            if (pack := read(path)).game == game:
                found[path.name] = pack
        except PackError:
            complaints.append(f"{path.name} has mistakes. Run kitchen-tui pack check on it.")
    return found, complaints
