"""Finding and reading packs: the built-in ones, and the user's."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from kitchen.core import PackError, setups
from kitchen.core.text import encodable
from kitchen.storage import files

if TYPE_CHECKING:
    from kitchen.storage.sheets import Sheet

MAX_BYTES = 256 * 1024


@dataclass(frozen=True)
class Pack:
    game: str
    # Always TOML.
    text: str
    preview: tuple[str, ...]
    contents: bytes
    name: str
    about: str
    author: str
    version: str
    rules: Mapping[str, str]
    # If it came from CSV.
    sheet: "Sheet | None" = None

    @property
    def credit(self) -> str:
        return f"{self.name} {self.version}".rstrip() + f", by {self.author}" * bool(self.author)


def folder_of(game: str) -> Path:
    """Where a game's own data is."""
    return Path(__file__).parent.parent / "games" / game.replace("-", "_")


def _built_in(game: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder_of(game).glob("packs/*.toml"))}


def is_csv(path: Path) -> bool:
    return path.suffix.lower() == ".csv"


@functools.lru_cache(maxsize=8)
def parse(text: str) -> Pack:
    game, found = setups.preview_pack(text)
    label = msgspec.structs.asdict(found.label)
    return Pack(game, text, found.preview, bytes(found.contents), **label)


def _parse_csv(text: str, usual_name: str) -> Pack:
    from kitchen.storage.sheets import Sheet

    sheet = Sheet(text, usual_name)
    try:
        return replace(parse(sheet.text), sheet=sheet)
    except PackError as error:
        raise PackError("\n".join(map(sheet.by_row, str(error).splitlines()))) from None


def read(path: Path) -> Pack:
    """Reads and checks a pack. Each line of an error names the file."""
    text = files.read_text(path, MAX_BYTES, PackError)
    try:
        return _parse_csv(text, encodable(path.stem)) if is_csv(path) else parse(text)
    except PackError as error:
        raise PackError("\n".join(f"{path}: {line}" for line in str(error).splitlines())) from None


@functools.cache
def built_in(game: str, name: str) -> Pack:
    return read(_built_in(game)[name])


def place_of(choice: str | Path, games: Iterable[str]) -> Path:
    """A file or, failing that, the name of an installed pack or one built into these games."""
    path = Path(choice)
    if path.suffix or path.is_file():
        return path
    built = {name: file for game in games for name, file in _built_in(game).items()}
    return (installed() | built).get(str(choice), path)


def find(game: str, choice: str | Path) -> Pack:
    pack = read(path := place_of(choice, [game]))
    if pack.game != game:
        raise PackError(f"{path}: This pack is for {pack.game}, not for {game}.")
    return pack


def _installed_files() -> list[Path]:
    paths = sorted((files.home() / "packs").glob("*"))
    return [path for path in paths if path.suffix.lower() == ".toml" or is_csv(path)]


def installed() -> dict[str, Path]:
    """By their bare names. Of a TOML file and a CSV file with one name, it is the TOML."""
    return {path.stem: path for path in sorted(_installed_files(), key=is_csv, reverse=True)}


def available(game: str) -> tuple[dict[str, Pack], list[str]]:
    """The packs for `game` by their file's name, and a complaint for each file that is broken."""
    found = {name: built_in(game, name) for name in _built_in(game)}
    complaints = []
    for path in _installed_files():
        try:
            if (pack := read(path)).game == game:
                found[path.name] = pack
        except PackError:
            complaints.append(f"{path.name} has mistakes. Run kitchen-tui pack check on it.")
    return found, complaints
