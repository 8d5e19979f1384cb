"""What the instructor's page asks about the last few minutes."""

from typing import NamedTuple

from trainer.grading.mistakes import Mistake
from trainer.storage.store import Store, Trainee


class LastAnswer(NamedTuple):
    at: float
    position: int
    result: str


def last_answers(store: Store, run: str, most: int) -> list[LastAnswer]:
    """The latest first."""
    query = "SELECT at, position, result FROM answers WHERE run = ? ORDER BY number DESC, part DESC LIMIT ?"
    return [LastAnswer(*row) for row in store.database.read(query, run, most)]


class FaultyRound(NamedTuple):
    at: float
    run: str
    position: int
    title: str  # the run's
    mode: str
    mistakes: tuple[Mistake, ...]  # each once, the first first


def faulty_rounds(store: Store, trainee: Trainee, *, since: float = 0, most: int = -1) -> list[FaultyRound]:
    """The latest first."""
    query = """SELECT max(at), run, position, title, mode, group_concat(mistakes, ' ')
               FROM answers JOIN runs ON runs.id = run
               WHERE answers.trainee = ? AND at > ? AND result IN ('fault', 'slip') AND result != 'slip'
               GROUP BY run, position ORDER BY max(at) DESC LIMIT ?"""  # the IN is what its index is for
    return [
        FaultyRound(at, run, position, title, mode, tuple(dict.fromkeys(map(Mistake, names.split()))))
        for at, run, position, title, mode, names in store.database.read(query, trainee.key, since, most)
    ]
