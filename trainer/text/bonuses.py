"""Bonuses in words: the lines of the table, and what a hand's cards make."""

from trainer.game.house import House

_NUMBERS = {"5": "five", "6": "six", "7": "seven"}


def bonus_words(line: str) -> str:
    """Completes "These cards are ...": '21 with six cards or more', 'a suited 6-7-8'."""
    if line.endswith("-card-21"):
        return f"21 with {_NUMBERS[line[0]]} cards or more"
    kind, _, ranks = line.rpartition("-")
    cards = "-".join(ranks)
    return {"suited": f"a suited {cards}", "spade": f"a {cards} in spades"}.get(kind, f"a {cards}")


def bonus_rows(house: House) -> list[tuple[str, str]]:
    """Each line as a felt would print it, and its odds."""
    rows = ((bonus_words(line.name).removeprefix("a "), str(line.odds)) for line in house.bonuses)
    return [(words[0].upper() + words[1:], odds) for words, odds in rows]
