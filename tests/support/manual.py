"""Reading the manual's pages."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def rows(page, first_heading):
    """The cells of the table that starts with this heading, without its head."""
    table = re.search(rf"^\| {re.escape(first_heading)} \|.*?\n\n", page, re.DOTALL | re.MULTILINE)[0]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.strip().splitlines()[2:]]
