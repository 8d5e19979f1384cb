"""What moves at the table, as data for the page: a player's signal, or the sight of an incident."""

from trainer.faces.browser.chips import Drawn, stack_picture
from trainer.game.scenario import HIT_SIGNALS, STAND_SIGNALS, Signal
from trainer.game.view import Gesture, Movement, TableView
from trainer.pages.table import seen_and_heard
from trainer.text.controls import MEANINGS, movement, speech

_SKINS = 6  # that the page has
_RED = [{"chip": {"colour": "#c9242b", "ink": "#ffffff", "figure": "", "name": "red"}, "number": 4}]


def signals() -> list[Drawn]:
    """Each of the eight, for the page's `signalNode`, with its name and what it asks for."""
    return [
        {"movement": signal.value, "words": movement(Gesture(signal)), "says": speech(Gesture(signal)), "where": ""}
        | {"cards": [], "bet": _RED, "chips": _RED, "name": signal.capitalize(), "means": _meaning(signal)}
        | _appearance(n)
        for n, signal in enumerate(MEANINGS)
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
        "cards": [{"rank": card.rank, "suit": card.suit, "sideways": False} for card in cards if card],
        "bet": bet,
        "chips": moved,
    }


def _meaning(signal: Signal) -> str:
    return "Hit" if signal in HIT_SIGNALS else "Stand" if signal in STAND_SIGNALS else signal.capitalize()


def _appearance(player: int) -> Drawn:
    return {"skin": player % _SKINS, "sleeve": player % 5, "left": player % 4 == 1}
