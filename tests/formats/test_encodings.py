"""Text in the encodings that spreadsheets and editors save it in."""

import subprocess
import sys

import pytest

from trainer.formats.files import MEGABYTE, read_text
from trainer.formats.problems import Problems
from trainer.formats.sheets.rows import Headings, read_rows

CLASS = [f"Student {letter}" for letter in "ABCDEFGHIJ"]
WORDS = {
    "cp1250": ["Jiří Dvořák", "Čechová", "Paweł", "Győző Szűcs"],
    "cp1251": ["Иван"],
    "cp1252": ["José", "François Côté", "Jürgen Weiß", "Søren", "João", "O’Brien", "€25", "25\xa0€", "£25", "7½"],
    "cp1254": ["Ayşe Yılmaz"],
    "cp1257": ["Jānis Bērziņš"],
    "mac_roman": ["Muñoz", "François Côté", "€25"],
    "gbk": ["王伟"],
    "big5": ["陳大文"],
    "cp932": ["山田太郎"],
    "cp949": ["김민준"],
    **{unicode: ["é", "€", "A♠ K♥"] for unicode in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    "utf-32": ["A♠"],
}


def both_readings(tmp_path, cells, encoding):
    """Of a column of a sheet: as a table, and as plain text."""
    end = "\r" if encoding == "mac_roman" else "\r\n"
    path = tmp_path / "sheet.csv"
    path.write_bytes("".join(f"{cell},student id{end}" for cell in ["name", *cells]).encode(encoding))
    table = [row.cells["name"] for row in read_rows(path, Headings({"name": "name"}, ["name"]), Problems("sheet"))]
    return table, [line.partition(",")[0] for line in read_text(path, 9 * MEGABYTE).splitlines()[1:]]


@pytest.mark.parametrize("others", [[], CLASS], ids=["alone", "among plain rows"])
@pytest.mark.parametrize(("encoding", "word"), [(each, word) for each, words in WORDS.items() for word in words])
def test_one_cell_is_enough_to_tell_the_encoding(tmp_path, encoding, word, others):
    cells = [*others, word]
    assert both_readings(tmp_path, cells, encoding) == (cells, cells)


@pytest.mark.parametrize(
    "cells",
    [
        ["Anna Muñoz"],
        ["Tom Peña", "Zoë Lee"],
        ["Eva Núñez", "Mark Müller", "Chloé Jones", "João Brown"],
        ["Ordóñez"],
        ["Jesús", "Ibáñez", "Hernández", "Pérez"],
    ],
)
def test_western_names_from_several_languages_are_not_taken_for_polish_or_lithuanian(tmp_path, cells):
    assert both_readings(tmp_path, cells, "cp1252") == (cells, cells)


@pytest.mark.parametrize("names", [["André"], ["José"], ["Müller", "Hernández"]])
@pytest.mark.parametrize("pounds", ["£25", "D for £10", "currency: £"])
def test_pounds_stay_pounds_beside_a_name_that_could_be_czech(tmp_path, names, pounds):
    cells = [*names, pounds]
    assert both_readings(tmp_path, cells, "cp1252") == (cells, cells)


def test_a_polish_initial_is_no_pound(tmp_path):
    cells = ["Paweł Ł", "Ł. Dąbrowski", "Łukasz"]
    assert both_readings(tmp_path, cells, "cp1250") == (cells, cells)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250"])
def test_the_only_accent_may_be_far_down_the_file(tmp_path, encoding):
    cells = ["x" * 10_000] * 120 + ["Jiří Dvořák"]
    assert both_readings(tmp_path, cells, encoding) == (cells, cells)


def test_a_letter_may_lie_across_two_blocks(tmp_path):
    (path := tmp_path / "long.txt").write_bytes((text := "x" * (MEGABYTE - 1) + "♠").encode())
    assert read_text(path, 2 * MEGABYTE) == text


def test_utf_8_is_read_without_loading_chardet(tmp_path):
    (path := tmp_path / "pack.yaml").write_bytes("title: A♠".encode())
    script = (
        "import pathlib, sys; from trainer.formats.files import read_text;"
        "print(len(read_text(pathlib.Path(sys.argv[1]), 99)), 'chardet' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True).split() == ["9", "False"]
