"""Opening all that a report is made from."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from trainer.classroom import records, sources
from trainer.classroom.enrolment import enrol
from trainer.classroom.figures import ClassReport, make_report
from trainer.formats.problems import Problem, Unusable
from trainer.formats.standards import load_standards
from trainer.library.classes import Class
from trainer.storage.class_records import require_readable
from trainer.storage.sittings import Sittings
from trainer.storage.store import Store, Trainee


def gather_report(class_: Class | None, exports: Sequence[Path] = ()) -> tuple[ClassReport, list[Problem]]:
    """With neither a class nor files, it is on this machine's trainees. Raises `Unusable`."""
    with ExitStack() as stack:
        store, people, problems = None, [], []
        if class_:
            store = stack.enter_context(records.class_store(class_))
            people = sources.people_in(store, enrol(store, class_.students))
            problems = [*class_.warnings, *records.stray_results(store, class_)]
            sittings = stack.enter_context(closing(Sittings(records.folder_of(class_))))
            require_readable(sittings)
        elif not exports:
            store = stack.enter_context(closing(Store()))
            people = sources.people_in(store, [*[Trainee()] * store.has_answers(Trainee()), *store.trainees()])
        scratch = stack.enter_context(closing(Store(Path(":memory:"))))
        problems += sources.add_exports(people, exports, scratch, roster=class_ is not None)
        made = make_report(class_ or Class("", "Trainees", standards=load_standards()), people)
        if store:  # damage shows only as it is read, and would pass for a class that did nothing
            require_readable(store)
    if not people and not class_:
        nothing = Problem("report", 0, "There is nobody to report on.", "Name a class file, or exported files.")
        raise Unusable(*problems or [nothing])
    return made, problems
