"""What to tell the writer of a round, for each place where it departs from the procedure."""

from functools import partial

from trainer.formats.packs.notation import write_request
from trainer.game.house import House
from trainer.game.rounds import Departure, Note, Round
from trainer.game.rules import Rule
from trainer.game.scenario import Signal
from trainer.game.steps import Pay, Reveal, Step, Take, TurnStep, cards_of
from trainer.game.value import Value, replace
from trainer.game.wagers import ON_THE_DEALERS_HAND
from trainer.text.cards import hand_in_words, ranks, total_in_words
from trainer.text.numbers import counted
from trainer.text.rulebook import rulebook
from trainer.text.side_bets import NAMES


class Flaw(Value):
    """A problem placed by seat and key, as only the reader of the file knows lines."""

    seat: int
    key: str
    cause: str
    fix: str
    warning: bool = False
    request: tuple[int, int] | None = None  # the hand, and the position in its part


def flaw_of(round_: Round, note: Note) -> Flaw:
    departure, seat, due = note.departure, note.seat, note.due
    if departure is Departure.NOT_REACHED:
        cause = f"Seat {seat} gets no turn in this round, so its 'play' is never reached."
        return Flaw(seat, "play", cause, "Take it out, or change the cards.", warning=True)
    if departure is Departure.WRONG_PARTS:
        hands, parts = counted(len(round_.hands[seat]), "hand"), counted(len(round_.scenario.seat(seat).play), "part")
        fix = "Write one part for each hand, with / between, as in 'split 3 K, hit 9 / wave'."
        return Flaw(seat, "play", f"Seat {seat} ends with {hands}, but 'play' has {parts}.", fix)
    assert due
    cards = cards_of(due)
    if departure is Departure.DEALER_SHORT:
        has = f"has {ranks(cards)} ({total_in_words(cards)})" if len(cards) > 1 else f"has {ranks(cards)}"
        bets = (bet for each in round_.scenario.seats for bet, _ in each.side_bets if bet in ON_THE_DEALERS_HAND)
        draws = next((f"must draw (a {NAMES[bet]} keeps the hand going)" for bet in bets), "must draw")
        needs = "needs a hole card" if isinstance(due, Reveal) else draws
        return Flaw(0, "dealer", f"The dealer {has} and {needs}, but no card is left.", "Add a card to 'dealer'.")
    if departure is Departure.DEALER_SPARE:
        spare = ranks(round_.scenario.dealer[len(round_.dealer) :])
        cause = f"The dealer ends with {ranks(round_.dealer)}, so {spare} is never dealt."
        return Flaw(0, "dealer", cause, "Take it out, or check the cards.", warning=True)
    rule = rulebook(round_.house)[due.rule].text
    if note.request is None:
        return Flaw(seat, "insurance", *_insurance_flaw(departure, due, rule), warning=departure is Departure.UNMARKED)
    warning = departure in (Departure.UNMARKED, Departure.SPARE_STAND)
    return Flaw(seat, "play", *_request_flaw(round_.house, note, rule), warning, (note.spot.hand, note.position))


def _insurance_flaw(departure: Departure, due: Step, rule: str) -> tuple[str, str]:
    if departure is Departure.WRONGLY_REFUSED and isinstance(due, Pay):
        return "Even money is allowed here.", "Take out 'refused', or change the cards or the house."
    if departure is Departure.WRONGLY_REFUSED:
        return "Insurance is allowed here, and too much is cut back, not refused.", "Take out 'refused'."
    what = "Even money" if due.rule is Rule.EVEN_MONEY else "Insurance"
    return f"{what} is not allowed here. {rule}", "Add 'refused' to drill the refusal, or change the cards."


def _request_flaw(house: House, note: Note, rule: str) -> tuple[str, str]:
    assert note.request
    assert isinstance(note.due, TurnStep | Take | Pay)
    request, cards, split = note.request, note.due.hand.cards, note.due.hand.split
    write = partial(write_request, doubled=house.rescue and note.due.hand.doubled > 0)
    written = f"'{write(request)}'"
    hand = f"{ranks(cards)} ({hand_in_words(cards, split=split)})"
    match note.departure:
        case Departure.UNMARKED:
            return f"{written} on {hand} will be refused. {rule}", f"Write '{write(request)} refused' if meant."
        case Departure.CARRIED_OUT:
            fix = f"Write '{write(replace(request, cards=(), refused=True))}' to drill the refusal."
            return f"{written} on {hand} is not allowed, so it brings no card. {rule}", fix
        case Departure.CARD_ON_NO_SIGNAL:
            return f"{written} has a card, but gets none.", "Take the card out, or use a hit signal."
        case Departure.WRONGLY_REFUSED:
            return f"{written} on {hand} is allowed here.", "Take out 'refused', or change the cards or the house."
        case Departure.NO_CARDS:
            example = f"{request.name} {'3 K' if request.signal is Signal.SPLIT else '5'}"
            return f"{written} on {hand} is allowed, but lacks its cards.", f"Add them, as in '{example}'."
        case Departure.SPARE_STAND:
            return f"{written} is ignored: the hand has finished with {hand}.", "Take it out."
        case _:
            return f"{written} comes after the hand has finished with {hand}.", "Take it out, or put a / before it."
