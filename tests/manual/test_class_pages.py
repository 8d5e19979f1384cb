"""The pages on running a class say what the program does."""

import re
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path
from textwrap import dedent

from tests.support.classes import served
from tests.support.manual import DOCS, blocks
from tests.support.written_rounds import run
from trainer.formats.places import data_folder
from trainer.library.assignment_keys import ASSIGNMENT_KEYS
from trainer.library.classes import KEYS
from trainer.practice.drills.drill import DRILLS

GUIDES = ("classroom", "instructor-page", "handed-in", "class-report", "gradebook")
PAGES = {name: (DOCS / f"{name}.md").read_text(encoding="utf-8") for name in (*GUIDES, "class-reference")}


def commands(name):
    """All but `serve`, which does not end."""
    lines = re.findall(r"^ *dealer-trainer (?!serve)(.*)", PAGES[name], re.MULTILINE)
    return [shlex.split(line) for line in lines]


def follow(*names):
    new, *rest = (command for name in names for command in commands(name))
    assert run(*new).exit_code == 0
    roster = re.search(r"```csv\n(.*?) *```", PAGES["classroom"], re.DOTALL)[1]
    Path("evening-roster.csv").write_text(dedent(roster), encoding="utf-8")
    Path("evening.yaml").write_text(blocks(PAGES["classroom"], "yaml")[0], encoding="utf-8")
    for command in rest:
        result = run(*command, input="")
        assert (command, result.exit_code, "warning:" in result.output) == (command, 0, False), result.output


def test_the_pages_can_be_followed_in_order():
    follow(*GUIDES)


def test_every_key_is_listed():
    listed = re.findall(r"^\| (`.*?`) \|", PAGES["class-reference"], re.MULTILINE)
    assert sorted(re.findall(r"\w+", " ".join(listed))) == sorted([*KEYS, *set(ASSIGNMENT_KEYS)])


def test_every_drill_is_listed():
    (row,) = re.findall(r"^\| `drill` \|(.*)", PAGES["class-reference"], re.MULTILINE)
    assert re.findall(r"`([\w-]+)`", row) == list(DRILLS)


def test_the_records_have_the_formats_listed():
    follow("classroom", "instructor-page")
    with served("evening.yaml"):
        files = list(data_folder().glob("classes/*/*.sqlite"))
    assert len(files) == 4
    for file in files:
        with closing(sqlite3.connect(file)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
        assert re.search(rf"`{file.name}`[^(]*\(format (\d+)\)", PAGES["class-reference"])[1] == str(version)
