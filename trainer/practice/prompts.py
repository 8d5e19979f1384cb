"""What is asked before a step is whole: its amount, its chips or its call, and what is made of the reply."""

import re
from contextlib import suppress

from trainer.formats import values
from trainer.formats.packs import pit
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue, quoted
from trainer.game.chips import LOOSE, ChipGroup, Stack, in_order, value_of
from trainer.game.floor import Mishap
from trainer.game.house import Chip, House
from trainer.game.value import replace
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import Action, Answer
from trainer.practice.exercises.base import Exercise
from trainer.practice.items import Reply, round_on_table
from trainer.practice.scene import SIZE_INTO, Prompt
from trainer.text import messages
from trainer.text.controls import amount_prompt
from trainer.text.pit import MISHAPS, call_words

_NO_CHIPS = "You gave no chips."
_COLOUR = re.compile(r"(?<=\d)\s*([a-wyz][a-z]*)")
_VALUE = re.compile(r"[x×]\s*(\d[\d.]*)")


def prompt_for(exercise: Exercise, begun: Answer | None, *, sizing: bool) -> Prompt | None:
    """`begun` is a step that has been chosen and is not yet whole. `sizing` is whether the school allows it."""
    if begun.action is Action.CALL if begun else exercise.wants in ("step", "choice"):
        return None
    table = exercise.table()
    rack = table.house.chips if table and exercise.wants != "number" else ()
    if begun and table:
        text = f"{amount_prompt(table, begun.action, begun.spot)}:"
        sizes = sizing and exercise.sizes and begun.action is Action.PAY
        return Prompt(text, begun.action, rack, in_chips=begun.action is Action.EXCHANGE, sizes=sizes)
    sizes = sizing and exercise.sizes and exercise.wants == "amount"
    return Prompt(exercise.ask, None, rack, in_chips=exercise.wants == "chips", sizes=sizes)


def typed_reply(typed: str, prompt: Prompt, exercise: Exercise, begun: Answer | None) -> Reply:
    """Raises `BadValue`."""
    table = exercise.table()
    if not typed.strip():
        raise BadValue(_NO_CHIPS if prompt.in_chips else "You gave no number.", "")
    if prompt.in_chips and table:
        return _giving(read_chips(typed, table.house), exercise, begun)
    if typed.strip() != SIZE_INTO:
        figure = _figure(typed, exercise)
        return replace(begun, amount=figure) if begun else figure
    spot = begun.spot if begun else table and table.marker
    if not (prompt.sizes and table and isinstance(spot, Wager) and (amount := table.plays_for(spot))):
        raise BadValue(messages.NO_SIZING, "")
    return Answer(Action.PAY, spot, amount, sized=True)


def cut_reply(numbers: tuple[int, ...], prompt: Prompt, exercise: Exercise, begun: Answer | None) -> Reply:
    """Raises `BadValue`."""
    if len(numbers) != len(prompt.rack) or min(numbers, default=0) < 0 or not any(numbers):
        raise BadValue(_NO_CHIPS, "")
    stack = in_order(tuple(map(ChipGroup, prompt.rack, numbers)))
    if prompt.in_chips:
        return _giving(stack, exercise, begun)
    return replace(begun, amount=value_of(stack)) if begun else value_of(stack)


def _giving(chips: Stack, exercise: Exercise, begun: Answer | None) -> Answer:
    spot = exercise.referee.aim(Action.EXCHANGE) if exercise.referee else None
    return replace((begun or Answer(Action.EXCHANGE, spot or DEALER)), chips=chips)


def _figure(typed: str, exercise: Exercise) -> int:
    round_ = round_on_table(exercise.item)
    try:
        if exercise.wants == "number":
            return values.whole_number(typed, 1, 99)
        return values.positive_amount(typed, round_.house.currency if round_ else "")
    except BadValue:
        if len(typed) < 20:
            raise
        raise BadValue(f"{quoted(typed[:12] + '...')} is too long.", "") from None


def call_question(house: House, begun: Answer) -> tuple[str, tuple[str, ...]]:
    """What is asked next, and its options. They depend on the house alone, so they tell nothing of what is due."""
    if begun.call is None:
        return messages.WHICH_CALL, tuple(call_words(house, call) for call in house.call_list)
    return messages.WHAT_HAPPENED, tuple(MISHAPS[what] for what in Mishap)


def with_option(house: House, begun: Answer, option: int) -> Answer:
    """An option that is not on the list changes nothing."""
    if option not in range(len(call_question(house, begun)[1])):
        return begun
    if begun.call is None:
        return replace(begun, call=house.call_list[option])
    return replace(begun, mishap=list(Mishap)[option])


def read_chips(typed: str, house: House) -> Stack:
    """As a pack writes them, or in a hurry, as in '2g 10r'. Raises `BadValue`, whose cause says how to mend them."""
    text = values.without_currency(typed, house.currency).replace("*", "x").replace(", and ", " and ").rstrip(".,")
    text = _COLOUR.sub(lambda word: f" {_in_full(word[1], house)} ", text)
    try:
        return in_order(pit.stack(text, house.chips + _coins(text, house)))
    except BadValue as error:
        cause = f"{error.cause} " if len(typed) < 30 else ""
        raise BadValue(f"{cause}Type the number before each colour, such as {example_chips(house)}.", "") from None


def write_chips(stack: Stack) -> str:
    """By value, as two chips of a rack may share a colour."""
    return " ".join(f"{number}x{write_amount(chip.value)}" for chip, number in stack if number)


def example_chips(house: House) -> str:
    """It is the same whatever is due."""
    chip = next((chip for chip in sorted(house.chips) if chip.value >= 5_00), max(house.chips))
    return f"3 {chip.colour} or {write_chips((ChipGroup(chip, 3),))}"


def _in_full(word: str, house: House) -> str:
    """As much of a colour as no other shares."""
    firsts = {chip.colour.split()[0] for chip in house.chips}
    fits = [colour for colour in firsts if colour.startswith(word)]
    return fits[0] if len(fits) == 1 else word


def _coins(text: str, house: House) -> tuple[Chip, ...]:
    """What is under the smallest chip is given as coin."""
    amounts = set()
    for written in _VALUE.findall(text):
        with suppress(BadValue):
            amounts.add(values.positive_amount(written))
    return tuple(Chip(amount, LOOSE) for amount in amounts if amount < min(house.chips).value)
