"""An item is one thing to practise: a round, a single step of one, or a question. Each kind has its own type."""

from functools import lru_cache
from typing import ClassVar, assert_never

from trainer.formats.packs.moments import referee_at, seat_named, step_at
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.rounds import Round
from trainer.game.scenario import Scenario, with_suits
from trainer.game.skills import TABLE_SKILLS, Skill
from trainer.game.steps import skill_of
from trainer.game.value import Value, replace
from trainer.game.view import TableView
from trainer.game.wagers import Wager
from trainer.grading.answers import Answer

Reply = Answer | int  # a step at the table, the index of an option, or a typed figure
SHIFT_KEY = "shift-"  # how the keys of a shift's rounds begin. They are saved, whatever the session was called


class _Named(Value, kw_only=True):
    kind: ClassVar[str]  # what it is saved as
    key: str = ""  # unique within its plan, and stable between runs
    title: str = ""

    @property
    def heading(self) -> str:
        """What it is known by in a list."""
        return self.title


class RoundItem(_Named, kw_only=True):
    kind = "round"
    round: Round
    skills: tuple[Skill, ...] = TABLE_SKILLS
    strict: bool = False  # a slip counts as a fault
    note: str = ""  # shown afterwards
    notice: str = ""  # shown meanwhile


class _AtStep(_Named, kw_only=True):
    round: Round
    step: int


class StepItem(_AtStep):
    """One step, without its amount."""

    kind = "step"


class PayoutItem(_AtStep):
    """One payment's amount."""

    kind = "payout"


class WholeStepItem(_AtStep):
    """One step, with its amount if it has one."""

    kind = "whole-step"


class SideBetItem(_AtStep):
    """The first seat's side bet, as it lies when this step is due. If the step is about something else, it waits."""

    kind = "side-bet"


class TotalItem(_Named, kw_only=True):
    """The total of the round's first hand."""

    kind = "total"
    round: Round


class StackItem(_Named, kw_only=True):
    """The value of the round's first bet."""

    kind = "stack"
    round: Round


class MostInsuranceItem(_Named, kw_only=True):
    """The most insurance that the round's first bet may take."""

    kind = "most-insurance"
    round: Round


class ExchangeItem(_AtStep):
    """The chips for one buy-in, change or colour-up."""

    kind = "exchange"


class ConversionItem(_AtStep):
    """One payment, to be made in larger chips than the bet's."""

    kind = "conversion"


class LimitsItem(RoundItem, kw_only=True):
    """A round, as far as the deal."""

    kind = "limits"
    skills: tuple[Skill, ...] = (Skill.LIMITS,)


class CallItem(_AtStep):
    """One step, with whatever the house calls before it."""

    kind = "call"


class IncidentItem(_AtStep):
    """One moment of a round: its incident, or an ordinary step."""

    kind = "incident"


class WatchItem(_Named, kw_only=True):
    """The program deals, and may go wrong."""

    kind = "watch"
    round: Round
    step: int | None = None  # at which it goes wrong
    wrong: Answer | None = None  # what it does there
    options: tuple[str, ...] = ()  # names for that mistake
    right: int = 0  # the index of the true one


class ShownRound(Value):
    """The table that a question is about. It is looked at, and never dealt."""

    round: Round
    step: int | None  # that is due. None once the round is over
    seat: int  # that the question is about, or 0

    @classmethod
    def at(cls, round_: Round, moment: str, ask: str) -> "ShownRound":
        """Raises `BadValue`."""
        return cls(suited(round_), step_at(round_, moment), seat_named(moment) or seat_named(ask))

    def spots(self) -> list[Wager]:
        return referee_at(self.round, self.step).table.spots()

    def table(self) -> TableView:
        """The marker enlarges what the question is about. Left where the next step is due, it could be the answer."""
        referee = referee_at(self.round, self.step)
        table, spots = referee.view(), referee.table.spots()
        if table.gesture or table.sight or (table.marker and self.seat and table.marker.seat == self.seat):
            return table
        about = [spot for spot in spots if (spot.seat == self.seat if self.seat else spot.is_exchange)]
        is_alone = len({spot.seat for spot in spots}) == 1
        return replace(table, marker=next(iter(about or (spots if is_alone else ())), None))


class _Asked(_Named, kw_only=True):
    round: ClassVar[None] = None
    ask: str
    shown: ShownRound | None = None

    @property
    def heading(self) -> str:
        return self.ask


class QuestionItem(_Asked, kw_only=True):
    kind = "question"
    options: tuple[str, ...]
    right: int  # the index of the right option
    note: str = ""  # shown afterwards


class AmountQuestionItem(_Asked, kw_only=True):
    """A question whose answer is typed."""

    kind = "amount-question"
    amount: Money
    answer: str  # the amount, in words
    note: str = ""  # shown afterwards


PlainStepItem = StepItem | PayoutItem | WholeStepItem
AtOneStep = PlainStepItem | SideBetItem | ExchangeItem | ConversionItem | CallItem | IncidentItem
Question = QuestionItem | AmountQuestionItem
Item = RoundItem | AtOneStep | TotalItem | StackItem | MostInsuranceItem | LimitsItem | WatchItem | Question


def is_of_a_shift(item: Item) -> bool:
    return item.key.startswith(SHIFT_KEY)


def round_on_table(item: Item) -> Round | None:
    """The one that is dealt, or else the one that a question shows."""
    return item.shown.round if isinstance(item, Question) and item.shown else item.round


def skills_of(item: Item) -> tuple[Skill, ...]:
    """What to grade, where the item's round is dealt whole."""
    match item:
        case RoundItem():
            return item.skills
        case StepItem() | PayoutItem() | WholeStepItem():
            return (skill_of(item.round.steps[item.step]),)
        case SideBetItem():
            return (Skill.SIDE_BETS,)
        case TotalItem():
            return (Skill.SIGNALS, Skill.PAYOUTS)
        case StackItem() | ConversionItem():
            return (Skill.PAYOUTS,)
        case ExchangeItem():
            return (Skill.CHIPS,)
        case MostInsuranceItem():
            return (Skill.INSURANCE,)
        case CallItem() | IncidentItem() | WatchItem() | QuestionItem() | AmountQuestionItem():
            return TABLE_SKILLS
        case _:
            assert_never(item)


def suited(round_: Round) -> Round:
    return _suited(round_.house, round_.scenario)


@lru_cache(maxsize=1024)  # a class is dealt the same pack
def _suited(house: House, scenario: Scenario) -> Round:
    return play_round(house, with_suits(scenario, house.decks))
