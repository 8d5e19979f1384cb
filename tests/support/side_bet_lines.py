"""What a side bet wins, worked out apart from the product's pay tables."""

from fractions import Fraction


def best(cards):
    low = sum(card.value for card in cards)
    return low + 10 if low <= 11 and any(card.rank == "A" for card in cards) else low


def suited(cards):
    return len({card.suit for card in cards}) == 1


def lines_made(bet, two, dealer):
    if bet == "buster":
        return {str(n): best(dealer) > 21 and len(dealer) >= n for n in range(3, 9)}
    three, pair = (*two, dealer[0]), two[0].rank == two[1].rank
    ranks, flush = "".join(sorted(card.rank[0] for card in three)), suited(three)
    straight = ranks in {"".join(sorted("A234567891JQKA"[n : n + 3])) for n in range(12)}
    trips, twenty = len(set(ranks)) == 1, best(two) == 20
    queens = all((card.rank, card.suit) == ("Q", "h") for card in two)
    poker = {"suited-trips": trips and flush, "straight-flush": straight and flush, "trips": trips}
    return {
        "21+3": poker | {"straight": straight, "flush": flush},
        "top-3": poker,
        "perfect-pairs": {
            "perfect": pair and suited(two),
            "coloured": pair and (two[0].suit in "hd") == (two[1].suit in "hd"),
            "pair": pair,
        },
        "lucky-ladies": {
            "queens-and-blackjack": queens and len(dealer) == 2 and best(dealer) == 21,
            "queens": queens,
            "matched": twenty and pair and suited(two),
            "suited": twenty and suited(two),
            "twenty": twenty,
        },
        "lucky-lucky": {
            **{name: ranks == name for name in ("777", "678")},
            **{f"suited-{name}": flush and ranks == name for name in ("777", "678")},
            "suited-21": flush and best(three) == 21,
            **{str(total): best(three) == total for total in (19, 20, 21)},
        },
        "royal-match": {"royal": suited(two) and {card.rank for card in two} == {"K", "Q"}, "suited": suited(two)},
    }[bet]


def odds_won(table, two, dealer):
    """0 is a loser. `dealer` is the cards that are face up."""
    pays = {line.name: Fraction(*line.odds) for line in table.lines}
    if table.bet == "match-the-dealer":
        matches = (card for card in two if card.rank == dealer[0].rank)
        return sum(pays["suited" if card.suit == dealer[0].suit else "match"] for card in matches)
    made = lines_made(table.bet, two, dealer)
    return next((odds for name, odds in pays.items() if made[name]), 0)
