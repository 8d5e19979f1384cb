"""Pages that are only read: help, the rulebook, one rule, the glossary and the table's signs."""

from collections.abc import Sequence

from trainer.game.house import House
from trainer.game.wagers import SEATS
from trainer.pages.blocks import Block, Button, Buttons, Entries, Page, Signals, prose
from trainer.pages.keys import HINT_KEY, KEYS, MORE_KEY, READ_MORE_KEY, RULES_KEY, SIGNS_KEY
from trainer.pages.navigator import Face, Navigator, notice_page
from trainer.pages.table import in_reading_order
from trainer.practice.scene import Feedback, Scene
from trainer.reports.rules import glossary_section, rule_sections
from trainer.text.controls import CONTROLS, gestures_at

_AT_THE_TABLE = (
    "You are the dealer. Each step acts on the marked hand or bet. The marker moves along as you deal, and you can "
    "move it yourself.",
    "When you pay, give only the winnings, without the bet. A typing mistake costs you nothing.",
    "Before you deal, change cash and chips, and check each bet against the table's limits. If something goes wrong, "
    "call the floor first.",
)
_HOW = {
    Face.BROWSER: "Tap a hand or a bet to mark it. Give an amount on the keypad, or take chips from the rack. "
    "The steps that you seldom need are under More.",
    Face.TERMINAL: "Press a step's letter, or click its button. Type an amount, or click chips in the rack. "
    "To give change, you can also type the chips, such as 2 green 10 red.",
    Face.PLAIN: "Type a step and any amount, such as pay 25. A step may name its place, such as take toke, or pay 25 "
    "to seat 4. To give change, type the chips, such as exchange 2 green 10 red.",
}
_OTHER_KEYS = (
    ("← →", "Move the marker along the table. At the rack, pick a chip"),
    ("↑ ↓", "At the rack, add a chip or put one back"),
    ("Tab", "At the rack, change between ones, fives and stacks of 20"),
    (f"{SEATS[0]}-{SEATS[-1]}", "Mark that seat. Press it again for the seat's next hand or bet. 0 is your own hand"),
    ("Enter", "Confirm an amount, or go on. Between steps, it is never a mistake"),
    ("=", "Pay the same amount as the bet, without typing it"),
    (MORE_KEY.upper(), "Show the other steps. Their letters always work"),
    (HINT_KEY.upper(), "Get a hint, in learn mode. Press it again for the answer"),
    (SIGNS_KEY.upper(), "See the limits, pay tables, bonuses and calls"),
    (RULES_KEY.upper(), "Read the rulebook. After a mistake, read its rule"),
    ("W", "Look up a word"),
    ("Q", "Leave. You can go on with a lesson, a pack or a quiz later"),
)
_OTHER_WORDS = (
    ("pay =", "Pay the same amount as the bet"),
    ("free double, free split, rescue", "The same as double up, split and surrender"),
    ("seat 4", "Mark a seat. You can also type seat 4 hand 2, seat 4 toke, a side bet's name, dealer, left or right"),
    ("look, table, felt", "Hear the marked seat, the whole table or the printed rules again"),
    ("limits, pays, bonuses, calls", "Hear the table's signs"),
    ("hint", "Get a hint, in learn mode"),
    ("more", "Hear the rest of a lesson's opening"),
    ("why", "Hear the rule behind your last mistake"),
    ("rules, words", "Hear the rulebook or the glossary"),
    ("quit", "Leave"),
)


def help_page(nav: Navigator, rulebook: House | None) -> Page:
    """There is no rulebook in an exam, and no signal is explained."""
    if nav.face is Face.PLAIN:
        steps, others = [(each.word, each.help) for each in CONTROLS.values()], list(_OTHER_WORDS)
    elif nav.face is Face.TERMINAL:
        steps, others = [(KEYS[action].upper(), each.help) for action, each in CONTROLS.items()], list(_OTHER_KEYS)
    else:
        steps = [(each.label, each.help) for each in CONTROLS.values()]
        others = [*((KEYS[action].upper(), each.label) for action, each in CONTROLS.items()), *_OTHER_KEYS]
    blocks: list[Block] = [
        Buttons("", book_buttons(nav, rulebook), "tools"),
        Entries("The steps", [(name, f"{text}.") for name, text in steps], beside=True),
        Entries(
            "Other commands" if nav.face is Face.PLAIN else "With a keyboard",
            [(name, f"{text}.") for name, text in others],
            beside=True,
        ),
        prose(_HOW[nav.face], *_AT_THE_TABLE, title="At the table"),
    ]
    signals = Signals("The players' signals", gestures_at(rulebook), explained=rulebook is not None)
    blocks.insert(1 if rulebook else len(blocks), signals)
    title = "Help" if rulebook else "Help (the clock is still running)"
    return Page(title, blocks, Button("Back", nav.back, ("escape", "q", "enter", "?")))


def book_buttons(nav: Navigator, house: House | None) -> list[Button]:
    if house is None:
        return []
    return [
        Button("Rules", nav.opens(rulebook_page, house), (RULES_KEY,), icon="rules"),
        Button("Words", nav.opens(glossary_page), ("w",), icon="words"),
    ]


def rulebook_page(nav: Navigator, house: House) -> Page:
    return nav.page(f"Rulebook: {house.name}", [Entries(*section) for section in rule_sections(house)])


def glossary_page(nav: Navigator) -> Page:
    return nav.page("Glossary", [Entries("", glossary_section().entries)])


def reading_button(nav: Navigator, scene: Scene) -> Button | None:
    """For what a scene keeps one press away: the rest of a lesson's opening, or the rule behind a correction."""
    if scene.read_more:
        opens = nav.opens(notice_page, scene.title, [scene.intro, *scene.read_more.split("\n\n")])
        return Button("Read more", opens, (READ_MORE_KEY,))
    return rule_button(nav, scene.feedback, scene.rulebook)


def rule_button(nav: Navigator, feedback: Sequence[Feedback], house: House | None) -> Button | None:
    rules = list(dict.fromkeys(each.rule for each in feedback if each.rule))
    if not rules:
        return None
    return Button("Why?", nav.opens(_rule_page, rules, house), (RULES_KEY, "why"))


def _rule_page(nav: Navigator, rules: Sequence[str], house: House | None) -> Page:
    return nav.page("The rule", [prose(*rules), Buttons("", book_buttons(nav, house), "tools")], foot=[nav.done()])


def signs_page(nav: Navigator, scene: Scene) -> Page:
    blocks = [Entries(*sign, beside=True) for sign in in_reading_order(scene.signs, scene.table)]
    return nav.page("Pay tables, limits and calls", blocks, foot=[nav.done(SIGNS_KEY, "enter")])
