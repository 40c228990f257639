"""Finding and reading packs: the built-in ones, and the user's."""

import functools
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from kitchen.core import PackError, setups
from kitchen.core.text import encodable
from kitchen.storage import files
from kitchen.storage.packs import lost_letters

if TYPE_CHECKING:
    from kitchen.storage.packs.sheets import Sheet

MAX_BYTES, MAX_WORKBOOK_BYTES = 256 << 10, 10 << 20
_WORKBOOKS = (".xlsx", ".ods")
SUFFIXES = (".toml", ".csv", *_WORKBOOKS)
_OTHER_WORKBOOKS = (".xlsm", ".xlsb", ".xls", ".numbers")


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
    # The source spreadsheet, if the pack came from one.
    sheet: "Sheet | None" = None
    # The folder of its file, which holds any images that it names.
    folder: Path | None = field(default=None, compare=False)

    @property
    def credit(self) -> str:
        return f"{self.name} {self.version}".rstrip() + (
            f", by {self.author}" if self.author else ""
        )


def folder_of(game: str) -> Path:
    """Where a game's own data is."""
    return Path(__file__).parents[2] / "games" / game.replace("-", "_")


def built_in_files(game: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder_of(game).glob("packs/*.toml"))}


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in (".csv", *_WORKBOOKS, *_OTHER_WORKBOOKS)


@functools.lru_cache(maxsize=8)
def parse(text: str, game: str = "") -> Pack:
    """Parses and checks a pack's TOML. With no `game`, the pack must name its own."""
    game = game or setups.game_of_pack(text)
    found = setups.preview_pack(game, text)
    label = msgspec.structs.asdict(found.label)
    return Pack(game, text, found.preview, bytes(found.contents), **label)


def _parse_file(text: str) -> Pack:
    """Parses a pack file, checking for lost letters. Saves skip that check, so they always open."""
    lost_letters.check(text)
    return parse(text)


def _parse_sheets(content: str | bytes, usual_name: str) -> Pack:
    """Parses the text of a CSV file, or the bytes of a workbook."""
    from kitchen.storage.packs import csv_io, tabs, workbooks
    from kitchen.storage.packs.sheets import Sheet

    if isinstance(content, bytes):
        found = [tabs.Tab(rows, name) for name, rows in workbooks.read(content).items()]
    elif (grid := csv_io.read(content, tabs.fit)).is_cut_short:
        raise PackError(
            f'row {len(grid.rows) + 1}: A quotation mark is out of place. Inside a cell, write it as "".'
        )
    else:
        found = [tabs.Tab(grid.rows, separator=grid.separator)]
    sheet = Sheet(found, usual_name)
    try:
        return replace(_parse_file(sheet.text), sheet=sheet)
    except PackError as error:
        raise PackError("\n".join(map(sheet.by_row, str(error).splitlines()))) from None


def read(path: Path) -> Pack:
    """Reads and checks a pack. Each line of an error names the file."""
    if (suffix := path.suffix.lower()) in _OTHER_WORKBOOKS:
        raise PackError(f"{path}: A {suffix} file can't be read. Save it as .xlsx or .ods.")
    content = (
        files.read_bytes(path, MAX_WORKBOOK_BYTES, PackError)
        if suffix in _WORKBOOKS
        else files.read_text(path, MAX_BYTES, PackError)
    )
    try:
        if isinstance(content, str) and suffix != ".csv":
            return replace(_parse_file(content), folder=path.parent)
        return replace(_parse_sheets(content, encodable(path.stem)), folder=path.parent)
    except PackError as error:
        raise PackError("\n".join(f"{path}: {line}" for line in str(error).splitlines())) from None


@functools.cache
def built_in(game: str, name: str) -> Pack:
    return read(built_in_files(game)[name])


def _may_be_for(path: Path, games: Collection[str]) -> bool:
    """Whether a pack is for one of these games. A broken pack counts, as it might be."""
    try:
        return read(path).game in games
    except PackError:
        return True


def place_of(choice: str | Path, games: Collection[str]) -> Path:
    """Resolves a path, or the name of an installed or built-in pack for these games, to a file."""
    path, name = Path(choice), str(choice)
    if path.is_file():
        return path
    installed = [file for file in _installed_files() if name in (file.name, file.stem)]
    own = [path for path in installed if _may_be_for(path, games)]
    built = [built_ins[name] for built_ins in map(built_in_files, games) if name in built_ins]
    if len(own + built) > 1:
        meanings = " or ".join([*map(str, own), *("the built-in pack" for _ in built)])
        mend = "Give the whole name of your file, or rename it" if built else "Give its whole name"
        raise PackError(f'"{name}" is ambiguous: it could be {meanings}. {mend}.')
    return next(iter(own + built + installed), path)


def find(game: str, choice: str | Path) -> Pack:
    pack = read(path := place_of(choice, [game]))
    if pack.game != game:
        raise PackError(f"{path}: This pack is for {pack.game}, not for {game}.")
    return pack


def _installed_files() -> list[Path]:
    paths = sorted((files.home() / "packs").glob("*"))
    # Excel keeps a lock file such as ~$deck.xlsx beside a workbook that is open.
    return [path for path in paths if path.suffix.lower() in SUFFIXES and path.name[:2] != "~$"]


def available(game: str) -> tuple[dict[str, Pack], list[str]]:
    """The packs for `game` by their file's name, and a complaint for each file that is broken."""
    found = {name: built_in(game, name) for name in built_in_files(game)}
    complaints = []
    for path in _installed_files():
        try:
            if (pack := read(path)).game == game:
                found[path.name] = pack
        except PackError:
            complaints.append(f"{path.name} has mistakes. Run kitchen-tui pack check on it.")
    return found, complaints
