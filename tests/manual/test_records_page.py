"""The pages on records say what the program does."""

import json

from tests.support.manual import DOCS, blocks, rows
from tests.support.records import Checked, save
from tests.support.sample_records import text
from tests.support.written_rounds import run
from trainer.audit.findings import FindingKind
from trainer.formats.problems import MOST_ERRORS, MOST_WARNINGS
from trainer.formats.records.sheet import OPTIONAL, REQUIRED
from trainer.formats.sheets.grids import ROW_LIMIT
from trainer.formats.sheets.rows import HEADER_WITHIN
from trainer.formats.sheets.xlsx import UNPACKED_LIMIT
from trainer.reports.html.check import MOST_DRAWN

GUIDE, PAGE = ((DOCS / f"{name}.md").read_text(encoding="utf-8") for name in ("records", "record-reference"))
HEADER = ["round", "staff", "dealer", "seat", "bet", "cards", "play", "insurance", "paid", "insurance_paid"]


def example():
    return [HEADER, *rows(GUIDE, " | ".join(HEADER))]


def test_the_sheet_gives_the_report_shown(monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    path = save(text(example()), "friday.csv")
    assert Checked(path).found == ["payout 2.1 -22.50"]
    assert run("check", path).stdout == blocks(GUIDE, "text")[0]


def test_the_guides_commands_work():
    commands = [line.split()[1:] for block in blocks(GUIDE, "sh") for line in block.splitlines()]
    assert [run(*each).exit_code for each in commands] == [0, 0]


def test_a_date_gives_the_error_shown():
    sheet = example()
    sheet[2][HEADER.index("paid")] = "10-Oct"
    assert f"```\n{run('check', save(text(sheet), 'friday.csv')).stderr}```" in PAGE


def test_the_yaml_record_gives_the_json_shown():
    assert Checked(save(blocks(PAGE, "yaml")[0], "friday.yaml")).json == json.loads(blocks(PAGE, "json")[0])


def test_every_column_and_kind_is_listed():
    columns = [name for row in rows(PAGE, "Column") for name in row[0].split(", ")]
    assert sorted(columns) == sorted([*(f"**`{name}`**" for name in REQUIRED), *(f"`{name}`" for name in OPTIONAL)])
    assert [row[0] for row in rows(PAGE, "Kind")] == [f"`{kind}`" for kind in FindingKind]


def test_the_limits_are_those_enforced():
    limits = ROW_LIMIT, HEADER_WITHIN, UNPACKED_LIMIT // 1_000_000, MOST_WARNINGS, MOST_ERRORS, MOST_DRAWN
    for (_, stated), limit in zip(rows(PAGE, "Limit")[1:], limits, strict=True):
        assert f"{limit:,}" in stated.replace(".", "").split()
