"""A pack's answer key, as text for an instructor and as JSON."""

from collections.abc import Iterator
from typing import Any

from trainer.formats.packs.moments import moment_at
from trainer.formats.packs.notation import write_cards
from trainer.formats.packs.reader import Pack, PackQuestion, PackRound
from trainer.game.cards import Card, total
from trainer.game.house import House
from trainer.game.money import Money, decimal
from trainer.game.rounds import Round
from trainer.game.scenario import Seat
from trainer.game.steps import Call, Double, LimitInsurance, Pay, SeatStep, Split, Step, amount_of
from trainer.game.wagers import Wager
from trainer.text.cards import dealer_in_words, hand_in_words
from trainer.text.instructions import hand_name, instruction
from trainer.text.side_bets import bet_name
from trainer.text.working import working


def _step_json(step: Step) -> dict[str, Any]:
    written: dict[str, Any] = {"do": step.do}
    if isinstance(spot := step.spot, Wager):
        written["seat"] = spot.seat
        if spot.is_hand and isinstance(step, SeatStep):
            written["hand"] = spot.hand
        elif not (spot.is_hand or spot.is_exchange or isinstance(step, LimitInsurance)):
            written["wager"] = spot.kind
    if isinstance(step, Call):
        written["call"] = step.call
        written |= {"incident": step.incident.what} if step.incident else {}
    if (amount := amount_of(step)) is not None:
        written["amount"] = decimal(amount)
    if isinstance(step, Double):
        written["face"] = step.face
    if isinstance(step, (Double, Split)) and step.request.free:
        written["free"] = True
    elif isinstance(step, Pay) and step.bonus:
        written["bonus"] = step.bonus.name
    written["rule"] = step.rule
    return written


def _entry_json(entry: PackRound) -> dict[str, Any]:
    round_ = entry.round
    written = {
        "title": entry.title,
        "id": entry.key,
        "house": round_.house.name,
        "net": {str(seat): decimal(gain) for seat, gain in round_.net().items()},
        "steps": [_step_json(step) for step in round_.steps],
        "dealer": {"cards": write_cards(round_.dealer), "total": total(round_.dealer)},
        "hands": [
            {"seat": hand.seat, "hand": hand.number, "cards": write_cards(hand.cards), "total": hand.total}
            for hand in round_.all_hands
        ],
    }
    return written | {"notice": entry.notice} if entry.notice else written


def _question_json(question: PackQuestion) -> dict[str, Any]:
    written: dict[str, Any] = {"ask": question.ask, "answer": question.answer}
    if round_ := question.round:
        shown = _entry_json(PackRound("", "", round_))
        written["round"] = {key: shown[key] for key in ("house", "dealer", "hands")}
        written["at"] = moment_at(round_, question.at).at
    return written


def key_json(packs: list[Pack]) -> dict[str, Any]:
    return {
        "scenarios": [_entry_json(entry) for pack in packs for entry in pack.entries],
        "questions": [_question_json(each) for pack in packs for each in pack.questions],
    }


def _final(cards: tuple[Card, ...], *, split: bool) -> str:
    return f"{write_cards(cards)} ({hand_in_words(cards, split=split)})"


def _wagers(house: House, seat: Seat) -> str:
    stakes = [("bet", seat.bet), *((bet_name(house.pay_table(bet)), amount) for bet, amount in seat.side_bets)]
    return ", ".join(f"{name} {house.money(amount)}" for name, amount in [*stakes, ("toke", seat.toke)] if amount)


def seat_result(house: House, gain: Money) -> str:
    return "breaks even" if gain == 0 else f"{'wins' if gain > 0 else 'loses'} {house.money(abs(gain))}"


def _hand_lines(round_: Round) -> Iterator[str]:
    house = round_.house
    yield f"Dealer: {write_cards(round_.dealer)} ({dealer_in_words(round_.house, round_.dealer)})"
    for seat, gain in round_.net().items():
        hands = round_.hands[seat]
        result = seat_result(house, gain)
        finals = " / ".join(_final(hand.cards, split=hand.split) for hand in hands)
        yield f"{hand_name(seat).capitalize()}, {_wagers(house, round_.scenario.seat(seat))}: {finals}, {result}"


def _entry_lines(entry: PackRound) -> Iterator[str]:
    round_ = entry.round
    if entry.notice:
        yield entry.notice
    yield from _hand_lines(round_)
    for number, step in enumerate(round_.steps, 1):
        yield f"{number:>3}. {instruction(round_.house, step)} [{step.rule}]"
        if isinstance(step, Pay) and (step.spot.is_side_bet or step.bonus or step.plays_for != step.stake):
            yield f"     {working(round_, step)}"


def key_lines(pack: Pack) -> Iterator[str]:
    yield pack.title
    yield "=" * min(len(pack.title), 79)
    for number, entry in enumerate(pack.entries, 1):
        yield ""
        yield f"{number}. {entry.title} ({entry.round.house.name})"
        yield from (f"   {line}" for line in _entry_lines(entry))
    for number, question in enumerate(pack.questions, 1):
        yield ""
        yield f"Q{number}. {question.ask}"
        if round_ := question.round:
            yield f"   It shows this round ({round_.house.name}). {moment_at(round_, question.at).words}"
            yield from (f"     {line}" for line in _hand_lines(round_))
        yield f"   {question.answer}"
