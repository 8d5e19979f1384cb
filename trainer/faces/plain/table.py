"""The table, in words."""

from collections.abc import Sequence

from trainer.game.chips import cut
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.steps import Do
from trainer.game.view import HandView, Laid, SeatView, TableView
from trainer.text import controls as words
from trainer.text.controls import ASKS
from trainer.text.felt import felt

_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_RESULTS = {Do.PAY: "paid", Do.TAKE: "taken", Do.PUSH: "pushed", Do.SURRENDER: "surrendered"}


def _cards(cards: Sequence[Laid]) -> str:
    names = (
        "one face down" if not card else _RANKS.get(card.rank, card.rank) + " sideways" * side for card, side in cards
    )
    return ", ".join(names)


def chips_in_words(amount: Money, house: House, working: bool) -> str:
    runs = " and ".join(f"{n} {chip.colour} {house.money(chip.value)}" for chip, n in cut(amount, house.chips))
    return f"{runs}, making {house.money(amount)}" if working else runs


def _hand(table: TableView, seat: SeatView, hand: HandView, working: bool) -> str:
    total = words.shown_total(hand.cards, split=len(seat.hands) > 1) if working else ""
    parts = [_cards(hand.cards) + (f" ({total})" if total else "")]
    stacks = [("Bet", hand.bet), ("Double", hand.doubled)]
    stacks += [
        (each.wager.kind.capitalize(), each.amount) for each in seat.wagers if hand.wager.hand == 1 and not each.settled
    ]
    if hand.settled:
        parts.append(_RESULTS[hand.settled.do].capitalize())
        stacks = stacks[2:]
    parts += [f"{label}: {chips_in_words(amount, table.house, working)}" for label, amount in stacks if amount]
    parts += [f'Says "{ASKS[seat.asks]}"'] if seat.asks else []
    name = f"{words.spot_name(table, hand.wager).capitalize()}: " * bool(table.dealer)
    return f"{name}{'. '.join(filter(None, parts))}."


def table_lines(table: TableView, working: bool) -> list[str]:
    lines = [_hand(table, seat, hand, working) for seat in table.seats for hand in seat.hands]
    if table.dealer:
        total = words.shown_total(table.dealer) if working else ""
        peek = words.peek_result(table)
        found = f" The peek: {peek.lower()}." if peek else ""
        lines.append(f"Dealer: {_cards(table.dealer)}{f' ({total})' if total else ''}.{found}")
    return lines


def marker_line(table: TableView, working: bool) -> str:
    if table.marker is None:
        return "No seat is marked. Pick the one at which to start."
    parts = [f"Marker: {words.spot_name(table, table.marker)}."]
    if gesture := table.gesture:
        parts.append(words.movement(gesture))
        parts += [f'The player says "{words.speech(gesture)}"'] * bool(words.speech(gesture))
        parts += [f"Added: {chips_in_words(gesture.chips, table.house, working)}."] if gesture.chips else []
    return " ".join(filter(None, parts))


def felt_line(house: House) -> str:
    return f"The felt, {house.name}: {'. '.join(line for part in felt(house) for line in part)}.".replace(
        "BJ", "blackjack"
    )
