"""A house: the value of every rule that varies between casinos."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from trainer.game.cards import Card
from trainer.game.money import HALF, Money, Odds, at_odds, spoken

_Placed = TypeVar("_Placed")


class Chip(NamedTuple):
    value: Money
    colour: str


@dataclass(frozen=True, slots=True)
class House:
    name: str
    currency: str
    game: Literal["shoe", "hand-held"]
    decks: int
    soft_17: Literal["hit", "stand"]
    blackjack_pays: Odds
    insurance_pays: Odds
    even_money: bool
    hole_card: Literal["peek", "peek-ace", "no-peek", "none"]
    late_blackjack_takes: Literal["all", "one-bet"]
    naturals_paid: Literal["in-turn", "before-play", "at-end"]
    double_on: Literal["any", "9-11", "10-11"]
    double_for_less: bool
    double_after_split: bool
    double_card: Literal["up", "down-unless-stiff"]
    split_by: Literal["value", "rank"]
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    surrender: bool
    settle_from: Literal["third-base", "first-base"]
    round_to: Money
    rounding: Literal["down", "up"]
    min_bet: Money
    max_bet: Money
    chips: tuple[Chip, ...]  # lowest first

    def peeks_under(self, up: Card) -> bool:
        return (up.is_ace and self.hole_card in ("peek", "peek-ace")) or (up.value == 10 and self.hole_card == "peek")

    def in_settling_order(self, from_first_base: list[_Placed]) -> list[_Placed]:
        return from_first_base[::-1] if self.settle_from == "third-base" else from_first_base

    def winnings(self, bet: Money, odds: Odds) -> Money:
        return at_odds(bet, odds, self.round_to, up=self.rounding == "up")

    def surrender_takes(self, bet: Money) -> Money:
        # The rounding applies to the half that goes back to the player.
        return bet - self.winnings(bet, HALF)

    def most_insurance(self, bet: Money) -> Money:
        return at_odds(bet, HALF, self.round_to)

    def within_limits(self, bet: Money) -> bool:
        return self.min_bet <= bet <= self.max_bet

    def money(self, amount: Money) -> str:
        return spoken(amount, self.currency)
