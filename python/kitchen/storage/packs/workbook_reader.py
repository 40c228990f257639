"""Turns a workbook on standard input into JSON: each visible sheet's name and its cells as text.

`workbooks.py` runs this as a program, because a small file can claim billions of cells, and only
a process of its own can be held to a limit of memory and time. It imports nothing of Kitchen's.
"""

import contextlib
import io
import json
import re
import sys
import zipfile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MOST_ROWS, MOST_COLUMNS, MOST_CHARACTERS = 5000, 200, 2_000_000
MOST_XML_BYTES, MOST_MEMORY = 20 << 20, 1 << 30
# A formula that no spreadsheet has worked out yet. A reader would take it for an empty cell.
_NO_VALUE = re.compile(rb'<c(?![^>]*t="str")[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>')


class RefusedError(Exception):
    """The cause, as a sentence."""


def _text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _check_parts(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
        if sum(part.file_size for part in parts) > MOST_XML_BYTES:
            raise RefusedError(f"Unpacked, it is over the limit of {MOST_XML_BYTES >> 20} MB.")
        if any(_NO_VALUE.search(archive.read(part)) for part in parts):
            raise RefusedError("It has formulas with no values. Save it from a spreadsheet.")


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    # An encrypted workbook is no zip file, so let calamine name that cause first.
    book, found = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}
    _check_parts(data)
    for about in book.sheets_metadata:
        if (about.typ, about.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            continue
        sheet = book.get_sheet_by_name(about.name)
        row, column = sheet.end or (0, 0)
        if row >= MOST_ROWS or column >= MOST_COLUMNS:
            raise RefusedError(
                f'The sheet "{about.name}" reaches row {row + 1:,} and column {column + 1:,}. '
                f"The limit is {MOST_ROWS:,} rows and {MOST_COLUMNS} columns."
            )
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        found[about.name] = [[*map(_text, cells)] for cells in rows]
    if (
        sum(len(cell) + 1 for rows in found.values() for row in rows for cell in row)
        > MOST_CHARACTERS
    ):
        raise RefusedError(f"Its cells are over the limit of {MOST_CHARACTERS:,} characters.")
    return found


def main() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # macOS refuses this limit.
        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        json.dump(_sheets(sys.stdin.buffer.read()), sys.stdout)
    except PasswordError:
        json.dump("It has a password. Save a copy without one.", sys.stdout)
    except (CalamineError, zipfile.BadZipFile) as error:
        fault = "too big" if "limit" in str(error) else "damaged, or is not a workbook"
        json.dump(f"It is {fault} ({error}).", sys.stdout)
    except RefusedError as error:
        json.dump(str(error), sys.stdout)


if __name__ == "__main__":
    main()
