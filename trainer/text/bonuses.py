"""Bonuses in words: the lines of the table, and what a hand's cards make."""

from trainer.game.house import House
from trainer.game.pay_tables import Cards, Line
from trainer.text.cards import with_pips
from trainer.text.numbers import spelt


def bonus_words(line: str) -> str:
    """Completes "These cards are ...": '21 with six cards or more', 'a suited 6-7-8'."""
    if line.endswith("-card-21"):
        return f"21 with {spelt(int(line[0]))} cards or more"
    kind, _, ranks = line.rpartition("-")
    cards = "-".join(ranks)
    return {"suited": f"a suited {cards}", "spade": f"a {cards} in spades"}.get(kind, f"a {cards}")


def bonus_made(line: Line, cards: Cards) -> str:
    """'six cards make 21', '6♥ 7♥ 8♥ make a suited 6-7-8'"""
    if line.name.endswith("-card-21"):
        return f"{spelt(len(cards))} cards make 21"
    return f"{with_pips(cards)} make {bonus_words(line.name)}"


def bonus_rows(house: House) -> list[tuple[str, str]]:
    """Each line as a felt would print it, and its odds."""
    rows = ((bonus_words(line.name).removeprefix("a "), str(line.odds)) for line in house.bonuses)
    return [(words[0].upper() + words[1:], odds) for words, odds in rows]
