"""Screens that are only read: help, the rulebook, the glossary and notices."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Footer, Static

from trainer.faces.tui.base import WidgetScreen, keys
from trainer.faces.tui.drawing import palette
from trainer.faces.tui.signals import SignalsView
from trainer.formats.problems import printable
from trainer.game.house import House
from trainer.game.wagers import SEATS
from trainer.pages.keys import KEYS, MORE_KEY, SIGNS_KEY
from trainer.reports.rules import RuleGroup
from trainer.text import controls as words


def rail(title: str) -> Static:
    return Static(printable(title), classes="rail", markup=False)


class ReadingScreen(WidgetScreen):
    BINDINGS: ClassVar[list[BindingType]] = [*keys("q", "back", "Back", also="escape,enter")]

    def __init__(self, title: str, sections: Sequence[RuleGroup], separator: str = "\n") -> None:
        super().__init__()
        self.heading, self.sections, self.separator = title, sections, separator

    def compose(self) -> ComposeResult:
        text = Text()
        for section in self.sections:
            if section.title and section.title != self.heading:
                text.append(f"{section.title}\n", f"bold underline {palette.GOLD}")
            for heading, body in section.entries:
                text.append(
                    heading + self.separator * bool(heading), "bold" if self.separator == "\n" else palette.GOLD
                )
                text.append(printable(body) + "\n" * (1 + (self.separator == "\n" or not heading)))
            text.append("\n" * (not text.plain.endswith("\n\n")))
        yield rail(self.heading)
        with VerticalScroll(classes="column"):
            yield from self.pictures()
            yield Static(text, classes="body")
        yield Footer()

    def pictures(self) -> ComposeResult:
        """What goes above the text."""
        yield from ()


def notice(title: str, lines: Iterable[object]) -> ReadingScreen:
    return ReadingScreen(title, [RuleGroup("", [("", str(line)) for line in lines])])


_MARKER = (
    ("← →", "Move the marker along the table, or click a seat or a wager"),
    (f"{SEATS[0]}-{SEATS[-1]}", "Mark that seat; again for its next hand or wager. 0 is your own hand"),
)
_OTHER = (
    ("Enter", "Confirm an amount, or go on. Between steps, it never costs a mark"),
    ("=", "At an amount, size into the bet: pay as much as it, with no typing"),
    (SIGNS_KEY.upper(), "The pay tables, the limits and the house's calls, in an exam too"),
    (MORE_KEY.upper(), "Show the other buttons. Their letters work without it"),
    ("N", "A hint, in learn mode. Again for the answer"),
    ("B W", "The rulebook and the glossary, except in an exam"),
    ("Q", "Leave. A pack or a quiz can be taken up again from the menu"),
)
_ABOUT = (
    "You are the dealer. A step applies to the marked hand or wager, which is drawn large with the cards that decide "
    "it. The marker moves on as you deal; move it yourself to reach a seat's insurance.",
    "Type an amount, or cut it from the rack: click chips, or pick one with ← →, cut it with ↑ and put it back with ↓. "
    "Tab changes between ones, fives and stacks of 20; Page Up and Page Down always move five. A click on chips that "
    "you have cut puts one back. A payout is the winnings alone. A mistyped amount costs nothing.",
    "Before the deal, see to cash, heaps of chips and bets outside the limits, and then deal. In an exchange the chips "
    "are graded: cut them, or type them as 2 green 10 red. When something goes wrong, call the floor before all else.",
    "Learn mode shows totals and amounts and gives hints. Practice shows only cards and chips, corrects you at once "
    "and is timed. An exam says nothing until the end, and you pick the seat at which each pass starts.",
)


class HelpScreen(ReadingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *keys("k", "turn_to('.body')", "Keys"),
        *keys("s", "turn_to('SignalsView')", "Signals"),
        *keys("b", "rules(False)", "Rulebook"),
        *keys("w", "rules(True)", "Glossary"),
        *keys("q", "back", "Back", also="escape,enter,question_mark,f1"),
    ]

    def __init__(self, rulebook: House | None) -> None:
        """There is no rulebook in an exam, and no signal is explained."""
        steps = [(KEYS[action].upper(), control.help) for action, control in words.CONTROLS.items()]
        listed = [(key.ljust(5), text) for key, text in (*steps, *_MARKER, *_OTHER)]
        title = (
            "Help: the players' signals, and below them the keys" if rulebook else "Help (the clock is still running)"
        )
        super().__init__(
            title, [RuleGroup("", listed), RuleGroup("At the table", [("", text) for text in _ABOUT])], "  "
        )
        self.rulebook = rulebook

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("rules", "turn_to") or self.rulebook is not None

    def pictures(self) -> ComposeResult:
        if self.rulebook:
            yield SignalsView(self.trainer.look)

    def action_turn_to(self, part: str) -> None:
        self.query_one(part).scroll_visible(animate=False, top=True)

    def action_rules(self, glossary: bool) -> None:
        if self.rulebook:
            self.trainer.show_rules(self.rulebook, glossary=glossary)
