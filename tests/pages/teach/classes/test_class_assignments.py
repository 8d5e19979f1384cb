"""A class's assignments, by form."""

import os
import random
from datetime import date, time

import pytest

from tests.support.classes import CLEAN, PRACTICE, sit, write_class
from trainer.classroom.enrolment import Enrolment
from trainer.classroom.figures import gather_report
from trainer.classroom.records import class_store
from trainer.formats.problems import Problems
from trainer.library.classes import check_class, load_class

WHEN = {"Title", "Unit", "Opens", "Due"}
DEALT = {"Mode", "Pass mark, in per cent", "Time limit, in minutes", "Attempts", "House"}
SAME = "Every student gets the same rounds"
BY_HAND = """\
# Autumn intake
title: Evening class
roster: roster.csv
assignments:
  # start gently
  - drill: Totals   # no title
    unit: 1
  - {title: Lessons, pack: lessons 1-2, unit: 1, due: 15 Jan 2027 5 pm}
  - title: Later
    audition: yes
    unit: 2
"""


def labels(teacher):
    return {field["label"] for field in teacher.fields.values()}


def titles(path):
    return [each.title for each in load_class(path).assignments]


def fill(teacher, **texts):
    for label, text in texts.items():
        assert teacher.fill(label, text) == "", label


def opened(teacher, root, *assignments, text=None):
    path = write_class(root, *assignments)
    if text:
        path.write_text(text, encoding="utf-8")
    teacher.look_again().press("Evening class", "Assignments")
    return path


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("Lessons or packs", {"What to deal", *DEALT}),
        ("A drill", {"Drill", "Questions", "Level", "Smallest and largest bet", SAME, *DEALT}),
        ("A link", {"Address"}),
        ("A check-off", {"What you look for"}),
        ("The audition", {"Attempts", "House", SAME}),
    ],
)
def test_each_kind_has_only_its_own_fields(teacher, root, kind, fields):
    opened(teacher, root)
    assert labels(teacher.press("Add an assignment", kind)) == fields | WHEN


def test_a_games_name_keeps_its_capital_in_the_list_of_drills(teacher, root):
    opened(teacher, root)
    options = teacher.press("Add an assignment", "A drill").fields["Drill"]["options"]
    assert "Bonuses: pay the bonuses of Spanish 21" in [each["label"] for each in options]


def test_each_kind_is_written_only_once_it_is_whole(teacher, root):
    path = opened(teacher, root)
    empty = path.read_bytes()
    teacher.press("Add an assignment", "A link", "Add it to the class")
    assert teacher.fields["Address"]["problem"] == "Paste the address of the page or video."
    assert "is not the address of a web page" in teacher.fill("Address", "javascript:alert(1)")
    fill(teacher, Address="https://example.com/a?b=c#d", Unit="Week 1", Due="2027-01-15")
    teacher.press("Add it to the class")
    assert path.read_bytes() == empty
    fill(teacher, Title="=Watch: <b>this</b> / that", **{"Due at": "17:00"})
    teacher.press("Add it to the class", "Add an assignment", "A check-off")
    fill(teacher, Title="The shuffle", **{"What you look for": "Riffles: low\n\n# cuts"})
    teacher.press("Add it to the class", "Add an assignment", "Lessons or packs")
    fill(teacher, Mode="learn", **{"What to deal": "two.yaml\ncard-values"})
    teacher.press("Add it to the class", "Add an assignment", "A drill")
    fill(teacher, Drill="table", Players="5", Rounds="6", Mode="exam", Attempts="2", House="european")
    teacher.fill("Pass mark, in per cent", "800")
    assert "Correct what you typed under “Pass mark" in teacher.press("Add it to the class").screen["subtitle"]
    fill(teacher, **{"Time limit, in minutes": "15", "Pass mark, in per cent": "80%", SAME: "yes"})
    teacher.press("Add it to the class", "Add an assignment", "The audition", "Add it to the class")
    teacher.press("Add an assignment", "The audition", "Add it to the class")
    link, skill, packs, drill, *auditions = load_class(path).assignments
    assert (link.title, link.link) == ("=Watch: <b>this</b> / that", "https://example.com/a?b=c#d")
    assert skill.criteria == ("Riffles: low", "# cuts")
    assert ([each.path.name for each in packs.parts], packs.mode) == (["two.yaml", "01-card-values.yaml"], "learn")
    assert (drill.seats, drill.count, drill.attempts, drill.minutes, drill.pass_mark) == (5, 6, 2, 15, 80)
    assert (drill.is_exam, drill.seed is None, drill.house is None) == (True, False, False)
    assert [each.title for each in auditions] == ["Mock audition", "Mock audition (2)"]
    assert {(each.unit, each.due) for each in (link, drill)} == {("Week 1", (date(2027, 1, 15), time(17)))}


def test_what_no_longer_applies_goes_and_a_bad_value_changes_nothing(teacher, root):
    path = opened(teacher, root, "{title: Test, drill: table, seats: 5, minutes: 10, opens: 2027-01-11}", PRACTICE)
    before = path.read_bytes()
    teacher.press("Test")
    assert teacher.fill("Rounds", "900").startswith("'900' is not a number from 1 to 200.")
    assert teacher.fill("Due", "2027-01-10").startswith("This is due on Sun 10 Jan 2027, before it opens")
    assert teacher.fill("Title", "homework").startswith("'Homework' is the name of another assignment.")
    assert path.read_bytes() == before
    fill(teacher, Drill="totals", Mode="learn")
    class_ = load_class(path)
    assert (class_.assignments[0].minutes, class_.warnings) == (None, ())
    assert not {"Players", "Time limit, in minutes"} & labels(teacher)


def test_results_are_warned_of_and_outlast_any_change_of_title(teacher, root):
    path = opened(teacher, root, "{pack: two.yaml}")
    assert "results" not in teacher.press("Two rounds").text
    sit(path, 0, CLEAN)
    assert "This has results from 1 student" in teacher.look_again().text
    for change in ({"What to deal": "two.yaml\nstarter"}, {"Title": "Week one"}):
        fill(teacher, **change)
        report, warnings = gather_report(load_class(path))
        assert ([each.done for each in report.students], warnings) == ([1, 0, 0], [])
    assert "results" not in teacher.press("Done", "Week one: Copy", "Week one (2)").text
    teacher.press("Done", "Week one (2): Delete", "Week one: Delete")
    assert ("It has results from 1 student" in teacher.text, titles(path)) == (True, ["Week one"])
    assert teacher.press("Delete").rows == titles(path) == []
    assert "This has results from 1 student" in teacher.press("Undo", "Week one").text


def test_a_hand_written_class_keeps_its_comments_and_spellings(teacher, root):
    path = opened(teacher, root, text=BY_HAND)
    teacher.press("Lessons")
    shown = [teacher.fields[label]["value"] for label in ("What to deal", "Due", "Due at")]
    assert shown == ["card-values\nsignals", "2027-01-15", "17:00"]
    teacher.press("Done", "Drill: totals").fill("Drill", "chips")
    changed = BY_HAND.replace("Totals ", "chips ").replace("# no title\n", '# no title\n    id: "drill: totals"\n')
    assert path.read_text(encoding="utf-8").split() == changed.split()
    assert teacher.press("Done", "Drill: chips: Move down").rows == ["Lessons", "Drill: chips"]
    teacher.press("Undo", "Undo")
    assert path.read_text(encoding="utf-8") == BY_HAND


def test_an_assignment_that_changes_unit_goes_to_that_units_end(teacher, root):
    path = opened(teacher, root, text=BY_HAND)
    teacher.press("Drill: totals").fill("Unit", "unit 2")
    assert teacher.press("Done").rows == ["Later", "Drill: totals"]
    assert titles(path) == ["Lessons", "Later", "Drill: totals"]
    assert teacher.press("Unit 1").rows == ["Lessons"]


def test_a_fault_that_was_written_by_hand_can_be_mended_in_the_form(teacher, root):
    path = opened(teacher, root, "{title: Lost, pack: gone.yaml}", "{drill: nonsense}", PRACTICE)
    assert teacher.rows == ["Lost", "Assignment 2", "Homework"]
    assert "gone.yaml, which cannot be found" in teacher.press("Lost").text
    fill(teacher, **{"What to deal": "starter"})
    fill(teacher.press("Done", "Assignment 2"), Drill="chips")
    assert titles(path) == ["Lost", "Drill: chips", "Homework"]


def test_a_change_lands_on_no_other_assignment_after_the_file_is_changed_elsewhere(teacher, root):
    path = opened(teacher, root, "{title: One, drill: totals}", "{title: Two, drill: chips}")
    teacher.press("One")
    write_class(root, "{title: Two, drill: chips}")
    theirs = path.read_bytes()
    teacher.fill("Questions", "5")
    assert (path.read_bytes(), "no longer in the class" in teacher.text) == (theirs, True)


TYPED = [
    "",
    "5",
    "80",
    "0",
    "15-95",
    "Ann Lee",
    "Bo Ray\nCy Fox",
    "=1: <a> #",
    "Week 2",
    "https://example.com",
    "a@b.c",
]
DATED = {"date": ["", "2027-01-11", "2027-02-01", "0002-01-01"], "time": ["", "17:00", "00:00"], "tick": ["yes", "no"]}
SLOW = ("Serve the class", "Report and gradebook", "Upload a list")


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "1"))))
def test_a_monkey_never_leaves_a_class_that_lint_rejects(teacher, root, seed):
    chance, path, seen = random.Random(seed), opened(teacher, root, text=BY_HAND), set()
    for _ in range(120):
        if teacher.fields and chance.random() < 0.7:
            field = chance.choice(list(teacher.fields.values()))
            options = [each["value"] for each in field["options"]]
            picked = chance.sample(options or DATED.get(field["kind"], TYPED), 2)
            teacher.fill(field["name"], "\n".join(picked) if field["kind"] == "several" else picked[0])
        else:
            barred = (*SLOW, "Back") if teacher.screen["depth"] == 1 else SLOW
            teacher.press(
                chance.choice([n for n, each in teacher.buttons.items() if not each["off"] and n not in barred])
            )
        if (stamp := teacher.folder.stamp()) not in seen:
            seen.add(stamp)
            class_ = check_class(path, problems := Problems(str(path)))
            assert problems.errors == 0, problems.found
            with class_store(class_) as store:
                assert Enrolment(store, class_.students).doubts() == {}
    assert len(seen) > 3


THREE_UNITS = """\
title: Evening class
roster: roster.csv
assignments:
  - {title: A, drill: totals, unit: 1, opens: 2020-01-06, due: 2020-01-19}
  - title: B   # after the holiday
    drill: totals
    unit: 2
    Opens: Mon 13 Jan 2020 9 am
    due: 2020-01-19
  - {title: Any time, drill: totals, unit: 2}
  - {title: C, drill: totals, unit: 3, due: 2099-02-25}
"""


def test_a_holiday_moves_the_unit_that_the_class_has_reached_and_all_after_it(teacher, root):
    path = opened(teacher, root, text=THREE_UNITS)
    assert teacher.rows == ["B", "Any time"]
    teacher.press("Move the dates").fill("New first day", "2020-01-20")
    assert "Unit 2 now starts on Mon 13 Jan 2020. It will start 7 days later." in teacher.text
    teacher.press("Move the dates")
    assert [[when and when.iso for when in (each.opens, each.due)] for each in load_class(path).assignments] == [
        ["2020-01-06", "2020-01-19"],
        ["2020-01-20 09:00", "2020-01-26"],
        [None, None],
        [None, "2099-03-04"],
    ]
    assert "  - title: B   # after the holiday\n" in path.read_text(encoding="utf-8")
    teacher.press("Undo", "Move the dates").fill("New first day", "2021-01-20")
    assert "is not a date" in teacher.press("Move the dates").text  # C would be due in 2100
    assert path.read_text(encoding="utf-8") == THREE_UNITS


def test_a_new_assignment_is_said_to_have_been_added(teacher, root):
    opened(teacher, root, PRACTICE)
    teacher.press("Add an assignment", "The audition", "Add it to the class")
    assert "“Mock audition” has been added" in teacher.text
    assert "has been added" not in teacher.press("Undo").text
