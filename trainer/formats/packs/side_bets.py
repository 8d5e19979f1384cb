"""A seat's `side_bets` and `toke`, read and written."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

from trainer.formats import values
from trainer.formats.problems import BadValue, quoted, read_each, suggest
from trainer.formats.yaml.fields import Fields, joined
from trainer.formats.yaml.tree import Node
from trainer.game.money import Money
from trainer.game.wagers import SideBet

Stakes = tuple[tuple[SideBet, Money], ...]
_NAMES = {
    bet: re.escape(bet).replace(r"\-", r"[\s_\-–—]*").replace(r"\+", r"[\s_-]*(?:\+|plus)[\s_-]*") for bet in SideBet
}
_NAME = "|".join(_NAMES.values())
_STAKE = rf"({_NAME})(?:[\s:=]+|(?![\w.,]))(.*)"
# A comma between digits belongs to an amount, unless a bet's name starts there.
_BREAK = rf"[;\n]|,(?!\d)|[,\s](?={_NAME})"


def maybe_side_bet(text: str) -> SideBet | None:
    name = values.plain(text)
    return next((bet for bet, spelt in _NAMES.items() if re.fullmatch(spelt, name)), None)


def side_bet(text: str) -> SideBet:
    if bet := maybe_side_bet(text):
        return bet
    raise BadValue(f"{quoted(text)} is not a side bet.", suggest(values.plain(text), SideBet))


@lru_cache(maxsize=1024)
def stakes(text: str, currency: str = "") -> Stakes:
    """'21+3 5, buster 2', in the order written."""
    if values.is_nothing(text):
        return ()
    parts = [part.strip() for part in re.split(_BREAK, values.plain(text)) if part.strip()]
    read = read_each(partial(_stake, currency=currency), parts)
    bets = [bet for bet, _ in read]
    if twice := next((bet for bet in SideBet if bets.count(bet) > 1), None):
        raise BadValue(f"The seat has two bets on {twice}.", "Write one, with the whole amount.")
    return read


def _stake(text: str, currency: str) -> tuple[SideBet, Money]:
    if not (match := re.fullmatch(_STAKE, text)):
        name = re.sub(r"[\s:=]+\W*[\d.,]+\W*$", "", text[:100])
        if not re.search(r"[a-z+]", name):
            raise BadValue(
                f"{quoted(text)} names no side bet.", "Write each bet and then its amount: '21+3 5, buster 2'."
            )
        raise BadValue(f"{quoted(name)} is not a side bet.", suggest(name, SideBet))
    bet = side_bet(match[1])
    if not match[2]:
        raise BadValue(f"The bet on {bet} has no amount.", f"Write it after the name, as in '{bet} 5'.")
    return bet, values.positive_amount(match[2], currency)


def stakes_at(seat: Fields, currency: str, key: str = "side_bets") -> Stakes:
    """From one line, a list or a mapping."""
    items = list(_items(seat.nodes[key]))
    try:
        return stakes(joined(items, ", "), currency)
    except BadValue as error:
        for fault in error.each():
            lines = (item.line for item in items if fault.cause in _faults(str(item.value), currency))
            seat.problems.error(next(lines, seat.line_of(key)), fault.cause, fault.fix)
        return ()


def _items(node: Node) -> Iterator[Node]:
    if isinstance(node.value, str):
        yield node
    elif isinstance(node.value, list):
        for item in node.value:
            yield from _items(item)
    else:
        for entry in node.value.values():
            amount = entry.value if isinstance(entry.value, str) else ""
            yield Node(f"{(entry.key or entry).value} {amount}", entry.line)


def _faults(text: str, currency: str) -> list[str]:
    try:
        stakes(text, currency)
    except BadValue as error:
        return [fault.cause for fault in error.each()]
    return []


def toke(text: str, currency: str = "") -> Money:
    return 0 if values.is_nothing(text) else values.positive_amount(text, currency)
