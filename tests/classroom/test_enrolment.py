"""Who keeps whose results and code when the roster is edited."""

import random
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.classes import CLEAN, PRACTICE, make_codes, saved, sit, write_class
from tests.support.release_samples import expected, lay_out
from tests.support.written_rounds import run
from trainer.classroom.enrolment import Enrolment, enrol
from trainer.faces.server.served_class import ServedClass
from trainer.formats.problems import Problems, Unusable
from trainer.formats.roster import Student, read_roster
from trainer.storage.store import Store, Trainee

NUMBERED = "id,name\n1,Student A\n2,Student B\n3,Student C\n"
REPLACED = NUMBERED.replace("Student C", "Student D")
NEW, ASKED = "new", "asked"
CANVAS = "Student,ID,SIS_User_ID,SIS_Login_ID"


@pytest.fixture
def store():
    with closing(Store(Path(":memory:"))) as opened:
        yield opened


def students(tmp_path, rows):
    """A space parts the rows, and _ stands for a space."""
    (path := tmp_path / "roster.csv").write_text(rows.replace(" ", "\n").replace("_", " "), encoding="utf-8")
    found = read_roster(path, problems := Problems(str(path)))
    assert not problems.errors
    return found


def outcome(store, first, now):
    """For each row: its student's place on the first roster, or else `NEW` or `ASKED`."""
    enrolment = Enrolment(store, now)
    places = {row: first.index(enrolment.trainees[place].key) for row, place in enrolment.found.items()}
    return [places.get(row, ASKED if row in enrolment.doubts() else NEW) for row in range(len(now))]


EDITS = [
    ("id,name 1,A 2,B 3,C", "1,A 2,B 3,D", [0, 1, ASKED]),
    ("id,name 1,A 2,B 3,C", "1,C 2,B 3,A", [2, 1, 0]),  # sorted and renumbered
    ("id,name 1,A 2,B 3,C", "1,A 2,D 3,B 4,C", [0, NEW, 1, 2]),  # a row is put in
    ("id,name 1,A 2,B 3,C", "1,A 2,C", [0, 2]),
    ("id,name 1,A 2,B 3,C", "1,Cc 2,A 3,B", [ASKED, 0, 1]),  # a corrected spelling moves the row
    ("id,name 5001,A 5002,B", "5001,A 5002,D", [0, ASKED]),
    ("name A B", "A Bb", [0, ASKED]),
    ("name Élève_Zoë B", "Élčve_Zoë B", [0, 1]),  # the same bytes, taken for Windows-1250
    ("id,name,email 1,A,a@x 2,B,b@x", "1,A,a@x 2,D,d@x", [0, NEW]),
    ("id,name,email 1,A,a@x 2,B,b@x", "1,Bb,b@x 2,A,a@x", [1, 0]),
    ("id,name,email 1,A,a@x 2,B,b@x", "1,A,a@x 2,D,", [0, ASKED]),
    ("id,name,email 1,A,a@x 2,B,b@x", "1,B,a@x 2,A,b@x", [ASKED, ASKED]),  # only the names were sorted
    ("name,email A,a@x B,b@x", "B,a@x A,b@x", [ASKED, ASKED]),
    ("name,email A,a@x B,b@x", "D,a@x A,b@x B,", [ASKED, ASKED, 1]),  # a name is put in, and not a row
    ("student_id,name 7001,A 7002,B 7003,C", "7001,B 7002,C", [ASKED, ASKED]),  # or taken out
    # Namesakes
    ("id,name 1,A 2,A 3,B", "1,A 2,A 3,B 4,D", [0, 1, 2, NEW]),
    ("id,name 1,A 2,A 3,B", "1,D 2,A 3,A 4,B", [ASKED, ASKED, ASKED, 2]),
    ("id,name 1,A 2,A", "1,A", [ASKED]),
    ("id,name 1,A 2,B", "1,A 2,A 3,B", [ASKED, ASKED, 1]),
    ("id,name 1,B 2,A 3,A 4,C", "1,C 2,A 3,A 4,B", [3, ASKED, ASKED, 0]),
    ("id,name,email 1,A,a@x 2,A,b@x", "1,A,b@x 2,A,a@x", [1, 0]),
    ("student_id,name 1,A 2,A", "1,D 2,A 3,A", [ASKED, ASKED, ASKED]),
    ("student_id,name 7001,A 7002,A", "7002,A", [1]),
    ("student_id,name 7001,A 7002,A", "7002,A 7003,A", [1, ASKED]),
    # The school's own ids
    ("student_id,name 1,A 2,B", "1,A 2,D", [0, ASKED]),
    ("student_id,name 1,A 2,B", "1,A 3,D", [0, NEW]),
    ("student_id,name 7001,A 7002,B", "7001,A 7002,D", [0, ASKED]),
    ("student_id,name 7001,A 7002,B", "7001,A 7003,D", [0, NEW]),
    ("student_id,name 7001,Student_E", '7001,"É,_Student"', [0]),
    ("student_id,name,email 7001,A,a@x", "7001,D,d@x", [ASKED]),
    ("student_id,name,email 7001,A,a@x", "7002,D,a@x", [ASKED]),
    ("student_id,name,email 7001,A,a@x", "7002,A,d@x", [ASKED]),
    # A name that is corrected along with something else
    ("name,email Studnet_A,studnet@x", "Student_A,student@x", [ASKED]),
    ("name,email Student_A,a@x", "Student_Middle_A,m@x", [ASKED]),
    ("name,email Student_Middle_A,m@x", "Student_A,a@x", [ASKED]),
    ("name,email Student_A,a@x", "Student_D,d@x", [NEW]),
    ("student_no,name 1,Student_A 2,Sudent_B", "1,Student_B 2,Student_A", [ASKED, 0]),
    ('name "B,_A" A_B', '"B,_A" A_B', [0, 1]),
]


@pytest.mark.parametrize("by_an_earlier_release", [False, True])
@pytest.mark.parametrize(("before", "after", "who"), EDITS)
def test_a_row_is_a_known_student_only_beyond_doubt(tmp_path, store, before, after, who, by_an_earlier_release):
    first = students(tmp_path, before)
    if by_an_earlier_release:  # which stored a row number as the student id
        store.save_trainees(trainees := [Trainee(str(each.line), each.name, each.any_id, each.email) for each in first])
    else:
        trainees = enrol(store, first)
    now = students(tmp_path, f"{before.split()[0]} {after}")
    assert outcome(store, [each.key for each in trainees], now) == who


@pytest.mark.parametrize(
    ("rosters", "who"),
    [
        (["id,name 1,A 2,B", "id,name 1,A", "id,name 1,A 2,D"], [0, NEW]),
        (["id,name 1,A 2,B", "id,name 1,A", "id,name 1,B 2,A"], [1, 0]),
        (["id,name 1,A 2,B", "student_id,name 7001,A 7002,B"], [0, 1]),
        (["id,name 1,A 2,A", "id,name,email 1,A,a@x 2,A,b@x"], [0, 1]),
        (["student_id,name 7001,A 7002,B", "student_id,name 7001,A", "student_id,name 7002,D"], [ASKED]),
        (["student_id,name 7001,A 7002,B", "student_id,name 7001,A", "student_id,name 7003,B"], [ASKED]),
        # Canvas's number tells namesakes apart, whatever else there is
        ([f"{CANVAS} A,41,,sa", f"{CANVAS} A,42,,sb"], [ASKED]),
        ([f"{CANVAS} A,41,7001,sa", f"{CANVAS} A,42,7002,sb"], [ASKED]),
        ([f"{CANVAS} A,41,7001,sa", f"{CANVAS} A,41,7002,sb"], [0]),
        ([f"{CANVAS} A,41,,sa", f"{CANVAS} B,43,,sc", f"{CANVAS} B,43,,sc C,44,,sd", f"{CANVAS} A,42,,sb"], [ASKED]),
        ([f"{CANVAS} A,41,,sa", f"{CANVAS} B,43,,sc", f"{CANVAS} A,41,,sa"], [0]),
        ([f"{CANVAS} A,41,,sa A,42,,sb", f"{CANVAS} A,42,7002,sb A,41,7001,sa"], [1, 0]),
        ([f"{CANVAS} A,41,,sa", f"{CANVAS} D,41,7001,sa"], [ASKED]),
        # A school's export takes the place of a list that was typed
        (["id,name 1,Student_A 2,Student_B", f'{CANVAS} "B,_Student",42,7002,sb "A,_Student",41,7001,sa'], [1, 0]),
        (["name,email Student_A,a@home", f'{CANVAS} "A,_Student",41,7001,a@school'], [0]),
        (["student_id,name 7001,Student_A", f'{CANVAS} "A,_Student",41,,sa'], [0]),
        (["student_id,name,email 1,Student_A,a@home", f'{CANVAS} "A,_Student",41,7001,a@school'], [ASKED]),
        (["name,email A_B,a@x A_B,b@x", f'{CANVAS} "B,_A",42,,b@x "B,_A",41,,a@x'], [1, 0]),
        (["id,name 1,A_B 2,A_B", f'{CANVAS} "B,_A",1,,sb "B,_A",2,,sa'], [ASKED, ASKED]),
        (["id,name 1,Nickname 2,Student_B", "first,last,ID_number Student,A,7001 Student,B,7002"], [ASKED, 1]),
    ],
)
def test_students_leave_and_come_back_and_columns_change(tmp_path, store, rosters, who):
    first, *_ = [enrol(store, students(tmp_path, each)) for each in rosters[:-1]]
    assert outcome(store, [each.key for each in first], students(tmp_path, rosters[-1])) == who


def test_the_student_whose_name_is_most_like_the_rows_is_offered_first(tmp_path, store):
    enrol(store, students(tmp_path, "name " + " ".join(f"Studnet_{each}" for each in "ABCDEF")))
    enrolment = Enrolment(store, students(tmp_path, "name " + " ".join(f"Student_{each}" for each in "ABCDEF")))
    assert [enrolment.known[first].name[-1] for first, *_ in enrolment.doubts().values()] == list("ABCDEF")


@pytest.mark.parametrize("seed", range(10))
def test_however_a_numbered_roster_is_shuffled_nobody_gets_anothers_records(store, seed):
    """Each change is answered truthfully. The two of one name never just change places, which no file could show."""
    chance, names, keys = random.Random(seed), dict(enumerate("AABCD")), {}
    order = list(names)
    for turn in range(5, 35):
        rows = [Student(names[person], number=str(row)) for row, person in enumerate(order, 1)]
        enrolment = Enrolment(store, rows)
        places = {each.key: place for place, each in enumerate(enrolment.trainees)}
        while doubted := enrolment.doubts():
            row, offered = min(doubted.items())
            place = places.get(keys.get(order[row]))
            assert place in [*offered, None]
            enrolment.settle(row, place)
        for person, trainee in zip(order, trainees := enrolment.save(), strict=True):
            assert keys.setdefault(person, trainee.key) == trainee.key
        assert len(set(keys.values())) == len(keys)
        assert enrol(store, rows) == trainees  # and nothing is asked twice

        names[turn], at = f"Student {turn}", chance.randrange(len(order))
        match chance.randrange(5):
            case 0:
                order.insert(at, turn)
            case 1:
                order[at] = turn
            case 2 if len(order) > 2:
                del order[at]
            case 3:
                names[order[at]] = names[turn]
            case _:
                order.append(order.pop(0))


@pytest.fixture
def path(tmp_path):
    sit(path := write_class(tmp_path, PRACTICE, roster=NUMBERED), 2, CLEAN)
    return path


def edit(path, roster):
    path.with_name("roster.csv").write_text(roster, encoding="utf-8")


def answer(path, *typed, options=()):
    result = run("roster", path, *options, input="".join(f"{each}\n" for each in typed))
    assert result.exit_code == 0, result.output
    return result.stdout


def signs_in(served_class, code):
    student = served_class.student(served_class.codes.sign_in(served_class.codes.owner(code)))
    return student and student.name


@pytest.mark.parametrize("command", ["report", "codes", "serve"])
def test_a_replaced_row_is_refused_with_its_line_and_the_way_to_settle_it(path, command):
    edit(path, REPLACED)
    result = run(command, path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert (
        "roster.csv:4: error: It is not clear whether 'Student D' is the same person as 'Student C'." in result.stderr
    )
    assert "'dealer-trainer roster'" in result.stderr
    assert {name for name, _ in saved(path)} == {"Student C"}


@pytest.mark.parametrize(("typed", "signed_in", "worked"), [(1, "Student D", "Student D"), (2, None, "Student C")])
def test_a_served_class_goes_on_as_it_was_until_the_question_is_answered(path, typed, signed_in, worked):
    code, told = make_codes(path)[2], []
    with closing(ServedClass(path, lambda lines: told.extend(map(str, lines)))) as served_class:
        edit(path, REPLACED + "\n")
        served_class.refresh()
        assert (signs_in(served_class, code), "It is not clear" in "".join(told)) == ("Student C", True)
        asked = answer(path, "yes", 3, typed)
        assert "Line 4 of the roster has Student D (id 3). Who is this?" in asked
        assert "1. The same person as Student C (id 3), who gave 8 answers" in asked
        served_class.refresh()
        assert [each.name for each in served_class.students.values()] == ["Student A", "Student B", "Student D"]
        assert signs_in(served_class, code) == signed_in
    assert {name for name, _ in saved(path)} == {worked}
    assert "nothing to ask" in answer(path)


@pytest.mark.parametrize(("typed", "is_new"), [(1, False), (2, True)])
def test_only_a_new_student_is_said_to_need_a_code(path, typed, is_new):
    edit(path, REPLACED)
    assert ("needs a code" in answer(path, typed)) == is_new


def test_a_wrong_answer_loses_nothing(path):
    edit(path, REPLACED)
    answer(path, 2)
    assert "0 of 3 finished" in run("report", path).stdout
    assert "run this again with --student" in answer(path)
    asked = run("roster", path, "--student", "Student D", input="").stdout.splitlines()
    (number,) = (line.split(".")[0] for line in asked if "8 answers" in line)
    answer(path, number, options=["--student", "Student D"])
    assert "1 of 3 finished" in run("report", path).stdout
    assert {name for name, _ in saved(path)} == {"Student D"}


def test_questions_that_are_broken_off_change_nothing(path):
    edit(path, REPLACED.replace("Student B", "Student E"))
    assert run("roster", path, input="1\n").exit_code != 0
    edit(path, NUMBERED)
    assert "nothing to ask" in answer(path)
    assert run("roster", path, "--student", "Student Z").exit_code == 2


def test_answers_about_a_roster_that_has_since_been_changed_are_not_saved(path, monkeypatch):
    def correct_it_and_then_answer(*_, **__):
        edit(path, NUMBERED + "4,Student E\n")
        sit(path, 3, CLEAN)
        return 2

    edit(path, REPLACED + "4,Student E\n")
    monkeypatch.setattr("click.prompt", correct_it_and_then_answer)
    result = run("roster", path)
    assert (result.exit_code, "Run this command again." in result.stderr) == (2, True)
    assert "2 of 4 finished" in run("report", path).stdout


def test_an_answer_that_cannot_be_saved_is_an_error(path, monkeypatch):
    edit(path, REPLACED)
    monkeypatch.setattr(Store, "trouble", "The disk is full.")
    result = run("roster", path, input="1\n")
    assert (result.exit_code, "The disk is full." in result.stderr, "are saved" in result.stdout) == (2, True, False)


def test_a_row_number_is_on_no_slip_and_claims_no_file(path):
    assert [line.split("  ")[1:] for line in run("codes", path).stdout.splitlines()] == [
        [f"Student {each}"] for each in "ABC"
    ]
    run("trainee", "Student Z", "--student-id", "1")
    run("play", path.with_name("two.yaml"), "--plain", "--trainee", "Student Z", input="next\n")
    run("export", file := path.with_name("z.json"), "--trainee", "Student Z")
    assert "'Student Z' matches no one student" in run("report", path, file).stderr


@pytest.mark.parametrize(("made_by", "finished"), [("Student C", 0), ("Student D", 1)])
def test_a_leavers_file_is_not_credited_to_the_newcomer_who_has_their_id(tmp_path, made_by, finished):
    make_codes(path := write_class(tmp_path, PRACTICE, roster=NUMBERED.replace("id", "student id")))
    run("trainee", made_by, "--student-id", "3")
    keys = "next\nreveal\nstop\npay 10\nnext\nreveal\nstop\npush\n"
    run("play", path.with_name("two.yaml"), "--plain", "--trainee", made_by, input=keys)
    run("export", file := path.with_name("own.json"), "--trainee", made_by)
    edit(path, REPLACED.replace("id", "student id"))
    answer(path, 2)
    result = run("report", path, file)
    assert f"{finished} of 3 finished" in result.stdout
    assert (f"'{made_by}' matches no one student" in result.stderr) == (not finished)


@pytest.mark.parametrize("release", [1, 2])
def test_a_class_that_an_earlier_release_stored_is_guarded_too(home, release):
    path = lay_out(home, release).class_file
    edit(path, REPLACED)
    with pytest.raises(Unusable, match="'Student D' is the same person as 'Student C'"):
        ServedClass(path, list)
    answer(path, 2)
    with closing(ServedClass(path, list)) as served_class:
        codes = expected(release)["class"]["codes"]
        in_order = codes.values() if release == 1 else codes
        assert [signs_in(served_class, code) for code in in_order] == ["Student A", "Student B", None]
