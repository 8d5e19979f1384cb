"""What --help says, and the table by which commands are found."""

import pkgutil
import re
from importlib import import_module

import click
import pytest

from tests.support.written_rounds import run
from trainer.faces import cli as package

CONTEXT = click.Context(package.cli)
NAMES = package.cli.list_commands(CONTEXT)


def test_every_command_that_a_module_adds_is_listed():
    for module in pkgutil.iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
    assert sorted(package.cli.commands) == sorted(NAMES)


def test_no_summary_is_cut_short_at_80_columns():
    summaries = run("--help").stdout.partition("Commands:")[2]
    assert "audition" in summaries
    assert "..." not in summaries


@pytest.mark.parametrize("name", NAMES)
def test_a_command_and_each_of_its_options_is_described_in_sentences(name):
    command = package.cli.get_command(CONTEXT, name)
    texts = [command.help.split("\n")[0], *(each.help for each in command.params if isinstance(each, click.Option))]
    assert [text for text in texts if not re.fullmatch(r"[A-Z][^\[\]]* [^\[\]]*\.", text or "")] == []
    assert "<=" not in run(name, "--help").stdout


@pytest.mark.parametrize("level", ["0", "4", "hard", "1.5"])
def test_a_number_out_of_range_is_explained_in_words(level):
    result = run("drill", "totals", "--level", level)
    assert (result.exit_code, f"'{level}' is not a number from 1 to 3." in result.stderr) == (2, True)
