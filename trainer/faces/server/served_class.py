"""The class as it is being served. A change to its files is taken up without a restart."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from trainer.classroom.account import open_packs
from trainer.classroom.enrolment import enrol
from trainer.classroom.records import class_store, folder_of, stray_results
from trainer.classroom.timekeeping import Timekeeper
from trainer.formats.places import stamps
from trainer.formats.problems import Problem, Problems, Unusable
from trainer.library.classes import Class, check_class, load_class
from trainer.storage.class_records import retry
from trainer.storage.codes import Codes
from trainer.storage.store import Trainee

Log = Callable[[Iterable[Problem | str]], None]
Result = TypeVar("Result")
Given = TypeVarTuple("Given")
_AS_IT_WAS = "The class is being served as it was before this change."


def _roster_changes(before: Mapping[str, Trainee], now: Mapping[str, Trainee]) -> list[str]:
    """A row that was deleted by accident would otherwise go unnoticed."""
    groups = {
        "Taken off the roster, and signed out": [each.name for key, each in before.items() if key not in now],
        "Added to the roster": [each.name for key, each in now.items() if key not in before],
    }
    return [f"{what}: {'; '.join(names)}." for what, names in groups.items() if names]


class ServedClass:
    def __init__(self, path: Path, log: Log) -> None:
        """`log` reaches the instructor. Raises `Unusable`."""
        self.path, self.log = path, log
        self.refused = ""  # why the files, as they were last saved, are not being served
        self._take(load_class(path))
        self.codes = Codes(folder_of(self.class_))
        self.codes.sign_out_all_but(self.students)
        self.timekeeper = Timekeeper(self.class_)

    @property
    def class_(self) -> Class:
        return self.class_and_packs[0]

    def close(self) -> None:
        self.timekeeper.close()
        self.codes.close()

    def _take(self, class_: Class) -> None:
        with class_store(class_) as store:
            self.students = {trainee.key: trainee for trainee in enrol(store, class_.students)}
            self.log([*class_.warnings, *stray_results(store, class_)])
        self.class_and_packs = class_, open_packs(class_)  # in one assignment, as other threads read it
        self._stamps = stamps(class_.files)

    def refresh(self) -> None:
        """A file that is saved with an error leaves the class as it was."""
        retry(self.codes)
        if stamps(self._stamps) == self._stamps:
            return
        class_ = check_class(self.path, problems := Problems(str(self.path)))
        # The mend may be in a file that is new to the class, or in one that is not in its folder yet.
        self._stamps = stamps([self.path, self.path.parent, *class_.files])
        before = self.students
        try:
            problems.raise_errors()
            if folder_of(class_) != folder_of(self.class_):
                raise Unusable(Problem(str(self.path), 0, "The class's id has changed.", "Restart to serve it."))
            self._take(class_)
        except Unusable as error:
            self.log([*error.problems, _AS_IT_WAS])
            first = next((each for each in error.problems if not each.warning), error.problems[0])
            self.refused = f"{first._replace(file=Path(first.file).name)} {_AS_IT_WAS}"
        else:
            self.codes.sign_out_all_but(self.students)  # so that one who is put back needs their code
            self.refused = ""
            self.log(["The change is taken up.", *_roster_changes(before, self.students)])

    def student(self, token: str) -> Trainee | None:
        """Who holds this token, if they are still on the roster. Nothing else says who a browser is."""
        return self.students.get(self.codes.signed_in(token) or "")


class Office:
    """The room, in a thread of its own, so that no table waits for a sign-in's hash or for the class's files."""

    def __init__(self, path: Path, log: Log) -> None:
        """Raises `Unusable`."""
        self._thread = ThreadPoolExecutor(1)
        self.served = self.wait_for(lambda: ServedClass(path, log))

    def wait_for(self, job: Callable[[], Result]) -> Result:
        return self._thread.submit(job).result()

    async def do(self, job: Callable[[*Given], Result], *given: *Given) -> Result:
        return await asyncio.wrap_future(self._thread.submit(job, *given))

    def close(self) -> None:
        self.wait_for(self.served.close)
        self._thread.shutdown()
