"""The class as it is being served. A change to its files is taken up without a restart."""

from collections.abc import Callable, Iterable
from pathlib import Path

from trainer.classroom.desk import open_packs
from trainer.classroom.records import class_store, enrol, folder_of, read_breaks, stray_results
from trainer.formats.places import stamps
from trainer.formats.problems import Problem, Problems, Unusable
from trainer.library.classes import Class, check_class, load_class
from trainer.storage.codes import Codes
from trainer.storage.store import Trainee

Tell = Callable[[Iterable[Problem | str]], None]


class Room:
    def __init__(self, path: Path, tell: Tell) -> None:
        """`tell` reaches the instructor. Raises `Unusable`."""
        self.path, self.tell = path, tell
        self._take(load_class(path))
        read_breaks(self.class_)  # so that a damaged file is found by the instructor, and not by each student
        self.codes = Codes(folder_of(self.class_))

    def close(self) -> None:
        self.codes.close()

    def _take(self, class_: Class) -> None:
        with class_store(class_) as store:
            self.students = {trainee.key: trainee for trainee in enrol(store, class_.students)}
            self.tell([*class_.warnings, *stray_results(store, class_)])
        self.class_, self.packs = class_, open_packs(class_)
        self._stamps = stamps(class_.files)

    def refresh(self) -> None:
        """A file that is saved with an error leaves the class as it was."""
        if stamps(self._stamps) == self._stamps:
            return
        class_ = check_class(self.path, problems := Problems(str(self.path)))
        # The mend may be in a file that is new to the class, or in one that is not in its folder yet.
        self._stamps = stamps([self.path, self.path.parent, *class_.files])
        try:
            problems.raise_errors()
            if folder_of(class_) != folder_of(self.class_):
                raise Unusable(Problem(str(self.path), 0, "The class's id has changed.", "Restart to serve it."))
            self._take(class_)
        except Unusable as error:
            self.tell([*error.problems, "The class is being served as it was before this change."])
        else:
            self.tell(["The change is taken up. Students see it when they reload."])

    def student(self, token: str) -> Trainee | None:
        """Who holds this token, if they are still on the roster. Nothing else says who a browser is."""
        return self.students.get(self.codes.signed_in(token) or "")
