"""Taking out what was added."""

import re

import pytest

from tests.support.pages import (
    button_at,
)
from tests.support.written_rounds import run
from trainer.library.finding import own_packs
from trainer.storage.store import Store, Trainee
from trainer.trainee.account import Account

PACK = "title: Night shift\nskills: payouts\n{}scenarios:\n  - dealer: 10 7\n    seats: [{{bet: 10, cards: 10 9}}]\n"


@pytest.fixture
def add(tmp_path):
    def added(name, text):
        (tmp_path / name).write_text(text)
        assert run("add", tmp_path / name).exit_code == 0
        (tmp_path / name).unlink()

    return added


@pytest.mark.parametrize("name", ["night", "night.yaml", "Night shift", "packs/night.yaml"])
def test_a_pack_goes_and_comes_back_with_its_history(add, name):
    add("night.yaml", PACK.format(""))
    run("play", "night", input="pay 10\n")
    said = run("remove", *name.split()).output
    assert own_packs() == []
    assert Store().has_answers(Trainee())
    assert run("add", re.search('add "(.*)"', said)[1]).exit_code == 0
    assert button_at(Account(Store()), "Night shift").status.startswith("best 100%")


def test_a_pack_takes_its_own_house_files_with_it(add, tmp_path, home):
    (tmp_path / "pit.yaml").write_text("decks: 8\n")
    add("night.yaml", PACK.format("house: pit.yaml\n"))
    said = run("remove", "night").output
    assert list((home / "packs").iterdir()) == []
    assert run("lint", re.search('add "(.*)"', said)[1]).exit_code == 0


def test_a_house_that_is_still_named_stays(add, home):
    add("harbour.yaml", "decks: 8\n")
    add("pier.yaml", "based_on: harbour\nsurrender: yes\n")
    add("night.yaml", PACK.format("house: harbour\n"))
    refused = run("remove", "harbour")
    assert refused.exit_code == 2
    assert "still needed by the pack 'night', the house 'pier'" in refused.stderr
    assert [run("remove", each).exit_code for each in ("night", "pier", "harbour")] == [0, 0, 0]
    assert len(list((home / "removed").rglob("*.yaml"))) == 3


def test_whoever_used_a_house_is_put_back_at_a_standard_table(add):
    add("harbour.yaml", "decks: 8\n")
    run("setup", "harbour", "--trainee", "Ann")
    assert "Ann is back at a standard table." in run("remove", "harbour").output
    assert run("drill", "totals", "--trainee", "Ann", input="").exit_code == 0


def test_a_name_that_two_share_is_asked_about(add):
    add("night.yaml", PACK.format(""))
    add("night.yaml", "decks: 8\n")
    assert "Name 'packs/night.yaml' or 'houses/night.yaml'." in run("remove", "night").stderr
    assert run("remove", "houses/night.yaml").exit_code == 0
    assert len(own_packs()) == 1


def test_a_broken_file_can_go(home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "bad.yaml").write_bytes(b"\xff[:")
    assert run("remove", "bad").exit_code == 0


@pytest.mark.parametrize(
    ("name", "why"),
    [("starter", "built in"), ("uk", "built in"), ("splits", "built in"), ("nigt", "night"), ("..", "No pack")],
)
def test_nothing_else_can_go(add, name, why):
    add("night.yaml", PACK.format(""))
    refused = run("remove", name)
    assert (refused.exit_code, len(own_packs())) == (2, 1)
    assert why in refused.stderr
