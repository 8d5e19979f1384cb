"""The user's own packs and houses: `add`, the data folder, and sheets as packs."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.pack_files import one_round, write
from tests.support.pages import (
    lists_on,
    page_at,
)
from tests.support.written_rounds import run
from trainer.formats.houses.reader import known_houses
from trainer.formats.standards import load_standards
from trainer.storage.store import Store
from trainer.trainee.account import Account

SIX_TO_FIVE = "name: Mine\nblackjack_pays: 6:5\n"
SHEET = "Round;Dealer;Bet;Cards;Play;Paid\n1;9 9;12,50;A K;;999\n;;10;10 2;hit 5;\n2;7 10;20;9 9;;\n"


def natural(title="Mine", house="shoe"):
    return one_round("A K", top=f"title: {title}\nhouse: {house}")


def nets(*arguments):
    return [each["net"] for each in json.loads(run("key", *arguments, "--json").stdout)["scenarios"]]


def in_menu():
    offers = lists_on(page_at(Account(Store())))["Packs"]
    return {offer.label: offer.status for offer in offers[1:]}


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.y*ml")}


def test_an_added_pack_is_in_the_menu_and_has_a_name():
    assert run("add", write(natural(), "mine.yaml")).exit_code == 0
    Path("mine.yaml").unlink()
    assert (in_menu(), nets("mine")) == ({"Mine": ""}, [{"1": "15.00"}])


def test_an_added_house_has_a_name():
    assert run("add", write(SIX_TO_FIVE, "my-casino.yaml")).exit_code == 0
    Path("my-casino.yaml").unlink()
    assert "my-casino" in known_houses()
    assert nets(write(natural()), "--house", "my-casino") == [{"1": "12.00"}]


def test_added_standards_are_in_force():
    assert run("add", write("school: North\npass_mark: 95\n", "north.yaml")).exit_code == 0
    assert load_standards().pass_mark == 95


@pytest.mark.parametrize("place", ["mine.yaml", "houses/mine.yaml", "../houses/mine.yaml"])
def test_a_pack_takes_its_house_files_with_it(place):
    pack = write(natural("Week", place), "school/packs/week.yaml")
    write(SIX_TO_FIVE, write("based_on: base.yaml\n", f"school/packs/{place}").with_name("base.yaml"))
    assert run("add", pack).exit_code == 0
    shutil.rmtree("school")
    assert (in_menu(), nets("week")) == ({"Week": ""}, [{"1": "12.00"}])


def test_a_pack_with_errors_is_not_added_and_costs_only_itself(home):
    write(natural(), "school/good.yaml")
    write(one_round("A Z"), "school/bad.yaml")
    write("name,email\nStudent A,a@example.com\n", "school/roster.csv")
    result = run("add", "school")
    assert (result.exit_code, list(files(home))) == (2, ["packs/good.yaml"])
    assert "bad.yaml:7: error: 'Z' is not a card" in result.stderr
    assert "roster" not in result.output


def test_a_changed_pack_replaces_the_added_one_only_when_told_to():
    run("add", write(natural(), "mine.yaml"))
    assert "already been added" in run("add", "mine.yaml").stdout
    write(SIX_TO_FIVE, "h.yaml")
    refused = run("add", write(natural(house="h.yaml"), "mine.yaml"))
    assert (refused.exit_code, "--replace" in refused.stderr, nets("mine")) == (2, True, [{"1": "15.00"}])
    assert run("add", "mine.yaml", "--replace").exit_code == 0
    assert (in_menu(), nets("mine")) == ({"Mine": ""}, [{"1": "12.00"}])


def test_two_files_of_one_name_never_replace_each_other():
    write(natural("One"), "school/1/quiz.yaml")
    write(natural("Two"), "school/2/quiz.yaml")
    assert (run("add", "school", "--replace").exit_code, in_menu()) == (2, {"One": ""})


@pytest.mark.parametrize(
    ("text", "name", "said"),
    [
        (one_round(top="title: A copy\nid: starter"), "copy.yaml", "share its trainees' history"),
        (SIX_TO_FIVE, "European.yaml", "always means the built-in house"),
        ("roster: r.csv\nassignments:\n", "class.yaml", "dealer-trainer serve"),
        ("based_on: ../base.yaml\n", "sub/mine.yaml", "another folder"),
    ],
    ids=["history", "built-in", "class", "base"],
)
def test_what_could_not_work_is_refused(home, text, name, said):
    write(SIX_TO_FIVE, "base.yaml")
    result = run("add", write(text, name))
    assert (result.exit_code, said in result.stderr, files(home)) == (2, True, {})


def test_a_failure_half_way_leaves_what_was_there(home):
    write(SIX_TO_FIVE, "h.yaml")
    run("add", write(natural(house="h.yaml"), "mine.yaml"))
    before = files(home)
    (home / "packs/mine/sub").write_text("a file where a folder must go")
    write(SIX_TO_FIVE, "sub/h.yaml")
    result = run("add", write(natural(house="sub/h.yaml"), "mine.yaml"), "--replace")
    assert (result.exit_code, "cannot be written" in result.stderr, files(home)) == (2, True, before)


def test_a_broken_pack_in_the_data_folder_is_listed_as_broken(home):
    write(one_round("A Z", top="title: Bad"), home / "packs/bad.yaml")
    write(natural(), home / "packs/good.yaml")
    assert in_menu() == {"Bad": "broken", "Mine": ""}


def test_a_sheet_is_a_pack_whatever_it_says_was_paid():
    assert nets(write(SHEET, "shift.csv")) == [{"1": "18.75", "2": "-10.00"}, {"1": "20.00"}]
    assert run("add", "shift.csv").exit_code == 0
    assert in_menu() == {"shift": ""}


def test_a_sheets_rounds_each_get_a_title_of_their_own():
    path = write("round,dealer,bet,cards\n1.00,9 9,5,9 9\nLate,9 9,5,9 9\n1,9 9,5,9 9\n", "shift.csv")
    titles = [each["title"] for each in json.loads(run("key", path, "--json").stdout)["scenarios"]]
    assert titles == ["Round 1", "Late", "Round 1 (2)"]


def test_a_sheets_problems_name_the_cell():
    result = run("lint", write(SHEET.replace("9 9;;", "9 Z;;").replace("hit 5", "hit"), "shift.csv"))
    assert result.exit_code == 1
    assert "shift.csv:3: error: Cell E3: 'hit' on 10 2 (12) is allowed, but lacks its cards." in result.stdout
    assert "shift.csv:4: error: Cell D4: 'Z' is not a card." in result.stdout


@pytest.mark.parametrize(
    ("saved", "content", "named", "said"),
    [
        ("a.yaml.txt", b"title: A", "a.yaml", "has added .txt"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "a.xls", "as .xlsx or CSV"),
    ],
)
def test_a_file_saved_the_wrong_way_is_told_how(saved, content, named, said):
    Path(saved).write_bytes(content)
    assert said in run("lint", named).output
