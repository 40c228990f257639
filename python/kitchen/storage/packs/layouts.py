"""Which columns each game's sheet has, from its `sheet.toml`."""

import functools
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

# The kind of a row that holds a pack setting, not a card. Its key is in the "name" column.
SETTING = "pack"


class Layout(NamedTuple):
    game: str
    # What messages call such a pack, such as "deck".
    called: str
    kinds: Mapping[str, str]
    needs: Mapping[str, Sequence[str]]
    columns: Mapping[str, str]

    @property
    def header(self) -> list[str]:
        return ["kind", *self.columns]

    @property
    def least_columns(self) -> list[str]:
        """The columns without which no sheet of this layout can be played."""
        kind, column = next(iter(self.kinds.items()))
        return [*dict.fromkeys([*self.needs[kind], column])]


@functools.cache
def layouts() -> dict[str, Layout]:
    paths = sorted((Path(__file__).parents[2] / "games").glob("*/sheet.toml"))
    named = {path.parent.name.replace("_", "-"): path.read_text("utf-8") for path in paths}
    return {game: Layout(game, **tomllib.loads(text)) for game, text in named.items()}
