"""Reads .xlsx and .ods workbooks, and writes .xlsx."""

import datetime
import functools
import io
import json
import re
import subprocess
import sys
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from kitchen.core import PackError, extras

_SECONDS = 10
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d*[1-9])?")
_WIDEST_COLUMN = 60


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", io.StringIO(cell, newline=None).read())


@functools.lru_cache(maxsize=4)
def read(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, by its name. A formula gives its last value."""
    extras.need("python_calamine", "design", "A workbook", PackError)
    reader = [sys.executable, "-P", str(Path(__file__).with_name("workbook_reader.py"))]
    try:
        done = subprocess.run(reader, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise PackError(f"The workbook is too big to read in {_SECONDS} seconds.") from None
    if done.returncode and re.search(rb"(?i)memory|capacity", done.stderr):
        raise PackError("The workbook is too big: it has cells far beyond any pack's. Delete them.")
    found = json.loads(done.stdout) if done.returncode == 0 else "It is damaged."
    if isinstance(found, str):
        raise PackError(f"The workbook can't be read. {found}")
    return {name: [[*map(_tidy, row)] for row in rows] for name, rows in found.items()}


def write(sheets: Mapping[str, tuple[Sequence[Sequence[str]], int, Collection[int]]]) -> bytes:
    """Each sheet has its rows, the number of its header, and the columns that hold only text.

    No cell is written as a formula or a link.
    """
    extras.need("xlsxwriter", "design", "A workbook", PackError)
    import xlsxwriter

    with xlsxwriter.Workbook(out := io.BytesIO(), {"in_memory": True}) as book:
        # With a fixed date, the same pack gives the same file.
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})
        bold, as_text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        for name, (rows, header, text_columns) in sheets.items():
            # OpenDocument allows names that Excel does not.
            sheet = book.add_worksheet(name if re.fullmatch(r"[\w ]{1,31}", name) else None)
            sheet.freeze_panes(header + 1, 0)
            for x in range(max(map(len, rows), default=0)):
                width = max((len(row[x]) for row in rows[header:] if x < len(row)), default=0)
                look = as_text if x in text_columns else None
                sheet.set_column(x, x, min(max(width + 2, 10), _WIDEST_COLUMN), look)
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if x not in text_columns and _NUMBER.fullmatch(cell):
                        sheet.write_number(y, x, float(cell))
                    elif cell:
                        sheet.write_string(y, x, cell, bold if y == header else None)
    return out.getvalue()
