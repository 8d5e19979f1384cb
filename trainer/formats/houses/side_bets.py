"""A house's `side_bets`: which are on offer, with their limits and pay tables."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.packs.side_bets import side_bet
from trainer.formats.problems import BadValue, Problems, quoted
from trainer.formats.yaml.fields import Fields
from trainer.formats.yaml.tree import Node
from trainer.game.money import Odds
from trainer.game.pay_tables import Line, PayTable, line_names, usual_table
from trainer.game.wagers import SideBet

_KEYS = ("name", "min", "max", "pays")
_LONGEST_NAME = 30
_LONGEST_ODDS = 1_000_000
_OTHER_SPELLINGS = {"colored": "coloured"}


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
    lines = dict.fromkeys(map(values.name_of, line_names(bet)), "It is a line of the pay table: put it under 'pays:'.")
    fields = Fields(node, "a side bet", _KEYS, problems, lines)
    name = fields.one_line("name")
    if len(name) > _LONGEST_NAME:
        fix = f"Keep it to {_LONGEST_NAME} letters."
        problems.error(fields.line_of("name"), "The name is too long for the felt.", fix)
    least, most = (fields.value(key, partial(values.positive_amount, currency=currency)) for key in ("min", "max"))
    if least and most and least > most:
        cause = f"min, {write_amount(least)}, is more than max, {write_amount(most)}."
        problems.error(fields.line_of("min"), cause, "Change one of them.")
    pays = fields.node("pays")
    return PayTable(bet, _lines(bet, pays, problems) if pays else usual.lines, name=name, least=least, most=most)


def _lines(bet: SideBet, node: Node, problems: Problems) -> tuple[Line, ...]:
    known = line_names(bet)
    if not isinstance(node.value, dict):
        fix = f"Write each line with its odds, as in '{known[-1]}: 4'. The manual lists the lines."
        problems.error(node.line, "'pays' is not a pay table.", fix)
        return ()
    pays: dict[str, Odds] = {}
    for key, entry in node.value.items():
        try:
            name = values.one_of(_OTHER_SPELLINGS.get(key, str((entry.key or entry).value)), known)
            if name in pays:
                raise BadValue(f"The line {name} is listed twice.", "Keep one of them.")
            if not entry.value or not isinstance(entry.value, str):
                raise BadValue(f"The line {name} has no odds.", f"Write them like '{name}: 9', or take the line out.")
            pays[name] = _odds(entry.value)
        except BadValue as error:
            problems.error(entry.line, error.cause, error.fix)
    return tuple(Line(name, pays[name]) for name in known if name in pays)


def _odds(text: str) -> Odds:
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


def write_pay_tables(tables: tuple[PayTable, ...]) -> dict[str, Any]:
    """With every line's odds, so that a saved round does not depend on what is usual."""
    written: dict[str, Any] = {}
    for table in tables:
        limits = {key: write_amount(limit) for key, limit in (("min", table.least), ("max", table.most)) if limit}
        pays = {line.name: str(line.odds) for line in table.lines}
        written[str(table.bet)] = ({"name": table.name} if table.name else {}) | limits | {"pays": pays}
    return written
