"""The draft as it lies on the felt. Each piece brings up the question that it answers."""

from collections.abc import Callable, Hashable, Iterator
from itertools import groupby

from trainer.game.cards import UNSEEN
from trainer.game.scenario import Seat, Signal
from trainer.game.wagers import SEATS, AnyKind, WagerKind
from trainer.pages.blocks import Button
from trainer.pages.table import capitalised
from trainer.pages.teach.blocks import ChipsShown
from trainer.pages.teach.rounds.blocks import DraftFelt, DraftSeat, FeltPiece, Picker, PieceRow
from trainer.pages.teach.rounds.cards import card_name, card_picker, name_of_hand, suit_picker
from trainer.pages.teach.rounds.pit import INCIDENT, WORK_NAMES, incident_picker, put_down_picker
from trainer.pages.teach.rounds.requests import insurance_picker, request_name, request_picker
from trainer.pages.teach.rounds.seats import asks_stake, opens_seat, stake_name
from trainer.pages.teach.rounds.state import RoundEditor
from trainer.teaching.rounds.choices import AnyChoice, CardChoice, InsuranceChoice, RequestChoice, SuitChoice
from trainer.teaching.rounds.draft import DEALERS, UP_CARD, is_refused
from trainer.teaching.rounds.stakes import stack_of, stake_of
from trainer.text.cards import dealer_in_words, hand_in_words, with_pips
from trainer.text.felt import felt
from trainer.text.pit import MISHAPS


def picker_for(editor: RoundEditor, choice: AnyChoice) -> Picker:
    match choice:
        case CardChoice():
            return card_picker(editor, choice)
        case SuitChoice():
            return suit_picker(editor, choice)
        case InsuranceChoice():
            return insurance_picker(editor, choice)
        case RequestChoice():
            return request_picker(editor, choice)


def subject_of(editor: RoundEditor) -> Hashable:
    needed = editor.dealt.needed
    return editor.subject if editor.asking or not needed else needed.place


def shown_choices(editor: RoundEditor) -> list[AnyChoice]:
    """In the order of play. Those that have a piece on the felt."""

    def is_shown(choice: AnyChoice) -> bool:
        if isinstance(choice, SuitChoice):
            return False
        if isinstance(choice, InsuranceChoice) and not (choice.asked or choice.up.is_ace):
            return False
        is_first_card = isinstance(choice, CardChoice) and choice.place.position < 2 and not choice.hand
        is_dealt_early = is_first_card and (choice.place.hand != DEALERS or choice.place == UP_CARD)
        return not choice.missing or is_dealt_early or choice == editor.dealt.needed

    return list(filter(is_shown, editor.dealt.choices))


def asks_again(editor: RoundEditor, choice: AnyChoice) -> Callable[[], None]:
    return editor.resume if choice == editor.dealt.needed else editor.asks(picker_for, choice, subject=choice.place)


def draft_felt(editor: RoundEditor) -> DraftFelt:
    dealt, house, choices = editor.dealt, editor.house, shown_choices(editor)
    seats = [_seat(editor, n, [each for each in choices if each.place.hand.seat == n]) for n in SEATS]
    own = [_piece(editor, each) for each in choices if each.place.hand == DEALERS]
    cards = dealt.round.dealer if dealt.round else ()
    caption = f"Dealer: {dealer_in_words(house, cards)}" if len(cards) > 1 else "Dealer"
    invitation = "" if editor.draft.seats or editor.draft.before else "Tap a seat, and give it chips and cards."
    dealer = PieceRow([*own, *_incident(editor, 0)], caption)
    printed = felt(house)
    return DraftFelt(seats, dealer, [house.name, *printed.features], printed.headlines, invitation)


def _button(
    editor: RoundEditor, label: str, does: Callable[[], object], subject: Hashable, *, refused: bool = False
) -> Button:
    return Button(capitalised(label), does, chosen=subject == subject_of(editor), tone="slip" if refused else "")


def _seat(editor: RoundEditor, number: int, choices: list[AnyChoice]) -> DraftSeat:
    seat = editor.draft.seat(number)
    label = f"Seat {number}, {'with a player' if seat else 'empty'}"
    place = FeltPiece(_button(editor, label, opens_seat(editor, number), number), str(number), look="seat")
    chips = [*_exchanges(editor, number), *(_stakes(editor, seat) if seat else ())]
    chips += [_piece(editor, each) for each in choices if isinstance(each, InsuranceChoice)]
    in_hands = (each for each in choices if not isinstance(each, InsuranceChoice))
    hands = [_hand(editor, list(of_one)) for _, of_one in groupby(in_hands, lambda each: each.place.hand)]
    return DraftSeat(place, [*chips, *_incident(editor, number)], hands)


def _hand(editor: RoundEditor, choices: list[AnyChoice]) -> PieceRow:
    """A hand that comes of a split starts with the card that it took along."""
    pieces, first = [_piece(editor, each) for each in choices], choices[0]
    cards = [each.card or UNSEEN for each in choices if isinstance(each, CardChoice)]
    is_half = bool(first.place.hand.splits)
    is_split = any(each.place.hand in first.place.hand.halves() for each in editor.dealt.choices)
    if isinstance(first, CardChoice) and first.hand:
        cards.insert(0, first.hand.cards[0])
        kept = Button(f"From the split: {with_pips(cards[:1])}", editor.resume, off=True)
        pieces.insert(0, FeltPiece(kept, card=cards[0], look="card"))
        if first.hand.free_bet and not is_split:
            pieces.insert(
                0, FeltPiece(Button("A lammer in place of the bet", editor.resume, off=True), "Lammer", lammer=True)
            )
    return PieceRow(pieces, "" if is_split or UNSEEN in cards else capitalised(hand_in_words(cards, split=is_half)))


def _piece(editor: RoundEditor, choice: AnyChoice) -> FeltPiece:
    def button(label: str, *, refused: bool = False) -> Button:
        return _button(editor, label, asks_again(editor, choice), choice.place, refused=refused)

    if isinstance(choice, RequestChoice):
        name = f"what {name_of_hand(choice.hand)} does on {with_pips(choice.hand.cards)}"
        if choice.closed and not choice.request:
            return FeltPiece(button(f"{name}: ask for more"), "+", look="more")
        text = "?" if choice.missing else _request_words(editor, choice)
        asked, refused = choice.request, is_refused(choice.request)
        lammer = bool(asked and asked.free and asked.signal is Signal.DOUBLE and not refused)
        return FeltPiece(button(f"{name}: {text}", refused=refused), text, lammer=lammer)
    if isinstance(choice, InsuranceChoice):
        text, refused = _insurance_words(editor, choice), bool(choice.asked and choice.asked.refused)
        return FeltPiece(button(f"{text}, at seat {choice.hand.seat}", refused=refused), text)
    name = card_name(editor, choice.place, choice.hand if isinstance(choice, CardChoice) else None)
    return FeltPiece(button(f"{name}: {with_pips([choice.card or UNSEEN])}"), card=choice.card, look="card")


def _request_words(editor: RoundEditor, choice: RequestChoice) -> str:
    if (request := choice.request) is None:
        return "Stand"
    amount = f" for {editor.house.money(request.amount)}" if request.amount else ""
    return request_name(editor.house, choice.hand, request) + amount + (", refused" if request.refused else "")


def _insurance_words(editor: RoundEditor, choice: InsuranceChoice) -> str:
    if not (asked := choice.asked):
        return "Insurance?" if choice.missing else "No insurance"
    amount = editor.house.money(asked.put_up(editor.house, choice.hand.bet))
    return ("Even money" if asked.even_money else f"Insurance {amount}") + (", refused" if asked.refused else "")


def _stakes(editor: RoundEditor, seat: Seat) -> Iterator[FeltPiece]:
    house, put_out = editor.house, dict(seat.put_out)

    def piece(kind: AnyKind, amount: int, words: str, *, played: bool = False) -> FeltPiece:
        text = capitalised(f"{words} {house.money(amount)}".strip())
        label = f"the {stake_name(house, kind)} at seat {seat.number}: {text}"
        does, refused = asks_stake(editor, seat, kind, played=played), kind in put_out and not played
        button = _button(editor, label, does, (seat.number, kind, played), refused=refused)
        return FeltPiece(button, text, chips=ChipsShown(house, stack_of(house, seat, kind, amount)))

    kinds: list[AnyKind] = [WagerKind.HAND, *dict(seat.side_bets), *([WagerKind.TOKE] if seat.toke else [])]
    for kind in kinds:
        name = "" if kind is WagerKind.HAND else f"{stake_name(house, kind)}:"
        if kind in put_out:
            yield piece(kind, put_out[kind], f"{name} puts out")
        yield piece(kind, stake_of(seat, kind), f"{name} plays" if kind in put_out else name, played=kind in put_out)


def _exchanges(editor: RoundEditor, number: int) -> Iterator[FeltPiece]:
    for position, (seat, work, amount, stack) in enumerate(editor.draft.before):
        if seat == number:
            text, subject = f"{WORK_NAMES[work]}: {editor.house.money(amount)}", (WagerKind.EXCHANGE, position)
            does = editor.asks(put_down_picker, position, seat, work, subject=subject)
            button = _button(editor, f"{text}, at seat {seat}", does, subject)
            yield FeltPiece(button, text, chips=ChipsShown(editor.house, stack))


def _incident(editor: RoundEditor, number: int) -> Iterator[FeltPiece]:
    if (incident := editor.draft.incident) and incident.seat == number:
        text, does = MISHAPS[incident.what], editor.asks(incident_picker, subject=INCIDENT)
        yield FeltPiece(_button(editor, f"The incident: {text}", does, INCIDENT, refused=True), text)
