"""Making a house file's text mean a given house, with as few changes as will do."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from trainer.formats import values
from trainer.formats.houses.settings import SETTINGS, SURRENDER_WORDS, read_settings, write_setting
from trainer.formats.houses.spellings import stated_value
from trainer.formats.problems import BadValue, Problems
from trainer.formats.yaml.editing import Given, put, put_whole
from trainer.formats.yaml.fields import Fields
from trainer.formats.yaml.tree import Node, parse_tree
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.house import House
from trainer.game.pay_tables import usual_table
from trainer.game.value import replace


def read_typed(setting: str, typed: str | dict[str, Any], currency: str) -> Any:
    """As a file's reader would take it. None if it is empty. Raises `BadValue`."""
    return _read(setting, _node(typed), currency)


def _node(typed: str | dict[str, Any], key: str = "") -> Node:
    node = Node(typed if isinstance(typed, str) else {values.key_of(k): _node(v, k) for k, v in typed.items()}, 1)
    node.key = Node(key, 1)
    return node


def _read(setting: str, node: Node, currency: str) -> Any:
    problems = Problems("")
    read = read_settings(Fields(Node({setting: node}, 1), "a house", SETTINGS, problems), currency)
    if error := next((each for each in problems.found if not each.warning), None):
        raise BadValue(error.cause, error.fix)
    return read.get(setting)


def nodes_of(text: str) -> dict[str, Node]:
    root = parse_tree(text, Problems(""))
    return root.value if root and isinstance(root.value, dict) else {}


def text_for(wanted: House, text: str, base: House) -> str:
    """`text`, a file that is based on `base`, with each setting rewritten that would not give `wanted`.

    That may be more than was changed: an amount may be written in the currency that has just been replaced.
    """
    for setting in SETTINGS:
        if setting != "name" and not _gives(text, setting, wanted, base):
            exact = (each for each in _rewritten(text, setting, wanted) if _gives(each, setting, wanted, base))
            if not (text := next(exact, "")):
                raise BadValue("This cannot be saved just as it is typed.", "Write it in another way.")
    said = nodes_of(text).get("surrender")
    timing = values.name_of(str(said.value)).partition("_")[0] if said else ""
    if timing in SURRENDER_WORDS and wanted.hole_card not in SURRENDER_WORDS[timing]:
        text = put(text, ("surrender",), "yes")  # or the peek could never be changed
    return text


def _gives(text: str, setting: str, wanted: House, base: House) -> bool:
    try:
        given = _read(setting, node, wanted.currency) if (node := nodes_of(text).get(setting)) else None
    except BadValue:
        return False
    return bool((getattr(base, setting) if given is None else given) == getattr(wanted, setting))


def _rewritten(text: str, setting: str, wanted: House) -> Iterator[str]:
    """The smallest change comes first. Only the last can put a setting's lines in another order."""
    node, whole = nodes_of(text).get(setting), _shortest(wanted, setting)
    if node and node.key and stated_value(setting, str(node.key.value), "yes"):  # as 'push on 22' does
        yield from (put(text, (setting,), answer) for answer in ("yes", "no"))
    if node and isinstance(node.value, dict) and isinstance(write_setting(wanted, setting), dict):
        with suppress(BadValue):
            yield put(text, (setting,), _changed_lines(node.value, setting, wanted))
    yield put_whole(text, (setting,), whole)
    yield put(put(text, (setting,), "none"), (setting,), whole)


def _shortest(house: House, setting: str) -> Any:
    """A pay table is written out only where it is not the usual one."""
    written = write_setting(house, setting)
    if setting == "bonuses" and house.bonuses == USUAL_BONUSES:
        return "yes"
    if setting == "side_bets":
        for table in house.side_bets:
            if table.lines == usual_table(table.bet).lines:
                del written[table.bet]["pays"]
            written[table.bet] = written[table.bet] or "yes"
    return written


def _changed_lines(lines: dict[str, Node], setting: str, wanted: House) -> dict[str, "Given | None"]:
    """Each line is known by what it means, so `$5.00: red` is the 5 chip's."""

    def meaning(name: str, node: Node) -> dict[str, Any]:
        read = _read(setting, Node({name: node}, 1), wanted.currency)
        return dict(write_setting(replace(wanted, **{setting: read}), setting)) if read else {}

    after = write_setting(wanted, setting)
    new = dict(after) if setting == "bonuses" else _shortest(wanted, setting)
    changes: dict[str, Given | None] = {}
    for name, node in lines.items():
        spelt, before = str(node.key.value) if node.key else name, meaning(name, node)
        (key,) = before or meaning(name, _node("yes", spelt))  # it may be switched off
        shortest = new.pop(key, None)
        if before.get(key) != after.get(key):
            is_partly_kept = key in before and key in after and isinstance(node.value, dict)
            changes[spelt] = _changed_parts(node, before[key], after[key]) if is_partly_kept else shortest
    return {**changes, **new}


def _changed_parts(node: Node | None, before: Any, after: Any) -> Any:
    if not (node and isinstance(node.value, dict) and isinstance(before, dict) and isinstance(after, dict)):
        return after
    return {
        key: _changed_parts(node.value.get(values.key_of(key)), before.get(key), after.get(key))
        for key in before | after
        if before.get(key) != after.get(key)
    }
