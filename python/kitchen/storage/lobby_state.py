"""What the menu and the lobby remember from one launch to the next."""

import contextlib

import msgspec

from kitchen.core import KitchenError
from kitchen.storage import files, writing

FORMAT = 1
MAX_BYTES = 64 * 1024
MOST_HOSTED = 100
# Marks a guest's seat in `Choices.players`. The control code keeps it distinct from any name.
GUEST = "\0guest"


class Choices(msgspec.Struct):
    players: list[str]
    pack: str
    rules: dict[str, str]


class LobbyState(msgspec.Struct):
    format: int = FORMAT
    last_game: str = ""
    lobbies: dict[str, Choices] = {}
    # The games whose guide has been offered.
    offered: list[str] = []
    # By the name of a save, the seats that guests had.
    hosted: dict[str, list[int]] = {}
    # By the name of a save and then by seat, the password that returns a guest to that seat.
    seat_words: dict[str, dict[int, str]] = {}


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
