"""What the procedure produces: the dealer's steps, and the places where a scenario departs from it."""

from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from trainer.rules.cards import Card
from trainer.rules.hands import Hand
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.rules.scenario import Request, Scenario


class Do(StrEnum):
    OFFER_INSURANCE = "offer-insurance"
    LIMIT_INSURANCE = "limit-insurance"
    PEEK = "peek"
    REFUSE = "refuse"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    REVEAL = "reveal"
    DRAW = "draw"
    STOP = "stop"
    PAY = "pay"
    TAKE = "take"
    PUSH = "push"


SETTLEMENTS = frozenset({Do.PAY, Do.TAKE, Do.PUSH, Do.SURRENDER})
SKILLS = ("signals", "draws", "payouts", "insurance", "order")


class Stage(IntEnum):
    OFFER = auto()
    INSURING = auto()
    PEEK = auto()
    LOST_INSURANCE = auto()
    NATURALS = auto()
    PLAY = auto()
    DEALER = auto()
    SETTLE = auto()


class Spot(NamedTuple):
    """A place for the marker: a seat's hand, or the dealer's."""

    seat: int
    hand: int


DEALER = Spot(0, 0)


class Step(NamedTuple):
    do: Do
    rule: str
    stage: Stage
    seat: int = 0  # 0 for the dealer's own steps
    hand: Hand | None = None  # None with a seat: its insurance
    cards: tuple[Card, ...] = ()  # of the hand, or of the dealer, before the step
    amount: Money | None = None
    request: Request | None = None  # what the player is signalling meanwhile
    optional: bool = False  # a dealer may leave it out and go on
    face: str | None = None  # of a double card
    new_hand: Hand | None = None  # what a split makes

    @property
    def spot(self) -> Spot:
        return Spot(self.seat, self.hand.number if self.hand else 0)

    @property
    def on_insurance(self) -> bool:
        return self.seat > 0 and self.hand is None

    @property
    def gain(self) -> Money:
        """What the player wins or loses by this step."""
        if self.do not in SETTLEMENTS or self.amount is None:
            return 0
        return self.amount if self.do is Do.PAY else -self.amount

    @property
    def skill(self) -> str:
        if self.stage <= Stage.INSURING or self.on_insurance:
            return "insurance"
        if self.do in SETTLEMENTS:
            return "payouts"
        if self.do in (Do.PEEK, Do.REVEAL):
            return "order"
        return "signals" if self.seat else "draws"


class Departure(Enum):
    """Ways in which what is written leaves the procedure. A pack reports them as problems, a record as findings."""

    UNMARKED = auto()  # forbidden, so refused, but not marked `refused`
    CARRIED_OUT = auto()  # forbidden, yet it has cards
    CARD_ON_NO_SIGNAL = auto()  # a stand signal, or words alone, with cards
    WRONGLY_REFUSED = auto()  # allowed, yet marked `refused`
    NO_CARDS = auto()  # allowed, but its cards are missing
    SPARE_STAND = auto()  # a stand signal after the hand has finished
    AFTER_FINISH = auto()  # any other request after that
    WRONG_PARTS = auto()  # not one part of `play` for each hand
    NOT_REACHED = auto()  # a `play` for a seat that gets no turn
    INSURED_WITHOUT_ACE = auto()
    DEALER_SHORT = auto()
    DEALER_SPARE = auto()


class Note(NamedTuple):
    departure: Departure
    seat: int = 0
    due: Step | None = None  # what the dealer should have done there
    request: Request | None = None  # as written; None where it is about insurance or the whole seat
    position: int = 0  # of the request within its hand's part


class Round(NamedTuple):
    """A scenario played out under a house."""

    house: House
    scenario: Scenario
    steps: list[Step]
    hands: dict[int, list[Hand]]  # by seat, as they ended
    dealer: tuple[Card, ...]  # the cards that were due
    insurance: dict[int, Money]  # by seat: the bets that stood
    notes: list[Note]

    def net(self) -> dict[int, Money]:
        """Each seat's gain, insurance included."""
        net = dict.fromkeys(self.hands, 0)
        for step in self.steps:
            if step.amount:
                net[step.seat] += step.gain
        return net
