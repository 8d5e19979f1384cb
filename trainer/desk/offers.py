"""The lines of a menu. Behind the front desk they start a session, and before it a visit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from trainer.formats.problems import Problem

Started = TypeVar("Started")


@dataclass(frozen=True)
class Offer(Generic[Started]):
    """It starts something, leads to further offers, or has problems to show."""

    label: str
    detail: str = ""
    status: str = ""
    start: Callable[[], Started] | None = None
    further: Callable[[], list["Offer[Started]"]] | None = None
    problems: tuple[Problem | str, ...] = ()


class MenuSection(NamedTuple, Generic[Started]):
    title: str
    offers: list[Offer[Started]]
