"""A face holds a navigator, pages and a visit, and neither leads to the answer key."""

import ast
from pathlib import Path

from tests.support.pages import (
    walk,
)
from trainer.storage.store import Store
from trainer.trainee.account import Account

FACES = Path(__file__).parents[2] / "trainer" / "faces"
# An author's preview shows the answers.
FOLDERS = ("tui", "plain", "browser")
FILES = [path for face in FOLDERS for path in sorted((FACES / face).rglob("*.py")) if path.stem != "preview"]
OPEN = """
    faces.tui faces.plain faces.browser faces.collector pages text trainee.account.Account
    practice.commands practice.scene trainee.visit.Visit practice.plans.Mode
    practice.prompts.example_chips practice.prompts.read_chips practice.prompts.write_chips
    practice.scoring.score.Wanted grading.answers.Action grading.answers.NEEDS_AMOUNT grading.referee.Result
    game.view game.cards game.chips game.house game.money game.value game.wagers game.exchanges.Work
    game.scenario.Signal game.scenario.HIT_SIGNALS game.scenario.STAND_SIGNALS game.steps.StepName
    formats.problems formats.values formats.packs.notation.write_amount reports.charts reports.chip_colours
""".split()  # noqa: SIM905


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imported(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def offered(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def test_a_face_imports_only_what_can_be_seen_at_the_table():
    allowed = tuple(f"trainer.{name}." for name in OPEN)
    ours = {(path.name, name) for path in FILES for name in imported(path) if name.startswith("trainer")}
    assert ("dealing.py", "trainer.trainee.visit.Visit") in ours
    assert {(file, name) for file, name in ours if not f"{name}.".startswith(allowed)} == set()


def test_a_face_touches_nothing_private_but_its_own():
    private = {
        ast.unparse(node)
        for path in FILES
        for node in nodes(path)
        if isinstance(node, ast.Attribute) and node.attr.startswith("_") and ast.unparse(node.value) != "self"
    }
    assert {
        name for name in private if not name.endswith(("._replace", "._asdict", "._fields", ".__init__", ".__name__"))
    } == set()


def test_a_face_never_reaches_into_the_account():
    """The navigator has one, for the pages. A browser asks only whether it is shared."""
    reached = {ast.unparse(node) for path in FILES for node in nodes(path) if isinstance(node, ast.Attribute)}
    assert {name for name in reached if "account." in name} == {"nav.account.shared"}


def test_a_visit_offers_only_its_scene_and_its_commands():
    visit = walk(Account(Store()), "Starter pack").visit
    assert offered(visit) == {"scene", "send", "finished", "waiting", "time_limit"}
