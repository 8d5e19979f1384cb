"""What a published site holds, and what is kept out of it: on a phone, every answer can be read."""

from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.classroom.account import exam_material, material_of
from trainer.formats import places, values
from trainer.formats.houses import reader as houses
from trainer.formats.packs.reader import Pack
from trainer.formats.problems import Problem, Unusable, quoted, refusal
from trainer.formats.standards import Standards, load_standards
from trainer.game.house import House
from trainer.game.value import Value, replace
from trainer.library import finding
from trainer.library.classes import Assignment, Class
from trainer.library.own_files import examine

_CLASS_HOUSE = "class-table"


class Published(Value):
    built_in: list[Pack]
    named: list[Pack]  # in the order given. Built-in ones may be among them
    houses: dict[str, House]  # by name, apart from the built-in ones
    first_house: str  # the name of the one at which a newcomer starts, if there is one
    standards: Standards
    homework: Class  # with no student, exam or check-off

    @property
    def starting_house(self) -> House:
        own = self.houses.get(self.first_house)
        return own or houses.load_house(self.first_house or houses.DEFAULT, places.BUILT_IN)


class Gathered(NamedTuple):
    published: Published
    left_out: list[tuple[str, str]]  # a title, and why
    warnings: list[Problem]
    private: tuple[Path, ...]  # the class's files


def gather(names: Sequence[str]) -> Gathered:
    """Each name is a file, a folder, or a built-in pack or house. Raises `Unusable` with the problems of them all."""
    files, class_, warnings = _by_kind(names)
    built_in = finding.packs_in_all(finding.built_in_packs())
    in_exams, secret = exam_material(class_), _secret(class_, built_in)
    left_out = [(each.title, why) for each in class_.assignments if (why := _why_left_out(each, secret))]
    named = []
    for pack in finding.packs_in_all(files["pack"]):
        # An exam may be a choice of built-in rounds, and then the choice is its secret.
        is_exam = material_of(pack) <= in_exams and not pack.path.is_relative_to(places.BUILT_IN)
        if is_exam or _shown_by(pack) & secret:
            left_out.append((pack.title, _GIVES_AWAY))
        else:
            named.append(pack)
    _require_own_keys([*built_in, *named])
    # On the menu a second time, homework would have no dates, and doing it there would leave it overdue.
    in_homework = {path.resolve() for path in class_.files}
    named = [pack for pack in named if pack.path.resolve() not in in_homework]
    own_houses, first_house = _houses(files["house"], class_.house)
    homework = [_as_homework(each, class_) for each in class_.assignments if not _why_left_out(each, secret)]
    published = Published(
        built_in=built_in,
        named=[replace(pack, problems=[]) for pack in named],
        houses=own_houses,
        first_house=first_house,
        standards=load_standards(files["standards"][0]) if files["standards"] else class_.standards,
        homework=Class(class_.key, class_.title, house=class_.house, standards=class_.standards, assignments=homework),
    )
    return Gathered(published, left_out, warnings, class_.files)


def _by_kind(names: Sequence[str]) -> tuple[dict[str, list[Path]], Class, list[Problem]]:
    """With their class, or an empty one, and their warnings. A roster is passed over, as `*` names it too."""
    paths = {path.resolve(): path for name in names for path in finding.find_files(name)}
    examined = {path: examine(path) for path in paths.values()}
    classes = [each.class_ for each in examined.values() if each.class_]
    rosters = [paths.get(each.files[1].resolve()) for each in classes if each.students]
    files: dict[str, list[Path]] = {"pack": [], "house": [], "standards": [], "class": []}
    problems: dict[Problem, None] = {}
    for path, (kind, found, _) in examined.items():
        if path not in rosters:
            files[kind].append(path)
            problems |= dict.fromkeys(found)
    if any(not problem.warning for problem in problems):
        raise Unusable(*problems)
    for kind, what in (("class", "class"), ("standards", "standards file")):
        if more := files[kind][1:]:
            raise refusal(more[0], f"A site has one {what}, and {files[kind][0]} is named too.", "Leave one out.")
    return files, classes[0] if classes else Class("", ""), list(problems)


def _secret(class_: Class, built_in: list[Pack]) -> set[Hashable]:
    """The exams' rounds and questions, apart from those that every site has."""
    exams = (replace(each.pack, example=None) for each in class_.assignments if each.is_exam and each.pack)
    return set[Hashable]().union(*map(_shown_by, exams)).difference(*map(_shown_by, built_in))


def _shown_by(pack: Pack) -> set[Hashable]:
    """A round is also known by its cards and bets, as a copy may have another title or be the pack's example."""
    rounds = [each.round for each in (*pack.entries, pack.example) if each] + [each.round for each in pack.questions]
    scenarios = (each.scenario for each in rounds if each)
    return material_of(pack) | {
        (tuple(card.value for card in each.all_cards()), tuple(seat.bet for seat in each.seats)) for each in scenarios
    }


_GIVES_AWAY = "It has rounds or questions that are in an exam."


def _why_left_out(assignment: Assignment, secret: set[Hashable]) -> str:
    if assignment.check_off:
        return "It is a hands-on skill, which you tick off yourself."
    if assignment.is_exam and assignment.pack and not material_of(assignment.pack) & secret:
        return "It is an exam. Its rounds are built in, so they can be practised on every site."
    if assignment.is_exam:
        return "It is an exam."
    return _GIVES_AWAY if any(_shown_by(pack) & secret for pack in assignment.packs) else ""


def _as_homework(assignment: Assignment, class_: Class) -> Assignment:
    """Warnings name the instructor's files, and an exam's rounds can be worked out from its seed."""
    exam_seeds = [each.seed for each in class_.assignments if each.is_exam]
    seed = None if assignment.seed in exam_seeds else assignment.seed
    parts = tuple(replace(part, problems=[]) for part in assignment.parts)
    return replace(assignment, seed=seed, parts=parts, pack=assignment.pack and replace(assignment.pack, problems=[]))


def _require_own_keys(packs: Iterable[Pack]) -> None:
    first: dict[str, Pack] = {}
    for pack in packs:
        if (other := first.setdefault(pack.key, pack)).path != pack.path:
            cause = f"It would share its trainees' history with {other.path.name}: both go by {quoted(pack.key)}."
            raise refusal(pack.path, cause, "Give it another 'id', or if it has none, another title.")


def _houses(paths: list[Path], of_class: House | None) -> tuple[dict[str, House], str]:
    """Trainees start at the class's house, or else at the only one that is named."""
    own: dict[str, House] = {}
    for path in paths:
        if path.is_relative_to(places.BUILT_IN):
            continue
        if houses.is_reserved(path.stem):
            raise refusal(path, f"{quoted(path.stem)} always means the built-in house.", "Rename the file.")
        if path.stem.lower() in map(str.lower, own):
            raise refusal(path, "Another house file of this name is named too.", "Rename one of them.")
        own[path.stem] = houses.read_house(path)
    if of_class is None:
        return own, paths[0].stem if len(paths) == 1 else ""
    hidden = set(map(values.name_of, own))
    built_in = {
        path.stem: houses.read_house(path) for name, path in houses.built_in_houses().items() if name not in hidden
    }
    if name := next((name for name, house in (built_in | own).items() if house == of_class), ""):
        return own, name
    return own | {_CLASS_HOUSE: of_class}, _CLASS_HOUSE
