"""The ready-made term, and `new class`, which writes it."""

from datetime import date, timedelta
from functools import cache
from pathlib import Path

import pytest
import yaml

from tests.support.written_rounds import run
from trainer.classroom.assignments import plan_of
from trainer.formats.houses.reader import load_house
from trainer.formats.problems import BadValue
from trainer.game.value import replace
from trainer.library import finding
from trainer.library.classes import load_class
from trainer.teaching.term import term

MONDAY = date(2027, 1, 11)
EVERY_HOUSE_HAS = [1, 2, 3, 4, 5, 6, 7, 8, 11, 13, 17, 20, 21, 22, 24]
# From each house's file and the table of lessons in the manual.
ALSO = {
    "shoe": [],
    "six-to-five": [12],
    "european": [12],
    "hand-held": [9, 10],
    "double-deck": [10, 23],
    "australian": [12, 14],
    "uk": [12, 14, 19],
    "main-floor": [12, 14, 15, 16, 18, 23],
}
# The lessons without which a drill asks what has not been taught, where the house has them.
WHOLE_ROUND = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 16, 18, 19, 23}
NEEDS = {
    "totals": {1},
    "draws": {3},
    "blackjacks": {5},
    "outcomes": {4, 5, 7},
    "insurance": {8},
    "signals": {2, 6, 7, 9, 10, 11},
    "side-bets": {14, 15, 16},
    "chips": {20},
    "buy-ins": {21},
    "colour-ups": {21},
    "limits": {22},
    "calls": {23},
    "incidents": {24},
    "table": WHOLE_ROUND,
    "errors": WHOLE_ROUND,
    "shift": WHOLE_ROUND | {21, 22, 24},
}


@pytest.fixture(autouse=True, scope="module")
def lessons_read_once():
    with pytest.MonkeyPatch.context() as patch:
        read, once = finding.pack_or_kind, cache(finding.pack_or_kind)
        patch.setattr(finding, "pack_or_kind", lambda path: (once if finding.is_lesson(path) else read)(path))
        yield


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@cache
def number(name):
    return next(n for n, path in enumerate(finding.lessons(), 1) if name in (path.stem, finding.pack_name(path)))


@pytest.mark.parametrize("house", ALSO)
def test_at_every_length_a_term_teaches_before_it_asks(house):
    wanted = sorted(EVERY_HOUSE_HAS + ALSO[house])
    for weeks in range(1, 17):
        work, taught = term(load_house(house), MONDAY, weeks), []
        for each in work:
            taught += [number(each["pack"])] if "pack" in each else []
            assert NEEDS.get(each.get("drill"), set()) & set(wanted) <= set(taught), (weeks, each)
        assert taught == wanted
        assert list(dict.fromkeys(each["unit"] for each in work)) == [f"Week {n + 1}" for n in range(weeks)]
        for n in range(weeks):
            week, opens = [each for each in work if each["unit"] == f"Week {n + 1}"], MONDAY + timedelta(7 * n)
            assert {(each["opens"], each["due"]) for each in week} == {(str(opens), str(opens + timedelta(6)))}
            assert ["drill" in each for each in week if each.get("mode") == "exam"] == [True]
            assert any("drill" in each and "mode" not in each for each in week)
        assert [each for each in work if "audition" in each] == work[-1:]
        assert len([each for each in work if len(each.get("criteria", ())) >= 3]) == (5 if weeks <= 2 else 10)
        assert len({each["id"] for each in work}) == len({each["title"] for each in work}) == len(work)


@pytest.mark.parametrize(("house", "weeks"), [(house, (1, 16)[n % 2]) for n, house in enumerate(ALSO)])
def test_new_class_writes_that_term_which_has_no_problem_and_can_be_dealt(house, weeks):
    assert run("new", "class", "a.yaml", "--weeks", weeks, "--starts", "11 Jan 2027", "--house", house).exit_code == 0
    written = yaml.load(Path("a.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    assert (written["house"], written["assignments"]) == (house, term(load_house(house), MONDAY, weeks))
    class_ = load_class(Path("a.yaml"))
    assert class_.warnings == ()
    for each in {each.drill: each for each in class_.assignments if each.drill}.values():
        assert next(plan_of(class_, replace(each, seed=1), 1).items())


def test_hands_on_skills_follow_the_house():
    def skills(house):
        return {each["title"]: each["criteria"] for each in term(load_house(house), MONDAY, 6) if "criteria" in each}

    assert ("The pitch" in skills("hand-held"), "The pitch" in skills("shoe")) == (True, False)
    assert ["hole card" in str(skills(house)) for house in ("shoe", "european")] == [True, False]
    assert "Pays 6 to 5" in str(skills("six-to-five"))


def test_an_instructors_own_pack_does_not_take_a_lessons_place():
    Path("calls").mkdir()
    Path("calls/mine.yaml").write_text("questions: [{ask: Why, answer: So, wrong: [No]}]")
    run("new", "class", "a.yaml", "--starts", "2027-01-11", "--house", "double-deck")
    work = load_class(Path("a.yaml")).assignments
    assert (next(each for each in work if each.key == "lesson-calls").pack.title, work[-1].unit) == ("Calls", "Week 6")


def test_a_house_file_is_named_from_the_classs_folder():
    Path("classes").mkdir()
    Path("our #1: house.yaml").write_text("name: Ours\nsurrender: yes\n")
    assert run("new", "class", "classes/a.yaml", "--house", "our #1: house.yaml").exit_code == 0
    assert load_class(Path("classes/a.yaml")).house.name == "Ours"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("class --weeks 6", "Add --starts"),
        ("class --starts 1/11/2027", "11 Jan 2027 or 1 Nov 2027"),
        ("class --starts Monday", "does not say which Monday. Write it like 2027-01-15 or 15 Jan 2027."),
        ("class --starts 2027-02-30", "no such day"),
        ("class --starts 2027-01-11T09:00", "Give the date alone"),
        ("class --starts 2099-12-26 --weeks 1", "end after 2099"),
        ("class --starts 2027-01-11 --weeks 17", "from 1 to 16"),
        ("class --starts 2027-01-11 --house shoo", "Did you mean 'shoe'"),
        ("pack --weeks 6 --starts 2027-01-11", "Only a class takes --starts and --weeks"),
        ("pack --house shoe", "Only a class or a house takes --house"),
    ],
)
def test_what_cannot_be_used_is_refused_and_nothing_is_written(words, said):
    kind, *options = words.split()
    result = run("new", kind, "a.yaml", *options)
    assert (result.exit_code, said in " ".join(result.stderr.split()), list(Path().glob("a*"))) == (2, True, [])


@pytest.mark.parametrize("weeks", [0, 17])
def test_a_term_has_one_to_sixteen_weeks(weeks):
    with pytest.raises(BadValue, match="from 1 to 16"):
        term(load_house(), MONDAY, weeks)
