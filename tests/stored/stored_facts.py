"""What users stored, apart from the labels and defaults that a release put around it."""

import re
import tomllib

from tests.stored import readers

_EDITION = re.compile(r"(First|Second) edition, ")
# Each assist as the frozen rows spell it, and the words that a note must have for it.
_ASSISTS = {
    r"speed=(\d+)": r"\1% speed",
    r"wide=(\w+)-(\w+)": r"windows for the \1 \2",
    r"wide=server": "windows for the server",
    r"auto_flip=on": "flips",
}


def assists_in(note):
    """The assists that a row of either wording notes, in order."""
    words = note.lower()
    for old, new in _ASSISTS.items():
        words = re.sub(old, new, words)
    return re.findall(r"\d+% speed|windows for the [a-z ]+|flips|\w+=\S+", words.replace("-", " "))


def shifts_in(rows):
    """Each group of shifts: its edition, its menu, and each score's row with its assists."""
    groups, heading, is_note = [], "", False
    for row in rows:
        if row.startswith("$"):
            if heading:
                edition = _EDITION.match(heading)
                menu = re.sub(r"^Tuning \w+, ", "", _EDITION.sub("", heading)).split(",")[0]
                groups.append((edition and edition[1], menu.strip(), []))
            groups[-1][2].append([row, ""])
            heading, is_note = "", False
        elif not heading and (row.startswith(("assists:", "with ")) or (is_note and row.islower())):
            groups[-1][2][-1][1] += f" {row}"
            is_note = True
        else:
            heading += f"{row} "
    return [
        (edition, menu, [(score, assists_in(note)) for score, note in scores])
        for edition, menu, scores in groups
    ]


def scores(rows, unnamed_edition=None):
    """A Scores page's groups of shifts, then its other rows. No release named its own edition."""
    end = next(at for at, row in enumerate(rows) if row in ("Restaurant Week", "Point Chef"))
    groups = [(edition or unnamed_edition, *rest) for edition, *rest in shifts_in(rows[1:end])]
    # The suggested opponent is advice, and no part of a score.
    return groups, [row.partition(" Next: ")[0] for row in rows[end:]]


def assert_settings_stand(path, values, keys):
    """The file has no mistake, and gives these values and those of `keys` that it moved."""
    moved = set()
    for name, key in tomllib.loads(path.read_text(encoding="utf-8"))["keys"].items():
        moved |= {f"{name}.{action}" for action in key} if isinstance(key, dict) else {name}
    stored = {
        action: key
        for action, key in keys.items()
        if moved & {action, action.removeprefix("dinner-rush.")}
    }
    assert len(stored) == len(moved)
    assert readers.setting_values(values, stored) == ([], values, stored)
