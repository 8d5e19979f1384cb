"""The house that sheets are checked under, and the headings that were matched by hand, as the folder keeps them."""

import os
from collections.abc import Callable
from pathlib import Path

from trainer.formats.houses.reader import DEFAULT, load_house
from trainer.formats.problems import Problem, Problems, Unusable
from trainer.formats.records.settings import FILE_NAME, CheckSettings, read_check_settings, written_match
from trainer.formats.sheets.by_hand import HeadingMatch
from trainer.formats.yaml import editing
from trainer.formats.yaml.fields import FORMAT
from trainer.formats.yaml.tree import parse_tree, read_tree
from trainer.game.house import House
from trainer.game.value import replace
from trainer.teaching.edited_file import EditedFile
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.houses.listed import usual_house

_FIRST_TEXT = f"# What the Check page of 'dealer-trainer teach' remembers.\nformat: {FORMAT}\n"


class RememberedChecks:
    """A change that cannot be saved still holds for as long as this lasts, so that a sheet can always be checked."""

    def __init__(self, folder: TeachingFolder) -> None:
        self.folder, self.path = folder, folder.root / FILE_NAME
        self.unsaved: tuple[Problem, ...] = ()  # why not
        self._held: CheckSettings | None = None

    @property
    def settings(self) -> CheckSettings:
        return self._held or self._read()[0]

    @property
    def house(self) -> str:
        """Until one is chosen, it is the instructor's own. Empty for the default."""
        return self.settings.house or usual_house(self.folder, self.path)

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Why the file cannot be used."""
        return self._read()[1]

    def load_house(self) -> House:
        """Raises `Unusable` if it has gone or has errors."""
        with self.folder.confined():
            return load_house(self.house or DEFAULT, self.folder.root)

    def _read(self) -> tuple[CheckSettings, tuple[Problem, ...]]:
        if not os.path.lexists(self.path):
            return CheckSettings(), ()
        problems = Problems(str(self.path))
        try:
            with self.folder.confined():
                return read_check_settings(read_tree(self.path, problems), problems), ()
        except Unusable as error:
            return CheckSettings(), error.problems

    def choose_house(self, name: str) -> None:
        self._change(replace(self.settings, house=name), lambda text, _: editing.put(text, ("house",), name))

    def keep_house(self) -> None:
        """So that a house that is made or deleted later does not change it unseen."""
        if not self.problems and self.house != self.settings.house:
            self.choose_house(self.house)

    def keep(self, match: HeadingMatch) -> None:
        """In place of any for the same headings."""

        def edit(text: str, saved: CheckSettings) -> str:
            if (position := _position(match, saved)) is None:
                return editing.insert(text, ("matches",), len(saved.matches), written_match(match))
            return editing.put(text, ("matches", position), written_match(match))

        self._change(replace(self.settings, matches=(*self._others(match), match)), edit)

    def forget(self, match: HeadingMatch) -> None:
        def edit(text: str, saved: CheckSettings) -> str:
            if (position := _position(match, saved)) is None:
                return text
            return editing.put(text, ("matches", position) if len(saved.matches) > 1 else ("matches",), None)

        self._change(replace(self.settings, matches=self._others(match)), edit)

    def start_again(self) -> None:
        """Moves a file that cannot be used to the folder's bin, and saves what has been chosen since."""
        held = self._held or CheckSettings()
        self.folder.delete(self.path)
        self._held, self.unsaved = None, ()
        if held.house:
            self.choose_house(held.house)
        for match in held.matches:
            self.keep(match)

    def _others(self, match: HeadingMatch) -> tuple[HeadingMatch, ...]:
        return tuple(each for each in self.settings.matches if not each.has_headings(match.headings))

    def _change(self, wanted: CheckSettings, edit: Callable[[str, CheckSettings], str]) -> None:
        try:
            file = EditedFile(self.folder, self.path, _problems_in, _FIRST_TEXT)
            file.change(lambda text: edit(text, _settings_in(text, self.path)))
        except Unusable as error:
            self.unsaved = error.problems
        if self.unsaved:
            self._held = wanted


def _settings_in(text: str, path: Path) -> CheckSettings:
    problems = Problems(str(path))
    return read_check_settings(parse_tree(text, problems), problems)


def _problems_in(text: str, path: Path) -> list[Problem]:
    _settings_in(text, path)  # which raises them
    return []


def _position(match: HeadingMatch, saved: CheckSettings) -> int | None:
    return next((n for n, each in enumerate(saved.matches) if each.has_headings(match.headings)), None)
