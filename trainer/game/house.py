"""A house: the value of every rule that varies between casinos."""

from typing import Annotated, Literal, NamedTuple, TypeVar

from trainer.game.cards import DECK, SPANISH_DECK, Card
from trainer.game.floor import CallId, Mishap
from trainer.game.money import HALF, Money, Odds, at_odds, spoken
from trainer.game.pay_tables import Line, PayTable
from trainer.game.value import Value
from trainer.game.wagers import SideBet

_Placed = TypeVar("_Placed")
Amount = Annotated[Money, "amount"]


class Chip(NamedTuple):
    value: Money
    colour: str


def _totals(written: str) -> range:
    low, _, high = written.partition("-")
    return range(int(low), int(high) + 1) if high else range(0)


class House(Value, cache_hash=True):
    """A setting's type says how a house file gives it: yes or no, a choice, odds, an amount, or a number in a range.

    A number or an amount whose default is 0 may also be `no`. A choice may come with the trade's other names for it.
    """

    name: str
    currency: str
    game: Literal["shoe", "hand-held"]
    decks: Annotated[int, range(1, 9)]
    soft_17: Literal["hit", "stand"]
    blackjack_pays: Odds
    insurance_pays: Odds
    even_money: bool
    hole_card: Literal["peek", "peek-ace", "no-peek", "none"]
    late_blackjack_takes: Annotated[
        Literal["all", "one-bet", "one-per-hand", "original-bet"],
        {"enhc": "all", "bb+1": "one-bet", "obbo": "one-per-hand", "obo": "original-bet"},
    ]
    naturals_paid: Literal["in-turn", "before-play", "at-end"]
    double_on: str  # "any", or a range of hard totals such as "9-11"
    double_for_less: bool
    double_after_split: bool
    double_card: Literal["up", "down-unless-stiff"]
    split_by: Literal["value", "rank"]
    max_hands: Annotated[int, range(2, 5)]
    resplit_aces: bool
    hit_split_aces: bool
    surrender: bool
    settle_from: Literal["third-base", "first-base"]
    round_to: Amount
    rounding: Literal["down", "up"]
    min_bet: Amount
    max_bet: Amount
    chips: tuple[Chip, ...]  # lowest first
    # A setting that is added has a default under which every round is dealt as before.
    surrender_against: Literal["any", "not-ace"] = "any"
    insurance_for: Literal["anyone", "naturals"] = "anyone"
    blackjack_unit: Amount = 0  # a natural wins its odds on whole multiples of this, and 1 to 1 on the rest
    natural_tie: Literal["push", "wins"] = "push"
    charlie: Annotated[int, range(5, 8)] = 0  # this many cards without a bust win at once
    dealer_22: Literal["busts", "pushes"] = "busts"
    dealer_plays_out: bool = False
    deck: Literal["standard", "spanish"] = "standard"
    twenty_one: Literal["stands", "wins"] = "stands"
    bonuses: tuple[Line, ...] = ()  # in the order of `USUAL_BONUSES`
    bonus_after_split: bool = True
    double_cards: Literal["2", "3", "any"] = "2"  # the most that a hand may hold when it doubles
    rescue: bool = False
    free_doubles: str = "no"  # or a range of hard totals
    free_splits: Literal["no", "not-tens", "any"] = "no"
    side_bets_settled: Literal["after-deal", "after-peek", "with-hand"] = "after-deal"
    side_bets: tuple[PayTable, ...] = ()  # in the order in which a seat's are settled
    case_bets: bool = False  # every round opens before the deal
    calls: tuple[tuple[CallId, Money], ...] = ()  # each with the least amount that it is made on, or 0
    approvals: tuple[CallId, ...] = ()  # the calls that wait for the floor
    call_words: tuple[tuple[CallId, str], ...] = ()  # in place of the usual words
    remedies: tuple[tuple[Mishap, str], ...] = ()  # in place of the usual words

    @property
    def call_list(self) -> tuple[CallId, ...]:
        """All that a dealer picks from, always in the same order."""
        return tuple(call for call in CallId if call is CallId.FLOOR or call in dict(self.calls))

    @property
    def double_totals(self) -> range | None:
        """The hard totals that may be doubled. None is any two cards."""
        return _totals(self.double_on) or None

    @property
    def free_double_totals(self) -> range:
        return _totals(self.free_doubles)

    @property
    def has_free_bets(self) -> bool:
        return self.free_doubles != "no" or self.free_splits != "no"

    @property
    def one_deck(self) -> tuple[Card, ...]:
        return SPANISH_DECK if self.deck == "spanish" else DECK

    @property
    def ranks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.rank for each in self.one_deck))

    @property
    def double_card_is_up(self) -> bool:
        """On every hand. Where a 21 is paid at once, or a double may be rescued, the card has to be seen."""
        return self.double_card == "up" or self.twenty_one == "wins" or self.rescue

    def doubles_with(self, cards: int) -> bool:
        return self.double_cards == "any" or cards <= int(self.double_cards)

    @property
    def offers_even_money(self) -> bool:
        return self.even_money and self.natural_tie == "push"

    def can_have(self, mishap: Mishap) -> bool:
        impossible = {Mishap.HOLE_CARD_EXPOSED: self.hole_card == "none", Mishap.CARD_FACE_UP: self.game != "shoe"}
        return not impossible.get(mishap)

    def pay_table(self, bet: SideBet) -> PayTable:
        return next(table for table in self.side_bets if table.bet is bet)

    def at_evens(self, bet: Money) -> Money:
        """The part of a natural's bet that wins only 1 to 1."""
        return bet % self.blackjack_unit if self.blackjack_unit else 0

    def natural_wins(self, bet: Money) -> Money:
        rest = self.at_evens(bet)
        return self.winnings(bet - rest, self.blackjack_pays) + rest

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

    def stakes_within(self, least: Money, most: Money) -> range:
        """The amounts that can be wagered between two limits, which need not be multiples of `round_to`."""
        return range(max(-(-least // self.round_to), 1) * self.round_to, most + 1, self.round_to)

    def money(self, amount: Money) -> str:
        return spoken(amount, self.currency)
