"""House edges, against the counts that the Wizard of Odds publishes."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from tests.support.written_rounds import house, offering
from trainer.game.cards import DECK
from trainer.game.edges import house_edge, ways
from trainer.game.money import Odds
from trainer.game.pay_tables import Line, win_on
from trainer.game.value import replace


def in_line_order(table, decks):
    counted = ways(house(decks=decks), table)
    by_line = {win.lines[0]: number for win, number in counted.items() if win}
    return [*(by_line[line] for line in table.lines), counted[None]]


@pytest.mark.parametrize(
    ("bet", "decks", "published"),
    [
        ("21+3", 6, [1_040, 10_368, 25_272, 155_520, 292_896, 4_528_224]),
        ("perfect-pairs", 8, [1_456, 1_664, 3_328, 79_872]),
        ("lucky-ladies", 6, [135_360, 2_738_340, 43_105_500, 193_112_640, 744_863_040, 8_310_740_400]),
        ("lucky-lucky", 6, [80, 864, 1_944, 12_960, 26_568, 406_296, 377_568, 364_320, 3_822_720]),
        ("royal-match", 6, [144, 11_868, 36_504]),
        ("top-3", 6, [1_040, 10_368, 25_272, 155_520 + 292_896 + 4_528_224]),
    ],
)
def test_the_published_ways(bet, decks, published):
    assert in_line_order(*offering(bet), decks) == published


@pytest.mark.parametrize(
    ("bet", "settings", "published"),
    [
        ("21+3", {}, "3.2386"),
        ("perfect-pairs", {"decks": 8}, "4.0964"),
        ("lucky-ladies", {}, "24.7089"),
        ("lucky-lucky", {}, "2.66"),
        ("royal-match", {}, "6.6658"),
        ("buster", {"soft_17": "hit"}, "6.2143"),
        ("buster", {"soft_17": "stand"}, "8.25"),
    ],
)
def test_the_published_edges(bet, settings, published):
    edge = house_edge(house(**settings), *offering(bet))
    assert round(edge * 100, len(published.partition(".")[2])) == Fraction(published)


def test_the_published_edge_of_match_the_dealer():
    (usual,) = offering("match-the-dealer")
    table = replace(usual, lines=(Line("suited", Odds(19, 1)), Line("match", Odds(4, 1))))
    assert round(house_edge(house(decks=2), table) * 100, 4) == Fraction("3.3124")


@pytest.mark.parametrize("table", offering("21+3", "lucky-lucky"), ids=lambda table: table.bet)
def test_the_short_cut_for_three_cards_agrees_with_dealing_out_one_deck(table):
    dealt = Counter(win_on(table, cards[:2], cards[2:]) for cards in combinations(DECK, 3))
    assert ways(house(decks=1), table) == dealt


def test_the_published_chances_and_edge_of_push_22():
    """From Discount Gambling."""
    (table,) = offering("push-22")
    counts = in_line_order(table, 6)
    chances = [round(Fraction(number, sum(counts)), 6) for number in counts[:-1]]
    assert chances == [Fraction("0.003327"), Fraction("0.011659"), Fraction("0.058551")]
    assert round(house_edge(house("free-bet"), table) * 100, 3) == Fraction("5.854")


def test_the_published_edge_of_match_the_dealer_in_spanish_21():
    """From Eliot Jacobson."""
    game = house("spanish-21")
    assert round(house_edge(game, *game.side_bets) * 100, 4) == Fraction("3.0555")


def test_no_straight_runs_through_the_gap_in_a_spanish_deck():
    (table,) = offering("21+3")
    counted = {win.lines[0].name: n for win, n in ways(house(deck="spanish", decks=1), table).items() if win}
    assert counted["straight-flush"] == 4 * 9  # A-2-3 up to 7-8-9, then J-Q-K and Q-K-A


def test_pot_of_gold_has_no_edge_to_print():
    assert house_edge(house("free-bet"), *offering("pot-of-gold")) is None
