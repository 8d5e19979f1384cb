"""The floor's work on paper: what comes before the deal, and moments that may need a call."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from trainer.formats.packs.reader import PackRound
from trainer.game.floor import CallId
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.skills import Skill
from trainer.game.steps import Call, Deal, Double, Exchange, Hit, LimitBet, RefuseBet, Split, Step, TurnStep, skill_of
from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.game.wagers import Wager
from trainer.grading.referee import Referee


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


def openings(entries: list[PackRound], numbers: Iterator[int]) -> list[OpeningToCase]:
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


def moments(entries: list[PackRound], numbers: Iterator[int]) -> list[MomentToCall]:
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
    return sorted(free, key=lambda n: (not isinstance(steps[n], Double | Split), not isinstance(steps[n], Hit)))


def _picture(round_: Round, index: int) -> TableView:
    """An exchange is shown by itself, since the bets may need a call of their own."""
    table, step = Referee(round_, only=index).view(), round_.steps[index]
    if isinstance(step, Call) and step.call is CallId.CHECKS_PLAY:
        return replace(table, marker=None)
    if not step.spot.is_exchange or (seat := table.seat(step.spot.seat)) is None:
        return table
    alone = tuple(each for each in seat.exchanges if each.wager == step.spot)
    return replace(table, seats=(replace(seat, hands=(), wagers=(), exchanges=alone),), marker=step.spot)
