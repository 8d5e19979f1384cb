"""What was typed into a field and not taken, with the reason that is shown under the field."""

from collections.abc import Callable

from trainer.formats.problems import CONTROL, BadValue, Unusable
from trainer.pages.navigator import Navigator, without_terminal
from trainer.pages.teach.blocks import Input

_LONGEST_TEXT = 200_000  # characters of one field
_OUTDATED = "This was changed somewhere else while you were typing, so your change was not saved."
UNFINISHED = {
    "date": "That date was not saved. Give its day, month and year, and check that the month has such a day.",
    "time": "That time was not saved. Fill in every part of it, with AM or PM if there is a place for that.",
}


class FieldRefusals:
    """Each lasts until its field is filled again, or another page comes to the top."""

    def __init__(self, nav: Navigator) -> None:
        self._nav = nav
        # By turn and field: the typed text that stays in it, if any, and why that was not taken.
        self._refused: dict[tuple[int, str], tuple[str | None, str]] = {}

    def __contains__(self, name: str) -> bool:
        return (self._nav.turns, name) in self._refused

    def shown_in(self, name: str, field: Input) -> tuple[str, str]:
        """The field's text, and what is said under it."""
        typed, problem = self._refused.get((self._nav.turns, name), (None, field.problem))
        return field.value if typed is None else typed, problem

    def refuse_unfinished(self, name: str, kind: str) -> None:
        self._refused[self._nav.turns, name] = None, UNFINISHED[kind]

    def take_or_refuse(self, name: str, takes: Callable[[str], object], text: str, *, outdated: bool) -> None:
        """The text is `outdated` if another value came for its field while it was being typed."""
        place, text = (self._nav.turns, name), CONTROL.sub("", text).strip()
        self._refused = {each: why for each, why in self._refused.items() if each[0] == place[0] and each != place}
        if outdated:
            self._refused[place] = None, f"{_OUTDATED} You typed: {text}" if text else _OUTDATED
            return
        try:
            if len(text) > _LONGEST_TEXT:
                raise BadValue("This is too long.", f"Keep it to {_LONGEST_TEXT:,} characters.")
            takes(text)
        except BadValue as error:
            self._refused[place] = text, str(error)
        except Unusable as error:
            self._refused[place] = text, " ".join(without_terminal(each._replace(line=0)) for each in error.problems)
