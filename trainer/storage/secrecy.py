"""Keeping an open exam's answers from everything that reads a student's saved answers."""

from collections.abc import Iterable

from trainer.practice.plans import Mode, RunKind, RunSource
from trainer.storage.rows import AnswerRow
from trainer.storage.store import Store


def hide_open_exams(store: Store, open_sources: Iterable[RunSource]) -> None:
    """From here on, `answers` in this store's queries leaves out exams that are unfinished or among `open_sources`.

    So a new reader is safe without knowing of exams. The few that must have every answer name `main.answers`.
    """
    sources = ", ".join(f"'{str(each).encode(errors='backslashreplace').hex().upper()}'" for each in open_sources)
    store.database.set_view(
        "answers",
        f"""SELECT rowid AS rowid, {", ".join(AnswerRow._fields)} FROM main.answers WHERE run NOT IN
            (SELECT id FROM runs WHERE mode = '{Mode.EXAM}' AND source LIKE '{RunKind.ASSIGNMENT}:%'
             AND (finished IS NULL OR hex(source) IN ({sources})))""",
    )
