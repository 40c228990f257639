"""What the menu and the lobby remember from one launch to the next."""

import contextlib
import re
from collections.abc import Sequence

import msgspec

from kitchen.core import KitchenError
from kitchen.core.types import NAMELESS, is_bot
from kitchen.storage import files, writing

FORMAT = 1
MAX_BYTES = 64 * 1024
MOST_HOSTED = 100
# Marks a guest's seat in `Choices.players`. The control code keeps it distinct from any name.
GUEST = "\0guest"
# The names that lobbies have filled in by themselves.
_PLACEHOLDER = re.compile(rf"You|Guest|Player( \d)?|{GUEST}")


class Choices(msgspec.Struct):
    players: list[str]
    pack: str
    rules: dict[str, str]


class LobbyState(msgspec.Struct):
    format: int = FORMAT
    # What the player at this machine has said that they are called.
    name: str = ""
    last_game: str = ""
    lobbies: dict[str, Choices] = {}
    # The games whose guide has been offered.
    offered: list[str] = []
    # By the name of a save, the seats that guests had.
    hosted: dict[str, list[int]] = {}
    # By the name of a save and then by seat, the password that returns a guest to that seat.
    seat_words: dict[str, dict[int, str]] = {}

    @property
    def own_name(self) -> str:
        """The player's name or, if they have never been asked, the first that a lobby was given."""
        seated = (name for lobby in self.lobbies.values() for name in lobby.players)
        typed = (name for name in seated if not _PLACEHOLDER.fullmatch(name) and not is_bot(name))
        return self.name or next(typed, "")

    def named(self, players: Sequence[str]) -> list[str]:
        """The players, with the player's own name in place of the first placeholder."""
        own, seated = self.own_name or NAMELESS, [*players]
        for at, name in enumerate(seated):
            if name in ("You", "Guest", NAMELESS) and own not in seated:
                seated[at] = own
        return seated


def load() -> LobbyState:
    try:
        text = files.read_stored(files.home() / "lobby.json", MAX_BYTES, KitchenError)
        return msgspec.json.decode(text, type=LobbyState)
    except (KitchenError, msgspec.DecodeError, UnicodeError, RecursionError):
        return LobbyState()


def save(state: LobbyState) -> None:
    """Writes the state, ignoring failures. A file from a newer version is left alone."""
    if load().format <= FORMAT:
        with contextlib.suppress(OSError):
            text = msgspec.json.encode(state).decode()
            writing.store(files.home() / "lobby.json", text, is_private=True)


def note_guests(name: str, words: dict[int, str]) -> None:
    """Records the guests' seats in the named save. `words` maps each seat to its password."""
    state = load()
    state.hosted = dict([*(state.hosted | {name: [*words]}).items()][-MOST_HOSTED:])
    known = state.seat_words | {name: words}
    state.seat_words = {save: known[save] for save in state.hosted if save in known}
    save(state)
