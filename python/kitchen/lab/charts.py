"""Charts as lines of text, and printing them."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from kitchen.lab import stats
from kitchen.text.lines import Line, bar, pad

LABEL, BAR, WIDTH = 24, 24, 79
_COLOURS = {
    "accent": "yellow",
    "good": "green",
    "bad": "red",
    "muted": "dim",
    "faint": "dim",
    "solid": "reverse",
    "pink": "magenta",
}


def heading(text: str, aside: str = "") -> list[Line]:
    return [[], [(text, "bold"), (f"  {aside}", "muted")]]


def paragraph(text: str, ink: str = "", indent: str = "  ") -> list[Line]:
    wrapped = textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent)
    return [[(line, ink)] for line in wrapped]


def warnings(sentences: Sequence[str]) -> list[Line]:
    if not sentences:
        return []
    return [
        [],
        [("Warning" + ("s" if len(sentences) > 1 else ""), "bad bold")],
        *(line for sentence in sentences for line in paragraph(sentence)),
    ]


def whisker(found: stats.Estimate, least: float, most: float, width: int) -> str:
    """Draws a confidence interval on a scale from `least` to `most`, with a mark at zero."""

    def place(value: float) -> int:
        return round((value - least) / ((most - least) or 1) * (width - 1))

    cells = [" "] * width
    cells[place(0)] = "│"
    cells[place(found.low) : place(found.high) + 1] = "─" * (
        place(found.high) + 1 - place(found.low)
    )
    cells[place(found.value)] = "●"
    return "".join(cells)


def shares(rows: Iterable[tuple[str, int, int]]) -> list[Line]:
    """Draws a bar and a confidence interval for each row of (label, hits, tries)."""
    lines: list[Line] = []
    for label, hits, tries in rows:
        found = stats.share(hits, tries)
        interval = f"  {found.scaled(100).span(places=1).replace(' to', '% to')}%"
        lines.append(
            [
                (f"  {pad(label, LABEL)}", ""),
                (bar(found.value, BAR), "accent"),
                (f"{found.value:>7.1%}", "bold"),
                (interval, "muted"),
            ]
        )
    return lines


def spread(histogram: Mapping[int, int], unit: int = 1, most_rows: int = 8) -> list[Line]:
    """Draws a histogram. The highest 2% of values are merged into the last row."""
    values, games = sorted(histogram), sum(histogram.values())
    seen = 0
    top = (
        next(value for value in values if (seen := seen + histogram[value]) >= 0.98 * games) // unit
    )
    least = values[0] // unit
    step = (top - least) // most_rows + 1
    last = (top - least) // step
    rows: Counter[int] = Counter()
    for value, count in histogram.items():
        rows[min((value // unit - least) // step, last)] += count
    lines: list[Line] = []
    for row in range(last + 1):
        low = least + row * step
        high = values[-1] // unit if row == last else low + step - 1
        label = str(low) if low == high else f"{low} to {high}"
        lines.append(
            [
                (f"  {label:<{LABEL}}", ""),
                (bar(rows[row] / max(rows.values()), BAR), "blue"),
                (f"{rows[row] / games:>7.1%}", ""),
            ]
        )
    return lines


def show(lines: Iterable[Line], ascii_only: bool) -> None:
    from rich.console import Console
    from rich.text import Text

    from kitchen.text.ascii import to_ascii

    console = Console(highlight=False)
    plain = to_ascii if ascii_only else str
    for line in lines:
        text = Text.assemble(
            *(
                (plain(words), " ".join(_COLOURS.get(word, word) for word in ink.split()))
                for words, ink in line
            )
        )
        text.rstrip()
        console.print(text, soft_wrap=True)
