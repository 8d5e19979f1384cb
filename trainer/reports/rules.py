"""The rulebook and the glossary as text, for the `rules` command, the table and the docs."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from trainer.game.edges import house_edge
from trainer.game.house import House
from trainer.game.pay_tables import PayTable
from trainer.text.bonuses import bonus_rows
from trainer.text.cards import decks_in_words
from trainer.text.felt import limits
from trainer.text.rulebook import rulebook
from trainer.text.rulebook.glossary import GLOSSARY, READINGS
from trainer.text.side_bets import DECIDED_BY, EDGE_UNKNOWN, bet_name, pay_table_rows


class RuleGroup(NamedTuple):
    title: str
    entries: list[tuple[str, str]]  # a heading, which may be empty, and its text


def rule_sections(house: House, *, with_ids: bool = False) -> list[RuleGroup]:
    """Ids, and whether a rule holds in every house, are for instructors."""
    applying = (rule for rule in rulebook(house).values() if rule.applies)
    heading = "{0.title} ({0.id}, {0.kind})" if with_ids else "{0.title}"
    sections = [
        RuleGroup(title, [(heading.format(rule), rule.text) for rule in rules])
        for title, rules in groupby(applying, key=lambda rule: rule.section)
    ]
    rack = ", ".join(f"{house.money(chip.value)} {chip.colour}" for chip in house.chips)
    return [
        *sections,
        *([bonus_section(house)] if house.bonuses else []),
        *(_pay_table_section(house, table) for table in house.side_bets),
        RuleGroup("Chips", [("", rack)]),
        RuleGroup("Where written rules are not clear", [("", reading) for reading in READINGS]),
    ]


def bonus_section(house: House) -> RuleGroup:
    return RuleGroup("Bonus table", [("", f"{line}: {odds}") for line, odds in bonus_rows(house)])


def _pay_table_section(house: House, table: PayTable) -> RuleGroup:
    lines = [DECIDED_BY[table.bet], *(f"{line}: {odds}" for line, odds in pay_table_rows(table))]
    if "10" not in house.ranks and any(line.name.startswith("straight") for line in table.lines):
        lines.append("There are no 10s, and 8-9-J and 9-J-Q are not straights.")
    if table.has_limits:
        lines.append(f"A bet may be {'from ' if table.least and table.up_to_bet else ''}{limits(house, table)}.")
    if (edge := house_edge(house, table)) is None:
        lines.append(EDGE_UNKNOWN)
    else:
        favours = " It favours the player." if edge < 0 else ""
        lines.append(f"House edge with {decks_in_words(house)}: {float(edge):.2%}.{favours}")
    return RuleGroup(f"Pay table: {bet_name(table)}", [("", line) for line in lines])


def glossary_section() -> RuleGroup:
    return RuleGroup("Glossary", list(GLOSSARY.items()))


def section_lines(sections: list[RuleGroup], width: int = 79) -> Iterator[str]:
    for section in sections:
        yield from ("", section.title, "-" * len(section.title))
        for heading, text in section.entries:
            if heading:
                yield heading
            yield from wrap(text, width, initial_indent="    " if heading else "  - ", subsequent_indent="    ")
