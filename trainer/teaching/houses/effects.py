"""What a change to a house would do to the packs, classes and other houses that use it."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from trainer.formats.files import as_if_saved
from trainer.formats.houses.reader import check_house
from trainer.formats.packs.reader import Pack
from trainer.formats.problems import Problem, Problems
from trainer.formats.yaml.tree import Node, read_tree
from trainer.game.rounds import Round
from trainer.game.steps import amount_of, cards_of
from trainer.library import finding
from trainer.library.classes import check_class
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.houses.form import in_form_words

_PARTS = {"scenarios": "round", "questions": "question", "assignments": "assignment"}


class HouseEffects(NamedTuple):
    """Each is in whole sentences, and names its file and round."""

    breaks: list[str]
    alters: list[str]  # the file would still be sound, but its author may no longer mean it


class _Reading(NamedTuple):
    problems: list[Problem]
    answers: dict[int, object]  # of each round, by the line at which it starts


def users_of(folder: TeachingFolder, house: Path) -> list[Path]:
    return _users(folder, house, _others(folder, house))


def _others(folder: TeachingFolder, house: Path) -> Hashable:
    """Who uses a house does not change when the house itself is saved."""
    return frozenset(each for each in folder.listed().items() if each[0] != house)


@lru_cache(maxsize=8)
def _users(folder: TeachingFolder, house: Path, _stamp: Hashable) -> list[Path]:
    return folder.users_of(house)


def effects_of(folder: TeachingFolder, house: Path, before: str, after: str) -> HouseEffects:
    """`before` and `after` are the house's text."""
    effects, others = HouseEffects([], []), _others(folder, house)
    for user in _users(folder, house, others):
        was, now = (_reading(folder, user, house, text, others) for text in (before, after))
        known = Counter((each.line, each.warning) for each in was.problems)  # its words may hold the house's name
        told = set()  # a round is named once, for an error if it has one
        for problem in sorted(now.problems, key=lambda each: (each.warning, each.line)):
            known[problem.line, problem.warning] -= 1
            if known[problem.line, problem.warning] < 0 and (place := place_in(user, problem.line)) not in told:
                told.add(place)
                said = f"{place}: {in_form_words(problem.cause)}"
                (effects.alters if problem.warning else effects.breaks).append(said)
        for line, answers in now.answers.items():
            if was.answers.get(line, answers) != answers and (place := place_in(user, line)) not in told:
                effects.alters.append(f"{place}: The dealer's steps or payouts change.")
    return effects


@lru_cache(maxsize=64)
def _reading(folder: TeachingFolder, user: Path, house: Path, text: str, _stamp: Hashable) -> _Reading:
    problems, answers = Problems(str(user)), {}
    with folder.confined(), as_if_saved(house, text):
        if isinstance(found := finding.pack_or_kind(user), Pack):
            problems.add(*found.problems)
            answers = {each.line: _answers(each.round) for each in found.entries}
            answers |= {each.line: _answers(each.round) for each in found.questions if each.round}
        elif found == "class":
            check_class(user, problems)
        else:
            check_house(user, problems)
    # A file that names a broken one is not told of separately.
    own = [each for each in problems.found if each.file == str(user) and not each.cause.endswith(" has errors.")]
    return _Reading(own, answers)


def _answers(round_: Round) -> object:
    return [(step.do, step.spot, amount_of(step), cards_of(step)) for step in round_.steps]


def place_in(file: Path, line: int = 0) -> str:
    """Such as 'The pack “Week 1”, round 2, “A soft 17”'."""
    root = read_tree(file, Problems("")) if re.fullmatch(r"\.ya?ml", file.suffix.lower()) else None
    keys = _keys(root)
    whole = f"The {finding.kind_of(root)} “{_text(keys, 'title', 'name') or file.stem}”"
    if root is None:
        return f"{whole}, row {line}" if line else whole
    starts = [(start, part) for start, part in _parts(keys) if start <= line]
    return ", ".join(filter(None, (whole, max(starts)[1] if starts else "")))


def _parts(keys: dict[str, Node]) -> Iterator[tuple[int, str]]:
    for key, node in keys.items():
        yield (node.key or node).line, ""
        for n, entry in enumerate(node.value if isinstance(node.value, list) else [node], 1):
            if key in _PARTS:
                title = _text(_keys(entry), "title", "ask")
                yield entry.line, f"{_PARTS[key]} {n}, “{title}”" if title else f"{_PARTS[key]} {n}"


def _keys(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}


def _text(keys: dict[str, Node], *names: str) -> str:
    texts = (keys[name].value for name in names if name in keys)
    return next((" ".join(text.split()) for text in texts if isinstance(text, str)), "")
