"""An amount or chips being given: what has been typed or cut from the rack, and the rows that show it."""

from msgspec import Struct
from rich.cells import cell_len

from trainer.faces.tui.drawing import palette, panel
from trainer.faces.tui.drawing.canvas import width_of
from trainer.faces.tui.drawing.chips import chip_style, tokens
from trainer.faces.tui.drawing.panel import FILLER, Piece, Row, button
from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue
from trainer.game.chips import ChipGroup, Stack, cut, in_order
from trainer.game.house import Chip, House
from trainer.game.money import Money
from trainer.game.value import Value
from trainer.pages.keys import HANDFULS
from trainer.pages.table import chip_figure
from trainer.practice.prompts import example_chips, read_chips, write_chips
from trainer.practice.scene import SIZE_INTO, Prompt

_LONGEST_AMOUNT, _LONGEST_CHIPS = 24, 120
_LEAST_FIELD = 10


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


def prompt_rows(prompt: Prompt, house: House | None, typed: TypedAmount, width: int) -> list[Row]:
    """Without a house there is no rack. The last row has room for the tools."""
    ends = [Piece([(" Delete ", palette.BUTTON)], "backspace"), button("Enter", "OK")]
    if prompt.action is not None:
        ends.append(button("Esc", "Cancel", "escape"))
    if house is None:
        return [*_field(prompt, typed.text, [], width), [*_digits(), *ends], []]
    stack = typed.stack(house, in_chips=prompt.in_chips)
    chips = [Piece([span], PutBack(each.chip)) for span, each in zip(tokens(stack, house), stack, strict=True)]
    sign = "" if prompt.in_chips or typed.text.startswith(house.currency) else house.currency
    field = _field(prompt, None if typed.cut else sign + typed.text, chips, width)
    if prompt.in_chips:
        keypad = [Piece([(f"Or type them: {example_chips(house)}", palette.QUIET)]), FILLER]
    else:
        keypad = _digits()
    how = [button(SIZE_INTO, "Same as the bet", roomy=False)] if prompt.sizes else []
    tip = "Arrows choose chips" if prompt.sizes else "← → choose a chip, ↑ add it, ↓ put it back"
    return [*field, _rack(house, typed, width), [*keypad, *ends], [*how, Piece([(tip, palette.QUIET)])]]


def _field(prompt: Prompt, text: str | None, chips: Row, width: int) -> list[Row]:
    """Chips are shown whole or not at all, as part of a stack would be a wrong amount."""
    *above, asked = panel.text_rows("", prompt.text, width - _LEAST_FIELD - 1, body=palette.NOTICE)
    if text is None:  # the chips are the answer, so they take another row if they must
        return [*above, *panel.flowed([*asked, *chips], width)]
    room = width - width_of(asked[0].spans) - 3
    while cell_len(text) > room:
        text = text[1:]
    row = [*asked, Piece([(f" {text}_".ljust(_LEAST_FIELD), palette.BUTTON.bold())])]
    return [*above, panel.with_all(row, chips, width)]


def _digits() -> Row:
    return [Piece([(f" {key} ", palette.KEY)], key) for key in "1234567890."]


def _rack(house: House, typed: TypedAmount, width: int) -> Row:
    handfuls = [Piece([("Tab", palette.KEY)], "tab")]
    for number in HANDFULS:
        chosen = number == typed.handful
        text, style = (f"[{number}]", palette.MARKER) if chosen else (str(number), palette.BUTTON)
        handfuls.append(Piece([(text, style)], Handful(number)))
    handfuls.append(Piece([("at a time", palette.QUIET)]))
    size = max(min((width - 28) // len(house.chips) - 1, 8), 0)
    row = [Piece([("Rack", palette.QUIET)])]
    for n, chip in enumerate(house.chips):
        text = (f"[{chip_figure(chip)}]" if n == typed.chip else chip_figure(chip)).center(size)
        row.append(Piece([(text, chip_style(chip))], chip))
    return panel.with_all(row, [FILLER, *handfuls], width + 1)
