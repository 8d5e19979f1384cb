"""Changing a house's chips, calls and remedies. Each function gives the changed house, or raises `BadValue`."""

from trainer.formats import values
from trainer.formats.houses.settings import MOST_CHIPS
from trainer.formats.problems import BadValue
from trainer.game.chips import COLOURS, drawn_as
from trainer.game.floor import CallId, Mishap
from trainer.game.house import Chip, House
from trainer.game.money import Money
from trainer.game.value import replace
from trainer.teaching.houses.writing import read_typed

NOT_CALLED, CALLED, AWAITED = "no", "yes", "wait"
CALL_STATES = {NOT_CALLED: "Not called", CALLED: "Called", AWAITED: "Called, and the dealer waits for the floor"}
OPTIONAL_CALLS = tuple(call for call in CallId if call is not CallId.FLOOR)
CHIP_COLOURS = tuple(colour for colour in COLOURS if colour != "gray")
_EASY_TO_TELL = ("blue", "yellow", "brown", "teal")
# A call starts from these amounts. With none, "Checks play" would be due before every deal.
_USUAL_LEAST = {
    CallId.CHECKS_PLAY: 100_00,
    CallId.CHANGE: 100_00,
    CallId.SIDE_BET_WIN: 500_00,
    CallId.BIG_PAYOUT: 500_00,
}


def with_new_chip(typed: str, house: House) -> House:
    """It gets a colour that no other chip has."""
    if not typed:
        return house
    value = values.positive_amount(typed, house.currency)
    if value in dict(house.chips):
        raise BadValue(f"The rack already has a {house.money(value)} chip.", "Type another value.")
    if len(house.chips) >= MOST_CHIPS:
        raise BadValue(f"A rack holds {MOST_CHIPS} kinds of chip at most.", "Remove one first.")
    used = {drawn_as(chip.colour) for chip in house.chips}
    colour = next(each for each in (*_EASY_TO_TELL, *CHIP_COLOURS) if each not in used)
    return replace(house, chips=tuple(sorted((*house.chips, Chip(value, colour)))))


def with_colour(value: Money, colour: str, house: House) -> House:
    if colour not in (*CHIP_COLOURS, dict(house.chips).get(value)):
        raise BadValue("That colour cannot be drawn.", "Choose one from the list.")
    return replace(house, chips=tuple(Chip(value, colour) if chip.value == value else chip for chip in house.chips))


def without_chip(value: Money, house: House) -> House:
    if not (chips := tuple(chip for chip in house.chips if chip.value != value)):
        raise BadValue("A rack needs at least one chip.", "Add another first.")
    return replace(house, chips=chips)


def call_state(house: House, call: CallId) -> str:
    return NOT_CALLED if call not in dict(house.calls) else AWAITED if call in house.approvals else CALLED


def with_call(call: CallId, state: str, house: House) -> House:
    if state == call_state(house, call):
        return house
    least = _USUAL_LEAST | dict(house.calls)
    is_made = {each: each in dict(house.calls) for each in OPTIONAL_CALLS} | {call: state != NOT_CALLED}
    waits = {each: each in house.approvals for each in OPTIONAL_CALLS} | {call: state == AWAITED}
    calls = tuple((each, least.get(each, 0)) for each in OPTIONAL_CALLS if is_made[each])
    return replace(house, calls=calls, approvals=tuple(each for each in OPTIONAL_CALLS if waits[each]))


def with_threshold(call: CallId, typed: str, house: House) -> House:
    least = 0 if not typed or values.is_nothing(typed) else values.positive_amount(typed, house.currency)
    return replace(house, calls=tuple((each, least if each is call else old) for each, old in house.calls))


def with_words(call: CallId, typed: str, house: House) -> House:
    words = {str(each): said for each, said in house.call_words} | {str(call): typed}
    return replace(house, call_words=read_typed("call_words", words, house.currency))


def with_remedy(what: Mishap, typed: str, house: House) -> House:
    words = dict(house.remedies) | {what: " ".join(typed.split())}
    return replace(house, remedies=tuple((each, words[each]) for each in Mishap if words.get(each)))
