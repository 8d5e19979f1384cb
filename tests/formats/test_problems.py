import pytest

from tests.support.pack_files import assert_problem, one_round, read, write
from tests.support.written_rounds import run
from trainer.formats.problems import count_errors, nearest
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


def test_a_word_that_is_not_close_gets_the_choices():
    assert_problem(one_round(top="house: {burn_card: yes}"), 1, "'burn_card' is not a key", "Use one of: name, ")
    assert "Did you mean" not in read(one_round("9 BJ")).problems[0].fix
