"""The working behind a total or a stack, and what is said of a wrong figure."""

from collections.abc import Sequence

from trainer.game.cards import Card
from trainer.game.chips import FULL_STACK, ChipGroup, Stack, in_order, proof_of, value_of
from trainer.game.house import House
from trainer.grading.mistakes import Mistake
from trainer.text.cards import counted_out
from trainer.text.mistakes import MISTAKES
from trainer.text.numbers import counted

_PILES = {4: "four", 5: "five"}


def hand_added_up(cards: tuple[Card, ...]) -> str:
    return f"The hand: {counted_out(cards)}."


def stack_proved(house: House, stack: Stack) -> str:
    """'17 red: 3 fives and 2 = $85.' for each colour, and then their sum."""
    groups = in_order(stack)
    values = [house.money(chip.value * number) for chip, number in groups]
    lines = [f"{_broken_down(house, group)} = {value}." for group, value in zip(groups, values, strict=True)]
    in_all = [f"In all, {house.money(value_of(stack))}."] * (len(groups) > 1)
    return " ".join([*["Sort it first."] * (groups != stack), *lines, *in_all])


def _broken_down(house: House, group: ChipGroup) -> str:
    (chip, number), proof, money = group, proof_of(group), house.money
    if not (proof.stacks or proof.piles):
        return f"{number} {chip.colour}"
    parts = (
        (proof.stacks, f"{counted(proof.stacks, 'stack')} of {money(FULL_STACK * chip.value)}"),
        (proof.piles, f"{counted(proof.piles, _PILES[proof.pile])} of {money(proof.pile * chip.value)}"),
        (proof.odd, f"{proof.odd} over"),
    )
    return f"{number} {chip.colour}: {' + '.join(words for there, words in parts if there)}"


def wrong_figure(*, said: str, right: str, mistakes: Sequence[Mistake]) -> str:
    guess = f" Perhaps it was {', or '.join(MISTAKES[each].name for each in mistakes)}." if mistakes else ""
    return f"You said {said}, but it is {right}.{guess}"
