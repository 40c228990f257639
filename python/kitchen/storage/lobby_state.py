"""What the menu and the lobby remember from one launch to the next."""

import contextlib

import msgspec

from kitchen.core import KitchenError
from kitchen.storage import files, writing

FORMAT = 1
MAX_BYTES = 64 * 1024
MOST_HOSTED = 100
# In a lobby's players. No person's name can be taken for it, since it has a control code.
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
    # By the name of a save and then by seat, the words that give a guest that seat again.
    seat_words: dict[str, dict[int, str]] = {}


def load() -> LobbyState:
    try:
        text = files.read_stored(files.home() / "lobby.json", MAX_BYTES, KitchenError)
        return msgspec.json.decode(text, type=LobbyState)
    except (KitchenError, msgspec.DecodeError, UnicodeError, RecursionError):
        return LobbyState()


def save(memory: LobbyState) -> None:
    """It is only a convenience, so failing is silent. A newer version's file is left alone."""
    if load().format <= FORMAT:
        with contextlib.suppress(OSError):
            text = msgspec.json.encode(memory).decode()
            writing.store(files.home() / "lobby.json", text, is_private=True)


def note_guests(name: str, words: dict[int, str]) -> None:
    """`words` has each guest's seat in the save of this name."""
    memory = load()
    memory.hosted = dict([*(memory.hosted | {name: [*words]}).items()][-MOST_HOSTED:])
    known = memory.seat_words | {name: words}
    memory.seat_words = {save: known[save] for save in memory.hosted if save in known}
    save(memory)
