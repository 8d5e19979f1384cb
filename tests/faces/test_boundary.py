"""A face holds a front desk and a visit, and neither leads to the answer key."""

import ast
from pathlib import Path

import pytest

from tests.support.trainees import held_by
from tests.support.tui import in_loop
from tests.support.written_rounds import run
from trainer.faces.cli import training
from trainer.faces.plain import dealing, menu
from trainer.faces.tui.app import TrainerApp
from trainer.faces.tui.drawing.canvas import Look
from trainer.practice.visit import Visit
from trainer.storage.store import Store
from trainer.trainee.account import Account
from trainer.trainee.front import FrontDesk

FACES = Path(__file__).parents[2] / "trainer" / "faces"
# An author's preview shows the answers.
FOLDERS = ("tui", "plain", "browser/screens")
FILES = [path for face in FOLDERS for path in sorted((FACES / face).rglob("*.py")) if path.stem != "preview"]
FILES += [FACES / "browser" / f"{name}.py" for name in ("window", "picture", "chips", "happenings")]
OPEN = (
    "faces.tui", "faces.plain", "pages", "faces.collector", "text", "trainee.front", "trainee.menu_items",
    "faces.browser.screens", "faces.browser.picture", "faces.browser.chips", "faces.browser.happenings",
    "faces.browser.wire", "trainee.setup.Setup", "trainee.setup.SetupPage", "practice.typed_chips",
    "game.exchanges.Work", "grading.answers.OPENS",
    "grading.referee.Result", "practice.commands", "practice.scene", "practice.visit.Visit",
    "practice.plans.Mode", "practice.scoring.marks.Wanted", "game.view", "game.cards", "game.chips", "game.house",
    "game.money", "game.value", "game.wagers", "game.scenario.HIT_SIGNALS", "game.scenario.STAND_SIGNALS",
    "trainee.progress.Day", "trainee.progress.TopicProgress", "storage.history.RECENT", "game.scenario.Signal",
    "game.steps.StepName", "grading.answers.Action", "grading.answers.NEEDS_AMOUNT", "formats.problems",
    "formats.values", "formats.houses.reader.known_houses", "formats.packs.notation.write_amount",
    "storage.store.Trainee", "storage.store.named", "reports.rules", "reports.progress", "reports.charts",
    "reports.chip_colours", "reports.html.result",
)  # fmt: skip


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
    assert ("dealing.py", "trainer.practice.visit.Visit") in ours
    assert {(file, name) for file, name in ours if not f"{name}.".startswith(allowed)} == set()


def test_a_face_touches_nothing_private_but_its_own():
    private = {
        ast.unparse(node)
        for path in FILES
        for node in nodes(path)
        if isinstance(node, ast.Attribute) and node.attr.startswith("_") and ast.unparse(node.value) != "self"
    }
    assert {name for name in private if not name.endswith(("._replace", "._asdict", "._fields", ".__init__"))} == set()


@pytest.mark.parametrize("plain", [True, False])
def test_a_command_hands_a_face_nothing_else(plain, monkeypatch):
    given = []
    monkeypatch.setattr(training, "has_screen", lambda: not plain)
    monkeypatch.setattr(dealing, "deal", given.append)
    monkeypatch.setattr(menu, "menu", given.append)
    monkeypatch.setattr(TrainerApp, "run", lambda app: given.append(app._first or app.account))
    run("play", "starter")
    run()
    assert [type(each) for each in given] == [Visit, FrontDesk]
    assert offered(given[0]) == {"scene", "send", "finished", "waiting", "time_limit"}


@in_loop
async def test_the_front_desk_gives_out_only_visits_and_plain_values():
    account = FrontDesk(Account(Store()))
    readers = {"settings", "trouble", "trainees", "progress"}
    assert offered(account) == readers | {
        "set",
        "next_mode",
        "seat",
        "opening",
        "menu",
        "setup",
        "first_setup",
        "stamp",
        "keep_up",
    }
    assert not {kind.__name__ for name in readers for kind in held_by(getattr(account, name)())} & {
        "Account",
        "Store",
        "Round",
    }
    async with TrainerApp(account, Look(motion=False)).run_test() as pilot:
        await pilot.press("escape")  # past setup
        assert type(pilot.app.screen.visit) is Visit
    offers = [offer for section in account.menu() for offer in section.offers]
    offers += [each for offer in offers if offer.further for each in offer.further()]
    assert {type(offer.start()) for offer in offers if offer.start} == {Visit}
