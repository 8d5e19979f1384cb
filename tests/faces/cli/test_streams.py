"""Output that cannot be written, and arguments that are not valid text."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.classes import PRACTICE, write_class
from tests.support.written_rounds import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, and any bytes in a file's name")
BAD = "Jos\udce9"  # as Python passes on the Latin-1 bytes of José


@pytest.mark.parametrize("command", ["rules", "--help", "key course --json", "progress", "drill totals --plain"])
def test_output_to_a_full_disk_is_one_line_and_status_2(command):
    with Path("/dev/full").open("w") as full:
        arguments = [sys.executable, "-m", "trainer", *command.split()]
        root = {"PYTHONPATH": str(Path(__file__).parents[3])}
        result = subprocess.run(arguments, input=b"", stdout=full, stderr=subprocess.PIPE, env=os.environ | root)
    assert (result.returncode, b"Free some space" in result.stderr, result.stderr.count(b"\n")) == (2, True, 1)


@pytest.mark.parametrize(
    "command",
    [
        "trainee {}",
        "trainee A --email {}",
        "--trainee {}",
        "drill totals --trainee {}",
        "progress --trainee {}",
        "rules {}",
        "lint starter {}",
        "serve class.yaml --host {}",
        "codes class.yaml --url {}",
    ],
)
def test_a_name_that_is_not_text_is_refused(command):
    result = run(*command.format(BAD).split(), input="")
    assert (result.exit_code, "Jos?: error: This is not valid text" in result.stderr) == (2, True)
    assert run("trainee").stdout == "There are no named trainees.\n"


def test_files_with_such_names_work(monkeypatch):
    write_class(Path(BAD), PRACTICE)
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(Path(BAD, "home").absolute()))
    shutil.copy(f"{BAD}/two.yaml", f"{BAD}/{BAD}-two.yaml")
    for command in (
        "new house {}-h.yaml",
        "rules {}-h.yaml",
        "add {}-h.yaml",
        "new pack {}.yaml",
        "lint {}.yaml",
        "add {}.yaml",
        "key {}.yaml",
        "quiz {}.yaml --house {}-h.yaml",
        "play {}/{}-two.yaml --resume",
        "new pack {}.csv",
        "quiz {}.csv",
        "worksheet {}.csv -o {}.html",
        "export {}.json",
        "import {}.json",
        "report {}.json",
        "codes {}/class.yaml --html {}-s.html",
        "report {}/class.yaml --html {}-r.html --csv {}-r.csv",
        "--plain",
        "backup {}.zip",
        "restore {}.zip",
    ):
        result = run(*command.replace("{}", BAD).split(), input="card\n" * 2)
        assert (command, result.exit_code) == (command, 0), result.stderr
    run("new", "record", f"{BAD}-shift.csv")
    assert run("check", f"{BAD}-shift.csv", "--html", f"{BAD}-c.html", "--csv", f"{BAD}-c.csv").exit_code < 2


@pytest.mark.parametrize("command", ["rules", "--help", "key course --json", "drill totals --plain"])
def test_a_closed_pipe_ends_a_command_without_a_word(command):
    reader, writer = os.pipe()
    os.close(reader)
    arguments, root = (
        [sys.executable, "-m", "trainer", *command.split()],
        {"PYTHONPATH": str(Path(__file__).parents[3])},
    )
    result = subprocess.run(arguments, input=b"", stdout=writer, stderr=subprocess.PIPE, env=os.environ | root)
    os.close(writer)
    assert (result.returncode in (0, 1), result.stderr) == (True, b"")
