"""Items in play: each kind says what it shows and wants, and marks the replies."""

from collections.abc import Callable
from typing import Any

from trainer.grading.referee import Referee
from trainer.practice import items
from trainer.practice.exercises import round_parts
from trainer.practice.exercises.base import Exercise, Wants
from trainer.practice.exercises.dealing import Dealing, Watching
from trainer.practice.exercises.questions import AddingUp, Answering, LimitingInsurance, ReadingStack
from trainer.practice.exercises.side_bets import SettlingSideBet

__all__ = ["Exercise", "Wants", "start"]

_EXERCISES: dict[type[items.Item], Callable[[Any], Exercise]] = {
    items.LimitsItem: round_parts.CheckingLimits,
    items.StepItem: round_parts.OneStep,
    items.PayoutItem: round_parts.Paying,
    items.WholeStepItem: round_parts.WholeStep,
    items.SideBetItem: SettlingSideBet,
    items.ExchangeItem: round_parts.Exchanging,
    items.CallItem: round_parts.Calling,
    items.IncidentItem: round_parts.SpottingIncidents,
    items.TotalItem: AddingUp,
    items.StackItem: ReadingStack,
    items.MostInsuranceItem: LimitingInsurance,
    items.QuestionItem: Answering,
    items.AmountQuestionItem: Answering,
    items.ConversionItem: round_parts.Converting,
    items.WatchItem: Watching,
}


def start(item: items.Item, *, exam: bool = False) -> Exercise:
    if type(item) is items.RoundItem:
        return Dealing(item, Referee(item.round, item.skills, picks_start=exam))
    return _EXERCISES[type(item)](item)
