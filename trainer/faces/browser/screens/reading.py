"""Pages that are only read: help, the rulebook, the glossary, the table's signs and notices."""

from collections.abc import Sequence
from functools import partial

from trainer.faces.browser.picture import signals
from trainer.faces.browser.screens import blocks
from trainer.faces.browser.screens.usher import Json, Usher, page
from trainer.game.house import House
from trainer.game.wagers import SEATS
from trainer.pages.keys import HINT_KEY, KEYS, MORE_KEY, SIGNS_KEY
from trainer.reports.rules import glossary_section, rule_sections
from trainer.text.controls import CONTROLS
from trainer.text.felt import Sign

_ABOUT = (
    "You are the dealer. A button applies to the marked hand. The marker moves on as you deal; tap a hand or a wager "
    "to move it yourself. The rarer steps are under More.",
    "Give an amount on the keypad, or cut it from the rack in ones, fives and stacks. A payout is the winnings alone. "
    "A mistyped amount is asked for again, and costs nothing.",
)
_OTHER_KEYS = (
    ("← →", "Move the marker along the table"),
    (f"{SEATS[0]}-{SEATS[-1]}", "Mark that seat; again for its next hand or wager. 0 is your own hand"),
    ("← → ↑ ↓", "Pick a chip of the rack, and add one or take one back"),
    ("Enter", "Confirm an amount, or go on. Between steps, it never costs a mark"),
    (MORE_KEY.upper(), "Show the rarer steps. Their own letters work without it"),
    (HINT_KEY.upper(), "A hint, in learn mode. Again for the answer"),
    (SIGNS_KEY.upper(), "Limits, pay tables and calls"),
    ("B W", "The rulebook and the glossary, except in an exam"),
    ("Q", "Leave. A pack or a quiz can be taken up again from the menu"),
)


def notice_page(usher: Usher, title: str, lines: Sequence[object]) -> Json:
    return page(usher, title, [blocks.text(*lines)], foot=[usher.button("Done", usher.back, "enter", main=True)])


def rule_links(usher: Usher, house: House) -> list[Json]:
    return [
        usher.link("Rules", partial(rules_page, house=house), "b", icon="rules"),
        usher.link("Words", glossary_page, "w", icon="words"),
    ]


def rules_page(usher: Usher, house: House) -> Json:
    return page(usher, f"Rulebook: {house.name}", [blocks.entries(*section) for section in rule_sections(house)])


def glossary_page(usher: Usher) -> Json:
    return page(usher, "Glossary", [blocks.entries("", glossary_section().entries)])


def signs_page(usher: Usher, signs: Sequence[Sign]) -> Json:
    """The pay tables come first, as they are what a dealer looks up in a hurry."""
    limits, *pay_tables, calls = signs
    shown = [blocks.entries(*sign, beside=True) for sign in (*pay_tables, limits, calls)]
    return page(
        usher,
        "Pay tables, limits and calls",
        shown,
        foot=[usher.button("Done", usher.back, SIGNS_KEY, "enter", main=True)],
    )


def help_page(usher: Usher, rulebook: House | None) -> Json:
    """There is no rulebook in an exam, and no signal's meaning."""
    seen = signals() if rulebook else [each | {"name": "", "means": ""} for each in signals()]
    shown = [
        blocks.buttons(rule_links(usher, rulebook) if rulebook else [], "tiles"),
        blocks.text(*_ABOUT, title="At the table"),
        {"kind": "signals", "title": "The players' signals", "signals": seen},
        blocks.entries("The buttons", ((control.label, f"{control.help}.") for control in CONTROLS.values())),
        blocks.entries(
            "With a keyboard",
            (*((KEYS[action].upper(), control.label) for action, control in CONTROLS.items()), *_OTHER_KEYS),
            beside=True,
        ),
    ]
    return page(usher, "Help" if rulebook else "Help (the clock is still running)", shown)
