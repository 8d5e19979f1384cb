"""Reading the manual's pages, and the round in its pictures."""

import re
from pathlib import Path

from tests.support.written_rounds import deal, seat

DOCS = Path(__file__).resolve().parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def rows(page, first_heading):
    """The cells of the table that starts with this heading, without its head."""
    table = re.search(rf"^\| {re.escape(first_heading)} \|.*?\n\n", page, re.DOTALL | re.MULTILINE)[0]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.strip().splitlines()[2:]]


ROUND = deal(
    "9 7 3",
    seat("10 6", "tap 4", bet=130),
    seat("A K", bet=35, number=3),
    seat("8 8", "split 3 K, double 10 / wave", bet=25, number=5),
    seat("Q 7", bet=60, number=7),
)
