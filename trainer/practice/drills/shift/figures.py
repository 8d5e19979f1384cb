"""What a shift came to: its pace, its faults, and what they cost."""

from trainer.game.money import Money
from trainer.game.value import Value
from trainer.grading.referee import Result
from trainer.practice.items import Item
from trainer.practice.scoring.score import Score

KEY_PREFIX = "shift-"  # of its rounds. It is saved, and so tells a shift whatever the session was called
_AN_HOUR = 3600


class ShiftFigures(Value):
    rounds: int  # finished
    hands: int  # the spots that were dealt to in those; a split is still one, and the dealer's is none
    seconds: float | None  # on the clock for those, where there was one
    faults: int
    cost_the_house: dict[str, Money]  # by currency
    cost_the_players: dict[str, Money]

    @property
    def hands_an_hour(self) -> int | None:
        return round(self.hands * _AN_HOUR / self.seconds) if self.hands and self.seconds else None


def is_of_a_shift(item: Item) -> bool:
    return item.key.startswith(KEY_PREFIX)


def shift_figures(score: Score) -> ShiftFigures | None:
    """None for any other session, such as a shift's missed rounds dealt again, which has no seats of its own."""
    if not (score.plan.seats and score.marks and is_of_a_shift(score.attempts[0].item)):
        return None
    finished = [attempt.item.round for attempt in score.attempts if attempt.finished and attempt.item.round]
    on_the_rest = sum(mark.seconds for attempt in score.attempts if not attempt.finished for mark in attempt.marks)
    return ShiftFigures(
        rounds=len(finished),
        hands=sum(len(round_.scenario.seats) for round_ in finished),
        seconds=max(score.seconds - on_the_rest, 0) if score.timed else None,
        faults=sum(mark.result == Result.FAULT for mark in score.marks),
        cost_the_house=score.overpaid,
        cost_the_players=score.underpaid,
    )
