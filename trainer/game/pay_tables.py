"""Side bets' pay tables, and the line that some cards win on one."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from trainer.game.cards import RANKS, SUITS, UNSEEN, Card, card, is_blackjack, total
from trainer.game.money import Money, Odds
from trainer.game.value import Value
from trainer.game.wagers import ON_THE_DEALERS_HAND, SideBet

Cards = tuple[Card, ...]
QUEENS_AND_BLACKJACK = "queens-and-blackjack"
_QUEEN_OF_HEARTS = card("Q", "h")
_RED, _BLACK = {"h", "d"}, {"s", "c"}


class Line(NamedTuple):
    name: str
    odds: Odds


class PayTable(Value):
    """A side bet as one house offers it."""

    bet: SideBet
    lines: tuple[Line, ...]  # in the order of `line_names`
    name: str = ""  # where this felt has one of its own for it
    least: Money | None = None
    most: Money | None = None
    up_to_bet: bool = False  # in place of `most`: no more than the seat's main bet

    @property
    def has_limits(self) -> bool:
        return bool(self.least or self.most or self.up_to_bet)

    def most_beside(self, main_bet: Money) -> Money | None:
        return main_bet if self.up_to_bet else self.most

    def within_limits(self, amount: Money, main_bet: Money) -> bool:
        return (self.least or 0) <= amount <= (self.most_beside(main_bet) or amount)


class Win(Value):
    lines: tuple[Line, ...]  # two where both cards match the dealer's

    @property
    def odds(self) -> Odds:
        first, *others = (line.odds for line in self.lines)
        for other in others:
            first = Odds(first.win * other.stake + other.win * first.stake, first.stake * other.stake)
        return first


def is_suited(cards: Cards) -> bool:
    """A card with no suit is like no other."""
    return bool(cards[0].suit) and all(each.suit == cards[0].suit for each in cards)


def _one_rank(cards: Cards) -> bool:
    return all(each.rank == cards[0].rank for each in cards)


def has_ranks(cards: Cards, *ranks: str) -> bool:
    return sorted(each.rank for each in cards) == sorted(ranks)


def _straight(cards: Cards) -> bool:
    low, middle, high = sorted(RANKS.index(each.rank) for each in cards)
    return (middle, high) == (low + 1, low + 2) or has_ranks(cards, "Q", "K", "A")


def is_one_colour(cards: Cards) -> bool:
    suits = {each.suit for each in cards}
    return suits <= _RED or suits <= _BLACK


def _queens(cards: Cards) -> bool:
    return cards[0] == cards[1] == _QUEEN_OF_HEARTS


class _Usual(NamedTuple):
    odds: int | Odds
    made_by: Callable[[Cards], bool]  # of the cards that `deciding_cards` gives
    lammers: int = 0  # the least that the seat must have been given


_SUITED_TRIPS, _STRAIGHT_FLUSH = (lambda c: _one_rank(c) and is_suited(c)), (lambda c: _straight(c) and is_suited(c))
# A bet wins the first line that its cards make and its table has.
_USUAL: dict[SideBet, dict[str, _Usual]] = {
    SideBet.TWENTY_ONE_PLUS_3: {
        "suited-trips": _Usual(9, _SUITED_TRIPS),
        "straight-flush": _Usual(9, _STRAIGHT_FLUSH),
        "trips": _Usual(9, _one_rank),
        "straight": _Usual(9, _straight),
        "flush": _Usual(9, is_suited),
    },
    SideBet.TOP_3: {
        "suited-trips": _Usual(270, _SUITED_TRIPS),
        "straight-flush": _Usual(180, _STRAIGHT_FLUSH),
        "trips": _Usual(90, _one_rank),
    },
    SideBet.PERFECT_PAIRS: {
        "perfect": _Usual(25, lambda c: _one_rank(c) and is_suited(c)),
        "coloured": _Usual(12, lambda c: _one_rank(c) and is_one_colour(c)),
        "pair": _Usual(6, _one_rank),
    },
    SideBet.LUCKY_LADIES: {
        QUEENS_AND_BLACKJACK: _Usual(1000, lambda c: _queens(c) and is_blackjack(c[2:])),
        "queens": _Usual(125, _queens),
        "matched": _Usual(19, lambda c: total(c[:2]) == 20 and _one_rank(c[:2]) and is_suited(c[:2])),
        "suited": _Usual(9, lambda c: total(c[:2]) == 20 and is_suited(c[:2])),
        "twenty": _Usual(4, lambda c: total(c[:2]) == 20),
    },
    SideBet.MATCH_THE_DEALER: {
        "suited": _Usual(11, lambda c: _one_rank(c) and is_suited(c)),
        "match": _Usual(4, _one_rank),
    },
    SideBet.LUCKY_LUCKY: {
        "suited-777": _Usual(200, lambda c: has_ranks(c, "7", "7", "7") and is_suited(c)),
        "suited-678": _Usual(100, lambda c: has_ranks(c, "6", "7", "8") and is_suited(c)),
        "777": _Usual(50, lambda c: has_ranks(c, "7", "7", "7")),
        "678": _Usual(30, lambda c: has_ranks(c, "6", "7", "8")),
        "suited-21": _Usual(15, lambda c: total(c) == 21 and is_suited(c)),
        "21": _Usual(3, lambda c: total(c) == 21),
        "20": _Usual(2, lambda c: total(c) == 20),
        "19": _Usual(2, lambda c: total(c) == 19),
    },
    SideBet.ROYAL_MATCH: {
        "royal": _Usual(25, lambda c: has_ranks(c, "K", "Q") and is_suited(c)),
        "suited": _Usual(Odds(5, 2), is_suited),
    },
    SideBet.BUSTER: {
        "8": _Usual(250, lambda c: total(c) > 21 and len(c) >= 8),
        "7": _Usual(50, lambda c: total(c) > 21 and len(c) >= 7),
        "6": _Usual(12, lambda c: total(c) > 21 and len(c) >= 6),
        "5": _Usual(4, lambda c: total(c) > 21 and len(c) >= 5),
        "4": _Usual(2, lambda c: total(c) > 21 and len(c) >= 4),
        "3": _Usual(2, lambda c: total(c) > 21),
    },
    SideBet.PUSH_22: {
        "suited": _Usual(50, lambda c: total(c) == 22 and is_suited(c)),
        "coloured": _Usual(20, lambda c: total(c) == 22 and is_one_colour(c)),
        "22": _Usual(8, lambda c: total(c) == 22),
    },
    SideBet.POT_OF_GOLD: {
        str(lammers): _Usual(odds, lambda c: not is_blackjack(c), lammers)
        for lammers, odds in {7: 1000, 6: 300, 5: 100, 4: 60, 3: 30, 2: 10, 1: 3}.items()
    },
}


def line_names(bet: SideBet) -> tuple[str, ...]:
    return tuple(_USUAL[bet])


def usual_table(bet: SideBet) -> PayTable:
    usual = {name: line.odds for name, line in _USUAL[bet].items()}
    lines = (Line(name, Odds(odds, 1) if isinstance(odds, int) else odds) for name, odds in usual.items())
    return PayTable(bet, tuple(lines))


def deciding_cards(bet: SideBet, dealt: Cards, dealer: Cards) -> Cards:
    """`dealt` is the seat's first two cards, and `dealer` as much of the dealer's hand as is known."""
    if bet in ON_THE_DEALERS_HAND:
        return dealer
    if bet is SideBet.POT_OF_GOLD:
        return dealer if is_blackjack(dealer) else ()
    if bet in (SideBet.PERFECT_PAIRS, SideBet.ROYAL_MATCH):
        return dealt
    if bet is SideBet.LUCKY_LADIES:
        return dealt + dealer[:2] if _queens(dealt) and is_blackjack(dealer) else dealt
    return dealt + dealer[:1]


def win_on(table: PayTable, dealt: Cards, dealer: Cards, lammers: int = 0) -> Win | None:
    """None if the bet loses."""
    cards = deciding_cards(table.bet, dealt, dealer)
    tries = [(each, dealer[0]) for each in dealt] if table.bet is SideBet.MATCH_THE_DEALER else [cards]
    usual = _USUAL[table.bet]
    in_reach = [line for line in table.lines if usual[line.name].lammers <= lammers]
    made = (next((line for line in in_reach if usual[line.name].made_by(each)), None) for each in tries)
    lines = tuple(line for line in made if line)
    return Win(lines) if lines else None


def waits_for_blackjack(table: PayTable, dealt: Cards) -> bool:
    """Whether a dealer blackjack would change what these cards win."""
    return _queens(dealt) and any(line.name == QUEENS_AND_BLACKJACK for line in table.lines)


def rests_on_unknown(table: PayTable, dealt: Cards, dealer: Cards, decks: int) -> bool:
    """Whether a card that was not seen, or a suit that is not written, could change the bet's result or its time."""
    if table.bet in ON_THE_DEALERS_HAND:
        wins = (win_on(table, dealt, filled) for filled in _in_one_or_two_suits(dealer))
        return UNSEEN in dealer or len({win and win.odds.win / win.odds.stake for win in wins}) > 1
    if table.bet is SideBet.POT_OF_GOLD:
        return False  # it asks only whether the dealer has a blackjack, and waits until that is known
    if len(dealt) < 2 or UNSEEN in deciding_cards(table.bet, dealt, dealer[:1]):
        return True
    results = set()
    for first, second, up in with_any_suits((*dealt, dealer[0]), decks):
        win = win_on(table, (first, second), (up, *dealer[1:]))
        waits = waits_for_blackjack(table, (first, second)) and up.value in (1, 10)
        results.add((win and win.odds.win / win.odds.stake, waits))
    return len(results) > 1


def _in_one_or_two_suits(cards: Cards) -> Iterator[Cards]:
    """Enough ways to fill in a long hand to make it one suit, one colour and neither, where it can be each."""
    missing = [at for at, each in enumerate(cards) if not each.suit and each != UNSEEN]
    for first, others in product(SUITS, repeat=2) if missing else ():
        suits = dict.fromkeys(missing, others) | {missing[0]: first}
        yield tuple(card(each.rank, suits[at]) if at in suits else each for at, each in enumerate(cards))


def with_any_suits(cards: Cards, decks: int) -> Iterator[Cards]:
    """Every way to fill in the suits that are not written."""
    choices = ([each] if each.suit or each == UNSEEN else [card(each.rank, suit) for suit in SUITS] for each in cards)
    return (filled for filled in product(*choices) if max(map(filled.count, filled)) <= decks)
