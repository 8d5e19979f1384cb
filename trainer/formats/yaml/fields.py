"""Typed access to a group of keys in a YAML tree. A bad value is reported at its line and read as absent."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TypeVar

from trainer.formats import values
from trainer.formats.problems import BadValue, Problems, nearest, quoted, read_each, suggest
from trainer.formats.unsupported import WrittenIn, unsupported
from trainer.formats.yaml.tree import Node

FORMAT = 1
_MOST_ITEMS = 200  # of a list searched for the line at fault
T = TypeVar("T")


class Fields:
    __slots__ = ("line", "nodes", "problems", "what")

    def __init__(
        self,
        node: Node,
        what: str,
        known: Collection[str],
        problems: Problems,
        elsewhere: Mapping[str, str] | None = None,
        *,
        place: WrittenIn | None = None,
    ) -> None:
        """`elsewhere` has the fix for keys that are right in another place. With a `place`, a key may be for
        something that the trainer does not do."""
        self.line = node.line
        self.what = what
        self.problems = problems
        self.nodes: dict[str, Node] = {}
        if not isinstance(node.value, dict):
            fix = f"Write it as keys and values, such as '{next(iter(known))}: ...', with a space after each colon."
            problems.error(node.line, f"This is not laid out as {what}.", fix)
            self.what = ""  # one message is enough: say nothing of the keys that it lacks
            return
        self.nodes = node.value
        told: set[str] = set()
        for name, child in node.value.items():
            if name in known:
                continue
            if (lack := unsupported(name, place) if place else None) is None:
                self._unknown(name, known, elsewhere or {})
            elif lack.cause not in told:
                told.add(lack.cause)
                problems.error((child.key or child).line, lack.cause, lack.fix)
        if told:
            self.what = ""  # that key may stand where another is required, as a coupon does for a bet

    def _unknown(self, name: str, known: Collection[str], elsewhere: Mapping[str, str]) -> None:
        child = self.nodes[name]
        key = child.key or child
        cause = f"{quoted(str(key.value))} is not a key of {self.what}."
        if name in elsewhere:
            fix = elsewhere[name]
        elif ":" in name and name.partition(":")[0] in known:
            fix = "Put a space after the colon."
        elif meant := nearest(name, known):
            fix = f"Did you mean '{meant}'?"
            self.nodes = {meant: child} | self.nodes  # read on as if it were spelt right: one typo, one message
        elif child.in_braces and not child.value:
            fix = "Inside { }, a comma ends a value. Put a value that holds a comma in quotes."
        else:
            fix = suggest(name, known)
        self.problems.error(key.line, cause, fix)

    def node(self, name: str, example: str | None = None) -> Node | None:
        """The value under `name`, unless it is empty. With an `example` it is required."""
        node = self.nodes.get(name)
        if node is not None and node.value:
            return node
        if example is not None and self.what:
            cause = f"{self.what.capitalize()} needs '{name}'."
            self.problems.error(node.line if node else self.line, cause, f"Add it, as in '{name}: {example}'.")
        return None

    def line_of(self, name: str) -> int:
        node = self.nodes.get(name)
        return node.line if node else self.line

    def value(self, name: str, read: Callable[[str], T], example: str | None = None, join: str = "") -> T | None:
        """`read` of the text under `name`. With `join`, a list is taken as its items joined by that."""
        node = self.nodes.get(name)
        if node is None or not (text := node.value):
            if example is not None:
                self.node(name, example)
            return None
        if not isinstance(text, str):
            if not (join and isinstance(text, list) and all(isinstance(item.value, str) for item in text)):
                self._not_text(name, node, listed=bool(join))
                return None
            text = joined(text, join)
        try:
            return read(text)
        except BadValue as error:
            for line, fault in _faults_by_line(node, read, error):
                self.problems.error(line, fault.cause, fault.fix)
            return None

    def _not_text(self, name: str, node: Node, *, listed: bool) -> None:
        if listed:
            items = node.value if isinstance(node.value, list) else [node]
            line = next(item.line for item in items if not isinstance(item.value, str))
            self.problems.error(line, f"An item of '{name}' holds a colon or a bracket.", "Write it without them.")
        else:
            fix = "Write it on one line, in quotes if it holds a colon or starts with a bracket."
            self.problems.error(node.line, f"'{name}' takes a single value.", fix)

    def text(self, name: str, example: str | None = None) -> str:
        node = self.nodes.get(name)
        if node is None and example is None:
            return ""
        if node is not None:
            if node.comment:
                warn_of_comment(node, self.problems)
            if isinstance(node.value, str) and node.value:
                return node.value.strip()
        return self.value(name, str.strip, example) or ""

    def one_line(self, name: str, example: str | None = None) -> str:
        return " ".join(self.text(name, example).split())

    def entries(self, name: str, example: str | None = None) -> list[Node]:
        """The list under `name`. A single entry may be written without its dash."""
        node = self.node(name, example)
        if node is None:
            return []
        return [item for item in node.value if item.value != ""] if isinstance(node.value, list) else [node]

    def names(self, name: str, known: tuple[str, ...]) -> tuple[str, ...] | None:
        one = partial(values.one_of, known=known)
        return self.value(name, lambda text: read_each(one, text.replace(",", " ").split()), join=" ")


def is_none(node: Node) -> bool:
    """It is empty, or has a word such as none in place of its lines."""
    return not node.value or (isinstance(node.value, str) and values.is_nothing(node.value))


def joined(items: list[Node], join: str) -> str:
    return "".join(f"{',' if item.glued else join if n else ''}{item.value}" for n, item in enumerate(items))


def _faults_by_line(node: Node, read: Callable[[str], object], error: BadValue) -> list[tuple[int, BadValue]]:
    """In a list written over several lines, a fault is on the line of each item that has it."""
    faults = {fault.cause: fault for fault in error.each()}
    found = []
    for item in node.value[:_MOST_ITEMS] if isinstance(node.value, list) else ():
        try:
            read(str(item.value))
        except BadValue as own:
            found += [(item.line, fault) for fault in own.each() if fault.cause in faults]
    placed = {fault.cause for _, fault in found}
    return found + [(node.line, fault) for cause, fault in faults.items() if cause not in placed]


def warn_of_comment(node: Node, problems: Problems) -> None:
    cause = f"{quoted(node.comment)} is dropped: # starts a comment in YAML."
    problems.warn(node.line, cause, "Put the whole text in quotes to keep it.")


def is_later_format(root: Node, problems: Problems) -> bool:
    """Checked before anything else, as a later format's keys would only be reported as typos."""
    node = root.value.get("format") if isinstance(root.value, dict) else None
    if node is None or node.value == "":
        return False
    written = values.plain(node.value) if isinstance(node.value, str) else ""
    version = float(written) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,3})?", written) else 0
    if version < FORMAT:
        problems.error(node.line, "'format' is not a known format.", f"Write 'format: {FORMAT}', or leave it out.")
    if version > FORMAT:
        cause = f"The file is in format {written}, and this version reads format {FORMAT}."
        problems.error(node.line, cause, "Upgrade dealer-trainer to open it.")
    return version > FORMAT
