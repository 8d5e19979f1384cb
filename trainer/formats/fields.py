"""Typed access to a group of keys in a YAML tree. A bad value is reported at its line and read as absent."""

from collections.abc import Callable, Collection
from typing import TypeVar

from trainer.formats import values
from trainer.formats.problems import BadValue, Problems, quoted, suggest
from trainer.formats.yaml_tree import Node

FORMAT = 1
T = TypeVar("T")


class Fields:
    __slots__ = ("line", "nodes", "problems", "what")

    def __init__(self, node: Node, what: str, known: Collection[str], problems: Problems) -> None:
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
        for name in node.value:
            if name not in known:
                self._unknown(name, known)

    def _unknown(self, name: str, known: Collection[str]) -> None:
        child = self.nodes[name]
        key = child.key or child
        fix = suggest(name, known)
        self.problems.error(key.line, f"{quoted(str(key.value))} is not a key of {self.what}.", fix)
        meant = next((each for each in known if fix == f"Did you mean '{each}'?"), None)
        if meant:  # read on as if it were spelt right, so that one typo is one message
            self.nodes = {meant: child} | self.nodes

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
        node = self.node(name, example)
        if node is None:
            return None
        text = node.value
        if join and isinstance(text, list) and all(isinstance(item.value, str) for item in text):
            text = joined(text, join)
        if not isinstance(text, str):
            fix = "Write it on one line, in quotes if it holds a colon or starts with a bracket."
            self.problems.error(node.line, f"'{name}' takes a single value.", fix)
            return None
        try:
            return read(text)
        except BadValue as error:
            self.problems.error(_line_at_fault(node, read, error), error.cause, error.fix)
            return None

    def text(self, name: str, example: str | None = None) -> str:
        node = self.nodes.get(name)
        if node is not None and node.comment:
            warn_of_comment(node, self.problems)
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
        def read(text: str) -> tuple[str, ...]:
            return tuple(values.one_of(word, known) for word in text.replace(",", " ").split())

        return self.value(name, read, join=" ")


def joined(items: list[Node], join: str) -> str:
    return "".join(f"{',' if item.glued else join * bool(n)}{item.value}" for n, item in enumerate(items))


def _line_at_fault(node: Node, read: Callable[[str], object], error: BadValue) -> int:
    """In a list written over several lines, the line of the item that gives this error."""
    for item in node.value if isinstance(node.value, list) else ():
        try:
            read(str(item.value))
        except BadValue as own:
            if own.cause == error.cause:
                return item.line
    return node.line


def warn_of_comment(node: Node, problems: Problems) -> None:
    cause = f"{quoted(node.comment)} is dropped: # starts a comment in YAML."
    problems.warn(node.line, cause, "Put the whole text in quotes to keep it.")


def is_later_format(root: Node, problems: Problems) -> bool:
    """Checked before anything else, as a later format's keys would only be reported as typos."""
    node = root.value.get("format") if isinstance(root.value, dict) else None
    if node is None or node.value == "":
        return False
    try:
        version = values.whole_number(str(node.value), 1, 10**9)
    except BadValue:
        problems.error(node.line, "'format' is not a known format.", f"Write 'format: {FORMAT}', or leave it out.")
        return False
    if version > FORMAT:
        cause = f"The file is in format {version}, and this version reads format {FORMAT}."
        problems.error(node.line, cause, "Upgrade dealer-trainer to open it.")
    return version > FORMAT
