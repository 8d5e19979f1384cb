"""A class's file as its pages read and change it. No change alters what its results are kept under."""

import os
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path

from trainer.formats import roster
from trainer.formats.files import write_file
from trainer.formats.houses.reader import load_house
from trainer.formats.problems import BadValue, Problem, Problems, Unusable, count_errors, refusal
from trainer.formats.yaml.editing import Way, Written, put, written
from trainer.library.classes import Class, check_class, class_problems
from trainer.library.starters import class_files
from trainer.teaching.classes.term_dates import first_day_of, with_dates_moved
from trainer.teaching.file_bytes import make_folder_for
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.term import term

LONGEST_TITLE = 120
_NO_LINES = {  # a form has none to point to
    r"is already used on line \d+": "is the name of another assignment",
    r"is also set on line \d+": "is also in another assignment",
    r"its own 'title'": "its own title",
}


class ClassFile:
    def __init__(self, folder: TeachingFolder, path: Path) -> None:
        self.folder, self.path = folder, path
        self._read_under: object = None
        self._last: tuple[Class, list[Problem]]
        self.file = folder.open(path, lambda text, _: self._read(text)[1])

    def _read(self, text: str) -> tuple[Class, list[Problem]]:
        others = {**self.folder.listed(), self.path: None}  # saving this text changes nothing in it
        if self._read_under != (stamp := (text, others)):
            with self.folder.confined():
                class_ = check_class(self.path, problems := Problems(str(self.path)), text)
            self._read_under, self._last = stamp, (class_, problems.in_order())
        return self._last

    def read_again(self) -> None:
        """After a change to its roster, which may leave that file's size and time as they were."""
        self._read_under = None

    @property
    def class_(self) -> Class:
        """As much of it as can be read."""
        return self._read(self.file.text)[0]

    @property
    def problems(self) -> list[Problem]:
        return self._read(self.file.text)[1] if self.file.is_saved else self.file.problems

    @property
    def is_readable(self) -> bool:
        """Whether it is a class at all, so that a form can mend what else is wrong with it."""
        return self.file.is_saved and self.path in self.class_.files[:1] and isinstance(self.written(()), dict)

    def sound(self) -> Class:
        """Raises `Unusable`."""
        if count_errors(self.problems):
            raise refusal(self.path, "This class has a fault.", "Its page says what must be mended first.")
        return self.class_

    def written(self, way: Way) -> "Written | None":
        return written(self.file.text, way)

    def change(self, edit: Callable[[str], str]) -> None:
        """Raises `Unusable`, and has then changed nothing."""
        try:
            self.file.change(edit)
        except Unusable as error:
            raise Unusable(*(for_a_form(each) for each in error.problems)) from None

    def retitle(self, typed: str) -> None:
        title, kept = class_title(typed), None if self.written(("id",)) else self.class_.key
        self.change(lambda text: put(text, (), {"title": title} | ({"id": kept} if kept else {})))

    def set_house(self, name: str) -> None:
        self.change(lambda text: put(text, ("house",), name or None))


def for_a_form(problem: Problem) -> Problem:
    cause, fix = problem.cause, problem.fix
    for pattern, words in _NO_LINES.items():
        cause, fix = re.sub(pattern, words, cause), re.sub(pattern, words, fix)
    return problem._replace(line=0, cause=cause, fix=fix)


def one_line(typed: str, longest: int = LONGEST_TITLE) -> str:
    """Raises `BadValue`."""
    if len(text := " ".join(typed.split())) > longest:
        raise BadValue("This is too long.", f"Keep it to {longest} characters.")
    return text


def class_title(typed: str) -> str:
    if not (title := one_line(typed)):
        raise BadValue("A class needs a title.", "Type one, such as Evening class.")
    return title


def new_class(folder: TeachingFolder, title: str, house: str, starts: date | None, weeks: int) -> Path:
    """With a whole term, or with no assignments if it has no start. Its id is random, so its records are its own.

    `house` is as a file in the folder of classes names it. Raises `BadValue` or `Unusable`.
    """
    path = folder.new_path("class", title)
    make_folder_for(path)
    with folder.confined():
        rules = load_house(house, path.parent)
    text = class_files(path, house, term(rules, starts, weeks) if starts else ())[path]
    return _with_no_students(folder, path, title, text if starts else text.partition("\nassignments:\n")[0])


def copy_class(file: ClassFile, title: str, starts: date | None) -> Path:
    """The same work from another first day, with no students and records of its own. Raises `Unusable`."""
    first = first_day_of(file.sound().assignments)
    text = put(file.file.text, ("id",), f"class-{os.urandom(4).hex()}")
    if first and starts:
        text = with_dates_moved(text, first, starts)
    path = file.folder.new_path("class", title, beside=file.path)  # where the names of its packs mean the same
    with file.folder.confined():
        if errors := [each for each in class_problems(text, path) if not each.warning]:
            raise Unusable(for_a_form(errors[0]))
    return _with_no_students(file.folder, path, title, text)


def _with_no_students(folder: TeachingFolder, path: Path, title: str, text: str) -> Path:
    make_folder_for(students := new_roster_path(folder, title))
    text = put(text, (), {"title": title, "roster": folder.name_from(path, students)})
    write_file(students, f"{roster.HEADER}\n")
    try:
        write_file(path, text)
    except Unusable:
        students.unlink()
        raise
    return path


def new_roster_path(folder: TeachingFolder, title: str) -> Path:
    return folder.new_path("roster", f"{title[:40]} roster", ".csv")
