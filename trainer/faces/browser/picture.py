"""All that the page draws of a table, as JSON data. It is made from the view alone, so it tells nothing more.

static/felt/types.js describes the result.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from trainer.game.chips import LOOSE, Stack, height_of
from trainer.game.house import Chip, House
from trainer.game.scenario import HIT_SIGNALS, STAND_SIGNALS
from trainer.game.view import Asks, Gesture, Laid, Movement, SeatView, TableView
from trainer.game.wagers import DEALER, SEATS, Spot, Wager
from trainer.grading.answers import Action
from trainer.pages.table import (
    CASH,
    Shown,
    ShownPile,
    ShownPlace,
    capitalised,
    chip_figure,
    close_up,
    colours_differ,
    is_whole,
    late_bet,
    one_seat,
    places_at,
    seen_and_heard,
    shows_no_chips,
    signals_over_a_lammer,
)
from trainer.reports.chip_colours import chip_inks
from trainer.text import controls as words
from trainer.text.controls import movement, signal_name, speech
from trainer.text.felt import felt, limit_sign
from trainer.text.side_bets import wager_name

Drawn = dict[str, Any]
_SKINS = 6  # that the page has
_MOST_DRAWN = 2000  # chips or notes in a pile, which is far more than anyone could count
_RED = [{"chip": {"colour": "#c9242b", "ink": "#ffffff", "figure": "", "name": "red"}, "number": 4}]
_ASKS_BRIEFLY = {Asks.INSURANCE: "Insure", Asks.EVEN_MONEY: "Even money"}
_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"s": " of spades", "h": " of hearts", "d": " of diamonds", "c": " of clubs", "": ""}
_SeatDrawer = Callable[[Shown, int, bool], Drawn]


def picture(shown: Shown, *, by_colour: bool = False, players: int = 0, draw_seat: _SeatDrawer | None = None) -> Drawn:
    """`players` is the scene's: while it stays the same, so do the hands at each seat."""
    table, by_colour = shown.table, by_colour and colours_differ(shown.table.house)
    return {
        "whole": is_whole(table),
        "dealt": table.dealt,
        **_fixtures(table.house, shown.lesson_actions),
        "seats": [(draw_seat or _seat)(one_seat(shown, number), number, by_colour) for number in SEATS],
        "dealer": _dealer(shown),
        "closeUp": _close_up(shown, by_colour),
        "moving": movement_picture(table, players),
    }


def seat_drawer() -> _SeatDrawer:
    """For the pictures of one table, in which a step seldom changes more than one seat."""
    return lru_cache(2 * len(SEATS))(_seat)


@lru_cache(32)
def _fixtures(house: House, lesson_actions: tuple[Action, ...]) -> Drawn:
    printed = felt(house, lesson_actions)
    return {
        "house": house.name,
        "headlines": list(printed.headlines),
        "features": list(printed.features),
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
    def name(laid: Laid) -> str:
        if laid.card is None:
            return "one face down"
        face = _RANKS.get(laid.card.rank, laid.card.rank) + _SUITS[laid.card.suit]
        return f"{face} sideways" if laid.sideways else face

    return ", ".join(map(name, cards))


def _sentences(*parts: str) -> str:
    return " ".join(f"{capitalised(part)}." for part in parts if part)


def _place(table: TableView, place: ShownPlace, by_colour: bool) -> Drawn:
    spot, piles = _spot(place.spot), [pile_picture(table.house, pile, by_colour=by_colour) for pile in place.piles]
    parts = [words.spot_name(table, place.spot), _in_words(place.cards), *(pile["name"] for pile in piles)]
    name = _sentences(*parts, place.result, place.total and f"total: {place.total}")
    return {
        "spot": spot,
        "key": "-".join(map(str, spot.values())),
        "marked": place.spot == table.marker,
        "hand": place.spot.is_hand,
        "name": f'{name} Says "{place.says}"' if place.says else name,
        "label": place.label,
        "short": place.short,
        "cards": _cards(place.cards),
        "piles": piles,
        "result": place.result,
        "taken": place.cleared,
        "total": place.total,
    }


def _seat(shown: Shown, number: int, by_colour: bool) -> Drawn:
    table = shown.table
    seat = table.seat(number) or SeatView(number, ())
    places = [_place(table, place, by_colour) for place in places_at(shown, seat)]
    said = f' Says "{words.ASKS[seat.asks]}".' if seat.asks else ""
    return {
        "number": number,
        "marked": table.marker is not None,
        "name": " ".join(place["name"] for place in places) + said or f"Seat {number} is empty.",
        "places": places,
        "asks": _ASKS_BRIEFLY[seat.asks] if seat.asks else "",
        "late": stack_picture(table.house, late_bet(table, number), by_colour=True),
    }


def _dealer(shown: Shown) -> Drawn:
    table = shown.table
    total, peek = words.dealers_total(table) if shown.working else "", words.peek_result(table)
    name = _sentences("your hand", _in_words(table.dealer) or "no cards yet", total, peek and f"the peek: {peek}")
    place = ShownPlace(DEALER, "Your hand", "Dealer", cards=table.dealer, total=total)
    return _place(table, place, by_colour=False) | {"peek": peek, "name": name}


def _close_up(shown: Shown, by_colour: bool) -> Drawn | None:
    table, near = shown.table, close_up(shown)
    if near is None:
        return None
    place, spot = _place(table, near.place, by_colour), near.place.spot
    piles = [pile_picture(table.house, pile, by_colour=by_colour) for pile in near.piles]
    also = [_in_words(near.cards)] if spot.is_side_bet and not near.place.cards else []
    if near.against:
        also.append(f"{near.against_label}: {_in_words(near.against)}")
    also += [pile["name"] for pile in piles if pile not in place["piles"]]
    limits = None
    if isinstance(spot, Wager) and spot.is_side_bet and not table.dealt:
        limits = dict(limit_sign(table.house).rows[1:]).get(wager_name(table.house, spot))
    return place | {
        "name": f"{place['name']} {_sentences(*also)}".strip(),
        "caption": near.caption,
        "says": near.says,
        "note": f"{near.place.label}: {limits}" if limits else "",
        "cards": _cards(near.cards),
        "piles": piles,
        "against": _cards(near.against),
        "againstLabel": near.against_label,
    }


@lru_cache(256)
def chip_picture(house: House, chip: Chip, *, by_colour: bool = False) -> Drawn:
    """For the page's `chipNode`. Loose change has no colour to be known by, so it keeps its figure."""
    colour, ink = chip_inks(chip)
    if by_colour and chip.colour != LOOSE:
        return {"colour": colour, "ink": ink, "figure": "", "name": chip.colour}
    return {
        "colour": colour,
        "ink": ink,
        "figure": chip_figure(chip),
        "name": f"{chip.colour} {house.money(chip.value)}",
    }


def stack_picture(house: House, stack: Stack, *, by_colour: bool = False) -> list[Drawn]:
    """For the page's `stackNode`: the runs of one colour, from the bottom up."""
    return [{"chip": chip_picture(house, chip, by_colour=by_colour), "number": n} for chip, n in _drawable(stack)]


def _drawable(stack: Stack) -> Stack:
    """A pack may bet millions of chips. They would stop the page, and a site would open at that step at each start."""
    if height_of(stack) <= _MOST_DRAWN:
        return stack
    return tuple(run._replace(number=min(run.number, _MOST_DRAWN // len(stack) or 1)) for run in stack)


def pile_picture(house: House, pile: ShownPile, *, by_colour: bool) -> Drawn:
    """Its role tells the page where it comes from."""
    chips = tuple(run for run in pile.stack if run.chip.colour != CASH)
    cash = tuple(run for run in pile.stack if run.chip.colour == CASH)
    runs = stack_picture(house, chips, by_colour=by_colour)
    notes = [
        {"figure": house.money(note.value), "number": number, "coin": note.value % 100 != 0}
        for note, number in _drawable(cash)
    ]
    parts = [f"{number} {run['chip']['name']}" for (_, number), run in zip(chips, runs, strict=True)]
    parts += [
        f"{each['figure']} in coin" if each["coin"] else f"{number} of {each['figure']}"
        for (_, number), each in zip(cash, notes, strict=True)
    ]
    if pile.lammers and pile.role != "reminder":  # whose label counts them
        parts = ["a lammer"]
    name = f"{pile.label}: {' and '.join(parts)}" if parts else pile.label
    return {
        "role": pile.role,
        "label": pile.label,
        "figure": pile.figure,
        "name": f"{name}, making {pile.figure}" if pile.figure else name,
        "stack": runs,
        "notes": notes,
        "lammers": pile.lammers,
    }


def signals(gestures: Sequence[Gesture]) -> list[Drawn]:
    """For the page's `signalNode`, each with its name and what it asks for."""
    return [
        {
            "movement": gesture.signal.value,
            "words": movement(gesture),
            "says": speech(gesture),
            "where": "",
            "lacks": words.NO_CHIPS if gesture.free else "",
            "lammer": False,
            "cards": [],
            "bet": _RED,
            "chips": [] if gesture.free else _RED,
            "name": signal_name(gesture),
            "means": _meaning(gesture),
            **_appearance(n),
        }
        for n, gesture in enumerate(gestures)
    ]


def movement_picture(table: TableView, players: int) -> Drawn | None:
    """An incident takes the place of the marked hand's signal."""
    sight, (seen, heard) = table.sight, seen_and_heard(table)
    if sight:
        seat, moves = sight.seat, sight.movement.value
        cards = [laid.card for laid in table.dealer] if sight.movement is Movement.HOLE_CARD_TURNS else [sight.card]
    elif table.gesture and table.marker:
        seat, moves, cards = table.marker.seat, table.gesture.signal.value, []
    else:
        return None
    bet, moved = (stack_picture(table.house, stack, by_colour=True) for stack in table.chips_in_sight())
    return _appearance(players + 7 * seat) | {
        "movement": moves if seen else "",
        "words": seen,
        "says": heard,
        "where": f"Seat {seat}" if sight and seat and seen else "",
        "lacks": words.NO_CHIPS if shows_no_chips(table) else "",
        "lammer": signals_over_a_lammer(table),
        "cards": [{"rank": card.rank, "suit": card.suit, "sideways": False} for card in cards if card],
        "bet": bet,
        "chips": moved,
    }


def _meaning(gesture: Gesture) -> str:
    signal = gesture.signal
    return "Hit" if signal in HIT_SIGNALS else "Stand" if signal in STAND_SIGNALS else signal_name(gesture)


def _appearance(player: int) -> Drawn:
    return {"skin": player % _SKINS, "sleeve": player % 5, "left": player % 4 == 1}
