"""A pack's answer key, as text for an instructor and as JSON."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from trainer.formats.packs import Entry, Pack
from trainer.rules.cards import Card, hand_in_words, total
from trainer.rules.money import decimal
from trainer.rules.steps import Do, Step
from trainer.rules.wording import hand_name, instruction


def step_json(step: Step) -> dict[str, Any]:
    written: dict[str, Any] = {"do": step.do}
    if step.seat:
        written["seat"] = step.seat
        if step.hand:
            written["hand"] = step.hand.number
        elif step.do is not Do.LIMIT_INSURANCE:
            written["wager"] = "insurance"
    if step.amount is not None:
        written["amount"] = decimal(step.amount)
    if step.face:
        written["face"] = step.face
    written["rule"] = step.rule
    return written


def _entry_json(entry: Entry, seen: dict[object, dict[str, Any]]) -> dict[str, Any]:
    """`seen` shares equal steps between entries: a large pack repeats a few thousand of them."""
    round_ = entry.round
    steps = []
    for step in round_.steps:
        same = step.do, step.rule, step.seat, step.hand and step.hand.number, step.amount, step.face
        steps.append(seen.get(same) or seen.setdefault(same, step_json(step)))
    written = {
        "title": entry.title,
        "id": entry.key,
        "house": round_.house.name,
        "net": {str(seat): decimal(gain) for seat, gain in round_.net().items()},
        "steps": steps,
        "dealer": {"cards": _cards(round_.dealer), "total": total(round_.dealer)},
        "hands": [
            {"seat": hand.seat, "hand": hand.number, "cards": _cards(hand.cards), "total": hand.total}
            for hands in round_.hands.values()
            for hand in hands
        ],
    }
    return written | {"notice": entry.notice} if entry.notice else written


def key_json(packs: list[Pack]) -> dict[str, Any]:
    seen: dict[object, dict[str, Any]] = {}
    return {
        "scenarios": [_entry_json(entry, seen) for pack in packs for entry in pack.entries],
        "questions": [{"ask": each.ask, "answer": each.answer} for pack in packs for each in pack.questions],
    }


@lru_cache(maxsize=8192)
def _cards(cards: tuple[Card, ...]) -> str:
    return " ".join([rank + suit for rank, suit, _ in cards])


def _final(cards: tuple[Card, ...], *, split: bool = False) -> str:
    return f"{_cards(cards)} ({hand_in_words(cards, split=split)})"


def entry_lines(entry: Entry) -> Iterator[str]:
    round_ = entry.round
    house = round_.house
    if entry.notice:
        yield entry.notice
    yield f"Dealer: {_final(round_.dealer)}"
    for seat, gain in round_.net().items():
        hands = round_.hands[seat]
        result = "breaks even" if gain == 0 else f"{'wins' if gain > 0 else 'loses'} {house.money(abs(gain))}"
        finals = " / ".join(_final(hand.cards, split=hand.split) for hand in hands)
        yield f"{hand_name(seat).capitalize()}, bet {house.money(hands[0].bet)}: {finals}, {result}"
    for number, step in enumerate(round_.steps, 1):
        yield f"{number:>3}. {instruction(round_, step)} [{step.rule}]"


def key_lines(pack: Pack) -> Iterator[str]:
    yield pack.title
    yield "=" * min(len(pack.title), 79)
    for number, entry in enumerate(pack.entries, 1):
        yield ""
        yield f"{number}. {entry.title} ({entry.round.house.name})"
        yield from (f"   {line}" for line in entry_lines(entry))
    for number, question in enumerate(pack.questions, 1):
        yield ""
        yield f"Q{number}. {question.ask}"
        yield f"   {question.answer}"
