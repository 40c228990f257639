"""Turns a game's rules into paragraphs for a printed page."""

import re
from collections.abc import Callable

from kitchen.lab.printing.layout import Paragraph

_MARK = re.compile(r"\((printed|reading|ours)\) ")


def _plain(markdown: str) -> str:
    return re.sub(r"\\(.)|\*+", r"\1", markdown).strip()


def for_paper(markdown: str, is_wanted: Callable[[str], bool] = lambda _: True) -> list[Paragraph]:
    """The rules without their numbers, their marks and the house rules.

    `is_wanted` says, by a rule's number, whether our own additions to it matter on a real table.
    """
    found: list[Paragraph] = []
    for line in filter(None, markdown.partition("\n## House rules")[0].splitlines()[1:]):
        if rule := re.match(r"- \*\*(\w\d+)\*\* (?=\()", line):
            parts = _MARK.split(line[rule.end() :])
            marked = zip(parts[1::2], parts[2::2], strict=True)
            line = "".join(text for mark, text in marked if mark != "ours" or is_wanted(rule[1]))
        # These sentences speak of the program, or of the marks.
        line = re.sub(r"[^.]*(?:(?<!\\)`|Each rule is marked)[^.]*\.", "", line)
        is_heading = line.startswith("#")
        if is_heading and found and found[-1].is_bold:
            found.pop()
        if text := _plain(line.removeprefix("## ").removeprefix("- ")):
            found.append(Paragraph(text, is_heading))
    return found[:-1] if found[-1].is_bold else found
