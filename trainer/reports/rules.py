"""The rulebook and the glossary as text, for the `rules` command, the table and the docs."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from trainer.game.house import House
from trainer.text.glossary import GLOSSARY, READINGS
from trainer.text.rulebook import rulebook


class RuleGroup(NamedTuple):
    title: str
    entries: list[tuple[str, str]]  # a heading, which may be empty, and its text


def rule_sections(house: House) -> list[RuleGroup]:
    sections = [
        RuleGroup(title, [(f"{rule.id} ({rule.kind})", rule.text) for rule in rules])
        for title, rules in groupby(rulebook(house).values(), key=lambda rule: rule.section)
    ]
    rack = ", ".join(f"{house.money(chip.value)} {chip.colour}" for chip in house.chips)
    return [
        *sections,
        RuleGroup("Chips", [("", rack)]),
        RuleGroup("Where written procedures are unclear", [("", reading) for reading in READINGS]),
    ]


def glossary_section() -> RuleGroup:
    return RuleGroup("Glossary", list(GLOSSARY.items()))


def section_lines(sections: list[RuleGroup], width: int = 79) -> Iterator[str]:
    from textwrap import wrap

    for section in sections:
        yield from ("", section.title, "-" * len(section.title))
        for heading, text in section.entries:
            if heading:
                yield heading
            yield from wrap(text, width, initial_indent="    " if heading else "  - ", subsequent_indent="    ")
