"""The drills of whole rounds: dealt by the trainee, or dealt by the program while the trainee watches."""

from typing import NamedTuple

from trainer.game.rounds import Round
from trainer.grading.answers import Answer
from trainer.grading.mistakes import Mistake
from trainer.grading.temptations import temptations, untrue_names
from trainer.practice.drills.search import RoundSearch, is_hard
from trainer.practice.items import Item, RoundItem, WatchItem
from trainer.text.watching import option_for


class _PossibleMistake(NamedTuple):
    step: int
    answer: Answer
    name: Mistake


def table(search: RoundSearch) -> Item:
    def interest(round_: Round) -> int:
        return len({step.rule for step in round_.steps if is_hard(round_, step)})

    rounds = [search.deal(search.seats) for _ in range(1 + search.level if search.hard else 1)]
    return RoundItem(round=max(rounds, key=interest))


def errors(search: RoundSearch) -> Item:
    """Two rounds in three have a mistake. Its name is drawn first, so that rare ones come up too."""
    rng, rounds = search.rng, [search.deal(min(search.level, 2)) for _ in range(3)]
    round_ = max(rounds, key=lambda each: len({step.rule for step in each.steps}))
    possible = [
        _PossibleMistake(index, answer, diagnosis.mistakes[0])
        for index, step in enumerate(round_.steps)
        for answer, diagnosis in temptations(round_, step)
    ]
    if not possible or rng.random() < 1 / 3:
        return WatchItem(round=round_)
    mistake = rng.choice(sorted({each.name for each in possible}))
    made = rng.choice([each for each in possible if each.name == mistake])
    others = untrue_names(round_, round_.steps[made.step], made.answer)
    rng.shuffle(others)
    others.sort(key=lambda name: name.area != mistake.area)
    names = [mistake, *others[:3]]
    rng.shuffle(names)
    options = tuple(map(option_for, names))
    return WatchItem(round=round_, step=made.step, wrong=made.answer, options=options, right=names.index(mistake))
