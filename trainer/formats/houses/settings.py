"""How each of a house's settings is read and written. For most, that follows from its type in `House`."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, get_args, get_origin

from msgspec.structs import fields

from trainer.formats import values
from trainer.formats.houses.call_words import read_call_words
from trainer.formats.houses.spellings import stated_value, usual_bonus_line, usual_spelling
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue, Problems, quoted, slip_or_list, suggest
from trainer.formats.side_bets import read_lines, read_pay_tables, write_lines, write_pay_tables
from trainer.formats.yaml.fields import Fields, is_none
from trainer.formats.yaml.tree import Node
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.chips import COLOURS, drawn_as
from trainer.game.floor import FROM_AN_AMOUNT, CallId, Mishap
from trainer.game.house import Amount, Chip, House
from trainer.game.money import Money, Odds
from trainer.game.pay_tables import Line
from trainer.game.value import Value

_CALLS = tuple(call for call in CallId if call is not CallId.FLOOR)
MOST_CHIPS = 16
_HARD_TOTALS = range(2, 22)
# Each is the house's `surrender: yes`, and true only with these values of `hole_card`.
SURRENDER_WORDS = {"late": ("peek",), "early": ("no-peek", "none")}


def _read_calls(node: Node, currency: str, problems: Problems) -> tuple[tuple[CallId, Money], ...]:
    if is_none(node):
        return ()
    if isinstance(node.value, dict):
        given = {name: each for name, each in node.value.items() if _call(each.key or Node(name, 0), problems)}
    else:  # their names alone
        given = {values.name_of(call): Node("yes", node.line) for call in _named_calls(node, problems)}
    fields = Fields(Node(given, node.line), "the calls", given, problems)
    least = {call: fields.value(values.name_of(call), partial(_least, call, currency)) for call in _CALLS}
    return tuple((call, amount) for call, amount in least.items() if amount is not None)


def _call(name: Node, problems: Problems) -> CallId | None:
    text = str(name.value)
    if call := next((each for each in _CALLS if values.name_of(each) == values.key_of(text)), None):
        return call
    if values.key_of(text) == CallId.FLOOR:
        problems.error(name.line, "Every house calls the floor, and waits for it.", "Take it out.")
    elif ":" in text:
        problems.error(name.line, f"{quoted(text)} is not a call.", "Put a space after the colon.")
    else:
        fix = slip_or_list(text, _CALLS, "Houses")
        problems.error(name.line, f"{quoted(text)} is not a call that the trainer has.", fix)
    return None


def _named_calls(node: Node, problems: Problems) -> tuple[CallId, ...]:
    """From a list, or from one line with commas."""
    items = node.value if isinstance(node.value, list) else [node]
    if not all(isinstance(item.value, str) for item in items):
        problems.error(node.line, "This is not a list of calls.", "Write it like 'colour-up, side-bet-win'.")
        return ()
    names = (Node(name.strip(), item.line) for item in items for name in str(item.value).split(",") if name.strip())
    named = {_call(name, problems) for name in names}
    return tuple(call for call in _CALLS if call in named)


def _least(call: CallId, currency: str, text: str) -> Money | None:
    """None for a call that is switched off. `yes` is any amount."""
    if (wanted := values.maybe_yes_no(text)) is not None:
        return 0 if wanted else None
    if call not in FROM_AN_AMOUNT:
        raise BadValue(f"{quoted(text)} says nothing about {call}, which takes no amount.", "Write yes or no.")
    return values.positive_amount(text, currency)


def _write_calls(calls: tuple[tuple[CallId, Money], ...]) -> dict[str, str]:
    return {str(call): write_amount(least) if least else "yes" for call, least in calls}


def _read_approvals(node: Node, _: str, problems: Problems) -> tuple[CallId, ...]:
    if isinstance(node.value, dict):
        problems.error(node.line, "'approvals' is not a list of calls.", "Write it like 'colour-up, side-bet-win'.")
    return () if is_none(node) or isinstance(node.value, dict) else _named_calls(node, problems)


def _read_remedies(node: Node, _: str, problems: Problems) -> tuple[tuple[Mishap, str], ...]:
    if is_none(node):
        return ()
    fields = Fields(node, "the remedies", dict.fromkeys(map(values.name_of, Mishap)), problems)
    return tuple((what, words) for what in Mishap if (words := fields.one_line(values.name_of(what))))


def _read_bonuses(node: Node, _: str, problems: Problems) -> tuple[Line, ...]:
    if is_none(node):
        return ()
    if isinstance(node.value, str) and values.maybe_yes_no(node.value):
        return USUAL_BONUSES
    if not isinstance(node.value, dict):
        fix = "Write yes for the usual table, or put each line under it with its odds, as in '777: 3 to 2'."
        problems.error(node.line, "'bonuses' is not a table of bonuses.", fix)
        return ()
    lines = read_lines(tuple(line.name for line in USUAL_BONUSES), node, problems, usual_bonus_line)
    for name, odds in lines:
        if odds.win <= odds.stake:
            fix = "A bonus is paid in place of 1 to 1, so write the whole odds, as in '3 to 2'."
            problems.error(node.line, f"The bonus {name} pays {odds}, which is no more than any win.", fix)
    return lines


def _read_rack(node: Node, currency: str, problems: Problems) -> tuple[Chip, ...] | None:
    if not node.value:
        return None
    if not isinstance(node.value, dict) or len(node.value) > MOST_CHIPS:
        fix = f"Write up to {MOST_CHIPS} chips under it, each on its own line like '25: green'."
        problems.error(node.line, "'chips' is not a rack.", fix)
        return ()
    rack: dict[int, str] = {}
    for entry in node.value.values():
        try:
            value = values.positive_amount(str((entry.key or entry).value), currency)
            if value in rack:
                raise BadValue(f"The {write_amount(value)} chip is listed twice.", "Keep one of them.")
            if not isinstance(entry.value, str) or not values.plain(entry.value):
                raise BadValue(f"The {write_amount(value)} chip has no colour.", "Name one, as in '25: green'.")
            rack[value] = " ".join(values.plain(entry.value).split()).removesuffix(".")
            if not drawn_as(rack[value]):  # no error, as the colour changes no step and saved rounds may hold it
                cause = f"The colour {quoted(rack[value])} cannot be drawn, so the {write_amount(value)} chip is grey."
                problems.warn(entry.line, cause, suggest(rack[value], COLOURS))
        except BadValue as error:
            problems.error(entry.line, error.cause, error.fix)
    return tuple(Chip(*chip) for chip in sorted(rack.items()))


def write_rack(chips: tuple[Chip, ...]) -> dict[str, str]:
    return {write_amount(chip.value): chip.colour for chip in chips}


class _Form(Value, gc=True):
    """How a setting is read and written."""

    read: Callable[..., Any]  # from its text and the house's currency
    write: Callable[[Any], Any] = str
    is_block: bool = False  # it has lines under it, so `read` takes its node, the currency and the file's problems


def _word(read: Callable[[str], Any], write: Callable[[Any], str] = str) -> _Form:
    return _Form(lambda text, currency: read(text), write)


def _currency(text: str) -> str:
    text = text.strip(values.QUOTES)
    if len(text) > 4 or any(char.isdigit() for char in text):
        raise BadValue(f"{quoted(text)} is not a currency sign.", "Write up to four characters, such as € or CHF.")
    return text


def _totals(text: str, instead: str) -> str:
    """A range of hard totals, or the one word that the setting has `instead`."""
    if (name := values.name_of(text)) == instead:
        return name
    if match := re.fullmatch(r"(\d\d?)(?:_(?:to_)?(\d\d?))?", name, re.ASCII):
        low, high = int(match[1]), int(match[2] or match[1])
        if low <= high and low in _HARD_TOTALS and high in _HARD_TOTALS:
            return f"{low}-{high}"
    fix = f"Write {instead}, or the lowest and the highest hard total, as in 9-11."
    raise BadValue(f"{quoted(text)} is not a range of totals.", fix)


def _surrender(text: str) -> bool:
    return values.name_of(text) in SURRENDER_WORDS or values.yes_no(text)


def _write_yes_no(value: bool) -> str:
    return "yes" if value else "no"


def _choice(text: str, known: tuple[str, ...], other_names: dict[str, str]) -> str:
    return other_names.get(values.plain(text).replace(" ", "")) or values.one_of(text, known)


def _or_no(line: _Form) -> _Form:
    def read(text: str, currency: str) -> Any:
        try:
            return 0 if values.is_nothing(text) else line.read(text, currency)
        except BadValue as error:
            raise BadValue(error.cause, f"{error.fix} Or write no.") from None

    return _Form(read, lambda value: line.write(value) if value else "no")


def _by_type(kind: Any, default: object) -> _Form:
    if kind is bool:
        return _word(values.yes_no, _write_yes_no)
    if kind is Odds:
        return _word(values.odds)
    base, detail = get_args(kind) if get_origin(kind) is Annotated else (kind, {})
    if kind == Amount:
        line = _Form(values.positive_amount, write_amount)
    elif isinstance(detail, range):
        line = _word(partial(values.whole_number, least=detail[0], most=detail[-1]))
    else:
        assert all(isinstance(each, str) for each in get_args(base) or [None]), f"{kind} needs a reader of its own"
        line = _word(partial(_choice, known=get_args(base), other_names=detail))
    return _or_no(line) if default == 0 else line


_OF_THEIR_OWN: dict[str, _Form] = {
    "name": _word(lambda text: " ".join(text.split())),
    "currency": _word(_currency),
    "double_on": _word(partial(_totals, instead="any")),
    "free_doubles": _word(lambda text: "no" if values.is_nothing(text) else _totals(text, "no")),
    "bonuses": _Form(_read_bonuses, write_lines, is_block=True),
    "surrender": _word(_surrender, _write_yes_no),
    "chips": _Form(_read_rack, write_rack, is_block=True),
    "side_bets": _Form(read_pay_tables, write_pay_tables, is_block=True),
    "calls": _Form(_read_calls, _write_calls, is_block=True),
    "approvals": _Form(_read_approvals, ", ".join, is_block=True),
    "call_words": _Form(read_call_words, lambda pairs: {str(call): words for call, words in pairs}, is_block=True),
    "remedies": _Form(_read_remedies, lambda pairs: {str(what): words for what, words in pairs}, is_block=True),
}
_FIELDS = fields(House)
_FORMS = {each.name: _OF_THEIR_OWN.get(each.name) or _by_type(each.type, each.default) for each in _FIELDS}
_DEFAULTS = {each.name: each.default for each in _FIELDS if not each.required}
SETTINGS = tuple(_FORMS)


def _read_line(name: str, key: str, currency: str, text: str) -> Any:
    read = partial(_FORMS[name].read, currency=currency)
    try:
        return read(text)
    except BadValue:
        yes_or_no = _FORMS[name].write is _write_yes_no
        usual = stated_value(name, key, text) or usual_spelling(name, text, yes_or_no=yes_or_no)
        if usual is not None:
            with suppress(BadValue):  # the error is about what was written
                return read(usual)
        raise


def read_settings(written: Fields, currency: str) -> dict[str, Any]:
    """Those that are given. `currency` is the base house's."""
    written.text("name")  # for its warning of a # in the name
    settings: dict[str, Any] = {}
    for name, form in _FORMS.items():  # in House's order, so `currency` comes before any amount
        if (node := written.nodes.get(name)) is None or node.value == "":
            continue
        currency = settings.get("currency") or currency
        if form.is_block:
            value = form.read(node, currency, written.problems)
        else:
            value = written.value(name, partial(_read_line, name, str(node.key.value) if node.key else name, currency))
        if value is not None:
            settings[name] = value
    return settings


def write_setting(house: House, name: str) -> Any:
    form, value = _FORMS[name], getattr(house, name)
    return "none" if value == () else form.write(value)


def settings_that_differ(house: House, other: House) -> list[str]:
    """Apart from their names."""
    return [name for name in SETTINGS if name != "name" and getattr(house, name) != getattr(other, name)]


def write_house(house: House) -> dict[str, Any]:
    """The house as a file would give it, depending on no other house.

    A setting that has a default is written only where it differs, so a saved round reads the same in every release.
    """
    return {name: write_setting(house, name) for name in SETTINGS if getattr(house, name) != _DEFAULTS.get(name)}
