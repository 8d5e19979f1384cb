"""One of the folder's houses, open to be changed."""

from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from trainer.formats.files import as_if_saved, read_text
from trainer.formats.houses.reader import DEFAULT, check_house, load_house
from trainer.formats.problems import BadValue, Problem, Problems, Unusable, count_errors
from trainer.formats.yaml.editing import put, written
from trainer.formats.yaml.tree import SIZE_LIMIT
from trainer.game.house import House
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.houses.effects import effects_of
from trainer.teaching.houses.form import in_form_words
from trainer.teaching.houses.listed import check_name, file_named
from trainer.teaching.houses.together import SettingsClash, check_together
from trainer.teaching.houses.writing import nodes_of, text_for

_MOST_NAMED = 3


class HouseFile:
    def __init__(self, folder: TeachingFolder, path: Path) -> None:
        self.folder, self.path = folder, path
        self.file = folder.open(path, partial(_problems, folder))

    @property
    def house(self) -> House | None:
        """None while its file has errors."""
        return _read(self.folder, self.path, self.file.text, self.folder.stamp())[0] if self.file.is_saved else None

    @property
    def base_name(self) -> str:
        name = written(self.file.text, ("based_on",))
        return name if name and isinstance(name, str) else DEFAULT

    @property
    def base_path(self) -> Path | None:
        return file_named(self.folder, self.path, self.base_name)

    @property
    def base(self) -> House:
        with self.folder.confined():
            return load_house(self.base_name, self.path.parent, (self.path.resolve(),))

    def text_for(self, wanted: House) -> str:
        """Saves nothing. Raises `BadValue` if this house, or a file that uses it, would be wrong."""
        check_together(wanted)
        house, text = self.house, self.file.text
        if house is None:
            raise BadValue("This house was changed somewhere else, and now has a fault.", "Mend that first.")
        if wanted.name != house.name:
            check_name(self.folder, wanted.name, self.path)
            text = put(text, ("name",), wanted.name)
        text = text_for(wanted, text, self.base)
        if breaks := effects_of(self.folder, self.path, self.file.text, text).breaks:
            raise SettingsClash(*_would_break(breaks))
        return text

    def alters(self, before: str, after: str) -> list[str]:
        """What a change of its text does that the instructor should agree to first."""
        return effects_of(self.folder, self.path, before, after).alters

    def warnings(self) -> list[tuple[str, str]]:
        """The reader's, each with the setting that it is about. A pay table's edge is worded with the table."""
        starts = sorted(((node.key or node).line, name) for name, node in nodes_of(self.file.text).items())
        return [
            (
                next((name for line, name in reversed(starts) if line <= problem.line), "name"),
                in_form_words(f"{problem.cause} {problem.fix}"),
            )
            for problem in self.file.problems
            if problem.file == str(self.path) and "favours the player" not in problem.cause
        ]


def _would_break(breaks: list[str]) -> tuple[str, str]:
    more = [f"There are {len(breaks) - _MOST_NAMED} more."] if len(breaks) > _MOST_NAMED + 1 else []
    named = [*breaks[:_MOST_NAMED], *more] if more else breaks
    cause = " ".join(["This is not saved, because it would spoil other work.", *named])
    return cause, "Change that work first, or make a copy of this house and change the copy."


@lru_cache(maxsize=8)
def _read(folder: TeachingFolder, path: Path, text: str, _stamp: Hashable) -> tuple[House | None, list[Problem]]:
    with folder.confined(), as_if_saved(path, text):
        house = check_house(path, problems := Problems(str(path)))
    return None if problems.errors else house, problems.in_order()


def _problems(folder: TeachingFolder, text: str, path: Path) -> list[Problem]:
    """With what saving `text` would break elsewhere, so that undo and redo cannot do that either."""
    problems = _read(folder, path, text, folder.stamp())[1]
    with suppress(Unusable):
        saved = read_text(path, SIZE_LIMIT)
        # Mending a house may bring its users' own faults to light, and must be possible all the same.
        is_change = saved != text and _read(folder, path, saved, folder.stamp())[0] and not count_errors(problems)
        if is_change and (breaks := effects_of(folder, path, saved, text).breaks):
            return [Problem(str(path), 0, *_would_break(breaks))]
    return problems
