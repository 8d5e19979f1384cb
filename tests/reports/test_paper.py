"""Pages as a browser prints them, and as a phone shows them."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.chromium import chromium
from tests.support.pack_files import EXAMPLE, write
from tests.support.written_rounds import run


@pytest.fixture(scope="module")
def tab():
    with chromium() as browser:
        yield browser.new_page(viewport={"width": 390, "height": 800})


def checked(rounds):
    """Every seat of a full table splits, and both hands are overpaid: more findings than one page holds."""
    seat = "Pat Featherstonehaugh,10 7,1000,9 9,split K Q,1500 1500"
    rows = [f"{number},{seat}" for number in range(1, rounds + 1) for _ in range(7)]
    Path("shift.csv").write_text("\n".join(["round,staff,dealer,bet,cards,play,paid", *rows]))
    assert run("check", "shift.csv", "--html", "check.html").exit_code == 1
    return Path("check.html")


def drill():
    assert run("worksheet", write(EXAMPLE), "-o", "sheet.html").exit_code == 0
    return Path("sheet.html")


def printed(tab, page):
    if not shutil.which("pdftotext"):
        pytest.skip("there is no pdftotext on the PATH")
    tab.goto(page.resolve().as_uri())
    tab.pdf(path="page.pdf", format="A4")
    text = subprocess.run(["pdftotext", "-layout", "page.pdf", "-"], capture_output=True, check=True).stdout
    return text.decode().split("\f")[:-1]


def test_every_page_of_findings_names_its_round(tab):
    pages = [page for page in printed(tab, checked(2)) if re.search(r"line \d", page)]
    assert len(pages) > 2
    assert all(re.search(r"Round [12]\b.*line \d", page, re.DOTALL) for page in pages)


def test_pages_are_numbered_and_an_answer_has_its_line_to_itself(tab):
    pages = printed(tab, drill())
    assert all(f"Page {number} of {len(pages)}" in page for number, page in enumerate(pages, 1))
    assert re.search(r"Pay \$52\.50\.\n", pages[-1])
    assert re.search(r"Split\.\n", pages[-1])


@pytest.mark.parametrize("make", [drill, lambda: checked(1)])
def test_a_page_fits_a_phone(tab, make):
    tab.goto(make().resolve().as_uri())
    assert tab.evaluate("document.documentElement.scrollWidth") == 390
