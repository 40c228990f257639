"""Packs in .xlsx and .ods files. LibreOffice saved those in `samples/workbooks-1`."""

import re
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

import kitchen
from kitchen import games
from kitchen.storage import packs
from kitchen.storage.packs import workbooks
from tests.helpers import SAMPLES

HEADER = ["name", "tastes", "count"]
FOODS = [["Pie", "sweet, sour", 8], ["Soup", "salty spicy", "8"], ["Tea", "bitter / cold", 8.0]]


def book(cells=(), **sheets):
    with xlsxwriter.Workbook("deck.xlsx") as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for y, row in enumerate(rows):
                sheet.write_row(y, 0, row)
            if name == "Hidden":
                sheet.hide()
        for method, *arguments in cells:
            getattr(sheet, method)(*arguments)
    return Path("deck.xlsx")


def rezipped(path, change):
    with zipfile.ZipFile(path) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    with zipfile.ZipFile(copy := Path(f"changed{path.suffix}"), "w", zipfile.ZIP_DEFLATED) as new:
        for name, data in parts.items():
            new.writestr(
                name, change(data) if re.search(r"sheet\d.xml$|content.xml", name) else data
            )
    return copy


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_designers_workbook_has_titles_several_sheets_formulas_and_numbers_as_text(cli, suffix):
    path = SAMPLES / f"workbooks-1/picnic.{suffix}"
    pack = packs.read(path)
    assert (pack.name, pack.version) == ("Picnic Basket", "1.10")
    assert pack.contents == packs.read(path.with_suffix(".toml")).contents
    assert cli("pack check", path).err.splitlines() == [
        "These columns are not read: cost.",
        "These sheets are not read: Notes.",
    ]


@pytest.mark.parametrize("name", ["street-food", "night-market", "second-sitting"])
def test_a_pack_comes_back_whole_from_a_workbook(cli, name):
    game = "dinner-rush" if name == "second-sitting" else "takeout"
    for _ in range(2):
        assert cli(f"pack export {game} --pack {name} -o out.xlsx").out == "Wrote out.xlsx.\n"
    before, after = games.find(game).pack(name), packs.read(Path("out.xlsx"))
    assert (after.contents, after.name, after.about) == (before.contents, before.name, before.about)


def test_text_is_written_as_text(cli):
    names = ["=1+1", "+SUM(A1)", "007", "1984", "http://example.org", "'quoted", "_x0041_"]
    cells = [("write_string", 4 + at, 0, name) for at, name in enumerate(names)]
    cli("pack export takeout --pack", book(cells, Deck=[HEADER, *FOODS]), "-o", "out.xlsx")
    with zipfile.ZipFile("out.xlsx") as archive:
        sheet = archive.read("xl/worksheets/sheet1.xml").decode()
    assert (re.findall(r"<f>|hyperlink", sheet), sheet.count('t="s"')) == ([], 9 + len(names))
    assert [row[0] for row in workbooks.read(Path("out.xlsx").read_bytes())["Deck"][4:]] == names


def test_tune_changes_its_cells_and_keeps_the_other_sheets(cli):
    source = SAMPLES / "workbooks-1/picnic.ods"
    words = "tune takeout --games 300 --target turns=13.. -o tuned.xlsx --pack"
    assert cli(words, source).status == 0
    before, after = (workbooks.read(path.read_bytes()) for path in (source, Path("tuned.xlsx")))
    assert ([*after], after["Notes"], after != before) == ([*before], before["Notes"], True)
    assert [row[-1] for row in after["Foods"]] == [row[-1] for row in before["Foods"]]


def test_a_hidden_sheet_is_passed_over():
    assert "24 cards" in packs.read(book(Deck=[HEADER, *FOODS], Hidden=[HEADER, *FOODS])).preview[0]


def test_a_mistake_in_an_effect_is_named_with_its_sheet_its_row_and_its_word():
    actions = [["My actions"], [], ["name", "effect"], ["Thief", "move 1 from rivel meal to table"]]
    cause = 'sheet "Actions", row 4: In the effect: "rivel" is not a place. Did you mean "rival"?'
    with pytest.raises(kitchen.PackError, match=re.escape(f"deck.xlsx: {cause}")):
        packs.read(book(Foods=[HEADER, *FOODS], Actions=actions))


def good(*cells):
    return book(cells, Deck=[HEADER, *FOODS])


def saved(data):
    Path("bad.xlsx").write_bytes(data)
    return Path("bad.xlsx")


def repeated_rows(data):
    return data.replace(
        b"<table:table-row ", b'<table:table-row table:number-rows-repeated="9999" '
    )


BAD = {
    "is damaged": lambda: saved(good().read_bytes()[:2000]),
    "not a workbook": lambda: saved(b"name,tastes\n"),
    "over the limit of 10,240 KB": lambda: saved(bytes(11 << 20)),
    "Unpacked, it is over the limit": lambda: rezipped(good(), lambda data: data + bytes(21 << 20)),
    "reaches row 6,001": lambda: good(("write", 6000, 0, "far")),
    "The limit is 5,000 rows": lambda: rezipped(SAMPLES / "workbooks-1/picnic.ods", repeated_rows),
    'row 2: The formula under "count" gives #DIV/0!': lambda: good(
        ("write_formula", 1, 2, "=1/0", None, "#DIV/0!")
    ),
    "formulas with no values": lambda: good(("write_formula", 1, 2, "=4+4", None, "")),
    "too big": lambda: good(("write", 1_048_575, 16_383, "far")),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_workbook_is_refused_with_the_cause(cause):
    with pytest.raises(kitchen.PackError, match=re.escape(cause)):
        packs.read(BAD[cause]())
