"""All that the page draws of a table, as JSON data. It is made from the view alone, so it tells nothing more.

static/felt/types.js describes the result.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from trainer.faces.browser.happenings import happening, signals
from trainer.faces.browser.piles import Drawn, Piles, capitalised, chip_picture, stack_picture
from trainer.game.chips import cut
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.steps import StepName
from trainer.game.view import Asks, ExchangeView, HandView, Laid, Movement, SeatView, Settled, TableView, WagerView
from trainer.game.wagers import DEALER, SEATS, SideBet, Spot, Wager
from trainer.grading.answers import Action
from trainer.text import controls as words
from trainer.text.felt import felt, limit_sign
from trainer.text.pit import ASKING_FOR
from trainer.text.places import deciders, short_name
from trainer.text.side_bets import wager_name

__all__ = ["chip_picture", "picture", "seat_drawer", "signals", "stack_picture"]

_RESULTS = {StepName.PAY: "paid", StepName.TAKE: "taken", StepName.PUSH: "push", StepName.SURRENDER: "gave up"}
_ASKS_BRIEFLY = {Asks.INSURANCE: "Insure", Asks.EVEN_MONEY: "Even money"}
_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"s": " of spades", "h": " of hearts", "d": " of diamonds", "c": " of clubs", "": ""}


def picture(
    table: TableView,
    *,
    shows_working: bool,
    payout: Money = 0,
    close_up: Spot | None = None,
    by_colour: bool = False,
    players: int = 0,
    lesson_actions: tuple[Action, ...] = (),
    draw_seat: Callable[[Piles, int], Drawn] | None = None,
) -> Drawn:
    """`payout` is set beside what is marked. `close_up` stays large while the marker is on no seat.

    `players` is the scene's: while it stays the same, so do the hands at each seat. `draw_seat` is a `seat_drawer`.
    """
    piles = Piles(table, shows_working, by_colour)
    spot = table.marker if isinstance(table.marker, Wager) else close_up
    whole = bool(table.dealer) or not table.dealt  # rather than the one hand or stack that a drill asks about
    seats = {
        number: (draw_seat or _seat)(Piles(_only(table, number), shows_working, by_colour), number) for number in SEATS
    }
    if isinstance(table.marker, Wager):
        seats[table.marker.seat] = _marked(seats[table.marker.seat], table.marker)
    return {
        "whole": whole,
        "dealt": table.dealt,
        **_furniture(table.house, lesson_actions),
        "seats": list(seats.values()),
        "dealer": _dealer(piles),
        "closeUp": _close_up(piles, seats[spot.seat], spot, payout) if isinstance(spot, Wager) else None,
        "happening": happening(table, players),
    }


def seat_drawer() -> Callable[[Piles, int], Drawn]:
    """For the pictures of one table, in which a step seldom changes more than one seat."""
    return lru_cache(2 * len(SEATS))(_seat)


@lru_cache(32)
def _furniture(house: House, lesson_actions: tuple[Action, ...]) -> Drawn:
    printed = felt(house, lesson_actions)
    return {
        "house": house.name,
        "headlines": list(printed.headlines),
        "rules": [*printed.requests, *printed.conventions],
        "sign": [f"Min {house.money(house.min_bet)}", f"Max {house.money(house.max_bet)}"],
        "limits": [list(row) for row in limit_sign(house).rows],
        "rack": [chip_picture(house, chip, by_colour=True) for chip in house.chips],
    }


def _spot(spot: Spot) -> Drawn:
    """As a command names it."""
    return {"seat": spot.seat, "hand": spot.hand} | ({"kind": spot.kind.value} if isinstance(spot, Wager) else {})


def _cards(cards: Sequence[Laid]) -> list[Drawn]:
    return [
        {"rank": card.rank if card else "", "suit": card.suit if card else "", "sideways": sideways}
        for card, sideways in cards
    ]


def _in_words(cards: Sequence[Laid]) -> str:
    return ", ".join(
        _RANKS.get(card.rank, card.rank) + _SUITS[card.suit] + " sideways" * sideways if card else "one face down"
        for card, sideways in cards
    )


def _sentences(*parts: str) -> str:
    return " ".join(f"{capitalised(part)}." for part in parts if part)


def _place(
    table: TableView, spot: Spot, piles: list[Drawn], *, cards: Sequence[Laid] = (), settled: Settled | None = None
) -> Drawn:
    result, named = _RESULTS[settled.do] if settled else "", _spot(spot)
    return {
        "spot": named,
        "key": "-".join(map(str, named.values())),
        "marked": spot == table.marker,
        "hand": spot.is_hand,
        "name": _sentences(words.spot_name(table, spot), _in_words(cards), *(each["name"] for each in piles), result),
        "cards": _cards(cards),
        "piles": piles,
        "result": result,
        "taken": settled is not None and settled.do is StepName.TAKE,
        "total": "",
    }


def _hand(piles: Piles, seat: SeatView, hand: HandView) -> Drawn:
    split = len(seat.hands) > 1
    place = _place(piles.table, hand.wager, piles.on_hand(hand), cards=hand.cards, settled=hand.settled)
    total = words.shown_total(hand.cards, split=split) if piles.shows_working else ""
    label = f"Hand {hand.wager.hand}" if split else "Hand" if hand.cards else "Bet"
    name = place["name"] + f" Total: {total}." * bool(total)
    return place | {"label": label, "short": str(hand.wager.hand) if split else label, "total": total, "name": name}


def _beside(piles: Piles, lying: WagerView) -> Drawn:
    house, wager = piles.table.house, lying.wager
    label = capitalised(wager_name(house, wager))
    short = short_name(house, wager.kind).word if isinstance(wager.kind, SideBet) else label
    marks = tuple(map(Laid, lying.cards))
    place = _place(piles.table, wager, piles.at_its_place(lying), cards=marks, settled=lying.settled)
    return place | {"label": label, "short": "Ins." if wager.is_insurance else short}


def _exchange(piles: Piles, exchange: ExchangeView) -> Drawn:
    place, label = _place(piles.table, exchange.wager, piles.put_down(exchange)), "Cash" if exchange.notes else "Chips"
    return place | {"label": label, "short": label, "name": f'{place["name"]} Says "{ASKING_FOR[exchange.work]}"'}


def _only(table: TableView, number: int) -> TableView:
    """The table without the marker, or what happens at other seats."""
    seat, sight = table.seat(number), table.sight if table.sight and table.sight.seat == number else None
    return TableView(table.house, (seat,) if seat else (), (), dealt=table.dealt, sight=sight)


def _seat(piles: Piles, number: int) -> Drawn:
    table = piles.table
    seat = table.seat(number) or SeatView(number, ())
    places = [
        *(_hand(piles, seat, hand) for hand in seat.hands),
        *(_beside(piles, lying) for lying in sorted(seat.wagers, key=lambda lying: lying.wager.is_side_bet)),
        *(_exchange(piles, exchange) for exchange in seat.exchanges),
    ]
    sight = table.sight
    late = sight.chips if sight and sight.movement is Movement.CHIPS_GO_DOWN and sight.seat == number else 0
    said = f' Says "{words.ASKS[seat.asks]}".' if seat.asks else ""
    return {
        "number": number,
        "marked": False,
        "name": " ".join(place["name"] for place in places) + said or f"Seat {number} is empty.",
        "places": places,
        "asks": _ASKS_BRIEFLY[seat.asks] if seat.asks else "",
        "late": stack_picture(table.house, cut(late, table.house.chips), by_colour=True),
    }


def _marked(seat: Drawn, marker: Wager) -> Drawn:
    spot = _spot(marker)
    return seat | {"marked": True, "places": [each | {"marked": each["spot"] == spot} for each in seat["places"]]}


def _dealer(piles: Piles) -> Drawn:
    table = piles.table
    total, peek = words.shown_total(table.dealer) if piles.shows_working else "", words.peek_result(table)
    name = _sentences("your hand", _in_words(table.dealer) or "no cards yet", total, peek and f"the peek: {peek}")
    place = _place(table, DEALER, [], cards=table.dealer)
    return place | {"label": "Your hand", "short": "Dealer", "total": total, "peek": peek, "name": name}


def _close_up(piles: Piles, drawn_seat: Drawn, spot: Wager, payout: Money) -> Drawn | None:
    """One place, large, with whatever else is needed to judge it."""
    table, seat = piles.table, piles.table.seat(spot.seat)
    named = _spot(spot)
    place = next((each for each in drawn_seat["places"] if each["spot"] == named), None)
    if seat is None or place is None:
        return None
    shown: Drawn
    if exchange := next((each for each in seat.exchanges if each.wager == spot), None):
        shown = place | {"says": ASKING_FOR[exchange.work]}
    elif lying := table.wager(spot):
        shown = _wager_close_up(piles, seat, lying, place)
    elif hand := table.hand(spot):
        shown = _hand_close_up(piles, seat, hand, place)
    else:
        return None
    usual: Drawn = {"caption": f"Seat {seat.number}", "says": words.ASKS[seat.asks] if seat.asks else "", "note": ""}
    return usual | {"against": [], "againstLabel": ""} | shown | {"piles": shown["piles"] + piles.due(payout)}


def _hand_close_up(piles: Piles, seat: SeatView, hand: HandView, place: Drawn) -> Drawn:
    table = piles.table
    added = table.gesture.chips if table.gesture and not table.sight and hand.wager == table.marker else 0
    more = piles.of("added", "Added", table.stack(hand.wager, added))
    more += [pile for lying in seat.wagers if lying.wager.is_insurance for pile in piles.at_its_place(lying)]
    caption = f"Seat {seat.number}" + f", hand {hand.wager.hand}" * (len(seat.hands) > 1)
    return place | {
        "caption": caption if table.dealer or not table.dealt else "",
        "piles": place["piles"] + more,
        "name": f"{place['name']} {_sentences(*(pile['name'] for pile in more))}".strip(),
    }


def _wager_close_up(piles: Piles, seat: SeatView, lying: WagerView, place: Drawn) -> Drawn:
    table, bet = piles.table, lying.wager.kind
    if not isinstance(bet, SideBet):
        hand = seat.hands[0]
        return place | {"cards": _cards(hand.cards), "piles": piles.on_hand(hand) + place["piles"]}
    if not table.dealt:
        limits = dict(limit_sign(table.house).rows[1:]).get(wager_name(table.house, lying.wager))
        return place | {"note": f"{place['label']}: {limits}" if limits else ""}
    own, dealers, label = deciders(table, lying, bet)
    cards = _sentences("" if lying.cards else _in_words(own), _in_words(dealers) and f"{label}: {_in_words(dealers)}")
    name = f"{place['name']} {cards}".strip()
    return place | {"cards": _cards(own), "against": _cards(dealers), "againstLabel": label, "name": name}
