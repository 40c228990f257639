"""Exports a pack as TOML, CSV or a workbook, according to the file's suffix."""

from pathlib import Path

from kitchen.storage import user_files
from kitchen.storage.packs import Pack, csv_io, sheets, workbooks
from kitchen.storage.packs.layouts import layouts

SUFFIXES = (".toml", ".csv", ".xlsx")


def spelled_for(path: Path, pack: Pack, text: str) -> str | bytes:
    """The content to write to `path`. `text` is the pack's TOML, perhaps with edited numbers."""
    user_files.check_place(path, "A pack", SUFFIXES)
    if (suffix := path.suffix.lower()) not in (".csv", ".xlsx"):
        return text
    tabs = pack.sheet.with_values_of(text) if pack.sheet else []
    if not tabs or (suffix == ".csv" and len(tabs) > 1):
        tabs = [sheets.tab_of(pack.game, text, pack.version)]
    if suffix == ".csv":
        return csv_io.write(tabs[0].rows, tabs[0].separator or ",")
    wordy = [column for column, form in layouts()[pack.game].columns.items() if form != "number"]
    return workbooks.write(
        {
            tab.name: (
                tab.rows,
                tab.top,
                {at for at, name in enumerate(tab.header) if name in wordy},
            )
            for tab in tabs
        }
    )
