"""Lessons added to the course change nothing for a class that was set `course`."""

import hashlib
import json

import pytest

from tests.support.classes import PACK, account_of, write_class
from tests.support.pages import (
    lists_on,
    page_at,
    session_at,
)
from tests.support.release_samples import FOLDER
from tests.support.written_rounds import run
from trainer.library.classes import load_class
from trainer.library.finding import as_one_pack, load_packs


def assigned(folder, name):
    return load_class(write_class(folder, f"{{pack: {name}}}")).assignments[0]


def keys(pack):
    return [each.key for each in (*pack.entries, *pack.questions)]


@pytest.mark.parametrize("name", ["course", "Course"])
def test_course_sets_what_the_first_release_set(tmp_path, name):
    """Commit 4668e4a gave these figures."""
    assignment = assigned(tmp_path, name)
    pack = assignment.pack
    assert (assignment.key, pack.key, len(pack.entries), len(pack.questions)) == ("course", "Course", 190, 86)
    assert hashlib.sha256(" ".join(keys(pack)).encode()).hexdigest().startswith("d55c3d61122e92cb")


def test_whole_course_sets_what_play_course_deals(tmp_path):
    assignment, at_home = assigned(tmp_path, "whole-course"), as_one_pack("course", load_packs("course"))
    assert (assignment.title, assignment.pack.key) == ("Whole course", at_home.key)
    assert keys(assignment.pack) == keys(at_home)
    assert "course-the-floor/q-first" in keys(at_home)


@pytest.mark.parametrize("name", ["course", "whole-course"])
def test_a_folder_of_that_name_is_set_whole(tmp_path, name):
    (tmp_path / name).mkdir()
    for number in range(15):
        (tmp_path / name / f"{number}.yaml").write_text(PACK.replace("Two rounds", f"Week {number}"), encoding="utf-8")
    assert len(assigned(tmp_path, name).pack.entries) == 30


@pytest.mark.parametrize("name", ["tokes", "side-bets", "calls"])
def test_an_added_pack_keeps_a_later_lessons_name(tmp_path, home, name):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / f"{name}.yaml").write_text(PACK, encoding="utf-8")
    assert assigned(tmp_path, name).title == "Two rounds"


@pytest.mark.parametrize(("name", "result"), [("course", "276 of 276"), ("whole-course", "Not counted: 276 items")])
def test_a_course_finished_with_the_first_release_counts_for_course_alone(tmp_path, name, result):
    export = json.loads((FOLDER / "export.json").read_text(encoding="utf-8"))
    at_home = {"source": "pack:Course", "title": "Course", "mode": "practice", "clean": 276, "out_of": 276, "passed": 1}
    row = dict(zip(export["columns"]["runs"], export["runs"][0], strict=True)) | at_home
    export |= {"runs": [list(row.values())], "answers": [], "items": type(export["items"])()}
    (tmp_path / "a.json").write_text(json.dumps(export), encoding="utf-8")
    path = write_class(tmp_path, f"{{pack: {name}, pass_mark: 80}}")
    run("report", path, tmp_path / "a.json", "--csv", tmp_path / "grades.csv")
    assert result in (tmp_path / "grades.csv").read_text(encoding="utf-8-sig")


def test_an_assigned_lesson_keeps_its_clock_and_one_from_the_menu_has_none_at_first(tmp_path):
    with account_of(write_class(tmp_path, "{pack: card-values, minutes: 5}", "{pack: signals}")) as account:
        limited, plain = map(account.attempt, account.class_.assignments)
        assert (limited.time_left, plain.timed, len(plain.lesson_actions)) == (300, True, 3)
        third = lists_on(page_at(account, "The course"))[""][2]
        assert not session_at(account, "The course", third.label).timed
