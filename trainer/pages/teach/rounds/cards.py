"""Asking for a card, or for its suit."""

from functools import partial

from trainer.game.cards import SUITS, Card, card
from trainer.game.hands import Hand
from trainer.pages.blocks import Button
from trainer.pages.teach.rounds.blocks import FeltPiece, Picker, PickerRow, row_of
from trainer.pages.teach.rounds.state import RoundEditor
from trainer.teaching.rounds.choices import CardChoice, SuitChoice
from trainer.teaching.rounds.draft import DEALERS, CardAt
from trainer.teaching.rounds.finishing import any_card
from trainer.text.cards import PIPS, hand_in_words, with_pips
from trainer.text.instructions import hand_name
from trainer.text.side_bets import bet_name

KEYS_OF_A_10 = ("t", "0")
NO_10S = "A Spanish deck has no 10s. Choose a jack, a queen or a king."
_SUITS = dict(zip(SUITS, ("Spades", "Hearts", "Diamonds", "Clubs"), strict=True))


def name_of_hand(hand: Hand) -> str:
    return hand_name(hand.seat, hand.number if hand.split else 0)


def cards_and_total(cards: tuple[Card, ...], *, split: bool = False) -> str:
    return f"{with_pips(cards)} ({hand_in_words(cards, split=split)})" if len(cards) > 1 else with_pips(cards)


def card_name(editor: RoundEditor, place: CardAt, hand: Hand | None = None) -> str:
    if place.hand == DEALERS:
        second = "second card" if editor.house.hole_card == "none" else "hole card"
        return "the dealer's " + {0: "up card", 1: second}.get(place.position, f"{_ordinal(place.position)} card")
    return f"the {_ordinal(place.position)} card of {name_of_hand(hand) if hand else hand_name(place.hand.seat)}"


def name_for_suit(editor: RoundEditor, choice: SuitChoice) -> str:
    dealt = editor.dealt.choice_at(choice.place)
    return card_name(editor, choice.place, dealt.hand if isinstance(dealt, CardChoice) else None)


def _ordinal(position: int) -> str:
    words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
    return words[position] if position < len(words) else "next"


def card_picker(editor: RoundEditor, choice: CardChoice) -> Picker:
    place, now = choice.place, choice.card
    ranks = []
    for rank in editor.house.ranks:
        suited = card(rank, now.suit if now else "")
        new = suited if editor.dealt.has_left(suited, place) else card(rank)
        keys = KEYS_OF_A_10 if rank == "10" else (rank.lower(),)
        ranks.append(FeltPiece(_card_button(editor, rank, place, new, keys, now), card=card(rank), look="card"))
    others = [_any(editor, choice, "Any card")]
    if now:
        others += _suit_buttons(editor, place, now)
        others.append(_card_button(editor, "Any suit", place, card(now.rank), ("n",), now))
    question = f"What is {card_name(editor, place, choice.hand)}?"
    return Picker(question, _so_far(editor, choice), [PickerRow(ranks, "cards"), row_of(others, "small")])


def _so_far(editor: RoundEditor, choice: CardChoice) -> str:
    round_, place = editor.dealt.round, choice.place
    if choice.card:
        return "Choose another card, or a suit. What still fits is kept."
    if (was := editor.draft.cards.get(place)) and was.rank not in editor.house.ranks:
        return f"This card was a {was.rank}. {NO_10S}"
    if choice.hand:
        return f"The player has {cards_and_total(choice.hand.cards, split=True)}."
    if round_ and place.hand == DEALERS and place.position:
        return f"The dealer has {cards_and_total(round_.dealer[: place.position])}."
    return "To add another player, tap an empty seat." if place.hand == DEALERS else ""


def suit_picker(editor: RoundEditor, choice: SuitChoice) -> Picker:
    result = f"The result of {bet_name(editor.house.pay_table(choice.bet))}" if choice.bet else "The bonus for this 21"
    rows = [
        row_of(_suit_buttons(editor, choice.place, choice.card)),
        row_of([_any(editor, choice, "Any suit")], "small"),
    ]
    question = f"Which suit is the {choice.card.rank}, {name_for_suit(editor, choice)}?"
    return Picker(question, f"{result} depends on it.", rows)


def _suit_buttons(editor: RoundEditor, place: CardAt, now: Card) -> list[Button]:
    return [
        _card_button(editor, f"{PIPS[suit]} {name}", place, card(now.rank, suit), (suit,), now)
        for suit, name in _SUITS.items()
    ]


def _card_button(
    editor: RoundEditor, label: str, place: CardAt, new: Card, keys: tuple[str, ...], now: Card | None
) -> Button:
    does, left = editor.changes(editor.draft.with_card(place, new)), editor.dealt.has_left(new, place)
    return Button(label, does, keys, detail="" if left else "The decks have no more.", chosen=new == now, off=not left)


def _any(editor: RoundEditor, choice: CardChoice | SuitChoice, label: str) -> Button:
    return Button(label, partial(_draw_any, editor, choice), ("x",))


def _draw_any(editor: RoundEditor, choice: CardChoice | SuitChoice) -> None:
    if drawn := any_card(editor.dealt, choice, editor.chance):
        editor.change(editor.draft.with_card(choice.place, drawn))
    else:
        editor.problem = "The decks have no cards left. Take a player or a request out."
