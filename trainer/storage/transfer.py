"""Moving a trainee between machines, as one JSON file."""

import json
import re
from itertools import accumulate
from operator import attrgetter
from pathlib import Path
from typing import Any

from trainer.formats.files import MEGABYTE, read_text
from trainer.formats.houses.settings import write_house
from trainer.formats.problems import CONTROL, Problem, Unusable
from trainer.grading.referee import Result
from trainer.library.own_houses import own_houses
from trainer.practice.plans import RunSource
from trainer.storage import damage, first_release
from trainer.storage.branches import merging, origin
from trainer.storage.export_formats import FORMAT, format_for
from trainer.storage.items import item_hash, read_house, read_item
from trainer.storage.rows import ANSWER_COLUMNS, RUN_COLUMNS, AnswerRow, Run, insert, read_answers, read_run
from trainer.storage.schema import MIGRATIONS
from trainer.storage.store import Store, Trainee, named

MARKER = "dealer-trainer progress"
SIZE_LIMIT = 300 * MEGABYTE
_DEEPEST = 32
_JSON_COLUMNS = ("terms", "tally", "reply", "done")
# Without the trainee's key, which the importing side chooses.
_RUN, _ANSWER = ([name for name in row._fields if name != "trainee"] for row in (Run, AnswerRow))
_SINCE = dict.fromkeys(("terms", "tally", "version", "turn", "step", "done"), 2)  # the format that added a column


def export_text(store: Store, trainee: Trainee) -> tuple[str, int]:
    """The file's text, and how many answers it holds."""
    read, settings = store.database.read, store.settings(trainee)
    theirs = "FROM answers WHERE run IN (SELECT id FROM runs WHERE trainee = ?)"
    answers = [AnswerRow(*row) for row in read(f"SELECT {ANSWER_COLUMNS} {theirs} ORDER BY at", trainee.key)]
    runs = [read_run(row) for row in read(f"SELECT {RUN_COLUMNS} FROM runs WHERE trainee = ?", trainee.key)]
    items = dict(read(f"SELECT hash, body FROM items WHERE hash IN (SELECT item {theirs})", trainee.key))
    own = own_houses().get(settings["house"]) if settings.get("house") else None  # another device would not have it
    house = write_house(own) if own else None
    data = {
        "kind": MARKER,
        "format": format_for(runs, answers, items.values(), house),
        "trainee": {"name": trainee.name, "student_id": trainee.student_id, "email": trainee.email},
        "settings": settings,
        "columns": {"runs": _RUN, "answers": _ANSWER},
        "runs": list(map(attrgetter(*_RUN), runs)),
        "items": items,
        "answers": list(map(attrgetter(*_ANSWER), answers)),
    }
    if house:
        data["house"] = house
    return json.dumps(data, separators=(",", ":"), default=str) + "\n", graded(answers)


def graded(answers: list[AnswerRow]) -> int:
    """As progress counts them: a slip, or a step that was only watched, is kept too, but is no answer."""
    marked = (each for each in answers if each.result in (Result.RIGHT, Result.FAULT))
    return len({(origin(each.run), each.number, each.part, each.at) for each in marked})


def is_export(start: bytes) -> bool:
    return MARKER.encode() in start


class NewerExport(Unusable):
    """A file that only a later release can read."""


class Export:
    """An exported file, checked whole before any of it is used. Raises `Unusable`."""

    def __init__(self, path: Path, contents: bytes | None = None) -> None:
        """With `contents`, `path` is only its name."""
        try:
            text = read_text(path, SIZE_LIMIT) if contents is None else contents.decode(json.detect_encoding(contents))
            _require_shallow(text)
            data = json.loads(text)
            if data["kind"] != MARKER:
                raise ValueError
            if data["format"] > FORMAT:
                cause = "It was exported by a newer dealer-trainer."
                raise NewerExport(Problem(str(path), 0, cause, "Upgrade to read it."))
            self._take(data)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError, OverflowError) as error:
            line = error.lineno if isinstance(error, json.JSONDecodeError) else 0
            cause = "This is not a whole, unchanged file of exported progress."
            raise Unusable(Problem(str(path), line, cause, "Make it again with 'dealer-trainer export'.")) from None

    def _take(self, data: Any) -> None:
        self.trainee = named(*(CONTROL.sub("", data["trainee"][key]) for key in ("name", "student_id", "email")))
        self.settings = {CONTROL.sub("", name): CONTROL.sub("", value) for name, value in data["settings"].items()}
        if re.search(r"[/\\:]", self.settings.get("house", "")):  # a path, which would be opened on this device
            del self.settings["house"]
        self.house = read_house(json.dumps(data["house"])) if "house" in data else None
        self.items: dict[str, str] = data["items"]
        if any(item_hash(body) != hash_ for hash_, body in self.items.items()):
            raise ValueError
        _require_shallow(*self.items.values())
        items = {hash_: read_item(body) for hash_, body in self.items.items()}
        runs = [
            Run(trainee="", source=RunSource.read(row.pop("source")), version=row.pop("version", 1), **row)
            for row in _rows("runs", data["runs"], _RUN, data["format"])
        ]
        answers: dict[str, list[AnswerRow]] = {run.id: [] for run in runs}
        for row in _rows("answers", data["answers"], _ANSWER, data["format"]):
            answers[row["run"]].append(answer := AnswerRow(trainee="", **row))
            read_answers([answer])
            if answer.item not in items or answer.at < 0:
                raise ValueError
        self.runs: list[Run] = []
        self.answers: list[AnswerRow] = []
        for run in runs:
            run_now, rows = first_release.up_to_date(run, sorted(answers[run.id]), items.get, {})
            self.runs.append(run_now)
            self.answers += rows

    def shares_a_run_with(self, store: Store, trainee: Trainee) -> bool:
        theirs = store.database.read("SELECT id FROM runs WHERE trainee = ?", trainee.key)
        return not {origin(run.id) for run in self.runs}.isdisjoint(origin(id_) for (id_,) in theirs)

    def add_to(self, store: Store, trainee: Trainee | None = None) -> tuple[Trainee, int]:
        """Who it went to, and how many answers were new. Nothing that the store holds is changed or doubled."""
        trainee = store.enrol(trainee or self.trainee)
        key, count = trainee.key, "SELECT count(*) FROM answers WHERE trainee = ? AND result IN ('right', 'fault')"
        before = store.database.read(count, key)
        settings = ({"trainee": key, "name": name, "value": value} for name, value in self.settings.items())
        store.database.write(
            *(insert("settings", each) for each in settings),
            *(insert("items", {"hash": hash_, "body": body}) for hash_, body in self.items.items()),
            *merging(store, key, self.runs, self.answers),
        )
        after = store.database.read(count, key)
        return trainee, after[0][0] - before[0][0] if before and after else 0


def _require_shallow(*texts: str) -> None:
    """In a browser, deep nesting overflows the stack before Python can raise RecursionError."""
    for text in texts:
        if text.count("[") + text.count("{") > _DEEPEST:
            signs = re.findall(r"[][{}]", re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text))
            if any(depth > _DEEPEST for depth in accumulate(1 if sign in "[{" else -1 for sign in signs)):
                raise ValueError


def _rows(table: str, rows: list[Any], columns: list[str], format_: int) -> list[dict[str, Any]]:
    """Each checked, and by the names of the columns that its format had."""
    names = [name for name in columns if _SINCE.get(name, 1) <= format_]
    by_name = [dict(zip(names, row, strict=True)) for row in rows]
    for name in names:
        values = [row[name] for row in by_name]
        if name in _JSON_COLUMNS:
            _require_shallow(*values)
        if not (damage.fits(table, name, values, MIGRATIONS) and all(map(_is_plain, values))):
            raise ValueError
    return by_name


def _is_plain(value: str | float | None) -> bool:
    return not CONTROL.search(value) if isinstance(value, str) else abs(value or 0) <= damage.LARGEST
