"""One small record in each format, and what is wrong in it, worked out by hand."""

import csv
import io
from pathlib import Path

import openpyxl

ROWS = [
    ["round", "staff", "dealer", "seat", "bet", "cards", "play", "insurance", "paid", "insurance_paid", "saw"],
    ["1", "Dealer É", "9 9", "1", "35", "A K", "", "", "35", "", ""],
    ["1", "", "", "4", "12.50", "8 8", "split 3 K, double 10 / wave", "", "25 push", "", ""],
    ["2", "", "A K", "2", "1000", "10 9", "", "500", "-1000", "1000", "no-offer"],
    ["3", "Dealer B", "10 7 4", "3", "25", "10 6", "", "", "-25", "", ""],
    ["4", "", "8 K", "7", "7.50", "10 7", "", "", "7.50", "", ""],
]
FOUND = ["payout 1.1 -17.50", "procedure", "draw", "payout 7.1 15.00"]
YAML = """\
staff: Dealer É
scenarios:
  - dealer: 9 9
    seats:
      - {bet: 35, cards: A K, paid: 35}
      - seat: 4
        bet: 12.50
        cards: [8, 8]
        play: split 3 K, double 10 / wave
        paid: [25, push]
  - dealer: A K
    seats:
      - seat: 2
        bet: 1,000
        cards: 10 9
        insurance: 500
        paid: take
        insurance_paid: 1,000
        saw: [no-offer]
  - dealer: 10 7 4
    staff: Dealer B
    seats: [{seat: 3, bet: 25, cards: 10 6, paid: -25}]
  - dealer: 8 K
    staff: Dealer B
    seats:
      - seat: 7
        bet: 7.50
        cards: 10 7
        paid: 7.50
"""


def text(rows=ROWS, **options):
    written = io.StringIO()
    csv.writer(written, **options).writerows(rows)
    return written.getvalue()


def with_cells(**cells):
    """with_cells(I2="35,00")"""
    rows = [list(row) for row in ROWS]
    for name, value in cells.items():
        rows[int(name[1:]) - 1][ord(name[0]) - ord("A")] = value
    return rows


def workbook(**sheets):
    """Saves record.xlsx. Figures become numbers, as they do when typed into a spreadsheet."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([_typed(cell) for cell in row])
    book.save("record.xlsx")
    return Path("record.xlsx")


def _typed(cell):
    try:
        return float(cell)
    except (TypeError, ValueError):
        return cell or None


def result(checked):
    """All that `check` said but the places in the file, which differ from one form to another."""
    assert checked.stderr == ""
    unplaced = [each | dict.fromkeys(("file", "line", "cell")) for each in checked.findings]
    return checked.code, checked.json | {"findings": unplaced}
