"""Workbooks as other programs write them: each is one of ours with its XML changed."""

import re
import zipfile
from datetime import datetime
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from trainer.formats.problems import Unusable
from trainer.formats.sheets.grids import A_DATE
from trainer.formats.sheets.xlsx import worksheets

FIRST = (1, ["name"], None)


def workbook(rows="", strings="", edit=str, book=None):
    """`rows` is XML to put under the first row, and `edit` changes every part."""
    book = book or openpyxl.Workbook()
    book.active["A1"] = "name"
    book.save(saved := BytesIO())
    link = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            text = old.read(name).decode().replace("</sheetData>", f"{rows}</sheetData>")
            if strings and name.endswith("workbook.xml.rels"):
                text = text.replace("</Rel", f'<Relationship Id="own" Type="{link}" Target="own.xml"/></Rel')
                new.writestr("xl/own.xml", f"<sst>{strings}</sst>")
            new.writestr(name, edit(text))
    return changed


def grid(*parts, **options):
    ((_, rows),) = worksheets(workbook(*parts, **options), Path("book.xlsx"))
    return list(rows)


def inline(text):
    return f'<row r="2"><c r="A2" t="inlineStr"><is><t>{text}</t></is></c></row>'


@pytest.mark.parametrize(
    "rows",
    [
        '<row r="1048576"><c r="A1048576" s="0"/></row>',
        '<row r="1048576"><c r="A1048576" t="str"><v> </v></c></row>',
        f'<row r="2">{"<c/>" * 20_000}</row>',
        '<row r="2"><c r="XFD2" s="0"/></row><row r="3"><c r="A3" t="str"><f>""</f><v></v></c></row>',
        '<row r="1048576"><c r="XFD1048576" t="str"><v> </v></c></row>',
    ],
    ids=["last row", "a space", "wide row", "last column", "a space in the last cell"],
)
def test_empty_cells_make_no_rows(rows):
    assert grid(rows) == [FIRST]


def test_a_formula_that_failed_is_not_taken_for_an_empty_cell():
    assert grid('<row r="2"><c t="e"><f>B9</f><v>#REF!</v></c></row>') == [FIRST, (2, ["#REF!"], None)]


def test_a_value_keeps_its_place_among_empty_cells():
    rows = (
        f'<row r="3"><c r="B3"/><c><v>7</v></c>{"<c/>" * 20_000}</row><row><c/><c><v>0.30000000000000004</v></c></row>'
    )
    assert grid(rows) == [FIRST, (2, [], None), (3, ["", "", "7"], None), (4, ["", "0.3"], None)]


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("hit 5 /_x000D_\nwave", "hit 5 /\nwave"),
        ("a_x0009_b", "a\tb"),
        ("_x005F_x000D_", "_x000D_"),
        ("_xD83C__xDCA1_ _xD83C_", "🂡 \ufffd"),
    ],
)
def test_escaped_characters_are_read_in_either_kind_of_string(written, text):
    shared = '<row r="2"><c r="A2" t="s"><v>0</v></c></row>', f"<si><t>{written}</t></si>"
    assert grid(inline(written)) == grid(*shared) == [FIRST, (2, [text], None)]


def test_styled_text_is_read_whole_and_without_its_pronunciation():
    strings = "<si><t/></si><si><r><t>山</t></r><r><rPr><b/></rPr><t>田</t></r><rPh><t>ヤマダ</t></rPh></si>"
    assert grid('<row r="2"><c r="A2" t="s"><v>1</v></c></row>', strings)[1] == (2, ["山田"], None)


def strict(text):
    text = text.replace("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml")
    return text.replace("schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument")


def prefixed(text):
    return re.sub(r"<(/?)(?=\w)", r"<\1x:", text).replace("xmlns=", "xmlns:x=") if "<worksheet" in text else text


@pytest.mark.parametrize("edit", [strict, prefixed])
def test_the_namespace_makes_no_difference(edit):
    assert grid(inline("9 9"), edit=edit) == [FIRST, (2, ["9 9"], None)]


@pytest.mark.parametrize("form", ["1900", "1904", "iso"])
def test_a_date_is_known_however_it_is_kept(form):
    book = openpyxl.Workbook(iso_dates=form == "iso")
    if form == "1904":
        book.epoch = datetime(1904, 1, 1)
    book.active["A2"] = datetime(2026, 10, 7)
    assert grid(book=book)[1] == (2, ["2026-10-07"], {0: A_DATE})


@pytest.mark.parametrize(
    "rows",
    [
        '<row r="1"><c><v>1</v></c></row>',
        '<row r="99999999999"><c><v>1</v></c></row>',
        '<row r="2"><c r="ZZZ2"><v>1</v></c></row>',
        '<row r="2"><c t="s"><v>99</v></c></row>',
        "<row>",
    ],
)
def test_a_damaged_sheet_is_refused_and_not_read_in_part(rows):
    with pytest.raises(Unusable, match="The file is damaged"):
        grid(rows)
