"""What moves at the table, as data for the page: a player's signal, or the sight of an incident."""

from trainer.faces.browser.chips import Drawn, stack_picture
from trainer.game.scenario import HIT_SIGNALS, STAND_SIGNALS, Signal
from trainer.game.view import Gesture, IncidentView, Movement, TableView
from trainer.text import controls as words
from trainer.text.pit import sight_words

_SKINS = 6  # that the page has
_SHOWN_IN_HELP = (
    Signal.SCRATCH, Signal.TAP, Signal.SCRAPE, Signal.WAVE, Signal.TUCK, Signal.DOUBLE, Signal.SPLIT, Signal.SURRENDER,
)  # fmt: skip
_RED = [{"chip": {"colour": "#c9242b", "ink": "#ffffff", "figure": "", "name": "red"}, "number": 4}]


def signals() -> list[Drawn]:
    """Each of the eight, for the page's `signalNode`, with its name and what it asks for."""
    return [
        _signal(Gesture(signal), player=n)
        | {"name": signal.capitalize(), "means": _meaning(signal), "bet": _RED, "chips": _RED}
        for n, signal in enumerate(_SHOWN_IN_HELP)
    ]


def happening(table: TableView, players: int) -> Drawn | None:
    """A sight takes the place of the marked hand's signal."""
    if table.sight:
        return _sight(table, table.sight, players) | _chips(table)
    hand = table.hand(table.marker) if table.marker else None
    if not (table.gesture and hand):
        return None
    return _signal(table.gesture, player=_player(players, hand.wager.seat)) | _chips(table)


def _meaning(signal: Signal) -> str:
    return "Hit" if signal in HIT_SIGNALS else "Stand" if signal in STAND_SIGNALS else signal.capitalize()


def _player(players: int, seat: int) -> int:
    return players + 7 * seat


def _person(player: int) -> Drawn:
    return {"skin": player % _SKINS, "sleeve": player % 5, "left": player % 4 == 1}


def _signal(gesture: Gesture, *, player: int) -> Drawn:
    movement = "" if gesture.spoken else gesture.signal.value
    said = {"movement": movement, "words": words.movement(gesture), "says": words.speech(gesture), "where": ""}
    return said | _person(player) | {"cards": []}


def _chips(table: TableView) -> Drawn:
    bet, moved = (stack_picture(table.house, stack, by_colour=True) for stack in table.chips_in_sight())
    return {"bet": bet, "chips": moved}


def _sight(table: TableView, sight: IncidentView, players: int) -> Drawn:
    spoken, described = sight.movement is Movement.PLAYER_OBJECTS, sight_words(table.house, sight)
    cards = [laid.card for laid in table.dealer] if sight.movement is Movement.HOLE_CARD_TURNS else [sight.card]
    return _person(_player(players, sight.seat)) | {
        "movement": "" if spoken else sight.movement.value,
        "words": "" if spoken else described,
        "says": described if spoken else "",
        "where": f"Seat {sight.seat}" if sight.seat and not spoken else "",
        "cards": [{"rank": card.rank, "suit": card.suit, "sideways": False} for card in cards if card],
    }
