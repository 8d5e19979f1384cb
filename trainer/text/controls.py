"""The names of the actions, and words for what can be seen at the table."""

from collections.abc import Sequence

from trainer.game.house import House
from trainer.game.scenario import Signal
from trainer.game.value import Value
from trainer.game.view import Asks, Gesture, Laid, TableView
from trainer.game.wagers import Spot, Wager
from trainer.grading.answers import Action
from trainer.text.cards import dealer_in_words, hand_in_words
from trainer.text.numbers import counted
from trainer.text.side_bets import wager_name


class Control(Value):
    label: str
    word: str  # in plain mode
    help: str


CONTROLS = {
    Action.CARD: Control("Card", "card", "Give a card to the marked hand, or draw one to your own"),
    Action.MOVE_ON: Control("Move on", "next", "Move on from the marked hand, or stop drawing to your own"),
    Action.SPLIT: Control("Split", "split", "Split the marked pair"),
    Action.DOUBLE_DOWN: Control("Double face down", "double down", "Deal a double card face down"),
    Action.DOUBLE_UP: Control("Double face up", "double up", "Deal a double card face up"),
    Action.SURRENDER: Control("Surrender", "surrender", "Take half the bet, or one bet for a rescue. Give the amount"),
    Action.PAY: Control("Pay", "pay", "Pay the marked bet. Give only the amount that it wins"),
    Action.TAKE: Control("Take", "take", "Take all of the marked bet, or lost insurance"),
    Action.PUSH: Control("Push", "push", "Leave a tied bet where it is"),
    Action.TAKE_PART: Control("Take part", "take part", "Take only part of a bet. Give the amount"),
    Action.REFUSE: Control(
        "Refuse / ask for a signal", "refuse", "Refuse the player's request, or a bet that is too small"
    ),
    Action.OFFER: Control("Offer insurance", "offer", "Offer insurance to the table"),
    Action.LIMIT: Control("Cut it back", "cut", "Reduce a bet or insurance that is too large. Give what may stay"),
    Action.PEEK: Control("Peek", "peek", "Check the hole card for a blackjack"),
    Action.REVEAL: Control("Reveal", "reveal", "Turn the hole card over"),
    Action.EXCHANGE: Control("Exchange", "exchange", "Give chips for cash, as change, or for a colour-up"),
    Action.DEAL: Control("Deal", "deal", "Deal, when the bets are right and nobody is waiting for chips"),
    Action.CALL: Control("Call", "call", "Make one of the house's calls, or call the floor"),
}

_SIGNALS = {  # what the player's hand does, and what it means
    Signal.SCRATCH: ("The fingers move along the felt, toward the player.", "Hit: give a card"),
    Signal.TAP: ("One finger knocks on the felt, twice.", "Hit: give a card"),
    Signal.WAVE: ("A flat hand passes from side to side over the cards.", "Stand: move on"),
    Signal.DOUBLE: ("More chips go beside the bet, and one finger is held out.", "Double: one card only"),
    Signal.SPLIT: ("More chips go beside the bet, and two fingers are held out.", "Split the pair"),
    Signal.SURRENDER: ("A finger draws a line behind the bet.", "Give up half the bet"),
    Signal.SCRAPE: ("The player drags the edge of the cards along the felt.", "Hit, when holding cards"),
    Signal.TUCK: ("The player slides the cards under the chips.", "Stand, when holding cards"),
}
_WITH_NO_CHIPS = {
    Signal.DOUBLE: ("The player shows one finger and puts out no chips.", "Double with a lammer"),
    Signal.SPLIT: ("The player shows two fingers and puts out no chips.", "Split with a lammer"),
}
NO_CHIPS, ON_A_LAMMER = "No chips", "FREE"
FIRST_BET = "First bet"  # the seat's, which is what a lammer wins
_SPEECH = {
    Signal.HIT: "Hit me.",
    Signal.STAND: "I'm good.",
    Signal.DOUBLE: "Double it.",
    Signal.SPLIT: "Split them.",
    Signal.SURRENDER: "Surrender.",
}
ASKS = {Asks.INSURANCE: "Insurance", Asks.EVEN_MONEY: "Even money"}
_PROMPTS = {
    Action.PAY: "Pay {}",
    Action.TAKE_PART: "Take from {}",
    Action.SURRENDER: "Surrender: take from {}",
    Action.LIMIT: "Cut {} back to",
    Action.EXCHANGE: "Chips to give {}",
}


def movement(gesture: Gesture) -> str:
    """What the player's hand does, never what it means."""
    return "" if gesture.spoken else _described(gesture)[0]


def meaning(gesture: Gesture) -> str:
    return _described(gesture)[1]


def _described(gesture: Gesture) -> tuple[str, str]:
    return (_WITH_NO_CHIPS if gesture.free else _SIGNALS)[gesture.signal]


def signal_name(gesture: Gesture) -> str:
    return f"Free {gesture.signal}" if gesture.free else gesture.signal.capitalize()


def gestures_at(house: House | None) -> tuple[Gesture, ...]:
    """The eight signals, and those with no chips where the house has free bets."""
    free = _WITH_NO_CHIPS if house and house.has_free_bets else {}
    return (*map(Gesture, _SIGNALS), *(Gesture(signal, free=True) for signal in free))


def lammers_given(number: int) -> str:
    return f"{counted(number, 'lammer')} given" if number else "No lammers given"


def speech(gesture: Gesture) -> str:
    return _SPEECH[gesture.signal] if gesture.spoken or gesture.signal is Signal.SURRENDER else ""


def wager_words(table: TableView, wager: Wager) -> str:
    """'the bet', 'the 21+3', 'the cash'"""
    if not wager.is_exchange:
        return "the bet" if wager.is_hand else f"the {wager_name(table.house, wager)}"
    in_notes = any(each.wager == wager and each.notes for seat in table.seats for each in seat.exchanges)
    return "the cash" if in_notes else "the chips put down"


def spot_name(table: TableView, spot: Spot) -> str:
    """'seat 4', 'seat 4, hand 1 of 2', 'the 21+3 at seat 4'"""
    seat = table.seat(spot.seat)
    if seat is None or not isinstance(spot, Wager):
        return "the dealer"
    if not spot.is_hand:
        return f"{wager_words(table, spot)} at seat {spot.seat}"
    return f"seat {spot.seat}" + (f", hand {spot.hand} of {len(seat.hands)}" if len(seat.hands) > 1 else "")


def amount_prompt(table: TableView, action: Action, spot: Spot) -> str:
    name = f"seat {spot.seat}" if action is Action.EXCHANGE else spot_name(table, spot)
    if action is Action.LIMIT and (spot.is_hand or not spot.seat):
        name = f"the {'insurance' if table.dealt else 'bet'} at {name}"
    return _PROMPTS[action].format(name)


def shown_total(cards: Sequence[Laid], *, split: bool = False) -> str:
    """For learn mode. A hand with a card face down has no total that the dealer could know."""
    up = [laid.card for laid in cards if laid.card]
    if len(up) < max(len(cards), 2):
        return ""
    return hand_in_words(up, split=split)


def dealers_total(table: TableView) -> str:
    up = [laid.card for laid in table.dealer if laid.card]
    return dealer_in_words(table.house, up) if shown_total(table.dealer) else ""


def peek_result(table: TableView) -> str:
    if table.peeked is None or all(laid.card for laid in table.dealer):
        return ""
    return "BLACKJACK" if table.peeked else "No blackjack"


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
