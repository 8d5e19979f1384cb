"""The files that `check` writes: named before the work, written before the printing, and never at a result's cost."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.records import save
from tests.support.written_rounds import run

HEAD = "round,dealer,bet,cards,paid\n"
WRONG = "".join(f"{number},9 9,10,10 9,take\n" for number in range(1, 101))


def test_a_closed_pipe_costs_no_file():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "trainer", "check", save(HEAD + WRONG), "--csv", "out.csv", "--html", "out.html"]
    subprocess.run(command, stdout=writer, stderr=subprocess.DEVNULL, check=False)
    os.close(writer)
    assert len(Path("out.csv").read_bytes().splitlines()) == 101
    assert "100 findings" in Path("out.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "options",
    [
        "--html out.pdf",
        "--csv out.pdf",
        "--csv record.csv",
        "--html sheet.html",
        "--csv no/out.csv",
        "--csv a --html a",
    ],
)
def test_a_name_that_will_not_do_is_refused_before_the_work(options):
    run("worksheet", "starter", "-o", "sheet.html")
    record = save(HEAD + WRONG)
    before = {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    result = run("check", record, *options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert {path: path.read_bytes() for path in Path().iterdir() if path.is_file()} == before


@pytest.mark.parametrize(("option", "name"), [("--csv", "out.csv"), ("--html", "out.html")])
def test_a_result_is_replaced_by_a_clean_one_but_not_by_an_empty_one(option, name):
    run("check", save(HEAD + WRONG), option, name)
    result = Path(name).read_bytes()
    assert "There is nothing to save" in run("check", save(HEAD + "1,9 9,10,10 9,"), option, name).stderr
    assert Path(name).read_bytes() == result
    assert run("check", save(HEAD + "1,9 9,10,10 9,10"), option, name).exit_code == 0
    assert Path(name).read_bytes() != result


def test_a_habit_on_every_row_does_not_fill_the_screen():
    lines = run("check", save(HEAD + WRONG.replace("9 9", "18"))).stderr.splitlines()
    assert (len(lines), "There are 50 more errors" in lines[-1]) == (51, True)


@pytest.mark.parametrize(("last", "status"), [("message", 1), ("message,wager", 1), ("message,my notes", 2)])
def test_a_sheet_of_findings_is_replaced_with_or_without_wagers_but_not_with_a_users_own_column(last, status):
    first = "file,line,cell,round,seat,hand,staff,table,time,kind,amount,currency,happened,due,rule,rule_text,mistakes"
    Path("out.csv").write_bytes(old := f"{first},{last}\r\nold.csv,2\r\n".encode("utf-8-sig"))
    assert run("check", save(HEAD + WRONG), "--csv", "out.csv").exit_code == status
    assert (Path("out.csv").read_bytes() == old) == (status == 2)
