"""Packs out to files and back, as TOML and as CSV."""

import csv
import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import kitchen
from kitchen import core
from kitchen.storage import packs
from kitchen.storage.packs import csv_io
from tests.helpers import GAMES, SAMPLES, play_out

FULL = {name: SAMPLES / "packs-1" / f"{name}.toml" for name in ("themed", "priced")}
BARE = 'Name,Tastes,Count\nPie,sweet + sour,8\nStew,salty and spicy,8\nTea,"bitter, cold",8\n'


def essence(pack):
    art = [(name, picture.width, picture.at(3, 1)) for name, picture in core.pictures(pack.text)]
    return replace(pack, text="", sheet=None), art


def read(content, name="pack.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return packs.read(Path(name))


def rows_of(text):
    return [*csv.reader(io.StringIO(text))]


def spelled(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("name", GAMES)
def test_export_writes_the_file_itself(cli, name):
    assert cli("pack export", name, "-o", "mine.toml").out == "Wrote mine.toml.\n"
    assert Path("mine.toml").read_bytes() == cli("pack export", name).out.encode()


def test_export_over_other_work_keeps_a_copy_of_it(cli):
    for work in ("first", "second"):
        Path("mine.toml").write_text(work, "utf-8")
        assert "is now in mine.toml.bak" in cli("pack export takeout -o mine.toml").out
    cli("pack export takeout -o mine.toml")
    assert [path.read_text("utf-8") for path in sorted(Path().glob("*.bak*"))] == [
        "first",
        "second",
    ]


@pytest.mark.parametrize(
    ("game", "source"),
    [
        ("takeout", "night-market"),
        ("dinner-rush", "second-sitting"),
        ("takeout", FULL["themed"]),
        ("dinner-rush", FULL["priced"]),
    ],
)
def test_a_pack_comes_back_from_csv_whole_and_plays_the_same(cli, game, source):
    cli("pack export", game, "--pack", source, "-o", "pack.CSV")
    cli("pack export", game, "--pack", "pack.CSV", "-o", "back.toml")
    choices = (source, "pack.CSV", "back.toml")
    first, *others = (essence(packs.find(game, choice)) for choice in choices)
    assert others == [first, first]
    assert (
        len({play_out(kitchen.new_game(game, 2, 1, pack=choice)).checksum for choice in choices})
        == 1
    )


@pytest.mark.parametrize("name", FULL)
def test_the_frozen_csv_still_reads_whole(name):
    assert essence(packs.read(FULL[name].with_suffix(".csv"))) == essence(packs.read(FULL[name]))


def test_twists_survive_csv():
    views = (
        kitchen.new_game("dinner-rush", pack=FULL["priced"].with_suffix(suffix)).view(0)
        for suffix in (".csv", ".toml")
    )
    assert (view := next(views)) == next(views)
    assert (view.day.name, len(view.day.signs), view.dice_left[0]) == ("Brunch", 2, 8)


def test_no_exported_cell_starts_like_a_formula(cli):
    cli("pack export takeout -o pack.csv --pack", FULL["themed"])
    found = [cell for row in rows_of(Path("pack.csv").read_text("utf-8-sig")) for cell in row]
    assert [cell for cell in found if cell.startswith(tuple("=+-@"))] == []
    assert {"'=Moon Pie", "''=Vacuum", "'@everyone"} <= {*found}


CELLS = st.lists(st.text("'=+-@\t,;\"\nx＝"), min_size=2, max_size=3)


@given(CELLS)
def test_any_cell_comes_back_unchanged(row):
    assert csv_io.read(csv_io.write([row])[1:], lambda _: 0).rows == [row]


@given(CELLS, st.sampled_from(",;\t"), st.sampled_from(",;\t"))
@example(["Pie", "Yum;=1+1;"], ",", ";")
@example(["Pie", 'Yum\t"=1+1'], ",", "\t")
@example(["Pie", "Yum\n=1+1"], ",", ";")
@example(['"=1+1', "x"], ";", ",")
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_splits_on(row, written, split):
    text = io.StringIO(csv_io.write([row], written)[1:])
    found = [cell for row in csv.reader(text, delimiter=split) for cell in row]
    assert [cell for cell in found if cell.startswith(tuple("=+-@＝"))] == []


def test_a_variants_name_in_the_labs_csv_is_no_formula(cli):
    Path("a;=1+1;.csv").write_text(BARE, "utf-8")
    printed = cli("compare takeout night-market a;=1+1;.csv --games 1 --csv").out
    assert rows_of(printed)[2][1] == "a;'=1+1;.csv"


def _loud(rows):
    free = {at for at, row in enumerate(rows[0]) if row in ("name", "text", "chinese")}
    shouted = (
        [cell if at in free else cell.upper() for at, cell in enumerate(row)] for row in rows[1:]
    )
    return [[f" {row.title().replace(' ', '_')} " for row in rows[0]], *shouted]


SAVED_AS = {
    "semicolons": lambda rows: spelled(rows, delimiter=";").encode("utf-8-sig"),
    "a sep line": lambda rows: "sep=;\r\n" + spelled(rows, delimiter=";"),
    "Unicode text": lambda rows: spelled(rows, delimiter="\t").encode("utf-16"),
    "all quoted": lambda rows: spelled(rows, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "empty rows": lambda rows: spelled([line for row in rows for line in ([], row, [""] * 7)]),
    "a title": lambda rows: spelled(
        [["My deck, v2; draft", "", ""], ["Name", "me"], [], *rows], delimiter=";"
    ),
    "any letter case": lambda rows: spelled(_loud(rows)),
    "columns moved": lambda rows: spelled([["", *row[::-1], ""] for row in rows]),
    "a column of notes": lambda rows: spelled(
        [[*row, "why" if at else "Notes"] for at, row in enumerate(rows)]
    ),
    "decimals": lambda rows: spelled(
        [
            [re.sub(r"^\d$", r"\g<0>,00", cell) if row[0] != "pack" else cell for cell in row]
            for row in rows
        ],
        delimiter=";",
    ),
    "the header again": lambda rows: spelled([*rows[:3], rows[0], *rows[3:]]),
}


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("name", FULL)
def test_csv_as_spreadsheets_save_it_reads_like_a_clean_one(name, way):
    rows = rows_of(FULL[name].with_suffix(".csv").read_text("utf-8-sig"))
    assert essence(read(SAVED_AS[way](rows))) == essence(packs.read(FULL[name]))


def test_a_sheet_made_by_hand_is_named_by_its_title_or_its_file():
    assert [read(head + BARE, "lunch.csv").name for head in ("", "Picnic,,\n\n")] == [
        "lunch",
        "Picnic",
    ]
    assert read(BARE).preview[1].split() == ["8", "x", "sweet", "+", "sour", "Pie"]


@pytest.mark.parametrize(("name", "encoding"), [("Crème", "cp1252"), ("蛋挞", "gbk")])
def test_an_old_encoding_is_refused_with_the_mend(name, encoding):
    with pytest.raises(kitchen.PackError, match=r"line 2: .*Save the file as UTF-8"):
        read(BARE.replace("Pie", name).encode(encoding))


@pytest.mark.parametrize(("suffix", "place"), [(".csv", "row 2"), (".toml", r"line \d+")])
def test_a_deck_whose_chinese_became_question_marks_is_refused_with_the_cause(cli, suffix, place):
    cli("pack export takeout -o", path := Path("deck").with_suffix(suffix))
    path.write_bytes(path.read_text("utf-8-sig").encode("cp1252", "replace"))
    for words in ("pack check", "simulate takeout --games 1 --pack"):
        found = cli(words, path)
        assert found.status == 1
        assert re.search(rf'{place}: "\?\?" has lost its letters, as have 28 more.*1252', found.err)


def test_question_marks_that_are_meant_are_kept(cli):
    rows = "Name,Tastes,Count,Text,Notes\nPie,sweet sour,8,???,??\nStew,salty spicy,8,???,\n"
    read(rows + "Tea,bitter cold,8,Really??,????\n")
    found = cli("pack check pack.csv")
    assert (found.status, found.err.count("may have lost its letters")) == (0, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Title\n\n" + BARE.replace("spicy", "spicey"), 'row 5: Unknown taste "spicey"'),
        (BARE.replace("sour,8", "sour,many"), 'row 2: "count" must be a whole number'),
        (BARE.replace("Count", "Cuont"), 'row 1: Unknown column "cuont". Did you mean "count"?'),
        (BARE.replace("Count", "name"), 'row 1: Two columns are called "name"'),
        (BARE.replace('"', ""), "row 4: It has more cells than the header"),
        (BARE.replace('cold"', "cold"), "row 4: A quotation mark is out of place"),
        ("kind,name,tastes\n,Total,\n", "row 2: Its kind must be food, action or pack"),
        ("kind,name,tastes,text\npack,auther,,Ana\n", 'row 2: Unknown key "auther"'),
        ("kind,name,tastes,text\npack,,,Ana\n", 'row 2: Each row of the kind "pack" needs a name'),
        (
            "name,text\nPie,Yum\n",
            'row 1: These columns don\'t say what the cards do. A menu needs "name", "easy quality", "easy stack", "hard quality" and "hard stack". A deck needs "name" and "tastes".',
        ),
        ("name,count\nPie,3\n", 'row 1: A deck needs the column "tastes" too.'),
        (
            "name,easy quality,easy stack\n",
            'row 1: A menu needs the columns "hard quality" and "hard stack" too.',
        ),
        ("kind,name,tastes\naction,Fork,\n", 'row 2: Each action needs a value under "effect".'),
        (BARE.replace(",8", ",2"), "A deck of 6 cards can't be dealt"),
        (BARE.replace("cold", "sour"), "Nobody can win, because no food is cold"),
        ("name,tastes\n", "The deck has no food"),
        ("name,tastes\n" + "Pie,sweet\n" * 200, '"food" has 200 entries'),
        (
            "name,easy quality,easy stack,hard quality,hard stack\n",
            "A menu needs at least 4 recipes, not 0",
        ),
        ("a,b\n1,2\n", "No row names the columns"),
        ("", "No row names the columns"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_reported_with_its_row(text, cause):
    with pytest.raises(kitchen.PackError, match=re.escape(f"pack.csv: {cause}")):
        read(text)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("pack export point-chef -o board.csv", "has no rows of cards"),
        ("pack export dinner-rush --week -o week.csv", "must end in .toml"),
        ("pack export takeout -o out.ods", "can't be written as .ods"),
        ("tune takeout --target turns=1..99 -o out.json", "must end in .toml or .csv"),
        ("simulate takeout --save-game 1 out.toml", "must end in .json"),
        ("simulate takeout --save-game 1 no/such.json", "no such folder"),
        ("pack export takeout --pack deck.xls", "Save it as .xlsx or .ods"),
        ("pack export takeout -o no/such.toml", "Can't write it"),
        ("pack print night-market -o deck.toml", "must end in .pdf or .html"),
        ("pack print bistro --for png -o cards.d", "Point Chef has no cards"),
        ("pack print missing.toml -o deck.html", "Can't read it"),
    ],
)
def test_what_cannot_be_written_is_refused_and_leaves_no_file(cli, words, cause):
    found = cli(words)
    assert (found.status > 0, cause in found.err, [*Path().glob("*.*")]) == (True, True, [])
