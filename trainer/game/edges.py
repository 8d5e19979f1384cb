"""A pay table's house edge, from every way that its cards can come off a full shoe."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, perm, prod

from trainer.game.cards import RANKS, SUITS, Card, card, total
from trainer.game.house import House
from trainer.game.pay_tables import Cards, PayTable, Win, win_on
from trainer.game.procedure.dealer import dealer_draws
from trainer.game.wagers import ON_THE_DEALERS_HAND, SideBet

# A seat's cards, the dealer's, and the number of deals that they stand for.
_Deals = Iterator[tuple[Cards, Cards, int]]
_BLACKJACK, _NO_BLACKJACK = (card("A"), card("K")), (card("9"), card("9"))
_OF_VALUE = {card(rank).value: card(rank) for rank in RANKS}  # one card stands for all of its value


def house_edge(house: House, table: PayTable) -> Fraction | None:
    """The share of each stake that the house keeps, before any rounding. Below 0 the table favours the player.

    None for a bet that depends on how the hands are played.
    """
    if not (counted := ways(house, table)):
        return None
    gains = (number * (Fraction(*win.odds) if win else Fraction(-1)) for win, number in counted.items())
    return -sum(gains, Fraction()) / counted.total()


def ways(house: House, table: PayTable) -> Counter[Win | None]:
    """How many equally likely deals give each win. None is a loss."""
    # Most bets rest only on the house's cards, so their counts outlast a change of any other rule.
    return _ways(table, house.one_deck, house.decks, house if table.bet in ON_THE_DEALERS_HAND else None)


@lru_cache(maxsize=64)
def _ways(table: PayTable, deck: Cards, decks: int, house: House | None) -> Counter[Win | None]:
    counted: Counter[Win | None] = Counter()
    for dealt, dealer, number in _deals(table.bet, deck, decks, house):
        if number:
            counted[win_on(table, dealt, dealer)] += number
    return counted


def _deals(bet: SideBet, deck: Cards, decks: int, house: House | None) -> _Deals:
    match bet:
        case SideBet.TWENTY_ONE_PLUS_3 | SideBet.TOP_3 | SideBet.LUCKY_LUCKY:
            return _three_cards(deck, decks)
        case SideBet.PERFECT_PAIRS | SideBet.ROYAL_MATCH:
            return ((dealt, (), number) for dealt, number in _two_cards(deck, decks))
        case SideBet.MATCH_THE_DEALER:  # one up card is like any other
            return ((dealt, deck[:1], number) for dealt, number in _two_cards(deck, decks, without=deck[0]))
        case SideBet.LUCKY_LADIES:
            return _four_cards_in_order(deck, decks)
        case SideBet.BUSTER | SideBet.PUSH_22:
            assert house
            return _dealers_hands(house)
        case SideBet.POT_OF_GOLD:
            return iter(())


def _choices(wanted: Iterable[object], copies: int) -> int:
    return prod(comb(copies, times) for times in Counter(wanted).values())


def _three_cards(deck: Cards, decks: int) -> _Deals:
    """Only their ranks matter, and whether all are of one suit. Cards with no suit stand for those that are not."""
    for ranks in combinations_with_replacement(dict.fromkeys(each.rank for each in deck), 3):
        suited = len(SUITS) * _choices(ranks, decks)
        for suit, number in ((SUITS[0], suited), ("", _choices(ranks, len(SUITS) * decks) - suited)):
            cards = tuple(card(rank, suit) for rank in ranks)
            yield cards[:2], cards[2:], number


def _two_cards(deck: Cards, decks: int, without: Card | None = None) -> Iterator[tuple[Cards, int]]:
    copies = {each: decks - (each == without) for each in deck}
    for first, second in combinations_with_replacement(deck, 2):
        yield (first, second), comb(copies[first], 2) if first == second else copies[first] * copies[second]


def _four_cards_in_order(deck: Cards, decks: int) -> _Deals:
    """Of the dealer's two, it only matters whether they are a blackjack."""
    copies = Counter(each.value for each in deck * decks)
    for dealt, number in _two_cards(deck, decks):
        values = [each.value for each in dealt]
        blackjacks = 2 * (copies[1] - values.count(1)) * (copies[10] - values.count(10))
        yield dealt, _BLACKJACK, 2 * number * blackjacks
        yield dealt, _NO_BLACKJACK, 2 * number * (perm(copies.total() - 2, 2) - blackjacks)


def _dealers_hands(house: House) -> _Deals:
    """Each played to its end. A short hand counts once for every run of cards that could follow it."""
    in_a_suit = Counter(_OF_VALUE[each.value] for each in house.one_deck * house.decks if each.suit == SUITS[0])
    # By total and number of cards, which with their suits is all that a bet asks: the deals from 1, 2 and 4 suits.
    ended: defaultdict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    examples: dict[tuple[int, int], Cards] = {}
    for hand, orders in _finished_hands(house).items():
        key, held = (total(hand), len(hand)), Counter(hand).items()
        examples[key] = hand
        for suits in (1, 2, 4):
            ended[key][suits] += orders * prod(perm(in_a_suit[each] * suits, times) for each, times in held)
    longest = max(length for (_, length), deals in ended.items() if deals[4])
    for (best, length), deals in ended.items():
        if deals[4]:
            following = perm(len(house.one_deck) * house.decks - length, longest - length)
            suited, coloured = 4 * deals[1], 2 * deals[2]
            first, *others = examples[best, length]
            for suit, number in (("s", suited), ("c", coloured - suited), ("h", deals[4] - coloured)):
                yield (), (card(first.rank, suit), *(card(each.rank, "s") for each in others)), number * following


def _finished_hands(house: House) -> Counter[Cards]:
    """The values that the dealer can end with, and in how many orders each set of them can be drawn."""
    drawing: Counter[Cards] = Counter({(): 1})
    finished: Counter[Cards] = Counter()
    while drawing:
        longer: Counter[Cards] = Counter()
        for hand, orders in drawing.items():
            for each in _OF_VALUE.values():
                longer[tuple(sorted((*hand, each)))] += orders
        drawing = Counter()
        for hand, orders in longer.items():
            (drawing if dealer_draws(house, hand)[0] else finished)[hand] = orders
    return finished
