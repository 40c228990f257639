"""Writes files at paths that the user chose, backing up any content that would be lost."""

import itertools
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from kitchen.core import KitchenError
from kitchen.storage import files, writing


def check_place(path: Path, what: str, suffixes: Sequence[str]) -> None:
    """Checks that `what` can be written to `path`. Call it before any long work.

    A suffix must be one of `suffixes`. A name with none, such as a pipe's, is allowed.
    """
    if path.suffix and path.suffix.lower() not in suffixes:
        raise KitchenError(
            f"{path}: {what} can't be written as {path.suffix}. The name must end in {' or '.join(suffixes)}."
        )
    if path.is_dir() or not path.parent.is_dir():
        cause = "it is a folder" if path.is_dir() else "there is no such folder"
        raise KitchenError(f"{path}: Can't write it: {cause}.")


def _back_up(path: Path) -> Path:
    """Copies a file to the first of FILE.bak, FILE.bak1 and so on that is free."""
    for number in itertools.count():
        backup = path.with_name(f"{path.name}.bak{number or ''}")
        try:
            backup.touch(0o600, exist_ok=False)
        except FileExistsError:
            continue
        shutil.copy2(path, backup)
        return backup
    raise AssertionError("the numbers never run out")


def _holds_other_content(path: Path, data: bytes, may_replace: Callable[[bytes], bool]) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(len(data) + 1)
    return start not in (b"", data) and not may_replace(start)


def write(
    path: Path,
    content: str | bytes,
    error: type[KitchenError] = KitchenError,
    may_replace: Callable[[bytes], bool] = lambda _: False,
    *,
    is_private: bool = False,
) -> Path | None:
    """Writes the file, backing up any different content first. Returns the backup's path.

    `may_replace` gets the start of the old content, and says whether to skip the backup.
    """
    data = content.encode() if isinstance(content, str) else content
    try:
        is_wanted = _holds_other_content(path, data, may_replace)
        backup = _back_up(path) if is_wanted else None
        writing.write(path, data, is_private=is_private)
    except OSError as failure:
        raise error(f"{path}: Can't write it: {files.cause(failure)}.") from None
    return backup
