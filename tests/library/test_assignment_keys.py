"""Lists of packs, links and criteria in a class file, and the table that a form is made from."""

import pytest

from tests.support.classes import write_class
from trainer.library.assignment_keys import KEYS_OF_SOME, RANGES, keys_of
from trainer.library.classes import class_problems, load_class

KINDS = {
    "pack": "two.yaml",
    "drill": "totals",
    "audition": "yes",
    "check_off": "yes",
    "link": "https://example.com",
}


@pytest.fixture
def problems(tmp_path):
    write_class(tmp_path)

    def of(*assignments, more=""):
        text = f"roster: roster.csv\n{more}assignments:\n" + "".join(f"  - {each}\n" for each in assignments)
        return [str(each) for each in class_problems(text, tmp_path / "unsaved.yaml")]

    return of


def read(folder, assignment):
    return load_class(write_class(folder, assignment)).assignments[0]


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("[card-values, signals, dealer-draws]", "Lessons 1 to 3"),
        ("lessons 1-3", "Lessons 1 to 3"),
        ("Lesson 1 to lesson 3", "Lessons 1 to 3"),
        ("'lessons 3, 1 and 2'", "Lessons 3, 1 and 2"),
        ("[lessons 1–2, 3]", "Lessons 1 to 3"),
        ("'card-values, lessons 2 & 3'", "Lessons 1 to 3"),
    ],
)
def test_lessons_are_read_in_any_plain_spelling_and_kept_under_one_key(tmp_path, written, title):
    found = read(tmp_path, f"{{pack: {written}}}")
    assert (found.title, found.pass_mark) == (title, 80)
    assert found.key == "course-card-values + course-dealer-draws + course-signals"


def test_a_list_of_one_is_that_pack_and_a_file_comes_before_a_spelling(tmp_path):
    assert read(tmp_path, "{pack: [two.yaml]}") == read(tmp_path, "{pack: two.yaml}")
    (tmp_path / "a, b.yaml").write_text("title: Mine\npass_mark: 60\nquestions: [{ask: Why, answer: So, wrong: [No]}]")
    found = read(tmp_path, "{pack: ['a, b.yaml', signals, two.yaml]}")
    assert (found.title, found.pass_mark) == ("Mine, Reading the signals and Two rounds", 60)


@pytest.mark.parametrize(
    ("assignment", "said"),
    [
        ("{pack: lessons 20-29}", "There is no lesson 29. The lessons are 1 to 28."),
        ("{pack: lessons 4-1}", "Write 'lessons 1-4'"),
        ("{pack: [signals, lessons 1-2]}", "'Reading the signals' is in this assignment twice"),
        ("{pack: [signals, dubles]}", "Did you mean 'doubles'"),
        ("{pack: [signals, {a: b}]}", "holds a colon"),
        ("{pack: ['']}", "names nothing"),
        (f"{{pack: [{'signals, ' * 51}]}}", "more than 50"),
        ("{title: A, file: a.pdf}", "cannot hand out files"),
        ("{lessons: 1-4}", "'pack: lessons 1-4'"),
        ("{title: A, check_off: yes, score: 1-5}", "cannot give a score by hand"),
        ("{drill: shift, hours: 3}", "cannot set hours"),
        ("{drill: shift, due: Friday}", "does not say which Friday"),
        ("{drill: shift, due: 1/11/2027}", "ambiguous"),
        ("{link: 'https://example.com'}", "needs 'title'"),
        ("{title: A, link: 'https://example.com', pack: signals}", "has 'pack' and 'link'"),
        ("{title: A, link: 'https://me:secret@example.com'}", "a name or a password"),
        (f"{{title: A, link: 'https://example.com/{'a' * 1981}'}}", "longer than 2,000"),
        ("{title: A, check_off: yes, criteria: [Riffle: twice]}", "Put it in quotes"),
        (f"{{title: A, check_off: yes, criteria: [{'a' * 201}]}}", "longer than 200"),
        (f"{{title: A, check_off: yes, criteria: [{'a, ' * 21}]}}", "more than 20"),
    ],
    ids=lambda text: text[:40],
)
def test_each_fault_gets_one_message(problems, assignment, said):
    (found,) = problems(assignment)
    assert "unsaved.yaml:3: error" in found
    assert said in found


def test_a_class_is_told_once_that_it_has_no_start(problems):
    (found,) = problems("{drill: totals}", more="starts: 1/11/2027\n")
    assert "--starts DATE" in found


@pytest.mark.parametrize(
    "address",
    [
        "javascript:alert(1)",
        "javascript://example.com/%0Aalert(1)",
        "data:text/html,a",
        "file:///a.pdf",
        "//example.com",
        "a.pdf",
        "https://",
        "https:example.com",
        "https://example.com:port",
        "https://[a",
        "https://a.example\\.b.example",
        "https://example.com/a b",
    ],
)
def test_only_a_web_page_is_a_link(problems, address):
    (found,) = problems(f"{{title: A, link: '{address}'}}")
    assert "is not the address of a web page" in found


def test_a_link_and_criteria_are_kept_as_written(tmp_path):
    typed = ("HTTP://Example.com/A?b=c#d", "www.example.com/vidéo")
    links = [read(tmp_path, f"{{title: A, link: '{each}'}}").link for each in typed]
    assert links == ["http://Example.com/A?b=c#d", "https://www.example.com/vidéo"]
    assert read(tmp_path, "{title: A, check_off: yes, criteria: ['a: <b>', c]}").criteria == ("a: <b>", "c")


def test_a_pack_in_a_list_cannot_give_an_exam_away(problems):
    for pair in (("{pack: [signals, two.yaml]}", "two.yaml"), ("{pack: two.yaml}", "[signals, two.yaml]")):
        (found,) = problems(pair[0], f"{{title: Final, mode: exam, pack: {pair[1]}}}")
        assert "would give the exam away" in found


@pytest.mark.parametrize(
    ("kind", "drill", "mode"),
    [*((kind, "totals", "") for kind in KINDS), ("drill", "shift", "learn"), ("drill", "side-bets", "")],
)
def test_the_table_has_just_the_keys_and_ranges_that_the_reader_takes(problems, kind, drill, mode):
    base = {"title": "A", kind: drill if kind == "drill" else KINDS[kind]} | ({"mode": mode} if mode else {})
    samples = {
        "house": "shoe",
        "mode": mode or "exam",
        "pass_mark": 80,
        "bets": "15-95",
        "bet": "21+3",
        "criteria": "a",
    }

    def takes(key, value):
        return not problems(str(base | {key: value}))

    taken = [key for key in KEYS_OF_SOME if takes(key, samples.get(key, 1))]
    assert sorted(taken) == sorted(keys_of(kind, drill=drill, mode=mode))
    for key in RANGES.keys() & taken:
        least, most = RANGES[key]
        assert [takes(key, n) for n in (least - 1, least, most, most + 1)] == [False, True, True, False]
