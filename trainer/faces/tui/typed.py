"""What has been typed, or cut from the rack, at a prompt."""

from msgspec import Struct

from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue
from trainer.game.chips import ChipGroup, Stack, cut, in_order
from trainer.game.house import Chip, House
from trainer.game.money import Money
from trainer.game.value import Value
from trainer.pages.keys import HANDFULS
from trainer.practice.prompts import read_chips, write_chips

_LONGEST_AMOUNT, _LONGEST_CHIPS = 24, 120


class Handful(Value):
    """A click that says how many chips are cut at once."""

    number: int


class PutBack(Value):
    """A click on chips that have been cut."""

    back: Chip


class TypedAmount(Struct):
    text: str = ""
    chip: int | None = None  # the one picked by the arrow keys
    handful: int = HANDFULS[0]
    cut: Stack = ()  # in place of the text, where the chips themselves are the answer

    @property
    def value(self) -> Money:
        try:
            return max(values.amount(self.text), 0)
        except BadValue:
            return 0

    def stack(self, house: House, *, in_chips: bool) -> Stack:
        if not in_chips:
            return cut(self.value, house.chips)
        try:
            return self.cut or read_chips(self.text, house)
        except BadValue:
            return ()

    def write(self, text: str, *, in_chips: bool) -> None:
        if self.cut:
            self.text, self.cut = f"{write_chips(self.cut)} ", ()
        self.text = (self.text + text)[: _LONGEST_CHIPS if in_chips else _LONGEST_AMOUNT]

    def delete_last(self) -> None:
        """The last character, or the smallest chip."""
        if self.cut:
            self.cut = _with(self.cut, self.cut[-1].chip, -1)
        self.text = self.text[:-1]

    def add(self, chip: Chip, number: int, house: House, *, in_chips: bool) -> None:
        """A number under nought puts chips back."""
        if not in_chips:
            amount = max(self.value + chip.value * number, 0)
            self.text = write_amount(amount) if amount else ""
            return
        stack = _with(self.stack(house, in_chips=True), chip, number)
        from_the_rack = all(each.chip in house.chips for each in stack)  # coin can only be typed
        self.text, self.cut = ("", stack) if from_the_rack else (write_chips(stack), ())


def _with(stack: Stack, chip: Chip, number: int) -> Stack:
    return in_order((*stack, ChipGroup(chip, max(number, -dict(stack).get(chip, 0)))))
