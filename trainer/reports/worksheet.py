"""A pack as a drill on paper. Nothing moves there, so signals and settling are asked apart."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from trainer.formats.packs.reader import Pack, PackRound
from trainer.game.cards import DECK, Card
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import Do, Settlement, Stand, Step, TurnStep
from trainer.game.view import HandView, TableView
from trainer.game.wagers import insurance_at
from trainer.grading.answers import Action, right_answer
from trainer.grading.referee import Referee
from trainer.practice.items import QuestionItem, suited
from trainer.practice.plans import question_item

_TELLING = (Do.REFUSE, Do.SURRENDER, Do.SPLIT, Do.DOUBLE, Do.HIT, Do.STAND)
_SETTLING = (Skill.DRAWS, Skill.PAYOUTS, Skill.INSURANCE)
_LEAST_IN_SHOE = 3


class RequestToAnswer(NamedTuple):
    """One request, and what to do about it."""

    number: int
    round: Round
    step: Step
    table: TableView

    @property
    def action(self) -> Action:
        return right_answer(self.step).action


class SeatToSettle(NamedTuple):
    """A seat once its player has finished."""

    number: int
    hands: list[tuple[HandView, Settlement]]  # each with the step that settles it
    asks_even_money: bool
    insurance: Money  # as put up, before any is cut back
    insurance_stands: Money
    insurance_settled: Step | None


class RoundToSettle(NamedTuple):
    """A round from the moment that the players have finished."""

    number: int
    title: str
    round: Round
    skills: tuple[Skill, ...]
    dealt: tuple[Card, ...]  # the dealer's cards that are shown as such
    shoe: tuple[Card, ...]  # the next cards, of which the student says how many are drawn
    places: list[SeatToSettle]


class Worksheet(NamedTuple):
    title: str
    intro: str
    calls: list[RequestToAnswer]
    rounds: list[RoundToSettle]
    questions: list[tuple[int, QuestionItem]]
    houses: list[House]


def worksheet(pack: Pack) -> Worksheet:
    """The same pack always gives the same sheet."""
    rng = random.Random(pack.key.encode(errors="replace"))  # it may be a file's name, which need not be text
    entries = [entry._replace(round=suited(entry.round)) for entry in pack.entries]
    calls = [
        RequestToAnswer(number, entry.round, entry.round.steps[index], Referee(entry.round, only=index).view())
        for number, (entry, index) in enumerate(_asked(entries), 1)
    ]
    entries = [each for each in entries if _settling_skills(each)]
    # Every round shows as many cards in the shoe, or their number would give the answer away.
    shoe = max([_LEAST_IN_SHOE, *(len(each.round.dealer) - _dealt(each.round.house) + 1 for each in entries)])
    rounds = [_settling(number, entry, shoe, rng) for number, entry in enumerate(entries, len(calls) + 1)]
    questions = [question_item(question, rng) for question in pack.questions]
    numbered = list(enumerate(questions, len(calls) + len(rounds) + 1))
    houses = dict.fromkeys(each.round.house for each in chain[RequestToAnswer | RoundToSettle](calls, rounds))
    return Worksheet(pack.title, pack.intro, calls=calls, rounds=rounds, questions=numbered, houses=list(houses))


def _asked(entries: list[PackRound]) -> Iterator[tuple[PackRound, int]]:
    """Most rounds have a plain stand, and a page of those teaches nothing."""
    times: Counter[object] = Counter()
    for entry in entries:
        for index in _requests(entry):
            step = entry.round.steps[index]
            same = step.do, step.rule, isinstance(step, TurnStep) and step.request.signal
            times[same] += 1
            if step.do is not Do.STAND or times[same] <= 2 or not _settling_skills(entry):
                yield entry, index


def _requests(entry: PackRound) -> list[int]:
    """Where a round is about signals alone, one step of each kind; otherwise only the most telling."""
    first: dict[Do, int] = {}
    for index, step in enumerate(entry.round.steps if Skill.SIGNALS in entry.skills else ()):
        if isinstance(step, TurnStep) and not (isinstance(step, Stand) and step.closed):
            first.setdefault(step.do, index)
    if not _settling_skills(entry):
        return sorted(first.values())
    return [first[do] for do in _TELLING if do in first][:1]


def _settling_skills(entry: PackRound) -> tuple[Skill, ...]:
    """Paper cannot test the order of steps, so a round about that alone is simply settled."""
    skills = tuple(skill for skill in _SETTLING if skill in entry.skills)
    if skills == (Skill.INSURANCE,) and not any(seat.insurance for seat in entry.round.scenario.seats):
        skills = ()
    return skills or (() if Skill.SIGNALS in entry.skills else _SETTLING)


def _dealt(house: House) -> int:
    return 1 if house.hole_card == "none" else 2


def _settling(number: int, entry: PackRound, in_shoe: int, rng: random.Random) -> RoundToSettle:
    round_, skills = entry.round, _settling_skills(entry)
    dealt = _dealt(round_.house) if Skill.DRAWS in skills else len(round_.dealer)
    used = set(round_.scenario.all_cards())
    spare = [card for card in rng.sample(DECK, len(DECK)) if card not in used]
    coming = chain(round_.dealer[dealt:], spare, repeat(DECK[0]))
    shoe = tuple(next(coming) for _ in range(in_shoe)) if Skill.DRAWS in skills else ()
    return RoundToSettle(
        number, entry.title, round_, skills=skills, dealt=round_.dealer[:dealt], shoe=shoe, places=list(_places(round_))
    )


def _places(round_: Round) -> Iterator[SeatToSettle]:
    settled = {step.spot: step for step in round_.steps if isinstance(step, Settlement)}
    table = Referee(round_, skills=()).view()
    for seat, view in zip(round_.scenario.seats, table.seats, strict=True):
        asked = seat.insurance
        even_money = bool(asked and asked.even_money)
        put_up = asked.put_up(round_.house, seat.bet) if asked else 0
        insurance = settled.get(insurance_at(seat.number))
        hands = [(hand, settled[hand.wager]) for hand in view.hands]
        yield SeatToSettle(
            seat.number,
            hands,
            asks_even_money=even_money,
            insurance=put_up,
            insurance_stands=round_.insurance.get(seat.number, 0),
            insurance_settled=insurance,
        )


def needs_working(step: Step) -> bool:
    """Whether its amount takes more than reading the chips."""
    return step.rule in (Rule.NATURAL_PAYS, Rule.INSURANCE_PAYS, Rule.SURRENDER, Rule.EVEN_MONEY)
