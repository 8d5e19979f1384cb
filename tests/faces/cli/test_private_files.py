"""No other account on the machine can read a file that holds codes or results."""

import os
import stat
from pathlib import Path

import pytest

from tests.support.classes import CLEAN, PRACTICE, sit, write_class
from tests.support.written_rounds import run
from trainer.formats.files import drafted

pytestmark = pytest.mark.skipif(os.name != "posix", reason="on Windows, a file has the permissions of its folder")


@pytest.fixture(autouse=True)
def open_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_every_file_of_codes_or_results_is_its_owners_alone():
    sit(write_class(Path("class"), PRACTICE), 0, CLEAN)
    Path("record.csv").write_text("round,dealer,bet,cards,paid\n1,9 9,10,10 9,10\n")
    Path("out").mkdir()
    for command in (
        "codes class/class.yaml --html out/slips.html",
        "report class/class.yaml --html out/report.html --csv out/grades.csv",
        "check record.csv --html out/check.html --csv out/check.csv",
        "audition --seed 1 --plain --html out/result.html",
        "export out/progress.json",
        "backup out/backup.zip",
    ):
        result = run(*command.split(), input="\n1\ncard\n")
        assert (command, result.exit_code) == (command, 0), result.output
    written = list(Path("out").iterdir())
    assert len(written) >= 8
    assert [each.name for each in written if mode(each) != 0o600] == []


def test_a_file_is_private_before_anything_is_in_it_and_when_it_replaces_an_open_one():
    (path := Path("report.html")).write_text("old")
    assert mode(path) == 0o666
    with drafted(path, lambda start: True) as draft:
        assert (draft.read_bytes(), mode(draft)) == (b"", 0o600)
    assert mode(path) == 0o600
