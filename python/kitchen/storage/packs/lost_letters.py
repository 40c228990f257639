"""Finds the question marks that a program leaves for letters that it could not save.

A spreadsheet that saves as Windows-1252 turns each Chinese letter into "?". What is left is often
plain ASCII, which reads without an error.
"""

import re

from kitchen.core import PackError

CAUSE = (
    'A file that is saved in an older encoding, such as Windows-1252, gets a "?" for each letter '
    "that the encoding lacks."
)
# In TOML: a comment, or a string on one line.
_TOKEN = re.compile(r"""#[^\n]*|"((?:\\.|[^"\\\n])*)"?|'([^'\n]*)'?""")
# Question marks that are a whole word, or are inside one.
_LOST = re.compile(r"^\?+$|(?<![\w?!.])\?{2,}|[A-Za-z]\?+[a-z]")


def _first_of_each_line(toml: str) -> dict[int, str]:
    """The first suspect string on each line. Empty if the text has non-Windows-1252 letters."""
    if "?" not in toml or toml != toml.encode("cp1252", "replace").decode("cp1252"):
        return {}
    found: dict[int, str] = {}
    for number, line in enumerate(toml.split("\n"), 1):
        for token in _TOKEN.finditer(line):
            if _LOST.search(text := token[1] or token[2] or ""):
                found.setdefault(number, text[:40])
    return found


def suspects(toml: str) -> list[str]:
    """The texts of a pack that look as if they had lost letters."""
    return [*dict.fromkeys(_first_of_each_line(toml).values())]


def check(toml: str) -> None:
    """Refuses a pack that has lost letters. One repeated placeholder, such as "???", is allowed."""
    found = _first_of_each_line(toml)
    if len({*found.values()}) > 1:
        number, text = next(iter(found.items()))
        raise PackError(
            f'line {number}: "{text}" has lost its letters, as have {len(found) - 1} more. {CAUSE} '
            "Go back to the original, and save it as UTF-8 (CSV UTF-8 in a spreadsheet). "
            "A question mark that is meant can be typed as ？."
        )
