"""A scenario's cards and seats, read and written. Packs and records share this notation."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import yaml

from trainer.audit.findings import VOID
from trainer.formats import side_bets, values
from trainer.formats.houses.reader import built_in_name, load_house
from trainer.formats.houses.settings import write_house
from trainer.formats.packs import notation, pit, written_cards
from trainer.formats.packs.incidents import read_incident
from trainer.formats.packs.notation import WrittenPlay
from trainer.formats.packs.pit import Rack
from trainer.formats.problems import BadValue
from trainer.formats.unsupported import WrittenIn
from trainer.formats.yaml.fields import Fields
from trainer.game.cards import Card
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.scenario import HIT_SIGNALS, STAND_SIGNALS, Play, Request, Scenario, Seat, Signal
from trainer.game.skills import TABLE_SKILLS
from trainer.game.value import Value, replace
from trainer.game.wagers import SEATS, AnyKind, WagerKind

RECORD_KEYS = ("paid", "insurance_paid", "side_paid", "toke_paid", "saw")
SEAT_KEYS = dict.fromkeys(
    (
        "bet",
        "cards",
        "seat",
        "play",
        "insurance",
        "side_bets",
        "toke",
        "put_out",
        "side_put_out",
        "buy_in",
        *RECORD_KEYS,
    )
)
DEALT_KEYS = ("dealer", "seats", "before", "incident", "buy_in")
_OR_UNDER = {"insurance": "play", "before": "buy_in"}  # where else it may have been written
_NOT_A_SEATS = dict.fromkeys(("title", "note", "dealer"), "It belongs to the scenario: line it up with 'seats'.")


class WrittenScenario(Value):
    """A scenario with the places where its parts were written."""

    scenario: Scenario
    fields: Fields
    seats: dict[int, Fields]

    def line(self, seat: int, key: str, request: tuple[int, int] | None = None) -> int:
        """`request` is a hand and a position in its part: a `play` given as a list has a line for each."""
        place = self.seats[seat] if seat else self.fields
        if key in _OR_UNDER and key not in place.nodes:
            return place.line_of(_OR_UNDER[key])
        if key != "play" and request is None:
            return place.line_of(key)
        if (node := place.node("play")) is None:
            return place.line_of("cards")
        here, line = (1, 0), node.line
        if request and isinstance(node.value, list):
            for item in node.value:
                line = item.line if here <= request else line
                first, *later = notation.requests_by_hand(str(item.value))
                here = (here[0] + len(later), later[-1]) if later else (here[0], here[1] + first - item.glued)
        return line


def seat_cards(text: str, house: House | None = None) -> tuple[Card, ...]:
    if not (cards := written_cards.hand(text, house)):
        raise BadValue("'cards' has 0 cards.", "Write the first two, or the whole hand.")
    return cards


def dealt(cards: tuple[Card, ...], written: WrittenPlay, paid: str = "") -> tuple[tuple[Card, ...], Play]:
    """A seat's first two cards and its requests, where `cards` may be the whole hand. A dead hand may have one card."""
    play = written.parts if any(written.parts) or not written.busts else ()
    if len(cards) == 1 and (values.plain(paid) != VOID or _wanting_cards(play) != []):
        fix = "Write the first two. In a record, ? is a card that was not seen, and a dead hand is void under 'paid'."
        raise BadValue("'cards' has 1 card.", fix)
    if len(cards) > 2:
        cards, play = cards[:2], _with_later_cards(cards, play)
    for at, hand in enumerate(_hands(cards, play)) if written.busts else ():
        if at in written.busts:
            written_cards.confirm_bust(hand)
    return cards, play


def _wanting_cards(play: Play) -> list[int] | None:
    """The positions of the hits and doubles of a `play` that names no card and splits nothing; else None."""
    part = play[0] if play else ()
    if len(play) > 1 or any(each.cards or each.signal is Signal.SPLIT for each in part):
        return None
    asks = (*HIT_SIGNALS, Signal.DOUBLE)
    return [at for at, each in enumerate(part) if each.signal in asks and not (each.refused or each.spoken)]


def _with_later_cards(cards: tuple[Card, ...], play: Play) -> Play:
    """Each card after the second is a hit, unless `play` has a request for each: 6 5 9 with 'DD'."""
    later, part, wanting = cards[2:], list(play[0] if play else ()), _wanting_cards(play)
    if wanting == [] and all(each.signal in STAND_SIGNALS for each in part):
        return ((*(Request(Signal.HIT, (each,)) for each in later), *part),)
    if wanting is None or len(wanting) != len(later):
        fix = "Write the first two here and later ones in 'play', as in 'hit 5', or leave 'play' empty."
        raise BadValue(f"'cards' has {len(cards)} cards, and 'play' does not fit them.", fix)
    for at, each in zip(wanting, later, strict=True):
        part[at] = replace(part[at], cards=(each,))
    return (tuple(part),)


def _hands(cards: tuple[Card, ...], play: Play) -> list[tuple[Card, ...]]:
    """The cards of each hand as they are written, allowed or not."""
    hands = [cards]
    for at, part in enumerate(play):
        for request in part if at < len(hands) else ():
            if request.signal is Signal.SPLIT and request.cards:
                hands[at : at + 1] = zip(hands[at], request.cards, strict=False)
            else:
                hands[at] += request.cards
    return hands


def dealer_cards(text: str, house: House | None = None) -> tuple[Card, ...]:
    if not (cards := written_cards.hand(text, house)):
        raise BadValue("'dealer' has no cards.", "Write the up card, the hole card, then the draws.")
    return cards


def read_scenario(fields: Fields, house: House) -> WrittenScenario | None:
    """None if any part of it cannot be read."""
    errors = fields.problems.errors
    written = read_sound_parts(fields, house)
    return written if fields.problems.errors == errors and written.scenario.dealer and written.scenario.seats else None


def read_sound_parts(fields: Fields, house: House | None) -> WrittenScenario:
    """The scenario less the seats, or the dealer's cards, that cannot be read: the rest can still be checked.

    Where the `house` could not be read, the usual one stands in for its chips.
    """
    problems, currency, rack = fields.problems, house.currency if house else "", (house or load_house()).chips
    dealer = fields.value("dealer", partial(dealer_cards, house=house), "10 7", " ")
    seats: dict[int, Seat] = {}
    places: dict[int, Fields] = {}
    number = 0
    entries = fields.entries("seats", "[{bet: 10, cards: 10 8}]")
    if not entries and fields.node("seats"):
        problems.error(fields.line_of("seats"), "The list of seats is empty.", "Give each seat a bet and cards.")
    for node in entries:
        errors = problems.errors
        place = Fields(node, "a seat", SEAT_KEYS, problems, _NOT_A_SEATS, place=WrittenIn.ROUND)
        stacks = pit.take_out_stacks(place, rack)
        written = place.value("seat", pit.seat_number)
        number = written or number + 1
        if number not in SEATS and not place.node("seat"):
            cause = f"This would be seat {number}, and a table has {len(SEATS)}."
            problems.error(place.line, cause, "Number it, or drop it.")
        elif number in places and (written or not place.node("seat")):
            problems.error(place.line_of("seat"), f"There is already a seat {number}.", "Give this one another number.")
        bet = place.value("bet", partial(notation.bet, currency=currency), "25")
        cards = place.value("cards", partial(seat_cards, house=house), "10 6", " ")
        written_play = place.value("play", partial(notation.written_play, currency=currency), None, ", ")
        hand = _seat_as_dealt(place, cards, written_play) if cards else None
        asked = written_play.insurance if written_play else None
        insurance = place.value("insurance", partial(notation.insurance_beside, asked, currency=currency)) or asked
        stakes = side_bets.stakes_at(place, currency)
        toke = place.value("toke", partial(side_bets.toke, currency=currency)) if "toke" in place.nodes else 0
        put_out = _put_out(place, currency) if "put_out" in place.nodes or "side_put_out" in place.nodes else ()
        if number not in seats:
            places[number] = place
            if bet and hand and problems.errors == errors:
                seat = Seat(number, bet, *hand, insurance, side_bets=stakes, toke=toke or 0, put_out=put_out)
                seats[number] = replace(seat, stacks=pit.placed(stacks, seat)) if stacks else seat
    before = pit.read_before(fields, currency, rack) + pit.read_buy_ins(fields, places, currency)
    incident = read_incident(fields, places)
    scenario = Scenario(dealer or (), tuple(sorted(seats.values())), before=before, incident=incident)
    return WrittenScenario(scenario, fields, places)


def _put_out(place: Fields, currency: str) -> tuple[tuple[AnyKind, Money], ...]:
    bet = place.value("put_out", partial(values.positive_amount, currency=currency))
    beside = side_bets.stakes_at(place, currency, "side_put_out")
    return ((WagerKind.HAND, bet), *beside) if bet else beside


def _seat_as_dealt(
    place: Fields, cards: tuple[Card, ...], play: WrittenPlay | None
) -> tuple[tuple[Card, ...], Play] | None:
    if play is None and place.node("play"):  # it could not be read
        return None
    paid = place.node("paid")
    try:
        return dealt(cards, play or WrittenPlay(), paid.value if paid and isinstance(paid.value, str) else "")
    except BadValue as error:
        place.problems.error(place.line_of("play" if len(cards) == 2 else "cards"), error.cause, error.fix)
        return None


def write_scenario(scenario: Scenario, rack: Rack = (), *, rescues: bool = False) -> dict[str, Any]:
    """With the house's `rack`, chips are written as they lie."""
    written: dict[str, Any] = {"before": [pit.write_before(each, rack) for each in scenario.before]}
    if incident := scenario.incident:
        written["incident"] = {"what": str(incident.what)} | ({"seat": str(incident.seat)} if incident.seat else {})
    written["dealer"] = notation.write_cards(scenario.dealer)
    written["seats"] = [_write_seat(seat, rack, rescues=rescues) for seat in scenario.seats]
    return {key: value for key, value in written.items() if value}


def _write_seat(seat: Seat, rack: Rack, *, rescues: bool) -> dict[str, str]:
    wager, asked = partial(pit.write_wager, seat, rack=rack), seat.insurance
    play = notation.write_play(seat.play, partial(wager, WagerKind.HAND), rescues=rescues)
    put_out = dict(seat.put_out)
    first_bet = put_out.pop(WagerKind.HAND, 0)
    written = {
        "seat": str(seat.number),
        "put_out": wager(WagerKind.HAND, first_bet) if first_bet else "",
        "bet": wager(WagerKind.HAND, seat.bet),
        "cards": notation.write_cards(seat.cards),
        "side_put_out": ", ".join(f"{bet} {wager(bet, amount)}" for bet, amount in put_out.items()),
        "side_bets": ", ".join(f"{bet} {wager(bet, amount)}" for bet, amount in seat.side_bets),
        "toke": wager(WagerKind.TOKE, seat.toke) if seat.toke else "",
        "insurance": notation.write_insurance(asked, partial(wager, WagerKind.INSURANCE)) if asked else "",
        "play": play if any(seat.play) else "",
    }
    return {key: value for key, value in written.items() if value}


def pack_text(title: str, house: House, rounds: Iterable[tuple[Scenario, tuple[str, ...]]]) -> Iterator[str]:
    """Each round comes with the skills to grade in it. A house that is not built in is written out in place."""
    head = {"title": title, "house": built_in_name(house) or write_house(house)}
    yield yaml.safe_dump(head, sort_keys=False, allow_unicode=True)
    yield "scenarios:\n"
    for number, (scenario, skills) in enumerate(rounds, 1):
        written = write_scenario(scenario, house.chips, rescues=house.rescue)
        yield f"  - title: Round {number}\n"
        if skills != TABLE_SKILLS:
            yield f"    skills: {', '.join(skills)}\n"
        if "before" in written:
            yield "    before:\n"
            yield from (f"      - {_on_one_line(each)}\n" for each in written["before"])
        if "incident" in written:
            yield f"    incident: {_on_one_line(written['incident'])}\n"
        yield f"    dealer: {written['dealer']}\n    seats:\n"
        for seat in written["seats"]:  # the notation holds nothing that YAML would need quoted
            yield "      - " + "        ".join(f"{key}: {value}\n" for key, value in seat.items())


def _on_one_line(keys: dict[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in keys.items()) + "}"
