"""Asking about a seat: who sits where, and with what bet, side bets and toke."""

from collections.abc import Callable, Container
from functools import partial

from trainer.game.chips import Stack
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.scenario import Seat
from trainer.game.value import replace
from trainer.game.wagers import SEATS, AnyKind, SideBet, WagerKind
from trainer.pages.blocks import Button
from trainer.pages.teach.rounds.amounts import amount_picker
from trainer.pages.teach.rounds.blocks import Picker, row_of
from trainer.pages.teach.rounds.requests import insurance_picker
from trainer.pages.teach.rounds.state import RoundEditor
from trainer.teaching.rounds.draft import Draft, HandAt, InsuranceAt
from trainer.teaching.rounds.stakes import stake_of, with_chips_put_out, with_stack, with_stake
from trainer.text.felt import limits
from trainer.text.side_bets import NAMES, bet_name

ForSeat = Callable[[int], Callable[[], object]]  # what the button of a seat does


def stake_name(house: House, kind: AnyKind) -> str:
    if isinstance(kind, SideBet):
        return next((bet_name(table) for table in house.side_bets if table.bet is kind), NAMES[kind])
    return "toke" if kind is WagerKind.TOKE else "bet"


def seat_buttons(does: ForSeat, among: Container[int] = SEATS) -> list[Button]:
    return [Button(f"Seat {n}", does(n), (str(n),), off=n not in among) for n in SEATS]


def seat_picker(question: str, hint: str, does: ForSeat, among: Container[int] = SEATS) -> Picker:
    return Picker(question, hint, [row_of(seat_buttons(does, among))])


def opens_seat(editor: RoundEditor, number: int) -> Callable[[], None]:
    if seat := editor.draft.seat(number):
        return editor.asks(_seat_menu, seat, subject=number)
    return editor.asks(stake_picker, Seat(number, 0, ()), WagerKind.HAND, subject=number)


def any_seat_picker(editor: RoundEditor, question: str, hint: str) -> Picker:
    return seat_picker(question, hint, partial(opens_seat, editor))


def for_a_player(editor: RoundEditor, question: str, does: Callable[[RoundEditor, Seat], Callable[[], None]]) -> None:
    """Asks which, if there are several."""
    seats = {seat.number: does(editor, seat) for seat in editor.draft.seats}
    if len(seats) == 1:
        seats.popitem()[1]()
    else:
        editor.ask(partial(seat_picker, question, "", lambda number: seats.get(number, editor.resume), seats))


def _seat_menu(editor: RoundEditor, seat: Seat) -> Picker:
    number, place = seat.number, InsuranceAt(HandAt(seat.number))
    insurance = editor.dealt.choice_at(place)
    wagers = [
        Button("Change the bet", asks_stake(editor, seat, WagerKind.HAND), ("c",)),
        Button("Side bet", asks_side_bet(editor, seat), ("b",)),
        Button("Toke", asks_toke(editor, seat), ("o",)),
        Button("Insurance", editor.asks(insurance_picker, insurance, subject=place), ("i",), off=insurance is None),
    ]
    others = [
        Button("Move to another seat", editor.asks(_move_picker, number, subject=number), ("m",)),
        Button("Take the player out", editor.changes(editor.draft.without_seat(number)), ("delete",)),
    ]
    return Picker(f"What do you want to change at seat {number}?", "", [row_of(wagers), row_of(others, "small")])


def _move_picker(editor: RoundEditor, number: int) -> Picker:
    def moves(to: int) -> Callable[[], None]:
        return editor.changes(editor.draft.with_seats_swapped(number, to))

    hint = "If somebody is there already, the two change places."
    return seat_picker(f"Where does seat {number} move to?", hint, moves, set(SEATS) - {number})


def asks_stake(editor: RoundEditor, seat: Seat, kind: AnyKind, *, played: bool = False) -> Callable[[], None]:
    """`played` is for the bet that takes the place of one outside the limits."""
    return editor.asks(_played_picker if played else stake_picker, seat, kind, subject=(seat.number, kind, played))


def asks_toke(editor: RoundEditor, seat: Seat) -> Callable[[], None]:
    return asks_stake(editor, seat, WagerKind.TOKE)


def asks_side_bet(editor: RoundEditor, seat: Seat) -> Callable[[], None]:
    if len(editor.house.side_bets) == 1:
        return asks_stake(editor, seat, editor.house.side_bets[0].bet)
    return editor.asks(_side_bet_picker, seat, subject=seat.number)


def _side_bet_picker(editor: RoundEditor, seat: Seat) -> Picker:
    house = editor.house
    if not house.side_bets:
        return _house_picker(editor, seat.number)
    bets = [
        Button(bet_name(table), asks_stake(editor, seat, table.bet), (str(n),))
        for n, table in enumerate(house.side_bets, 1)
    ]
    return Picker(
        f"Which side bet does seat {seat.number} make?", "", [row_of(bets, "list" if len(bets) > 4 else "large")]
    )


def _house_picker(editor: RoundEditor, number: int) -> Picker:
    def choose(house: Button) -> None:
        house.does()
        editor.keep_up()
        if seat := editor.draft.seat(number):
            asks_side_bet(editor, seat)()

    houses = [
        replace(each, does=partial(choose, each), keys=(str(n),) if n < 10 else ())
        for n, each in enumerate(editor.context().side_bet_houses(), 1)
    ]
    lacks = f"{editor.house.name} has no side bets."
    if not houses:
        return Picker(lacks, "Give the pack a house that has them, and then deal a new round.", [])
    hint = "Choose a house that has them. All its rules will apply to this round."
    return Picker(lacks, hint, [row_of(houses, "list" if len(houses) > 4 else "large")])


def stake_picker(editor: RoundEditor, seat: Seat, kind: AnyKind) -> Picker:
    house, draft, others = editor.house, editor.draft, []

    def with_amount(amount: Money, stack: Stack) -> Draft:
        return draft.with_seat(with_stack(house, with_chips_put_out(house, seat, kind, amount), kind, amount, stack))

    if put_out := dict(seat.put_out).get(kind):
        as_it_is = draft.with_seat(with_stake(seat, kind, put_out))
        others.append(Button("Deal to it as it is", partial(editor.change_if_sound, as_it_is)))
    if kind is not WagerKind.HAND and stake_of(seat, kind):
        others.append(Button("Take it out", editor.changes(draft.with_seat(with_stake(seat, kind, 0))), ("delete",)))
    on: dict[AnyKind, str] = {WagerKind.HAND: "", WagerKind.TOKE: " for the dealer"}
    question = f"How much does seat {seat.number} bet{on.get(kind, f' on {stake_name(house, kind)}')}?"
    return amount_picker(editor, question, with_amount, hint=_limits(house, kind), others=others)


def _played_picker(editor: RoundEditor, seat: Seat, kind: AnyKind) -> Picker:
    house, put_out = editor.house, dict(seat.put_out)[kind]

    def with_amount(amount: Money, stack: Stack) -> Draft:
        return editor.draft.with_seat(with_stack(house, with_stake(seat, kind, amount, put_out), kind, amount, stack))

    question = f"How much does seat {seat.number} play in place of {house.money(put_out)}?"
    return amount_picker(editor, question, with_amount, hint=_limits(house, kind))


def _limits(house: House, kind: AnyKind) -> str:
    if kind is WagerKind.HAND:
        return f"The limits are {house.money(house.min_bet)} to {house.money(house.max_bet)}."
    table = next((table for table in house.side_bets if table.bet is kind and table.has_limits), None)
    return f"This bet may be {limits(house, table)}." if table else ""
