"""A scenario's cards and seats, read and written. Packs and records share this notation."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial
from typing import Any, NamedTuple

from trainer.formats import notation, values
from trainer.formats.fields import Fields
from trainer.formats.problems import BadValue
from trainer.rules.cards import Card
from trainer.rules.money import Money
from trainer.rules.scenario import Insurance, Play, Scenario, Seat

SEATS = 7
RECORD_KEYS = ("paid", "insurance_paid", "saw")
SEAT_KEYS = dict.fromkeys(("bet", "cards", "seat", "play", "insurance", *RECORD_KEYS))
_NOT_A_SEATS = dict.fromkeys(("title", "note", "dealer"), "It belongs to the scenario: line it up with 'seats'.")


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


@lru_cache(maxsize=4096)
def first_two(text: str) -> tuple[Card, ...]:
    if len(cards := values.cards(text)) != 2:
        fix = "Write the first two here, and later ones in 'play', as in 'hit 5'."
        raise BadValue(f"'cards' has {len(cards)} card{'s' * (len(cards) != 1)}.", fix)
    return cards


@lru_cache(maxsize=4096)
def dealer_cards(text: str) -> tuple[Card, ...]:
    if not (cards := values.cards(text)):
        raise BadValue("'dealer' has no cards.", "Write the up card, the hole card, then the draws.")
    return cards


@lru_cache(maxsize=16)
def seat_readers(
    currency: str,
) -> tuple[Callable[[str], Money], Callable[[str], Play], Callable[[str], Insurance | None]]:
    """Of a bet, a play and an insurance bet. They remember, as a large file repeats the same few values."""
    return (
        lru_cache(4096)(partial(values.positive_amount, currency=currency)),
        lru_cache(1024)(partial(notation.play, currency=currency)),
        partial(notation.insurance, currency=currency),
    )


def read_scenario(fields: Fields, currency: str, seat_keys: Collection[str] = SEAT_KEYS) -> Written | None:
    """None if any part of it cannot be read."""
    errors = fields.problems.errors
    written = read_sound_parts(fields, currency, seat_keys)
    return written if fields.problems.errors == errors and written.scenario.dealer and written.scenario.seats else None


def read_sound_parts(fields: Fields, currency: str, seat_keys: Collection[str] = SEAT_KEYS) -> Written:
    """The scenario less the seats, or the dealer's cards, that cannot be read: the rest can still be checked."""
    read_bet, read_play, read_insurance = seat_readers(currency)
    problems = fields.problems
    dealer = fields.value("dealer", dealer_cards, "10 7", " ")
    seats: dict[int, Seat] = {}
    places: dict[int, Fields] = {}
    number = 0
    entries = fields.entries("seats", "[{bet: 10, cards: 10 8}]")
    if not entries and fields.node("seats"):
        problems.error(fields.line_of("seats"), "The list of seats is empty.", "Give each seat a bet and cards.")
    for node in entries:
        errors = problems.errors
        place = Fields(node, "a seat", seat_keys, problems, _NOT_A_SEATS)
        keys = place.nodes
        written = place.value("seat", seat_number) if "seat" in keys else None
        number = written or number + 1
        if number > SEATS and not place.node("seat"):
            cause = f"This would be seat {number}, and a table has {SEATS}."
            problems.error(place.line, cause, "Number it, or drop it.")
        elif number in places and (written or not place.node("seat")):
            problems.error(place.line_of("seat"), f"There is already a seat {number}.", "Give this one another number.")
        bet = place.value("bet", read_bet, "25")
        cards = place.value("cards", first_two, "10 6", " ")
        play = place.value("play", read_play, None, ", ")
        insurance = place.value("insurance", read_insurance) if "insurance" in keys else None
        if number not in seats:
            places[number] = place
            if bet and cards and problems.errors == errors:
                seats[number] = Seat(number, bet, cards, play or (), insurance)
    return Written(Scenario(dealer or (), tuple(sorted(seats.values()))), fields, places)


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
