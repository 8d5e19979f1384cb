"""The points of a round at which the instructor chooses something, each with what has been chosen."""

from trainer.game.cards import Card
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.procedure.requests import refusal
from trainer.game.procedure.side_bets import insurance_refusal
from trainer.game.rules import Rule
from trainer.game.scenario import Insurance, Request
from trainer.game.value import Value, replace
from trainer.game.wagers import SideBet, Wager
from trainer.teaching.rounds.draft import CardAt, InsuranceAt, RequestAt


class CardChoice(Value):
    place: CardAt
    card: Card | None
    hand: Hand | None = None  # that it is dealt to, in a turn
    heard: int = 0  # how many requests that turn has had

    @property
    def missing(self) -> bool:
        return self.card is None


class SuitChoice(Value):
    """It is there only while a side bet's result or a bonus depends on it."""

    place: CardAt
    card: Card
    bet: SideBet | None  # None is a bonus
    holds_up: Wager | None  # the wager that cannot be settled without it. None holds up all that follows the deal
    missing = True


class InsuranceChoice(Value):
    place: InsuranceAt
    hand: Hand
    up: Card
    asked: Insurance | None = None
    missing: bool = False

    def forbidden(self, house: House, asked: Insurance) -> Rule | None:
        return insurance_refusal(house, self.hand, asked, self.up)

    def marked(self, house: House, asked: Insurance) -> Insurance:
        return replace(asked, refused=self.forbidden(house, asked) is not None)


class RequestChoice(Value):
    """With no `request` and none `missing`, the turn ends: the hand is closed, or its stand is unwritten."""

    place: RequestAt
    hand: Hand
    hands: int  # that the seat has
    up: Card
    heard: int
    closed: bool
    request: Request | None = None
    missing: bool = False

    def forbidden(self, house: House, request: Request) -> Rule | None:
        return refusal(house, self.hand, self.hands, request, self.up)

    def marked(self, house: House, request: Request) -> Request:
        """Words alone need no mark."""
        return request if request.spoken else replace(request, refused=self.forbidden(house, request) is not None)


AnyChoice = CardChoice | SuitChoice | InsuranceChoice | RequestChoice
