"""Faults in the seats' turns, from the notes that the procedure left. One fault gives one finding."""

from trainer.audit.findings import GIVEN_UP, Audit, Evidence, Finding, FindingKind, Paid, Reports, diagnosed
from trainer.game.basis import Basis
from trainer.game.cards import UNSEEN, Card, is_blackjack
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import usual_stand
from trainer.game.rounds import Departure, Note, Round
from trainer.game.rules import Rule
from trainer.game.scenario import HIT_SIGNALS, STAND_SIGNALS, Request, Seat, Signal
from trainer.game.steps import Peek, Refuse, SeatStep, Stand, Surrender, TurnStep, basis_of, cards_of
from trainer.game.value import replace
from trainer.game.wagers import Wager
from trainer.grading.answers import Action, Answer
from trainer.grading.mistakes import Mistake
from trainer.text.cards import ranks, total_in_words
from trainer.text.working import working

_NO_MORE_CARDS = frozenset({Rule.NATURAL_CLOSED, Rule.DOUBLE_ONE_CARD, Rule.SPLIT_ACES, Rule.TWENTY_ONE_CLOSED})
_OF_SPLIT_HANDS = frozenset({Rule.SPLIT_ACES, Rule.RESPLIT_ACES, Rule.DOUBLE_AFTER_SPLIT, Rule.MAX_HANDS})
_WITH_WORKING = (Rule.DOUBLE_AMOUNT, Rule.SPLIT_AMOUNT, Rule.FREE_DOUBLE, Rule.FREE_SPLIT)
_GRANTS = {Signal.SPLIT: Action.SPLIT, Signal.SURRENDER: Action.SURRENDER, Signal.DOUBLE: Action.DOUBLE_UP}


def with_surrenders(round_: Round, reports: Reports) -> Round:
    """A forbidden surrender brings no card, so only the money tells whether it was let through."""
    if not round_.notes:  # it would have been noted
        return round_
    scenario = round_.scenario
    seats = []
    for seat in scenario.seats:
        for hand, paid in zip(round_.hands[seat.number], reports[seat.number].paid, strict=False):
            if paid != hand.gain and _shows_surrender(round_.house, hand, paid):
                seat = _let_through(round_, seat, hand)
        seats.append(seat)
    return round_ if tuple(seats) == scenario.seats else play_round(round_.house, replace(scenario, seats=tuple(seats)))


def _let_through(round_: Round, seat: Seat, hand: Hand) -> Seat:
    """Marks the hand's last request, if that is a surrender which the procedure did not grant."""
    at = hand.number - 1
    part = list(seat.play[at]) if at < len(seat.play) else []
    asked = [n for n, request in enumerate(part) if request.cards or request.signal not in STAND_SIGNALS]
    if not asked or part[asked[-1]].signal is not Signal.SURRENDER or part[asked[-1]].refused:
        return seat
    if isinstance(round_.settlement(hand.wager), Surrender):
        return seat
    part[asked[-1]] = replace(part[asked[-1]], let_through=True)
    return replace(seat, play=(*seat.play[:at], tuple(part), *seat.play[at + 1 :]))


def _shows_surrender(house: House, hand: Hand, paid: Paid) -> bool:
    """Half was taken, or the one bet of a rescue. It may be rounded either way by a dealer with no practice in it."""
    if not isinstance(paid, int):
        return paid == GIVEN_UP
    taken = -paid
    if taken == hand.bet < hand.stake:
        return True
    return any(0 < taken < whole and abs(2 * taken - whole) < 2 * house.round_to for whole in (hand.bet, hand.stake))


def dealt_out_of_turn(round_: Round, seat: int) -> bool:
    """Whether a seat got cards though the procedure gives it no turn."""
    passed = any(note.departure is Departure.NOT_REACHED and note.seat == seat for note in round_.notes)
    return passed and any(request.cards for part in round_.scenario.seat(seat).play for request in part)


def hands_as_dealt(round_: Round, seat: Seat) -> tuple[Hand, ...]:
    """With the cards that the seat got out of turn, to which the procedure gave no place."""
    if not dealt_out_of_turn(round_, seat.number):
        return round_.hands[seat.number]
    house = replace(round_.house, hole_card="no-peek", naturals_paid="at-end")
    return play_round(house, replace(round_.scenario, seats=(replace(seat, insurance=None),))).hands[seat.number]


def hands_changed(round_: Round, seat: int) -> bool:
    """Whether a fault gave the seat more or fewer hands than it should have had."""
    if dealt_out_of_turn(round_, seat):
        return any(each.signal is Signal.SPLIT for part in round_.scenario.seat(seat).play for each in part)
    return any(note.seat == seat and _is_faulty_split(note) for note in round_.notes)


def lammers_changed(round_: Round, seat: int) -> bool:
    """Whether a fault may have given the seat more or fewer lammers than it should have had."""
    free = (note for note in round_.notes if note.seat == seat and note.request and note.request.free)
    return any(map(_kind, free)) or (round_.house.has_free_bets and hands_changed(round_, seat))


def _is_faulty_split(note: Note) -> bool:
    return note.request is not None and note.request.signal is Signal.SPLIT and _kind(note) is not None


def _kind(note: Note) -> FindingKind | None:
    """None where the note is no fault of the dealer's, or where the record contradicts itself."""
    request = note.request
    assert request
    match note.departure:
        case Departure.CARD_ON_NO_SIGNAL:
            return FindingKind.SIGNAL
        case Departure.CARRIED_OUT | Departure.AFTER_FINISH if request.cards or request.let_through:
            return FindingKind.REQUEST
        case Departure.NO_CARDS | Departure.WRONGLY_REFUSED if request.signal in HIT_SIGNALS and not request.cards:
            return FindingKind.SIGNAL
        case Departure.NO_CARDS if request.signal is Signal.DOUBLE:
            return FindingKind.SIGNAL
        case Departure.WRONGLY_REFUSED if request.signal not in STAND_SIGNALS and not request.cards:
            return FindingKind.REQUEST
    return None


def check_requests(audit: Audit) -> None:
    faults: list[Note] = []
    for note in audit.round.notes:
        if note.request is None or _is_a_wave_on_21(note):
            continue
        if (kind := _kind(note)) is None:
            audit.unexplained.append(note)
            continue
        if not any(_follows_from(note, earlier) for earlier in faults):
            audit.findings.append(_finding(kind, audit.round, note))
        faults.append(note)


def _is_a_wave_on_21(note: Note) -> bool:
    """Players do signal a stand on a 21 that is about to be paid, so it is no slip of the pen."""
    return note.departure is Departure.SPARE_STAND and note.due is not None and basis_of(note.due) is Basis.TWENTY_ONE


def _follows_from(note: Note, earlier: Note) -> bool:
    """Whether this is the earlier fault going on, or is forbidden only because of it."""
    assert note.due
    assert earlier.due
    if note.seat != earlier.seat:
        return False
    if _is_faulty_split(earlier) and note.due.rule in _OF_SPLIT_HANDS:
        return note.due.rule is not Rule.SPLIT_ACES or earlier.due.rule is Rule.SPLIT_PAIR
    if note.spot != earlier.spot:
        return False
    return note.due.rule == earlier.due.rule or (_card_too_many(note) and _card_too_many(earlier))


def _card_too_many(note: Note) -> bool:
    assert note.due
    closed = note.departure is Departure.CARRIED_OUT and note.due.rule in _NO_MORE_CARDS
    on_stand = note.departure is Departure.CARD_ON_NO_SIGNAL and isinstance(note.due, Stand)
    return closed or on_stand or note.departure is Departure.AFTER_FINISH


def _action(request: Request) -> Action:
    if request.cards or request.let_through:
        return _GRANTS.get(request.signal, Action.CARD)
    return Action.REFUSE if request.refused else Action.MOVE_ON


def _finding(kind: FindingKind, round_: Round, note: Note) -> Finding:
    request, due = note.request, note.due
    assert request
    assert due
    source = Evidence(note.seat, "play", (due.spot.hand, note.position))
    finding = diagnosed(kind, round_, due, Answer(_action(request), due.spot), source)
    hand = f"{ranks(cards_of(due))} ({total_in_words(cards_of(due))})"
    doubled = isinstance(due, SeatStep) and due.hand.doubled > 0
    did = _did(request, hand, doubled=doubled)
    if note.departure is Departure.AFTER_FINISH and isinstance(given_up := round_.settlement(due.spot), Surrender):
        finding = replace(finding, rule=given_up.rule, mistakes=(Mistake.FORBIDDEN_ALLOWED,), due="Give no card.")
        return finding.reworded(f"dealt to {hand} after it had been {'rescued' if doubled else 'surrendered'}")
    if note.departure is Departure.AFTER_FINISH:
        return finding.reworded(f"{did} after the hand had finished")
    if note.departure is Departure.NO_CARDS:
        asked = f"a {request.name}" if request.signal is Signal.DOUBLE else "a hit signal"
        finding = replace(finding, mistakes=finding.mistakes or (Mistake.REQUEST_PASSED_OVER,))
        return finding.reworded(f"gave no card to {hand} on {asked}", "If one came but was not seen, write ? for it.")
    if request.spoken:
        return finding.reworded(did, f"The player only said '{request.name.removeprefix('says ')}'.")
    if request.signal in STAND_SIGNALS:
        seen = due.request if isinstance(due, TurnStep) else usual_stand(held=False)
        return finding.reworded(f"{did} on a {seen.signal}")
    return finding.reworded(did, working(round_, due) if due.rule in _WITH_WORKING else "")


def _did(request: Request, hand: str, *, doubled: bool) -> str:
    """The table's 'gave a card' is said with the cards in view. A report has to name them."""
    rescue = doubled and request.signal is Signal.SURRENDER
    asked = "be rescued" if rescue else f"{request.signal} for free" if request.free else request.signal
    if request.let_through:
        return f"let {hand} {asked}"
    if not request.cards:
        hit = request.signal in HIT_SIGNALS
        return f"gave no card to {hand} on a hit signal" if hit else f"refused to let {hand} {asked}"
    if request.signal in (Signal.SPLIT, Signal.DOUBLE):
        return f"let {hand} {asked}"
    return f"dealt {named(request.cards)} to {hand}"


def named(cards: tuple[Card, ...]) -> str:
    return "a card" if cards == (UNSEEN,) else f"the {ranks(cards)}"


def check_turns(audit: Audit) -> None:
    """Seats that were dealt to without a turn, and `play`s that do not fit the hands."""
    round_ = audit.round
    past_blackjack = []
    for note in round_.notes:
        if note.departure is Departure.WRONG_PARTS and hands_changed(round_, note.seat):
            audit.spoil(note.seat, every_hand=True)
        elif note.departure is Departure.NOT_REACHED and dealt_out_of_turn(round_, note.seat):
            audit.spoil(note.seat)
            if peek_ends_round(round_):
                past_blackjack.append(note.seat)
            else:
                audit.findings.append(_card_on_paid_natural(round_, round_.hands[note.seat][0]))
        elif note.departure in (Departure.WRONG_PARTS, Departure.NOT_REACHED):
            audit.unexplained.append(note)
    if past_blackjack:
        audit.findings.append(_missed_peek(round_, past_blackjack))


def peek_ends_round(round_: Round) -> bool:
    return is_blackjack(round_.dealer) and round_.peeks


def _card_on_paid_natural(round_: Round, hand: Hand) -> Finding:
    request = next(each for part in round_.scenario.seat(hand.seat).play for each in part if each.cards)
    due = Refuse(hand, request, Rule.NATURAL_CLOSED)
    kind = FindingKind.SIGNAL if request.spoken or request.signal in STAND_SIGNALS else FindingKind.REQUEST
    return _finding(kind, round_, Note(Departure.CARRIED_OUT, hand.wager, due, request))


def _missed_peek(round_: Round, seats: list[int]) -> Finding:
    peek = Peek(round_.dealer[:1])
    answer = Answer(Action.CARD, Wager(seats[0], 1))
    finding = diagnosed(FindingKind.PROCEDURE, round_, peek, answer, Evidence(seats[0], "play"))
    did = f"dealt to {'seats' if len(seats) > 1 else 'seat'} {', '.join(map(str, seats))} while holding blackjack"
    return finding.reworded(did, f"A peek under the {round_.dealer[0].rank} would have ended the round.")
