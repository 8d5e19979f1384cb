"""The manual says what the program does."""

import re
import shlex
from pathlib import Path

import click
import pytest

from tests.support.written_rounds import run
from trainer.faces.cli import cli
from trainer.formats.standards import Standards
from trainer.pages.keys import KEYS
from trainer.text.controls import CONTROLS

ROOT = Path(__file__).resolve().parents[2]
PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def follow(name):
    """Saves each file that the page shows, runs each command, and finds each quoted line in what they printed."""
    printed, commands = "", 0
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE):
        if language == "yaml":
            Path(block.split("\n")[0].removeprefix("# ")).write_text(block, encoding="utf-8")
        elif language == "text":
            assert [line for line in block.splitlines() if line not in printed] == []
        else:
            for line in block.splitlines():
                command, _, target = line.partition(" > ")
                result = run(*shlex.split(command, comments=True)[1:], input="")
                assert (line, result.exit_code, "warning:" in result.output) == (line, 0, False), result.output
                printed, commands = printed + result.stdout, commands + 1
                if target:
                    Path(target).write_text(result.stdout, encoding="utf-8")
    return commands


@pytest.mark.parametrize(
    "name",
    [
        "setup",
        "instructors",
        "worksheets",
        "table",
        "course",
        "games",
        "drills",
        "shift",
        "audition",
        "plan",
        "progress",
        "practice-details",
    ],
)
def test_a_page_can_be_followed_from_top_to_bottom(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert follow(name) > 0


def test_a_pack_that_was_typed_can_be_sent():
    follow("instructors")
    assert follow("sending") == 3


def test_contributing_names_only_files_and_folders_that_exist():
    tops = [ROOT / folder for folder in ("trainer", "tests", "scenarios", "docs")]
    found = [path for top in tops for path in (top, *top.rglob("*"))]
    paths = [f"{path.as_posix()}/" if path.is_dir() else path.as_posix() for path in found]
    named = re.findall(r"`([\w/]+(?:\.py|\.js|/))`", page("contributing"))
    assert len(named) > 50
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in paths)] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[path]):
        target = (path.parent / file).resolve() if file else path
        assert target.exists(), file
        headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
        assert anchor in ["", *(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)]


def test_the_readme_lists_every_page():
    assert [path.name for path in PAGES if f"(docs/{path.name})" not in PAGES[ROOT / "README.md"]] == ["README.md"]


def test_every_command_and_option_is_in_the_manual():
    manual = "\n".join(PAGES.values())
    context = click.Context(cli)
    commands = {name: cli.get_command(context, name) for name in cli.list_commands(context)}
    assert [name for name in commands if f"dealer-trainer {name}" not in manual] == []
    options = (option.opts for command in commands.values() for option in command.params)
    assert [names for names in options if names[0][0] == "-" and not any(name in manual for name in names)] == []


def test_the_keys_and_the_standards_are_as_listed():
    keys = dict(re.findall(r"^\| `(\w)` \|.*\| `([\w ]+)` \|$", page("table"), re.MULTILINE))
    assert keys == {KEYS[action].upper(): control.word for action, control in CONTROLS.items()}
    default = Standards()
    listed = dict(re.findall(r"^\| `(\w+)` \|.*\| (\d+) \|$", page("audition"), re.MULTILINE))
    assert listed == {
        name: str(getattr(default, name)) for name in ("pass_mark", "rounds", "seats", "minutes", "level")
    }
    targets = re.findall(r"`([\w-]+)` (\d+)\b", page("audition"))
    assert {name: int(seconds) for name, seconds in targets} == dict(default.targets)
