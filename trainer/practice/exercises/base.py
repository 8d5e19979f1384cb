"""What a session asks of every kind of exercise."""

from abc import ABC, abstractmethod
from typing import Literal

from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.grading.answers import Action
from trainer.grading.referee import Referee
from trainer.practice.items import Item, Reply
from trainer.practice.scoring.score import Mark, Saved, SavedMark

# "chips" is replied to with an `Answer` whose action is an exchange.
Wants = Literal["step", "choice", "amount", "number", "chips"]


class Exercise(ABC):
    wants: Wants = "step"
    ask = ""
    nudge = ""  # the first hint, which only says where to look
    options: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    referee: Referee | None = None  # where the trainee has a marker to move
    sizes = False  # a payment may be sized into its wager
    over = False

    def __init__(self, item: Item) -> None:
        self.item = item

    def table(self) -> TableView | None:
        return None

    def needs_amount(self, action: Action) -> bool:
        return False

    @property
    def fresh_deal(self) -> bool:
        """The cards are out, and nothing has happened since."""
        return False

    def floor_says(self, *, exam: bool) -> str:
        """In answer to the last reply."""
        return ""

    def hints(self) -> list[str]:
        return [self.nudge, self.solution()]

    @abstractmethod
    def solution(self) -> str:
        """The right answer, and why."""

    @abstractmethod
    def reply(self, reply: Reply) -> list[Mark]: ...

    def done(self) -> tuple[str, ...]:
        """The ids of the steps that the last reply did."""
        return ()

    def restore(self, saved: Saved) -> list[Mark]:
        """Takes a saved answer again. It keeps the marks that it had."""
        return [as_saved(mark, kept, saved) for mark, kept in zip(self.reply(saved.reply), saved.marks, strict=False)]


def as_saved(mark: Mark, kept: SavedMark, saved: Saved) -> Mark:
    return replace(mark, hinted=saved.hinted, **kept._asdict())
