"""The assists that each person has chosen for real-time games, remembered by name."""

import msgspec

from kitchen.core import KitchenError
from kitchen.core.text import name_key
from kitchen.storage import files, writing

FORMAT = 1
MAX_BYTES = 1024 * 1024


class Profile(msgspec.Struct, frozen=True):
    # Their taps are judged as if they had come this many milliseconds sooner.
    late: int = 0
    wide: bool = False


class _Header(msgspec.Struct):
    format: int = FORMAT


class _Profiles(_Header):
    # By each name's key, so that its letter case doesn't matter.
    people: dict[str, Profile] = {}


def _load() -> _Profiles:
    path = files.home() / "players.json"
    if not path.exists():
        return _Profiles()
    text = files.read_stored(path, MAX_BYTES, KitchenError)
    try:
        # The format is read first, since a newer file may have another shape.
        if msgspec.json.decode(text, type=_Header).format > FORMAT:
            raise KitchenError(f"{path} is from a newer version. Update kitchen-tui to use it.")
        return msgspec.json.decode(text, type=_Profiles)
    except (msgspec.DecodeError, RecursionError) as error:
        raise KitchenError(f"{path} is damaged: {error}.") from None


def of(name: str) -> Profile:
    """A person's assists. There are none if the file can't be read, which `store` will report."""
    try:
        return _load().people.get(name_key(name), Profile())
    except KitchenError:
        return Profile()


def store(name: str, profile: Profile) -> None:
    """Raises `KitchenError` if the file can't be read or written, and leaves it as it was."""
    stored = _load()
    stored.people[name_key(name)] = profile
    try:
        writing.store(files.home() / "players.json", msgspec.json.encode(stored).decode())
    except OSError as error:
        raise KitchenError(f"players.json was not saved: {files.cause(error)}.") from None
