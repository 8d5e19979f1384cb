import re

import pytest

from tests.support.pack_files import one_round, read, write
from tests.support.written_rounds import run
from trainer.formats.problems import count_errors, nearest, suggest
from trainer.formats.records.check import Check


def bad_questions(number):
    return "questions:\n" + "".join(f"  - {{ask: Q{n}, wrong: [A]}}\n" for n in range(number))


@pytest.mark.parametrize("number", [50, 51])
def test_no_error_is_held_back_unless_that_saves_a_line(number):
    assert ["needs 'answer'" in each.cause for each in read(bad_questions(number)).problems] == [True] * number


def test_errors_past_fifty_are_counted():
    problems = read(bad_questions(1200)).problems
    assert [each.line for each in problems] == list(range(2, 53))
    assert str(problems[-1]).startswith("pack.yaml:52: error: There are 1,150 more errors, from this line on.")
    assert count_errors(problems) == 1200


def test_each_file_has_its_own_fifty_and_the_count_holds_when_one_names_another():
    write("".join(f"key{n}: 1\n" for n in range(60)), "club.yaml")
    problems = read("house: club.yaml\n" + bad_questions(70)).problems
    assert [each.file for each in problems] == ["pack.yaml"] * 51 + ["club.yaml"] * 51
    assert (problems[50].cause[:17], problems[101].cause[:17]) == ("There are 21 more", "There are 10 more")
    assert count_errors(problems) == 131


def test_a_record_is_capped_too_and_still_counts_every_round_that_it_could_not_read():
    rows = "".join(f"{n},10 7,1,zzz,10 9,10\n" for n in range(1, 301))
    check = Check()
    check.add(write(f"round,dealer,seat,bet,cards,paid\n{rows}", "record.csv"))
    assert (len(check.errors), count_errors(check.problems), check.unreadable) == (51, 300, 300)


def test_lint_counts_the_errors_that_it_does_not_list():
    assert run("lint", write(bad_questions(70))).stdout.endswith("1 file, 70 errors, 0 warnings\n")


KNOWN = ("j", "hit", "stand", "split", "double_card", "hole_card", "min_bet", "blackjack_pays", "surrender", "Trainee")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("hti", "hit"),
        ("stnad", "stand"),
        ("splitt", "split"),
        ("surender", "surrender"),
        ("whole_card", "hole_card"),
        ("blackjack_payout", "blackjack_pays"),
        ("TRAINE", "Trainee"),
        *((word, None) for word in ("bj", "burn_card", "cut_card", "side_bet", "bet", "stay", "spot", "")),
    ],
)
def test_a_spelling_is_guessed_only_when_it_is_close(typed, meant):
    assert nearest(typed, KNOWN) == meant


def test_a_word_that_is_not_close_is_not_corrected():
    assert "Did you mean" not in read(one_round("9 BJ")).problems[0].fix


@pytest.mark.parametrize(
    ("key", "fix"),
    [
        ("deks", "Did you mean 'decks'?"),
        ("minimum", "Did you mean 'min_bet'? The manual lists them all."),
        ("count_of_decks", "Did you mean 'decks' or 'deck'? The manual lists them all."),
        ("max", "Did you mean 'max_hands' or 'max_bet'? The manual lists them all."),
        ("payout", "Did you mean 'blackjack_pays' or 'insurance_pays'? The manual lists them all."),
        ("zzz", "The choices include 'name', 'currency' and 'game'. The manual lists them all."),
    ],
)
def test_an_unknown_key_gets_the_nearest_few(key, fix):
    (problem,) = read(one_round(top=f"house: {{{key}: 5}}")).problems
    assert problem.fix == fix


def test_a_short_list_is_given_whole_and_each_choice_once():
    assert suggest("zzz", "aabcdef") == "Use 'a', 'b', 'c', 'd', 'e' or 'f'."
    assert suggest("zzz", "abcdefg", "See there.") == "The choices include 'a', 'b' and 'c'. See there."


def longest_list(text):
    """How many names a sentence has in a row, with only commas, 'and' or 'or' between them."""
    name = r"[\w'+-]+(?: \S+)?"
    return max(len(re.split(r"[,;|] ?", run)) for run in re.findall(rf"{name}(?:[,;|]\s*{name})*", text))


@pytest.mark.parametrize(
    "text",
    [
        one_round(top="zzz: 1"),
        one_round(top="skills: zzz"),
        one_round(top="house: zzz"),
        one_round(top="house: {zzz: 1}"),
        one_round(top="house: {calls: {zzz: yes}}"),
        one_round(top="house: {approvals: zzz}"),
        one_round(top="house: {remedies: {zzz: Wait}}"),
        one_round(top="house: {chips: {0.25: zzz}}"),
        one_round(top="house: {side_bets: zzz}"),
        one_round(top="house: {side_bets: {buster: {pays: zzz}}}"),
        one_round(top="house: {side_bets: {buster: {pays: {zzz: 1}}}}"),
        one_round("10 9", "zzz: 1"),
        one_round("10 9", "play: zzz"),
        one_round("10 9", "side_bets: zzz 5"),
        one_round(bet="2 blue"),
        "pass_mark: 80\ntargets: {zzz: 1}",
        "roster: roster.csv\nzzz: 1\nassignments: [{drill: zzz}, {pack: zzz}, {drill: totals, zzz: 1}]",
    ],
)
def test_no_error_in_a_file_lists_a_long_set(text):
    *problems, _ = run("lint", write(text)).stdout.splitlines()
    assert problems
    assert max(map(longest_list, problems)) <= 6


@pytest.mark.parametrize(
    "command",
    [
        "zzz",
        "drill",
        "drill zzz",
        "sprint zzz",
        "generate --drill zzz",
        "worksheet zzz --seed 1 -o a.html",
        "play zzz",
        "worksheet --drill zzz -o a.html",
        "rules zzz",
        "setup zzz",
        "drill side-bets --bet zzz",
        "progress --trainee zzz",
        "export a.json",
    ],
)
def test_no_error_of_a_command_lists_a_long_set(command):
    for letter in "ABCDEFGH" if command.startswith(("progress", "export")) else "":
        run("trainee", f"Student {letter}")
    result = run(*command.split())
    assert (result.exit_code, longest_list(result.stderr) <= 6) == (2, True)
