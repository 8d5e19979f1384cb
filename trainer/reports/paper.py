"""A pack as a drill on paper. Nothing moves there, so bets, signals, calls and settling are asked apart."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, count, cycle, groupby, repeat
from typing import NamedTuple

from trainer.formats.packs.reader import Pack, PackRound
from trainer.game.basis import Basis, OfDealer
from trainer.game.bonuses import is_near_a_bonus
from trainer.game.cards import Card
from trainer.game.floor import CallId
from trainer.game.hands import lammers_on
from trainer.game.house import House
from trainer.game.money import EVEN, Money
from trainer.game.rounds import Round
from trainer.game.skills import Skill
from trainer.game.steps import (
    Call,
    Deal,
    Double,
    Exchange,
    Hit,
    LimitBet,
    Pay,
    RefuseBet,
    Settlement,
    Split,
    Stand,
    Step,
    StepName,
    Surrender,
    TurnStep,
    skill_of,
)
from trainer.game.value import replace
from trainer.game.view import HandView, TableView
from trainer.game.wagers import Wager, insurance_at
from trainer.grading.answers import Action, right_answer
from trainer.grading.referee import Referee
from trainer.practice.items import Question, suited
from trainer.practice.plans import asked_item
from trainer.text.felt import Sign, bonus_signs, signs

_TELLING = (StepName.REFUSE, StepName.SURRENDER, StepName.SPLIT, StepName.DOUBLE, StepName.HIT, StepName.STAND)
_SETTLING = (Skill.DRAWS, Skill.PAYOUTS, Skill.INSURANCE, Skill.SIDE_BETS)
_ASKED_APART = (Skill.SIGNALS, Skill.LIMITS, Skill.CALLS, Skill.INCIDENTS, Skill.CHIPS)
_LEAST_IN_SHOE = 3


class BetToCase(NamedTuple):
    wager: Wager
    put_out: Money
    step: LimitBet | RefuseBet | None  # None where it stands


class OpeningToCase(NamedTuple):
    """A round before its first card."""

    number: int
    round: Round
    table: TableView
    exchanges: list[Exchange]
    bets: list[BetToCase]


class MomentToCall(NamedTuple):
    number: int
    round: Round
    table: TableView
    calls: list[Call]  # none, where nothing needs calling


def _openings(entries: list[PackRound], numbers: Iterator[int]) -> list[OpeningToCase]:
    found: list[OpeningToCase] = []
    for entry in entries:
        round_, steps = entry.round, entry.round.steps
        exchanges = [step for step in steps if isinstance(step, Exchange) and Skill.CHIPS in entry.skills]
        wrong = {step.spot: step for step in steps if isinstance(step, LimitBet | RefuseBet)}
        opens = any(isinstance(step, Deal) for step in steps)
        # Where a pack is about everything, a page of bets that all stand would teach nothing.
        cased = opens and Skill.LIMITS in entry.skills and (wrong or Skill.PAYOUTS not in entry.skills)
        if exchanges or cased:
            table = Referee(round_, only=0).view()
            bets = [BetToCase(wager, amount, wrong.get(wager)) for wager, amount in _bets(table) if cased]
            found.append(OpeningToCase(next(numbers), round_, table, exchanges=exchanges, bets=bets))
    return found


def _bets(table: TableView) -> Iterator[tuple[Wager, Money]]:
    for seat in table.seats:
        yield from ((hand.wager, hand.bet) for hand in seat.hands)
        yield from ((each.wager, each.amount) for each in seat.wagers if each.wager.is_side_bet)


def _moments(entries: list[PackRound], numbers: Iterator[int]) -> list[MomentToCall]:
    """Each call and incident, and among them ordinary moments, or "No call" would never be right."""
    found: list[MomentToCall] = []
    for entry in entries:
        round_, due = entry.round, list(_calls(entry))
        watched = Skill.CALLS in entry.skills or Skill.INCIDENTS in entry.skills
        too_few = 2 * sum(not each.calls for each in found) < len(found)
        if not due and watched and (too_few or Skill.PAYOUTS not in entry.skills):
            due = [(index, []) for index in _ordinary(round_)[:1]]
        found += [MomentToCall(next(numbers), round_, _picture(round_, index), calls) for index, calls in due]
    return found


def _calls(entry: PackRound) -> Iterator[tuple[int, list[Call]]]:
    """Calls that are made together, with the index of the first. An incident stands alone."""

    def together(numbered: tuple[int, Step]) -> object:
        step = numbered[1]
        return isinstance(step, Call) and skill_of(step) in entry.skills and (step.incident, step.spot)

    for key, group in groupby(enumerate(entry.round.steps), together):
        if key:
            run = list(group)
            yield run[0][0], [step for _, step in run if isinstance(step, Call)]


def _ordinary(round_: Round) -> list[int]:
    """Steps with no call before them, and first those that look most like one."""
    steps = round_.steps
    free = [n for n, step in enumerate(steps) if isinstance(step, TurnStep) and not isinstance(steps[n - 1], Call)]
    free.sort(key=lambda n: (not isinstance(steps[n], Double | Split), not isinstance(steps[n], Hit)))
    big = dict(round_.house.calls).get(CallId.BIG_PAYOUT, 0)
    paid = ((n, step.amount) for n, step in enumerate(steps) if isinstance(step, Pay) and step.spot.is_hand)
    return [n for n, amount in paid if big <= 2 * amount < 2 * big] + free


def _picture(round_: Round, index: int) -> TableView:
    """An exchange is shown by itself, since the bets may need a call of their own."""
    table, step = Referee(round_, only=index).view(), round_.steps[index]
    if isinstance(step, Call) and step.call is CallId.CHECKS_PLAY:
        return replace(table, marker=None)
    if not step.spot.is_exchange or (seat := table.seat(step.spot.seat)) is None:
        return table
    alone = tuple(each for each in seat.exchanges if each.wager == step.spot)
    return replace(table, seats=(replace(seat, hands=(), wagers=(), exchanges=alone),), marker=step.spot)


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
    others: list[Settlement]  # of its toke and side bets, as far as they are asked


class RoundToSettle(NamedTuple):
    """A round from the moment that the players have finished."""

    number: int
    title: str
    round: Round
    skills: tuple[Skill, ...]
    dealt: tuple[Card, ...]  # the dealer's cards that are shown as such
    shoe: tuple[Card, ...]  # the next cards, of which the student says how many are drawn
    places: list[SeatToSettle]
    table: TableView  # for the chips as they lie


class Worksheet(NamedTuple):
    pack: Pack
    openings: list[OpeningToCase]
    calls: list[RequestToAnswer]
    moments: list[MomentToCall]
    rounds: list[RoundToSettle]
    questions: list[tuple[int, Question]]
    houses: list[House]  # of everything that is pictured

    def signs_at(self, house: House) -> list[Sign]:
        """Those that some answer under this house rests on. The bonus table is there whether or not a hand has one."""
        places = (place for each in self.rounds if each.round.house == house for place in each.places)
        asked = {step.spot.kind for place in places for step in place.others}
        of_payouts = not {CallId.SIDE_BET_WIN, CallId.BIG_PAYOUT}.isdisjoint(house.call_list)
        paid_out = of_payouts and any(each.round.house == house for each in self.moments)
        pictured = [each for each in _shown_rounds(self.questions) if each.house == house]
        asked |= {bet for each in pictured for seat in each.scenario.seats for bet, _ in seat.side_bets}
        limits, *tables, calls = signs(house)
        shown = [limits] if pictured or any(each.round.house == house for each in self.openings) else []
        shown += [sign for sign, table in zip(tables, house.side_bets, strict=False) if table.bet in asked or paid_out]
        shown += bonus_signs(house)
        return [*shown, calls] if any(each.round.house == house for each in self.moments) else shown


def _shown_rounds(questions: list[tuple[int, Question]]) -> list[Round]:
    return [item.shown.round for _, item in questions if item.shown]


def worksheet(pack: Pack, chosen: Mapping[str, int] | None = None) -> Worksheet:
    """The same pack always gives the same sheet. `chosen` has the one request to ask about, by its round's key."""
    rng = random.Random(pack.key.encode(errors="replace"))  # it may be a file's name, which need not be text
    entries = [replace(entry, round=suited(entry.round)) for entry in pack.entries]
    apart, free = _with_free_requests_apart(entries)
    numbers = count(1)
    before = _openings(entries, numbers)
    calls = [
        RequestToAnswer(next(numbers), entry.round, entry.round.steps[index], Referee(entry.round, only=index).view())
        for entry, index in _asked(apart, {**free, **(chosen or {})})
    ]
    to_call = _moments(entries, numbers)
    entries = [each for each in apart if _settling_skills(each)]
    # Every round shows as many cards in the shoe, or their number would give the answer away.
    shoe = max([_LEAST_IN_SHOE, *(len(each.round.dealer) - _dealt(each.round.house) + 1 for each in entries)])
    rounds = [_settling(next(numbers), entry, shoe, rng) for entry in entries]
    questions = [(next(numbers), asked_item(question, rng)) for question in pack.questions]
    houses = dict.fromkeys(each.round.house for section in (before, calls, to_call, rounds) for each in section)
    houses |= dict.fromkeys(each.house for each in _shown_rounds(questions))
    return Worksheet(pack, before, calls, to_call, rounds, questions, houses=list(houses))


def _with_free_requests_apart(dealt: list[PackRound]) -> tuple[list[PackRound], dict[str, int]]:
    """A round's lammers would give away the answer to its free request, so such a round is only settled or only asked
    about. With the rounds comes the request to ask, by its round's key."""
    entries, chosen, asks = [], {}, cycle((False, True))
    for entry in dealt:
        free = [n for n, step in enumerate(entry.round.steps) if isinstance(step, TurnStep) and step.request.free]
        left_out: tuple[Skill, ...] = ()
        if free and Skill.SIGNALS in entry.skills and _settling_skills(entry):
            lammers = lammers_on(entry.round.all_hands)  # those with one take turns, or every answer would be Refuse
            left_out = _SETTLING if lammers == 0 or (lammers == 1 and next(asks)) else (Skill.SIGNALS,)
        if left_out == _SETTLING:
            chosen[entry.key] = free[0]
        entries.append(replace(entry, skills=tuple(skill for skill in entry.skills if skill not in left_out)))
    return entries, chosen


def _asked(entries: list[PackRound], chosen: Mapping[str, int]) -> Iterator[tuple[PackRound, int]]:
    """Most rounds have a plain stand, and a page of those teaches nothing."""
    times: Counter[object] = Counter()
    for entry in entries:
        for index in [chosen[entry.key]] if entry.key in chosen else _requests(entry):
            step = entry.round.steps[index]
            same = step.do, step.rule, isinstance(step, TurnStep) and step.request.signal
            times[same] += 1
            if step.do is not StepName.STAND or times[same] <= 2 or not _settling_skills(entry):
                yield entry, index


def _requests(entry: PackRound) -> list[int]:
    """Where a round is about signals alone, one step of each kind; otherwise only the most telling."""
    first: dict[tuple[StepName, bool], int] = {}
    for index, step in enumerate(entry.round.steps if Skill.SIGNALS in entry.skills else ()):
        if isinstance(step, TurnStep) and not (isinstance(step, Stand) and step.closed):
            first.setdefault((step.do, step.request.free), index)
    if not _settling_skills(entry):
        return sorted(first.values())
    return [first[do, free] for do in _TELLING for free in (True, False) if (do, free) in first][:1]


def _settling_skills(entry: PackRound) -> tuple[Skill, ...]:
    """Paper cannot test the order of steps, so a round about that alone is simply settled."""
    skills = tuple(skill for skill in _SETTLING if skill in entry.skills)
    if not any(step.spot.is_side_bet for step in entry.round.steps):
        skills = tuple(skill for skill in skills if skill is not Skill.SIDE_BETS)
    if skills == (Skill.INSURANCE,) and not any(seat.insurance for seat in entry.round.scenario.seats):
        skills = ()
    apart = any(skill_of(step) in entry.skills and skill_of(step) in _ASKED_APART for step in entry.round.steps)
    watched = {Skill.SIGNALS, Skill.CALLS, Skill.INCIDENTS}.intersection(entry.skills)
    return skills or (() if apart or watched else _SETTLING)


def _dealt(house: House) -> int:
    return 1 if house.hole_card == "none" else 2


def _settling(number: int, entry: PackRound, in_shoe: int, rng: random.Random) -> RoundToSettle:
    round_, skills = entry.round, _settling_skills(entry)
    dealt = _dealt(round_.house) if Skill.DRAWS in skills else len(round_.dealer)
    used = set(round_.scenario.all_cards())
    deck = round_.house.one_deck
    spare = [card for card in rng.sample(deck, len(deck)) if card not in used]
    coming = chain(round_.dealer[dealt:], spare, repeat(deck[0]))
    shoe = tuple(next(coming) for _ in range(in_shoe)) if Skill.DRAWS in skills else ()
    table = Referee(round_, skills=()).view()
    places = list(_places(round_, table, skills))
    return RoundToSettle(number, entry.title, round_, skills, round_.dealer[:dealt], shoe, places=places, table=table)


def _places(round_: Round, table: TableView, skills: tuple[Skill, ...]) -> Iterator[SeatToSettle]:
    settled = {step.spot: step for step in round_.steps if isinstance(step, Settlement)}
    beside = [step for spot, step in settled.items() if spot.is_toke or spot.is_side_bet]
    for seat, view in zip(round_.scenario.seats, table.seats, strict=True):
        asked = seat.insurance
        yield SeatToSettle(
            seat.number,
            hands=[(hand, settled[hand.wager]) for hand in view.hands],
            asks_even_money=bool(asked and asked.even_money),
            insurance=asked.put_up(round_.house, seat.bet) if asked else 0,
            insurance_stands=round_.insurance.get(seat.number, 0),
            insurance_settled=settled.get(insurance_at(seat.number)),
            others=[step for step in beside if step.spot.seat == seat.number and skill_of(step) in skills],
        )


def needs_working(house: House, step: Settlement) -> bool:
    """Whether its amount takes more than reading the chips, or it may be taken for a hand that has a bonus."""
    if step.spot.is_hand and (step.hand.lammers or step.basis is Basis.DEALER_22):
        return True
    if step.spot.is_hand and house.bonuses and isinstance(step, Pay) and is_near_a_bonus(step.hand):
        return True
    if isinstance(step, Pay) and (step.odds != EVEN or step.basis.of_dealer is not OfDealer.CARDS):
        return True
    return isinstance(step, Surrender) or step.spot.is_side_bet or step.spot.is_toke
