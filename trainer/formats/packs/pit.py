"""A scenario's `before` and `incident`, and a seat's chips as they lie, read and written."""

import re
from functools import partial
from typing import Any

from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.packs.stacks import Rack, can_be_written, stack, with_amounts, write_stack
from trainer.formats.yaml.fields import Fields
from trainer.formats.yaml.tree import Node
from trainer.game.chips import Stack, value_of
from trainer.game.exchanges import PutDown, Work
from trainer.game.floor import NEEDS_A_PLAYER, Incident, Mishap
from trainer.game.money import Money
from trainer.game.scenario import Seat
from trainer.game.wagers import SEATS, AnyKind, WagerKind

_WORK = {"cash": Work.BUY_IN, "change": Work.CHANGE, "colour_up": Work.COLOUR_UP, "color_up": Work.COLOUR_UP}
_KINDS = {
    "bet": WagerKind.HAND,
    "put_out": WagerKind.HAND,
    "play": WagerKind.HAND,
    "insurance": WagerKind.INSURANCE,
    "toke": WagerKind.TOKE,
    "side_bets": None,  # the amount tells which
    "side_put_out": None,
}
_seat_number = partial(values.whole_number, least=SEATS[0], most=SEATS[-1])
WrittenStacks = list[tuple[WagerKind | None, Stack]]


def read_before(scenario: Fields, currency: str, rack: Rack) -> tuple[PutDown, ...]:
    read = (
        _put_down(Fields(node, "an exchange", ("seat", *_WORK), scenario.problems), currency, rack)
        for node in scenario.entries("before")
    )
    return tuple(filter(None, read))


def _put_down(fields: Fields, currency: str, rack: Rack) -> PutDown | None:
    seat, keys = fields.value("seat", _seat_number, "2"), [key for key in _WORK if fields.node(key)]
    if len(keys) != 1:
        fix = "Give each entry one of cash, change and colour_up, as in {seat: 2, cash: 200}."
        fields.problems.error(fields.line, "This is not one exchange.", fix)
        return None
    work = _WORK[keys[0]]
    if work is Work.BUY_IN:
        cash = fields.value("cash", partial(values.positive_amount, currency=currency))
        return PutDown(seat, work, cash) if seat and cash else None
    chips = fields.value(keys[0], partial(stack, rack=rack), join=" ")
    return PutDown(seat, work, value_of(chips), chips) if seat and chips else None


def read_incident(scenario: Fields) -> Incident | None:
    if (node := scenario.node("incident")) is None:
        return None
    if isinstance(node.value, str):  # its name alone, where it needs no seat
        what = Node(node.value, node.line)
        what.key = Node("what", node.line)
        node = Node({"what": what}, node.line)
    fields = Fields(node, "an incident", ("what", "seat"), scenario.problems)
    name = fields.value("what", partial(values.one_of, known=tuple(Mishap)), "bet-capped")
    needs_seat = name in (*NEEDS_A_PLAYER, Mishap.LATE_BET)
    seat = fields.value("seat", _seat_number, "3" if needs_seat else None)
    return Incident(Mishap(name), seat or 0) if name and (seat or not needs_seat) else None


def take_out_stacks(seat: Fields, rack: Rack) -> WrittenStacks:
    """Leaves an amount wherever the seat has a wager written as chips, and gives those chips."""
    written: WrittenStacks = []
    for key, node in seat.nodes.items():
        if key in _KINDS and (not isinstance(node.value, str) or _may_hold_chips(key, node.value)):
            found: list[Stack] = []
            seat.nodes[key] = with_amounts(node, rack, seat.problems, found)
            written += [(_KINDS[key], each) for each in found]
    return written


def _may_hold_chips(key: str, text: str) -> bool:
    """A stack has a number, and a colour or an x after it. In a `play`, amounts come after `for`."""
    amounts = text.lower().partition("for")[2] if key == "play" else text
    return re.search(r"\d\s*[^\d\s.,]", amounts) is not None


def placed(written: WrittenStacks, seat: Seat) -> tuple[tuple[AnyKind, Stack], ...]:
    free = [*seat.side_bets, *(each for each in seat.put_out if each[0] is not WagerKind.HAND)]
    stacks: list[tuple[AnyKind, Stack]] = []
    for kind, chips in written:
        if kind:
            stacks.append((kind, chips))
        elif bet := next((each for each in free if each[1] == value_of(chips)), None):
            free.remove(bet)
            stacks.append((bet[0], chips))
    return tuple(stacks)


def write_wager(seat: Seat, kind: AnyKind, amount: Money, rack: Rack) -> str:
    """As its chips, where the seat says how they lie."""
    written = (chips for of, chips in seat.stacks if of is kind and value_of(chips) == amount)
    chips = next((each for each in written if all(chip in rack for chip, _ in each)), None)
    return write_stack(chips, rack) if chips and can_be_written(chips) else write_amount(amount)


def write_before(put_down: PutDown, rack: Rack) -> dict[str, Any]:
    key = next(key for key, work in _WORK.items() if work is put_down.work)
    what = write_stack(put_down.stack, rack) if put_down.stack else write_amount(put_down.amount)
    return {"seat": str(put_down.seat), key: what}


def write_incident(incident: Incident) -> dict[str, Any]:
    return {"what": str(incident.what)} | ({"seat": str(incident.seat)} if incident.seat else {})
