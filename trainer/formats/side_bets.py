"""Side bets as they are written: a seat's stakes and toke, and a house's offers with their limits and pay tables."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue, Problems, quoted, read_each, slip_or_list
from trainer.formats.yaml.fields import Fields
from trainer.formats.yaml.tree import Node
from trainer.game.money import Money, Odds
from trainer.game.pay_tables import Line, PayTable, line_names, usual_table
from trainer.game.wagers import SideBet

Stakes = tuple[tuple[SideBet, Money], ...]
_GAP = r"[\s_\-–—]*"
_NAMES = {bet: re.escape(bet).replace(r"\-", _GAP).replace(r"\+", r"[\s_-]*(?:\+|plus)[\s_-]*") for bet in SideBet}
_NAMES |= {
    bet: f"(?:{other.replace(' ', _GAP)}|{_NAMES[bet]})"
    for bet, other in {
        SideBet.TOP_3: "top three",
        SideBet.PERFECT_PAIRS: "perfect pair(?!s)",
        SideBet.LUCKY_LADIES: "lucky lady",
        SideBet.BUSTER: "buster blackjack",
        SideBet.PUSH_22: "push twenty two",
        SideBet.POT_OF_GOLD: "pot o'? gold|pog",
        SideBet.MATCH_THE_DEALER: "match dealer|mtd",
    }.items()
}
_NAME = "|".join(_NAMES.values())
_STAKE = rf"({_NAME})(?:[\s:=]+|(?![\w.,]))(.*)"
# A comma between digits belongs to an amount, unless a bet's name starts there.
_BREAK = rf"[;\n]|,(?!\d)|[,\s](?={_NAME})"
_AMOUNT_FIRST = rf"(^|[;\n]|,\s) *([^\w\s,;]?\d[\d.]{{0,12}}) on (?:the )?({_NAME})(?=$|[,;\n])"  # $5 on 21+3
# A line of a pay table as a felt prints it, without the words that every line of the table has.
_IN_EVERY_LINE = {
    SideBet.MATCH_THE_DEALER: r" match$",
    SideBet.PUSH_22: r"^dealer | 22$",
    SideBet.POT_OF_GOLD: r"(\+| or more)? (lammers?|free bets?|tokens?|coins?|buttons?)( or more)?$",
}
_LINE_MEANT = {
    SideBet.MATCH_THE_DEALER: {"match": "(un|non ?|off ?)suit(ed)?", "suited": "same suit"},
    SideBet.PUSH_22: {"22": "any|(any )?other|mixed", "coloured": "same colou?r|colored", "suited": "same suit"},
}
_KEYS = ("name", "min", "max", "pays")
_LONGEST_NAME = 30
_LONGEST_ODDS = 1_000_000


def maybe_side_bet(text: str) -> SideBet | None:
    name = values.plain(text)
    return next((bet for bet, spelt in _NAMES.items() if re.fullmatch(spelt, name)), None)


def side_bet(text: str) -> SideBet:
    if bet := maybe_side_bet(text):
        return bet
    raise _unknown(text)


def _unknown(name: str) -> BadValue:
    named = [f"'{bet}'" for bet in SideBet if values.plain(name) in bet.split("-") and len(name) > 3]
    fix = f"Did you mean {' or '.join(named)}?" if named else slip_or_list(name, SideBet, "Side bets")
    return BadValue(f"{quoted(name)} is not a side bet that the trainer deals.", fix)


@lru_cache(maxsize=1024)
def stakes(text: str, currency: str = "") -> Stakes:
    """'21+3 5, buster 2', in the order written."""
    if values.is_nothing(text):
        return ()
    text = re.sub(_AMOUNT_FIRST, r"\1\3 \2", values.plain(text))
    parts = [part.strip() for part in re.split(_BREAK, text) if part.strip()]
    read = read_each(partial(_stake, currency=currency), parts)
    bets = [bet for bet, _ in read]
    if twice := next((bet for bet in SideBet if bets.count(bet) > 1), None):
        raise BadValue(f"The seat has two bets on {twice}.", "Write one, with the whole amount.")
    return read


def _stake(text: str, currency: str) -> tuple[SideBet, Money]:
    if not (match := re.fullmatch(_STAKE, text)):
        name = re.sub(r"[\s:=]+\W*[\d.,]+\W*$", "", text[:100])
        if not re.search(r"[a-z+]", name):
            fix = "Write each bet and then its amount: '21+3 5, buster 2'."
            raise BadValue(f"{quoted(text)} names no side bet.", fix)
        raise _unknown(name)
    bet = side_bet(match[1])
    if not match[2]:
        raise BadValue(f"The bet on {bet} has no amount.", f"Write it after the name, as in '{bet} 5'.")
    return bet, values.positive_amount(match[2], currency)


def stakes_at(seat: Fields, currency: str, key: str = "side_bets") -> Stakes:
    """From one line, a list or a mapping."""
    if (node := seat.node(key)) is None:
        return ()
    seat.nodes[key] = Node(list(_items(node)), node.line)
    return seat.value(key, partial(stakes, currency=currency), join=", ") or ()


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


def toke(text: str, currency: str = "") -> Money:
    return 0 if values.is_nothing(text) else values.positive_amount(text, currency)


def read_pay_tables(node: Node, currency: str, problems: Problems) -> tuple[PayTable, ...]:
    tables: dict[SideBet, PayTable | None] = {}
    for name, details in _offers(node):
        try:
            if (bet := side_bet(str(name.value))) in tables:
                raise BadValue(f"{bet} is listed twice.", "Keep one of them.")
            tables[bet] = _table(bet, details, currency, problems)
        except BadValue as error:
            problems.error(name.line, error.cause, error.fix)
    return tuple(filter(None, tables.values()))


def _offers(node: Node) -> Iterator[tuple[Node, Node]]:
    """Each bet's name, and what is written under it: from a mapping, a list, or names on one line."""
    if isinstance(node.value, dict):
        yield from ((each.key or each, each) for each in node.value.values())
    elif isinstance(node.value, list):
        for item in node.value:
            yield from _offers(item)
    elif not values.is_nothing(node.value):
        names = filter(None, map(str.strip, re.split("[,;\n]", node.value)))
        yield from ((Node(name, node.line), Node("", node.line)) for name in names)


def _table(bet: SideBet, node: Node, currency: str, problems: Problems) -> PayTable | None:
    """None for a bet that is switched off."""
    usual = usual_table(bet)
    if not node.value or (isinstance(node.value, str) and values.maybe_yes_no(node.value)):
        return usual
    if isinstance(node.value, str):
        if values.maybe_yes_no(node.value) is None:
            fix = "Write yes for the usual pay table, or put 'pays', 'min', 'max' or 'name' under it."
            raise BadValue(f"{quoted(node.value)} says nothing about {bet}.", fix)
        return None
    fields = Fields(_without_loose_lines(bet, node, problems), "a side bet", _KEYS, problems)
    name = fields.one_line("name")
    if len(name) > _LONGEST_NAME:
        fix = f"Keep it to {_LONGEST_NAME} letters."
        problems.error(fields.line_of("name"), "The name is too long for the felt.", fix)
    least = fields.value("min", partial(values.positive_amount, currency=currency))
    most, up_to_bet = fields.value("max", partial(_largest, currency=currency)) or (None, False)
    if least and most and least > most:
        cause = f"min, {write_amount(least)}, is more than max, {write_amount(most)}."
        problems.error(fields.line_of("min"), cause, "Change one of them.")
    pays = fields.node("pays")
    paid = read_lines(line_names(bet), pays, problems, partial(_usual_line, bet)) if pays else usual.lines
    return PayTable(bet, paid, name=name, least=least, most=most, up_to_bet=up_to_bet)


def _usual_line(bet: SideBet, text: str) -> str:
    """'unsuited match', 'same color 22' or '3 lammers', by its id. Anything else is given back as it is."""
    words = re.sub(_IN_EVERY_LINE.get(bet, "$"), "", values.name_of(text[:200]).replace("_", " "))
    meant = (line for line, said in _LINE_MEANT.get(bet, {}).items() if re.fullmatch(said, words))
    return next(meant, words if words in line_names(bet) else text)


def _without_loose_lines(bet: SideBet, node: Node, problems: Problems) -> Node:
    """Lines of the pay table that stand straight under the bet are one slip, however many they are."""
    if not isinstance(node.value, dict):
        return node
    known = set(map(values.name_of, line_names(bet)))
    loose = [key for key in node.value if values.name_of(_usual_line(bet, key)) in known]
    if loose:
        first = node.value[loose[0]].key or node
        cause = f"{quoted(str(first.value))} is not a key of a side bet."
        problems.error(first.line, cause, "It is a line of the pay table: put every such line under 'pays:'.")
    return Node({key: each for key, each in node.value.items() if key not in loose}, node.line)


def _largest(text: str, currency: str) -> tuple[Money | None, bool]:
    """An amount, or else that it is the seat's main bet."""
    if re.fullmatch(r"(the_)?(main_)?bet", values.name_of(text)):
        return None, True
    try:
        return values.positive_amount(text, currency), False
    except BadValue as error:
        raise BadValue(error.cause, f"{error.fix} Or write bet, for no more than the seat's main bet.") from None


def read_lines(
    known: tuple[str, ...], node: Node, problems: Problems, respelt: Callable[[str], str] = str
) -> tuple[Line, ...]:
    if not isinstance(node.value, dict):
        fix = f"Write each line with its odds, as in '{known[-1]}: 4'. The manual lists the lines."
        problems.error(node.line, "'pays' is not a pay table.", fix)
        return ()
    pays: dict[str, Odds] = {}
    for key, entry in node.value.items():
        try:
            name = key if key in known else values.one_of(respelt(str((entry.key or entry).value)), known)
            if name in pays:
                raise BadValue(f"The line {name} is listed twice.", "Keep one of them.")
            if not entry.value or not isinstance(entry.value, str):
                raise BadValue(f"The line {name} has no odds.", f"Write them like '{name}: 9', or take the line out.")
            pays[name] = odds_of_line(entry.value)
        except BadValue as error:
            problems.error(entry.line, error.cause, error.fix)
    return tuple(Line(name, pays[name]) for name in known if name in pays)


def odds_of_line(text: str) -> Odds:
    """A bare number is odds to 1, so 2.5 is 5 to 2."""
    match = re.fullmatch(
        r"(\d[\d.,' ]{0,12}?)(?:[\s-]*(?::|/|to|-)[\s-]*([1-9]\d{0,2}))?", values.plain(text), re.ASCII
    )
    cents = values.amount(match[1]) if match else 0
    if not match or not 0 < cents <= _LONGEST_ODDS * 100:
        fix = "Write them like 9 or 5 to 2. 10 for 1 is 9 to 1, and a line that does not pay is left out."
        raise BadValue(f"{quoted(text)} is not odds.", fix)
    win, stake = Fraction(cents, 100), int(match[2] or 1)
    if stake * win.denominator > 999:
        raise BadValue(f"{quoted(text)} is not odds.", "Write two whole numbers, like 5 to 2.")
    return Odds(win.numerator, stake * win.denominator)


def write_lines(lines: tuple[Line, ...]) -> dict[str, str]:
    return {line.name: str(line.odds) for line in lines}


def write_pay_tables(tables: tuple[PayTable, ...]) -> dict[str, Any]:
    """With every line's odds, so that a saved round does not depend on what is usual."""
    written: dict[str, Any] = {}
    for table in tables:
        limits = {key: write_amount(limit) for key, limit in (("min", table.least), ("max", table.most)) if limit}
        if table.up_to_bet:
            limits["max"] = "bet"
        pays = write_lines(table.lines)
        written[str(table.bet)] = ({"name": table.name} if table.name else {}) | limits | {"pays": pays}
    return written
