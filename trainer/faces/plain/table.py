"""The table, and what is said of an answer, in words."""

from collections.abc import Iterator, Sequence

from trainer.faces.plain.console import RANKS
from trainer.game.chips import Stack, cut, value_of
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.steps import StepName
from trainer.game.view import ExchangeView, HandView, Laid, SeatView, TableView, WagerView
from trainer.game.wagers import SideBet, Wager
from trainer.grading.answers import Action
from trainer.pages.table import is_whole, result_of
from trainer.practice.scene import Feedback
from trainer.text import controls as words
from trainer.text.cards import with_pips
from trainer.text.controls import ASKS, CONTROLS, FIRST_BET
from trainer.text.felt import Sign, felt
from trainer.text.numbers import counted
from trainer.text.pit import ASKING_FOR, sight_words
from trainer.text.side_bets import wager_name

_RESULTS = {StepName.PAY: "paid", StepName.TAKE: "taken", StepName.PUSH: "pushed", StepName.SURRENDER: "surrendered"}
_HAND_RESULTS = {"lost": "Lost, with no money to take", "rescued": "Rescued, and the double is returned"}


def _cards(table: TableView, cards: Sequence[Laid]) -> str:
    """Suits are said only where a side bet is out or a bonus asks for them, and then on every hand alike."""
    suits = any(each.wager.is_side_bet for seat in table.seats for each in seat.wagers)
    suits = suits or any(line.name.startswith(("suited", "spade")) for line in table.house.bonuses)
    return ", ".join(_card(each, suits=suits) for each in cards)


def _card(laid: Laid, *, suits: bool) -> str:
    card, sideways = laid
    if card is None:
        return "one face down"
    name = with_pips([card]) if suits and card.suit else RANKS.get(card.rank, card.rank)
    return f"{name} sideways" if sideways else name


def chips_in_words(amount: Money, house: House, working: bool) -> str:
    return _stack(cut(amount, house.chips), house, working)


def _stack(stack: Stack, house: House, working: bool) -> str:
    """From the bottom up."""
    runs = " and ".join(f"{n} {chip.colour} {house.money(chip.value)}" for chip, n in stack)
    return f"{runs}, making {house.money(value_of(stack))}" if working else runs


def _hand(table: TableView, seat: SeatView, hand: HandView, working: bool) -> str:
    total = words.shown_total(hand.cards, split=len(seat.hands) > 1) if working else ""
    parts = [_cards(table, hand.cards) + (f" ({total})" if total else "")]

    def chips(wager: Wager, amount: Money) -> str:
        return _stack(table.stack(wager, amount), table.house, working)

    if hand.settled:
        parts.append(_HAND_RESULTS.get(result_of(hand)) or _RESULTS[hand.settled.do].capitalize())
    else:
        stakes = (("Bet", hand.bet, hand.free_bet), ("Double", hand.doubled, hand.free_double))
        parts += [
            f"{label}: {'a lammer' if free else chips(hand.wager, amount)}" for label, amount, free in stakes if amount
        ]
        parts += [f"{FIRST_BET}: {chips(hand.wager, hand.bet)}"] if hand.free_bet else []
    insurance = (each for each in seat.wagers if each.wager.is_insurance and each.amount and not each.settled)
    parts += [f"Insurance: {chips(each.wager, each.amount)}" for each in insurance if hand.wager.hand == 1]
    parts += [f'Says "{ASKS[seat.asks]}"'] if seat.asks else []
    said = f"{'. '.join(filter(None, parts))}."
    if not is_whole(table):
        return said
    # A word parts the seat's number from the first card's, or "seat 1, 7" would be heard as 17.
    name = words.spot_name(table, hand.wager).capitalize()
    return f"{name} has {said}" if hand.cards else f"{name}. {said}"


def _beside(table: TableView, lying: WagerView, working: bool) -> str:
    name = f"Seat {lying.wager.seat}'s {wager_name(table.house, lying.wager)}"
    if lying.settled:
        return f"{name} is {_RESULTS[lying.settled.do]}."
    marked = f" It is marked with {_cards(table, tuple(map(Laid, lying.cards)))}." if lying.cards else ""
    if lying.wager.kind is SideBet.POT_OF_GOLD and table.dealt:
        marked = f" {words.lammers_given(lying.lammers)}."
    return f"{name} is {_stack(table.stack(lying.wager, lying.amount), table.house, working)}.{marked}"


def _put_down(exchange: ExchangeView, house: House, working: bool) -> str:
    what = _stack(exchange.stack, house, working)
    if notes := exchange.notes:
        each = (
            f"{counted(notes.count(note), 'note')} of {house.money(note)}"
            if note % 100 == 0
            else f"{house.money(note)} in coin"
            for note in dict.fromkeys(notes)
        )
        what = f"cash: {' and '.join(each)}"
        if working:
            what += f", making {house.money(sum(notes))}"
    return f'Seat {exchange.wager.seat} puts down {what}. Says "{ASKING_FOR[exchange.work]}"'


def seat_lines(table: TableView, seat: SeatView, working: bool) -> Iterator[str]:
    yield from (_hand(table, seat, hand, working) for hand in seat.hands)
    yield from (_beside(table, each, working) for each in seat.wagers if not each.wager.is_insurance)
    yield from (_put_down(each, table.house, working) for each in seat.exchanges)


def dealer_lines(table: TableView, working: bool) -> Iterator[str]:
    if not table.dealt:
        yield "No cards are out yet."
    elif table.dealer:
        total = words.dealers_total(table) if working else ""
        peek = words.peek_result(table)
        found = f" The peek found {peek.lower()}." if peek else ""
        yield f"Dealer: {_cards(table, table.dealer)}{f' ({total})' if total else ''}.{found}"


def table_lines(table: TableView, working: bool) -> list[str]:
    lines = [line for seat in table.seats for line in seat_lines(table, seat, working)]
    return [*lines, *dealer_lines(table, working), *([sight_words(table.house, table.sight)] if table.sight else [])]


def marker_line(table: TableView, working: bool) -> str:
    if table.marker is None:
        return "No seat is marked. Choose the seat where you start."
    parts = [f"Marker: {words.spot_name(table, table.marker)}."]
    if gesture := table.gesture:
        parts.append(words.movement(gesture))
        if speech := words.speech(gesture):
            parts.append(f'The player says "{speech}"')
        if gesture.chips:
            parts.append(f"The player adds {chips_in_words(gesture.chips, table.house, working)}.")
    return " ".join(filter(None, parts))


def felt_line(house: House, lesson_actions: tuple[Action, ...]) -> str:
    printed = felt(house, lesson_actions)
    parts = (printed.headlines, printed.features, printed.requests, printed.conventions)
    lines = [line.removesuffix(".") for part in parts for line in part]
    lines += ["To hear the bonus table, type bonuses"] if house.bonuses else []
    return f"The felt, {house.name}: {'. '.join(lines)}."


def sign_line(sign: Sign) -> str:
    return f"{sign.heading}. {' '.join(f'{name}: {text}.' for name, text in sign.rows)}"


def feedback_lines(feedback: Feedback) -> list[str]:
    return [f"{each.heading} {each.in_full(_command, typed=True)}" for each in feedback.paragraphs]


def _command(action: Action) -> str:
    return f'"{CONTROLS[action].word}"'
