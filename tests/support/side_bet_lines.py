"""What a side bet or a bonus wins, worked out apart from the product's pay tables."""

from fractions import Fraction


def best(cards):
    low = sum(card.value for card in cards)
    return low + 10 if low <= 11 and any(card.rank == "A" for card in cards) else low


def suited(cards):
    return len({card.suit for card in cards}) == 1


def lines_made(bet, two, dealer, lammers=0):
    if bet == "pot-of-gold":
        return {str(n): lammers >= n and (len(dealer), best(dealer)) != (2, 21) for n in range(1, 8)}
    if bet == "push-22":
        alike = {"suited": suited(dealer), "coloured": len({card.suit in "hd" for card in dealer}) == 1, "22": True}
        return {name: holds and best(dealer) == 22 for name, holds in alike.items()}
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


def odds_won(table, two, dealer, lammers=0):
    """0 is a loser. `dealer` is the cards that are face up."""
    pays = {line.name: Fraction(*line.odds) for line in table.lines}
    if table.bet == "match-the-dealer":
        matches = (card for card in two if card.rank == dealer[0].rank)
        return sum(pays["suited" if card.suit == dealer[0].suit else "match"] for card in matches)
    made = lines_made(table.bet, two, dealer, lammers)
    return next((odds for name, odds in pays.items() if made[name]), 0)


def bonus_odds(lines, cards):
    """Of a winning hand that may have a bonus. 1 is none."""
    made = {f"{n}-card-21" for n in (5, 6, 7) if len(cards) >= n}
    if (ranks := "".join(sorted(card.rank for card in cards))) in ("678", "777"):
        kinds = {"": True, "suited-": suited(cards), "spade-": all(card.suit == "s" for card in cards)}
        made |= {kind + ranks for kind, holds in kinds.items() if holds}
    return max((Fraction(*line.odds) for line in lines if line.name in made and best(cards) == 21), default=1)
