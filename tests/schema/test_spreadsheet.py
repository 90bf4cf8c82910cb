"""Spreadsheets read as the army files that they stand for."""

import json
import zipfile
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import Font

from generator.army.load import load_army
from generator.schema.problems import MusterError

YAML = """
    factions: [Stráž]
    units:
      - {name: Gate Wardens, base: guard, count: 8, faction: Stráž, weapons: [spear, longbow],
         set: {hp: 90, cr: 1/2, abilities: {str: 18}}}
      - {base: knight, system: column, copies: 2, multiattack: true, set: {ac: 19}}
"""
ROWS = [
    ["Unit Name", " CREATURE ", "system", "Count", "Copies", "Faction", "Weapons", "Hit Points",
     "Armor Class", "C.R.", "Strength", "Multi-attack?"],
    ["Gate Wardens", "guard", None, 8.0, None, "Stráž", "spear, longbow", 90, None, 0.5, 18, False],
    [None, "knight", "Column", None, 2, "none", "-", None, 19.0, None, None, True],
]  # fmt: skip


def separated(separator=",", before="", indent=0):
    cells = [[""] * indent + [f'"{v}"' if v is not None else "" for v in row] for row in ROWS]
    return before + "".join(separator.join(row) + "\r\n" for row in cells)


def workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in data for data in parts.values())
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data.replace(old, new))


@pytest.fixture
def xlsx(tmp_path):
    return tmp_path / "army.xlsx"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (separated(), "utf-8"),
        (separated(";"), "utf-8-sig"),
        (separated("\t"), "utf-16"),
        (separated(";", "sep=;\r\n"), "utf-8"),
        (separated(";", "The war, so far, in brief\r\n;;;\r\nCreature list\r\n", 2), "utf-8"),
        (separated() + ",,,\r\n" * 3 + "," * 11 + "FALSE\r\n", "utf-8"),
    ],
    ids=["plain", "semicolons", "unicode text", "sep", "title", "empty rows"],
)
def test_a_csv_gives_the_same_units_as_yaml(muster, show, tmp_path, text, encoding):
    (tmp_path / "army.csv").write_bytes(text.encode(encoding))
    assert json.loads(muster("show", tmp_path / "army.csv", "--json").stdout) == show(YAML)


def test_a_workbook_gives_the_same_units_as_yaml(muster, show, xlsx):
    indented = [[None, None, *row] for row in ROWS]
    book = workbook(xlsx, Plans=[["Attack at dawn"]], Army=[["The war"], [], *indented], Old=ROWS)
    book["Old"].sheet_state = "hidden"
    book["Army"]["XFD1048576"].font = Font(bold=True)
    book.save(xlsx)
    result = muster("show", xlsx, "--json")
    assert json.loads(result.stdout) == show(YAML)
    assert "'Plans' has no Base column" in result.stderr
    assert "'Old' is hidden" in result.stderr


def test_every_sheet_is_read_and_errors_name_theirs(muster, xlsx):
    workbook(xlsx, Town=[["Base"], ["guard"]], Horde=[["Base"], ["orc"], ["gobiln"]])
    assert "army.xlsx:3 (sheet Horde): error" in muster("check", xlsx, status=1).stderr
    workbook(xlsx, Town=[["Base"], ["guard"]], Horde=[["Base"], ["orc"]])
    assert [unit.name for unit in load_army(xlsx).units] == ["Guard Unit", "Orc Unit"]


def test_a_merged_cell_holds_for_each_of_its_rows(xlsx):
    book = workbook(xlsx, A=[["Base", "Faction"], ["orc", "Horde"], ["goblin"], ["guard"]])
    book["A"].merge_cells("B2:B3")
    book.save(xlsx)
    assert [unit.look.faction and unit.look.faction.name for unit in load_army(xlsx).units] == [
        "Horde",
        "Horde",
        None,
    ]


def test_a_formula_gives_its_saved_result(muster, xlsx):
    workbook(xlsx, A=[["Base", "HP"], ["guard", "=7*11"]])
    assert ":2: error: hp: This formula has no saved" in muster("check", xlsx, status=1).stderr
    rewrite(xlsx, b"<f>7*11</f>", b"<f>7*11</f><v>77</v>")
    assert load_army(xlsx).units[0].block.hp == 77


def test_a_rating_that_became_a_date_is_named_as_such(muster, xlsx):
    workbook(xlsx, A=[["Base", "CR"], ["guard", datetime(2024, 1, 4)]])
    assert "turned this into a date" in muster("check", xlsx, status=1).stderr


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        *(
            (f"base,cr\nguard,{date}", 2, "into a date")
            for date in ("4-Jan", "Jan-04", "1/4/2024", "01. Apr", "45295")
        ),
        ("name,base,hp\n,guard,50\nTotal,,50", 3, "a total or a subheading"),
        ("base,hp\nguard,#REF!", 2, "fails with #REF!"),
        ("War\nbase,Factoin\nguard,x", 2, "Did you mean 'faction'?"),
        ("base,Qty\nguard,2", 1, "Count for the creatures"),
        ("base,HP,Hit Points\nguard,5,6", 1, "one column twice"),
        ("name,count\nguard,5", 1, "no Base column"),
        ("base,count\nguard,5\nbase,hp,ac\norc,50,12", 1, "one table a sheet"),
        ('base,flavor\nguard,"Two\nlines"\ngaurd,', 3, "Did you mean"),
        ('base,notes\nguard,"open\norc,', 2, "must end with one"),
        ("base,traits\nguard,Brave", 2, "'Name: what it does'"),
        ("base,leader\nguard,Ida", 2, 'leaders: [{name: "Ida", level: 5'),
    ],
)
def test_an_error_names_its_row_and_cause(muster, army, text, line, words):
    errors = muster("check", army(text, "army.csv"), status=1).stderr.splitlines()
    assert any(f"army.csv:{line}: error" in error and words in error for error in errors), errors


def test_columns_that_are_passed_over_are_mentioned(muster, army):
    said = muster("check", army("Base,Notes\nguard,paint them,stray", "army.csv")).stderr
    assert "army.csv:1: note: The column 'Notes'" in said
    assert "army.csv:2: warning: Column C has no heading" in said


def test_a_cell_holds_a_trait_a_line(army):
    text = 'base,traits,cr\nguard,"Wall: +2 AC.\nHorn (1/day). Heard: far.",\'1/4'
    block = load_army(army(text, "army.csv")).units[0].block
    traits = {trait.name: trait.text for trait in block.features.traits}
    assert (traits["Wall"], traits["Horn (1/day)"], block.cr) == ("+2 AC.", "Heard: far.", "1/4")


def test_another_file_may_declare_factions_and_leaders(army, tmp_path):
    army("base,faction,leader\nguard,city watch,Ida\norc,Horde,\nscout,City Wach,", "a.csv")
    army('factions: [{name: City Watch, color: "#123456"}]\nleaders: [{name: Ida, level: 5}]')
    loaded = load_army(tmp_path)
    assert [faction.name for faction in loaded.factions] == ["City Watch", "Horde", "City Wach"]
    assert (loaded.units[0].look.color, loaded.units[0].block.leader) == ("#123456", "Ida")
    assert any("Did you mean 'City Watch'?" in remark.message for remark in loaded.remarks)


def test_limits_hold(muster, army, xlsx):
    many = army("base\n" + "guard\n" * 5001, "army.csv")
    assert "5,000 cards" in muster("check", many, status=1).stderr
    workbook(xlsx, A=[["Base"], ["guard"]])
    rewrite(xlsx, b"</sheetData>", b'<row s="1" customFormat="1"/>' * 200_000 + b"</sheetData>")
    assert "Unzipped, it is over the limit of 5 MB" in muster("check", xlsx, status=1).stderr


def test_a_damaged_workbook_is_a_message(muster, xlsx):
    workbook(xlsx, A=ROWS)
    rewrite(xlsx, b"</sheetData>", b"")
    for data in (xlsx.read_bytes(), xlsx.read_bytes()[:900], b"base\nguard", b""):
        xlsx.write_bytes(data)
        assert "it is damaged" in muster("check", xlsx, status=1).stderr


PIECES = ["base", "guard", "hp", "traits", "artist", "5", "x", ",", ";", "\t", "\n", '"', "sep="]


@settings(max_examples=100)
@given(st.lists(st.sampled_from(PIECES), max_size=20))
def test_any_text_gives_units_or_errors_in_its_file(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text("".join(pieces))
    try:
        assert load_army(path).units
    except MusterError as error:
        assert {problem.place.file for problem in error.problems} == {path}
