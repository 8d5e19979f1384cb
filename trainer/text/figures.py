"""The working behind a total or a stack, and what is said of a wrong figure."""

from collections.abc import Sequence

from trainer.game.cards import Card
from trainer.game.chips import cut
from trainer.game.house import House
from trainer.game.money import Money
from trainer.grading.mistakes import Mistake
from trainer.text.cards import counted_out
from trainer.text.mistakes import MISTAKES


def hand_added_up(cards: tuple[Card, ...]) -> str:
    return f"The hand: {counted_out(cards)}."


def stack_added_up(house: House, amount: Money) -> str:
    colours = (f"{number} x {house.money(chip.value)}" for chip, number in cut(amount, house.chips))
    return f"The stack: {' + '.join(colours)} = {house.money(amount)}."


def wrong_figure(*, said: str, right: str, mistakes: Sequence[Mistake]) -> str:
    guess = f" Perhaps it was {', or '.join(MISTAKES[each].name for each in mistakes)}." if mistakes else ""
    return f"You said {said}, but it is {right}.{guess}"
