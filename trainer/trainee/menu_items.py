"""The lines of a menu. Behind the front desk they start a session, and before it a visit."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from trainer.formats.problems import BadValue, Problem
from trainer.game.value import Value

Started = TypeVar("Started")


class Blank(NamedTuple):
    """One line for the trainee to type."""

    ask: str
    take: Callable[[str], None]  # raises `BadValue`

    def fill(self, text: str) -> str:
        """Why it was refused, if it was. Nothing typed changes nothing."""
        try:
            if text.strip():
                self.take(text)
        except BadValue as error:
            return str(error)
        return ""


class MenuItem(Value, Generic[Started], gc=True):
    """It starts something, leads to further offers, has a blank to fill in, or has problems to show."""

    label: str
    detail: str = ""
    status: str = ""
    start: Callable[[], Started] | None = None
    further: Callable[[], list["MenuItem[Started]"]] | None = None
    problems: tuple[Problem | str, ...] = ()
    blank: Blank | None = None
    is_folder: bool = False  # its further offers are come back to after each one
    is_next: bool = False  # the step of today's plan that is to be done now
    afresh: Callable[[], "MenuItem[Started] | None"] | None = None  # as it is now, or None if it has left the menu


ANY_TIME = "At any time"  # the section that follows whatever is set or planned


class MenuSection(NamedTuple, Generic[Started]):
    title: str
    offers: list[MenuItem[Started]]
