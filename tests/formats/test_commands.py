"""lint, key and rules: what they take, where they print and how they exit."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.pack_files import EXAMPLE, one_round, write
from tests.support.written_rounds import HOUSES, house, run
from trainer.library import finding as library
from trainer.text.rulebook import rulebook
from trainer.text.rulebook.glossary import GLOSSARY

BAD_BET = "pack.yaml:6: error: 'x' is not an amount. Write it like 25 or 37.50.\n"


def outcome(*arguments):
    result = run(*arguments)
    return result.exit_code, result.stdout, result.stderr


def titles(stdout):
    return [each["title"] for each in json.loads(stdout)["scenarios"]]


def test_lint_of_a_sound_pack():
    assert outcome("lint", write(EXAMPLE)) == (0, "1 file, 0 errors, 0 warnings\n", "")


def test_lint_prints_errors_as_results_and_exits_1():
    assert outcome("lint", write(one_round(bet="x"))) == (1, BAD_BET + "1 file, 1 error, 0 warnings\n", "")


def test_lint_passes_a_pack_with_warnings():
    code, out, err = outcome("lint", write(one_round(bet="2")))
    assert (code, err) == (0, "")
    assert out.startswith("pack.yaml:6: warning: ")


def test_lint_goes_on_past_a_missing_file_and_exits_2():
    code, out, err = outcome("lint", "missing.yaml", write(one_round(bet="x")))
    assert (code, out) == (2, BAD_BET + "1 file, 1 error, 0 warnings\n")
    assert err.startswith("missing.yaml: error: There is no such file")


def test_lint_takes_packs_and_houses_from_a_folder_and_those_in_it():
    write(EXAMPLE, "school/a.yaml")
    write(EXAMPLE, "school/week 2/b.YML")
    write("decks: 9", "school/house.yml")
    write("[", "school/notes.txt")
    write("[", "school/.hidden.yaml")
    code, out, _ = outcome("lint", "school")
    assert (code, out.splitlines()[-1]) == (1, "3 files, 1 error, 0 warnings")


@pytest.mark.parametrize("name", ["starter", "Starter", "hand-held"])
def test_lint_takes_a_built_in_name(name):
    assert outcome("lint", name) == (0, "1 file, 0 errors, 0 warnings\n", "")


def test_key_takes_a_built_in_name():
    assert len(titles(run("key", "starter", "--json").stdout)) >= 20


def test_key_reads_as_an_instructor_would_say_it():
    code, out, err = outcome("key", write(EXAMPLE))
    assert (code, err) == (0, "")
    for line in (
        "1. Blackjack on an odd bet (Shoe game)",
        "Dealer: 9 7 5 (21)",
        "Seat 1, bet $35: A K (blackjack), wins $52.50",
        "Seat 4, bet $25: 8 3 10 (21) / 8 K (18), loses $25",
        "3. Deal the double card face down to seat 4, hand 1. [double]",
        "2. Cut the insurance at seat 1 back to $12.50. [insurance-limit]",
        "Q1. Which seat gets the first card?",
        "First base",
    ):
        assert line in [each.strip() for each in out.splitlines()]


def test_the_json_key_has_the_final_cards_and_the_questions():
    key = json.loads(run("key", write(EXAMPLE), "--json").stdout)
    assert key["scenarios"][0]["dealer"] == {"cards": "9 7 5", "total": 21}
    assert key["scenarios"][0]["hands"][1] == {"seat": 4, "hand": 1, "cards": "8 3 10", "total": 21}
    assert key["questions"] == [{"ask": "Which seat gets the first card?", "answer": "First base"}]


def test_key_keeps_warnings_out_of_its_json():
    code, out, err = outcome("key", write(one_round(bet="2")), "--json")
    assert (code, titles(out)) == (0, ["A round"])
    assert err.startswith("pack.yaml:6: warning: ")


def test_key_prints_no_answers_for_a_broken_pack():
    assert outcome("key", write(one_round(bet="x")), "--json") == (2, "", BAD_BET)


def test_a_broken_pack_neither_stops_the_others_nor_goes_unmentioned():
    write(one_round(title="First"), "school/a.yaml")
    write("scenarios: [", "school/b.yaml")
    write(one_round(title="Last"), "school/c.yml")
    write("decks: 8", "school/house.yaml")
    code, out, err = outcome("key", "school", "--json")
    assert (code, titles(out)) == (2, ["First", "Last"])
    assert "b.yaml:1: error: " in err
    assert [bool(pack.errors) for pack in library.load_packs("school")] == [False, True, False]


@pytest.mark.parametrize(("name", "net"), [("six-to-five", "12.00"), ("mine.yaml", "20.00")])
def test_key_under_another_house(name, net):
    write("blackjack_pays: 2:1", "mine.yaml")
    key = json.loads(run("key", write(one_round("A K")), "--json", "--house", name).stdout)
    assert key["scenarios"][0]["net"] == {"1": net}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["key", "startr"], "Did you mean 'starter'?"),
        (["key", "empty"], "holds no .yaml files"),
        (["key", "mine.yaml"], "This is a house, not a pack."),
        (["key", "starter", "--house", "europe"], "Did you mean 'european'?"),
        (["key"], "Missing argument"),
        (["lint"], "Missing argument"),
        (["lint", "x" * 5000], "no such file"),
        (["rules", "sho"], "Did you mean 'shoe'?"),
        (["rules", "x" * 5000], "no house"),
        (["rules", "mine.yaml"], "mine.yaml:1: error: '9' is not a number from 1 to 8."),
    ],
)
def test_what_cannot_be_used_exits_2_with_a_message(arguments, message):
    write("decks: 9", "mine.yaml")
    write("", "empty/notes.txt")
    code, out, err = outcome(*arguments)
    assert (code, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("name", HOUSES)
def test_rules_prints_every_rule_and_the_glossary(name):
    code, out, err = outcome("rules", name)
    assert (code, err) == (0, "")
    headings = {f"{rule.title} ({rule.id}, {rule.kind})" for rule in rulebook(house(name)).values() if rule.applies}
    assert headings | set(GLOSSARY) <= set(out.split("\n"))


def test_rules_has_the_houses_own_values():
    assert "The dealer draws on soft 17." in run("rules").stdout
    out = " ".join(run("rules", write("soft_17: stand\nblackjack_pays: 7/5\ncurrency: £", "mine.yaml")).stdout.split())
    for words in ("Rulebook: mine", "The dealer stands on soft 17.", "It wins 7 to 5", "from £5 to £5,000"):
        assert words in out


def test_the_program_prints_suits_to_a_pipe_in_any_locale():
    command = [sys.executable, "-m", "trainer", "key", write(one_round(title="A♠"))]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}, check=True)
    assert "1. A♠ (Shoe game)" in done.stdout.decode()
