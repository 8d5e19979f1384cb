"""A scenario's cards and seats, read and written. Packs and records share this notation."""

from collections.abc import Collection
from functools import partial
from typing import Any, NamedTuple

from trainer.formats import notation, values
from trainer.formats.fields import Fields
from trainer.formats.problems import BadValue, Problems
from trainer.formats.yaml_tree import Node
from trainer.rules.cards import Card
from trainer.rules.scenario import Play, Scenario, Seat

SEATS = 7
RECORD_KEYS = ("paid", "insurance_paid", "saw")
SEAT_KEYS = dict.fromkeys(("bet", "cards", "seat", "play", "insurance", *RECORD_KEYS))


class Written(NamedTuple):
    """A scenario with the places where its parts were written."""

    scenario: Scenario
    fields: Fields
    seats: dict[int, Fields]

    def line(self, seat: int, key: str) -> int:
        return (self.seats[seat] if seat else self.fields).line_of(key)

    def request_line(self, seat: int, hand: int, position: int) -> int:
        """A `play` given as a list has a line for each request."""
        node = self.seats[seat].nodes["play"]
        here, line = (1, 0), node.line
        for item in node.value if isinstance(node.value, list) else ():
            line = item.line if here <= (hand, position) else line
            first, *later = notation.split_play(str(item.value))
            here = (here[0] + len(later), len(later[-1])) if later else (here[0], here[1] + len(first) - item.glued)
        return line


def seat_number(text: str) -> int:
    return values.whole_number(text, 1, SEATS)


def first_two(text: str) -> tuple[Card, ...]:
    if len(cards := values.cards(text)) != 2:
        fix = "Write the first two here, and later ones in 'play', as in 'hit 5'."
        raise BadValue(f"'cards' has {len(cards)} card{'s' * (len(cards) != 1)}.", fix)
    return cards


def dealer_cards(text: str) -> tuple[Card, ...]:
    if not (cards := values.cards(text)):
        raise BadValue("'dealer' has no cards.", "Write the up card, the hole card, then the draws.")
    return cards


def read_scenario(fields: Fields, currency: str, seat_keys: Collection[str] = SEAT_KEYS) -> Written | None:
    """None if any part of it cannot be read."""
    problems, errors = fields.problems, fields.problems.errors
    dealer = fields.value("dealer", dealer_cards, "10 7", join=" ")
    seats: list[Seat] = []
    places: dict[int, Fields] = {}
    number = 0
    entries = fields.entries("seats", "[{bet: 10, cards: 10 8}]")
    if not entries and fields.node("seats"):
        problems.error(fields.line_of("seats"), "The list of seats is empty.", "Give each seat a bet and cards.")
    for node in entries:
        place = Fields(node, "a seat", seat_keys, problems)
        written = place.value("seat", seat_number)
        number = written or number + 1
        if number > SEATS and not place.node("seat"):
            problems.error(
                place.line, f"This would be seat {number}, and a table has {SEATS}.", "Number it, or drop it."
            )
        elif number in places and (written or not place.node("seat")):
            problems.error(place.line_of("seat"), f"There is already a seat {number}.", "Give this one another number.")
        places[number] = place
        bet = place.value("bet", partial(values.positive_amount, currency=currency), "25")
        cards = place.value("cards", first_two, "10 6", join=" ")
        play = _play(place, currency, problems) if "play" in place.nodes else ()
        insurance = place.value("insurance", partial(notation.insurance, currency=currency))
        if bet and cards:
            seats.append(Seat(number, bet, cards, play, insurance))
    if problems.errors > errors or not dealer or not seats:
        return None
    return Written(Scenario(dealer, tuple(sorted(seats, key=lambda seat: seat.number))), fields, places)


def _play(place: Fields, currency: str, problems: Problems) -> Play:
    errors = problems.errors
    play = place.value("play", partial(notation.play, currency=currency), join=", ")
    if problems.errors > errors:  # that was the first bad request; there may be more
        node = place.nodes["play"]
        items = node.value if isinstance(node.value, list) else [node]
        for item in () if any(each.glued for each in items) else items:
            _report_requests(item, currency, problems)
    return play or ()


def _report_requests(item: Node, currency: str, problems: Problems) -> None:
    for part in notation.split_play(item.value) if isinstance(item.value, str) else ():
        for text in part:
            try:
                notation.request(text, currency)
            except BadValue as error:
                problems.error(item.line, error.cause, error.fix)


def write_scenario(scenario: Scenario) -> dict[str, Any]:
    seats = []
    for seat in scenario.seats:
        written = {"seat": str(seat.number), "bet": notation.write_amount(seat.bet)}
        written["cards"] = notation.write_cards(seat.cards)
        if seat.insurance is not None:
            written["insurance"] = notation.write_insurance(seat.insurance)
        if any(seat.play):
            written["play"] = notation.write_play(seat.play)
        seats.append(written)
    return {"dealer": notation.write_cards(scenario.dealer), "seats": seats}
