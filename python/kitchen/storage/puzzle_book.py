"""What is remembered of puzzles: where each finished game's blunders are, and the answers given."""

import msgspec

from kitchen.core import KitchenError
from kitchen.storage import files, writing

FORMAT = 1
MAX_BYTES = 8 << 20


class PuzzleBook(msgspec.Struct):
    format: int = FORMAT
    # By a game's id and the time that it ended, how many actions came before each of its puzzles.
    blunders: dict[str, list[int]] = {}
    # By a puzzle's key, whether each answer was right.
    answers: dict[str, list[bool]] = {}


def load() -> PuzzleBook:
    """A file that can't be read is an error, so that it is never written over."""
    if not (path := files.home() / "puzzles.json").exists():
        return PuzzleBook()
    try:
        book = msgspec.json.decode(
            files.read_stored(path, MAX_BYTES, KitchenError), type=PuzzleBook
        )
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise KitchenError(f"{path} is damaged: {error}. Delete it to start afresh.") from None
    if book.format > FORMAT:
        raise KitchenError(f"{path} is from a newer version of Kitchen.")
    return book


def _save(book: PuzzleBook) -> None:
    try:
        writing.store(files.home() / "puzzles.json", msgspec.json.encode(book).decode())
    except OSError as error:
        raise KitchenError(f"The puzzles can't be saved: {files.cause(error)}.") from None


def note_blunders(game_id: str, starts: list[int]) -> None:
    book = load()
    book.blunders[game_id] = starts
    _save(book)


def note_answer(key: str, is_right: bool) -> None:
    book = load()
    book.answers.setdefault(key, []).append(is_right)
    _save(book)
