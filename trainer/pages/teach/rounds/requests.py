"""Asking what a player does: in a hand's turn, and about insurance."""

from collections.abc import Iterator
from functools import partial

from trainer.game.chips import Stack
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rules import Rule
from trainer.game.scenario import Insurance, Request, Signal
from trainer.game.value import replace
from trainer.game.wagers import WagerKind
from trainer.pages.blocks import Button
from trainer.pages.table import capitalised
from trainer.pages.teach.rounds.amounts import amount_picker
from trainer.pages.teach.rounds.blocks import Picker, row_of
from trainer.pages.teach.rounds.cards import cards_and_total, name_of_hand
from trainer.pages.teach.rounds.state import RoundEditor
from trainer.teaching.rounds.choices import InsuranceChoice, RequestChoice
from trainer.teaching.rounds.draft import Draft, is_refused
from trainer.teaching.rounds.stakes import with_stack
from trainer.text.rulebook import rulebook

REFUSED = "To be refused"
_REQUESTS = {Signal.HIT: "h", Signal.STAND: "s", Signal.DOUBLE: "d", Signal.SPLIT: "p", Signal.SURRENDER: "r"}
_FREE = {Signal.DOUBLE: "u", Signal.SPLIT: "i"}
_SIGNALS = {
    Signal.SCRATCH: ("Scratch for a card", "c"),
    Signal.TAP: ("Tap for a card", "t"),
    Signal.WAVE: ("Wave to stand", "w"),
    Signal.SCRAPE: ("Scrape the cards for a card", "r"),
    Signal.TUCK: ("Tuck the cards to stand", "u"),
}


def request_picker(editor: RoundEditor, choice: RequestChoice) -> Picker:
    asks = partial(editor.asks, subject=choice.place)
    usual = [_request(editor, choice, *each) for each in _usual_requests(editor.house, choice)]
    others = [
        Button("Double for more or less", asks(_amount_picker, choice, Signal.DOUBLE), ("m",)),
        Button("Split for more or less", asks(_amount_picker, choice, Signal.SPLIT), ("l",)),
        Button("Speak with no signal", asks(_words_picker, choice), ("v",)),
        Button("Choose the signal", asks(_signal_picker, choice), ("g",)),
    ]
    if choice.request and (choice.closed or is_refused(choice.request)):
        others.append(Button("Take it out", editor.changes(editor.draft.without_request(choice.place)), ("delete",)))
    return Picker(
        "What does this player do?",
        _situation(editor.house, choice),
        [row_of(usual, "seven" if len(usual) == 7 else "large"), row_of(others, "small")],
    )


def _usual_requests(house: House, choice: RequestChoice) -> Iterator[tuple[str, Request, str]]:
    """Each with its label and its key. They keep their places from one hand to the next."""
    with_free_bets = house.has_free_bets or bool(choice.request and choice.request.free)
    for signal, key in _REQUESTS.items():
        if with_free_bets and signal in _FREE:
            yield f"Free {signal}", Request(signal, free=True), _FREE[signal]
            yield f"Paid {signal}", Request(signal), key
        else:
            yield request_name(house, choice.hand, Request(signal)), Request(signal), key


def request_name(house: House, hand: Hand, request: Request) -> str:
    is_rescue = request.signal is Signal.SURRENDER and house.rescue and hand.doubled and not request.spoken
    return "Rescue" if is_rescue else capitalised(request.name)


def _situation(house: House, choice: RequestChoice) -> str:
    hand = choice.hand
    has = f"{capitalised(name_of_hand(hand))} has {cards_and_total(hand.cards, split=hand.split)}"
    if choice.closed:
        return f"{has}, and gets no more cards. The player may still ask."
    if hand.doubled:
        return f"{has} after the double. The player stands, or rescues it and loses {house.money(hand.bet)}."
    return f"{has}, and the dealer shows {choice.up.rank}."


def _signal_picker(editor: RoundEditor, choice: RequestChoice) -> Picker:
    signals = [_request(editor, choice, label, Request(signal), key) for signal, (label, key) in _SIGNALS.items()]
    return Picker("Which signal does the player give?", _situation(editor.house, choice), [row_of(signals)])


def _words_picker(editor: RoundEditor, choice: RequestChoice) -> Picker:
    said = [
        _request(editor, choice, f'"{each.capitalize()}"', Request(each, spoken=True), key)
        for each, key in _REQUESTS.items()
    ]
    return Picker("What does the player say?", "The dealer must ask for a hand signal.", [row_of(said)])


def _amount_picker(editor: RoundEditor, choice: RequestChoice, signal: Signal) -> Picker:
    def with_amount(amount: Money, stack: Stack) -> Draft:
        request = choice.marked(editor.house, Request(signal, amount=None if amount == choice.hand.bet else amount))
        draft = editor.draft.with_request(choice.place, request)
        return _stacked(editor, draft, choice.hand.seat, WagerKind.HAND, request.amount, stack)

    question = f"How much does the player put out to {signal}?"
    return amount_picker(editor, question, with_amount, hint=f"The bet is {editor.house.money(choice.hand.bet)}.")


def _stacked(
    editor: RoundEditor, draft: Draft, number: int, kind: WagerKind, amount: Money | None, stack: Stack
) -> Draft:
    seat = draft.seat(number)
    return draft.with_seat(with_stack(editor.house, seat, kind, amount, stack)) if seat and amount else draft


def _request(editor: RoundEditor, choice: RequestChoice, label: str, request: Request, key: str) -> Button:
    request = choice.marked(editor.house, request)
    chosen = request == choice.request
    does = editor.resume if chosen else editor.changes(editor.draft.with_request(choice.place, request))
    return _marked(editor, Button(label, does, (key,), chosen=chosen), choice.forbidden(editor.house, request))


def _marked(editor: RoundEditor, button: Button, forbidden: Rule | None) -> Button:
    if forbidden is None:
        return button
    return replace(button, status=REFUSED, tone="slip", detail=rulebook(editor.house)[forbidden].text)


def insurance_picker(editor: RoundEditor, choice: InsuranceChoice) -> Picker:
    house, hand = editor.house, choice.hand

    def button(label: str, asked: Insurance | None, key: str) -> Button:
        asked = asked and choice.marked(house, asked)
        does = editor.changes(editor.draft.with_insurance(choice.place, asked))
        plain = Button(label, does, (key,), chosen=asked == choice.asked and not choice.missing)
        return _marked(editor, plain, choice.forbidden(house, asked) if asked else None)

    another = Button("Insure for more or less", editor.asks(_insurance_amount, choice, subject=choice.place), ("m",))
    options = [
        button("No insurance", None, "n"),
        button(f"Insure for {house.money(house.most_insurance(hand.bet))}", Insurance(), "i"),
        _marked(editor, another, choice.forbidden(house, Insurance())),
        button("Even money", Insurance(even_money=True), "v"),
    ]
    hint = f"The player has {cards_and_total(hand.cards)}, and the dealer shows {choice.up.rank}."
    return Picker(f"Does seat {hand.seat} ask for insurance?", hint, [row_of(options)])


def _insurance_amount(editor: RoundEditor, choice: InsuranceChoice) -> Picker:
    house, hand = editor.house, choice.hand

    def with_amount(amount: Money, stack: Stack) -> Draft:
        draft = editor.draft.with_insurance(choice.place, choice.marked(house, Insurance(amount)))
        return _stacked(editor, draft, hand.seat, WagerKind.INSURANCE, amount, stack)

    hint = f"More than {house.money(house.most_insurance(hand.bet))} must be cut back."
    return amount_picker(editor, f"How much does seat {hand.seat} put out for insurance?", with_amount, hint=hint)
