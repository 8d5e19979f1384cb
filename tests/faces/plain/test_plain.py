"""Plain mode, through the command line."""

import re

import pytest

from tests.support.written_rounds import run

PACK = """
title: Two seats
scenarios:
  - title: One round
    dealer: A 8
    seats:
      - {bet: 35, cards: A K}
      - {bet: 20, cards: 7 5, insurance: 15, play: "says hit, tap 8"}
"""
RIGHT = "offer\nseat 2\ncut 10\npeek\n2\ntake\npay 52.50\nrefuse\nhit\nstand\nreveal\nstop\npay\n20\n"


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK)
    return tmp_path / "pack.yaml"


def test_a_round_dealt_rightly(pack):
    output = run("play", pack, "--plain", input=RIGHT).stdout
    assert "Seat 1 has ace, king. Bet: 1 green $25 and 2 red $5." in output
    assert 'The player says "Hit me."' in output
    assert "One finger knocks on the felt" in output
    assert "Right. You paid $52.50 at seat 1. Chips: 2 green $25 and 1 pink $2.50." in output
    assert "100%. 1 of 1 correct." in output
    assert output.isascii()


def test_a_mistake_is_explained_at_once_but_in_an_exam_only_at_the_end(pack):
    wrong = (
        RIGHT.replace("pay 52.50", "seat 1\npay 35").replace("refuse", "seat 2\nrefuse").replace("stop\n", "stop\n2\n")
    )
    practice, exam = (run("play", pack, "--mode", mode, input=wrong).stdout for mode in ("practice", "exam"))
    assert practice.index("Pay $52.50 to seat 1, not $35") < practice.index("Results")
    assert exam.index("Pay $52.50 to seat 1, not $35") > exam.index("Results")
    assert "Right." not in exam


def test_what_is_not_understood_costs_nothing(pack):
    noise = "\nofer\npay lots\nseat 9\nseat 5\nhit 5\nhelp\nrules\nwords\ntable\nfelt\nhint\n\x1b[31m\n"
    output = run("play", pack, input=noise + RIGHT).stdout
    assert "100%. 1 of 1 correct." in output
    assert "\x1b" not in output


def test_the_menu_leads_to_a_pack_and_the_end_of_input_leaves_cleanly():
    number = re.search(r"(\d+): Starter pack", run("--plain", input="").stdout)[1]
    result = run("--plain", input=f"mode\nprogress\nback\n{number}\nnext\nquit\ndone\n")
    assert (result.exit_code, "Starter pack (started)" in result.stdout) == (0, True)


def test_an_audition_under_a_schools_standards_is_saved_as_a_page(tmp_path):
    (tmp_path / "school.yaml").write_text("school: A & B\npass mark: 95%\nrounds: 1\nseats: 1\ntargets: {order: 1.5}")
    page = tmp_path / "result.html"
    options = ["--seed", 1, "--standards", tmp_path / "school.yaml", "--html", page]
    output = run("audition", *options, input="card\n" * 30).stdout
    assert "The pass mark is 95%" in output
    assert "set by A &amp; B" in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "arguments",
    [["play", "no-such-pack"], ["play", "starter", "--house", "vegas"], ["drill", "totals", "--count", "0"]],
)
def test_arguments_that_cannot_be_used_exit_2(arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout, bool(result.stderr)) == (2, "", True)


def test_the_settings_are_changed_by_name_or_by_number():
    printed = run("--plain", input="settings\nlevel 3\n1\nsomeone new\nStudent A\n7\n\nback\n").stdout
    assert ("Learn (chosen)" in printed, "Level 3 (chosen)" in printed) == (True, True)
    assert "Dealer trainer. Student A" in printed
    assert run("trainee").stdout.split() == ["Student", "A", "7"]


def test_the_rule_is_one_word_away_and_a_result_is_saved(pack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said, _, then = run("play", pack, input="peek\nwhy\nquit\nsave\n").stdout.partition("> why\n")
    rule = then.splitlines()[0]
    assert ("insurance" in rule, rule in said) == (True, False)
    assert "Two seats" in next(tmp_path.glob("two-seats-*.html")).read_text(encoding="utf-8")


def test_a_step_that_is_typed_ahead_does_nothing_at_the_results(pack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("play", pack, input="peek\nquit\nf\nm\n").stdout.count("Type help") == 1
    assert list(tmp_path.glob("*.html")) == []


def test_a_prompt_says_what_can_be_typed_and_that_anything_else_cannot():
    printed = run("--plain", input="drills\ntotal\nback\nsetup\n" + "1\n" * 12).stdout
    assert "Type a number or back: total\nThat is not one of the choices.\n" in printed
    assert "Type one or more numbers, skip or back, or press Enter (None, or I don't know):" in printed
