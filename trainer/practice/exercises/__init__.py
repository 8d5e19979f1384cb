"""Items in play: each kind says what it shows and wants, and marks the replies."""

from typing import assert_never

from trainer.grading.referee import Referee
from trainer.practice import items
from trainer.practice.exercises import round_parts
from trainer.practice.exercises.base import Exercise, Wants
from trainer.practice.exercises.converting import Converting
from trainer.practice.exercises.dealing import Dealing
from trainer.practice.exercises.questions import AddingUp, Answering, LimitingInsurance, ReadingStack
from trainer.practice.exercises.watching import Watching

__all__ = ["Exercise", "Wants", "start"]


def start(item: items.Item, *, exam: bool = False) -> Exercise:
    match item:
        case items.LimitsItem():
            return round_parts.CheckingLimits(item)
        case items.RoundItem():
            return Dealing(item, Referee(item.round, item.skills, picks_start=exam))
        case items.StepItem():
            return round_parts.OneStep(item)
        case items.PayoutItem():
            return round_parts.Paying(item)
        case items.SideBetItem():
            return round_parts.SettlingSideBet(item)
        case items.TotalItem():
            return AddingUp(item)
        case items.StackItem():
            return ReadingStack(item)
        case items.MostInsuranceItem():
            return LimitingInsurance(item)
        case items.ExchangeItem():
            return round_parts.Exchanging(item)
        case items.ConversionItem():
            return Converting(item)
        case items.CallItem():
            return round_parts.Calling(item)
        case items.IncidentItem():
            return round_parts.SpottingIncidents(item)
        case items.WatchItem():
            return Watching(item)
        case items.QuestionItem() | items.AmountQuestionItem():
            return Answering(item)
        case _:
            assert_never(item)
