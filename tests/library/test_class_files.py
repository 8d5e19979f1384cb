import pytest

from tests.support.classes import EXAM, PRACTICE, write_class
from tests.support.written_rounds import run
from trainer.formats.problems import Problems
from trainer.library.classes import check_class, load_class
from trainer.library.starters import class_files


def problems_of(path):
    check_class(path, problems := Problems(str(path)))
    return problems.found


def test_the_starter_passes_as_it_stands_and_no_two_share_their_records(tmp_path):
    paths = [tmp_path / "tuesday's.yaml", tmp_path / "friday.yaml"]
    for path in paths:
        for each, text in class_files(path).items():
            each.write_text(text, encoding="utf-8")
    first, second = map(load_class, paths)
    assert problems_of(paths[0]) == []
    assert (first.students, first.files[1].name) == ([], "tuesday's-roster.csv")
    assert [each.mode for each in first.assignments] == ["learn", "practice", "exam"]
    assert first.key != second.key


def test_what_an_assignment_leaves_out_has_a_default(tmp_path):
    path = write_class(tmp_path, "{pack: two.yaml}", "{drill: table, mode: exam}", "{drill: chips}", "{audition: yes}")
    assert [(a.title, a.mode, a.attempts, a.pass_mark) for a in load_class(path).assignments] == [
        ("Two rounds", "practice", None, None),
        ("Drill: table", "exam", 1, None),
        ("Drill: chips", "practice", None, None),
        ("Mock audition", "exam", 1, 80),
    ]
    assert [each.count for each in load_class(path).assignments[1:3]] == [10, 20]


def test_values_are_read_as_people_write_them(tmp_path):
    path = write_class(tmp_path, "{Drill: Totals, Mode: Exam, pass mark: 87.5%, attempts: unlimited}")
    (found,) = load_class(path).assignments
    assert (found.drill, found.mode, found.pass_mark, found.attempts) == ("totals", "exam", 87.5, None)


@pytest.mark.parametrize("written", ["15-95", "$15 to $95", "[15, 95]", "'15 – 95'"])
def test_a_drill_takes_a_range_of_bets(tmp_path, written):
    (found,) = load_class(write_class(tmp_path, f"{{drill: blackjacks, bets: {written}}}")).assignments
    assert found.bets == (1500, 9500)


def test_the_bets_of_the_standards_must_suit_the_house_of_the_class(tmp_path):
    (tmp_path / "ours.yaml").write_text("name: Ours\nmin_bet: 25\n")
    (tmp_path / "school.yaml").write_text("rounds: 5\nbets: 15-95\n")
    (problem,) = problems_of(write_class(tmp_path, PRACTICE, more="house: ours.yaml\nstandards: school.yaml\n"))
    assert (problem.file, problem.line) == (str(tmp_path / "school.yaml"), 2)
    assert "outside the limits of 'Ours', which are $25 to $5,000" in problem.cause


def test_the_house_of_the_class_deals_its_packs(tmp_path):
    (tmp_path / "ours.yaml").write_text("name: Ours\nblackjack_pays: 6 to 5\n")
    class_ = load_class(write_class(tmp_path, PRACTICE, more="house: ours.yaml\n"))
    assert [each.round.house.name for each in class_.assignments[0].pack.entries] == ["Ours", "Ours"]


@pytest.mark.parametrize(
    ("assignment", "cause", "fix"),
    [
        ("{drill: totls}", "'totls'", "'totals'"),
        ("{drill: totals, atempts: 2}", "'atempts'", "'attempts'"),
        ("{drill: totals, attempts: 0}", "'0' is not a number from 1 to 99", "whole number"),
        ("{drill: totals, pass_mark: 120}", "120", "100"),
        ("{drill: totals, mode: learn, minutes: 5}", "Learn mode has no clock", "Take it out"),
        ("{drill: chips, bets: 15}", "'15' is not a range of bets", "like 15-95"),
        ("{drill: chips, bets: 1-95}", "which are $5 to $5,000", "min_bet"),
        ("{pack: starter, bets: 15-95}", "rounds are fixed", "Take it out"),
        ("{audition: yes, bets: 15-95}", "follows the class's 'standards'", "Take it out"),
        ("{title: Nothing}", "nothing to deal", "'drill: totals'"),
        ("{pack: starter, drill: totals}", "'pack' and 'drill'", "Start each with a dash"),
        ("{pack: starter, seed: 1}", "rounds are fixed", "Take it out"),
        ("{pack: startr}", "'startr'", "'starter'"),
        ("{pack: gone.yaml}", "no such file", "Check the name"),
        ("{title: HOMEWORK, drill: totals}", "already used on line 4", "its own 'title'"),
        (EXAM, "practice would give the exam away", "Set another pack"),
    ],
)
def test_a_bad_assignment_is_reported_with_its_line_and_a_fix(tmp_path, assignment, cause, fix):
    path = write_class(tmp_path, PRACTICE, assignment)
    (problem,) = problems_of(path)
    assert (problem.file, problem.line, problem.warning) == (str(path), 5, False)
    assert cause in problem.cause
    assert fix in problem.fix


def test_one_run_reports_the_class_the_roster_and_the_pack_each_in_its_own_file(tmp_path):
    path = write_class(tmp_path, PRACTICE, roster="name,email\nStudent A,nowhere\n", more="house: shoo\n")
    pack = tmp_path / "two.yaml"
    pack.write_text(pack.read_text().replace("9 8", "9 Z"))
    assert sorted((each.file, each.line) for each in problems_of(path)) == [
        (str(path), 3),
        (str(path), 5),
        (str(tmp_path / "roster.csv"), 2),
        (str(pack), 4),
    ]


@pytest.mark.parametrize("command", ["serve", "codes", "report"])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("title: T\nroster: gone.csv\n", ":2: error: There is no file 'gone.csv'."),
        ("title: T\nscenarios: []\n", ":1: error: This is not a class file."),
        ("format: 99\n", ":1: error: "),
        ("- a\n- b\n", ":1: error: "),
    ],
)
def test_no_command_goes_on_with_a_bad_class_file(tmp_path, command, text, said):
    (path := tmp_path / "class.yaml").write_text(text)
    result = run(command, path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"{path}{said}" in result.stderr


@pytest.mark.parametrize("command", ["codes", "report"])
def test_a_warning_is_shown_without_lint(tmp_path, command):
    result = run(command, write_class(tmp_path, PRACTICE, roster="name,emaill\nStudent A,a@example.com\n"))
    assert result.exit_code == 0
    assert "roster.csv:1: warning: Cell B1: the column 'emaill' is ignored. Did you mean 'email'?" in result.stderr
