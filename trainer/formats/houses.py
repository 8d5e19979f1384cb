"""House files, and houses written in place in a pack."""

from collections.abc import Callable
from dataclasses import MISSING, fields, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, get_args, get_type_hints

from trainer.formats import places, values
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue, Problem, Problems, Unusable, quoted, suggest
from trainer.formats.yaml.fields import Fields, is_later_format
from trainer.formats.yaml.tree import Node, read_tree
from trainer.game.chips import COLOURS, LOOSE, cut, drawn_as
from trainer.game.house import Chip, House
from trainer.game.money import Odds

DEFAULT = "shoe"
_MOST_CHIPS = 16
_LONGEST_CHAIN = 16


def _currency(text: str) -> str:
    text = text.strip(values.QUOTES)
    if len(text) > 4 or any(char.isdigit() for char in text):
        raise BadValue(
            f"{quoted(text)} is not a currency sign.", "Write up to four signs or letters, such as € or CHF."
        )
    return text


_READERS: dict[str, Callable[[str], Any]] = {
    "name": lambda text: " ".join(text.split()),
    "currency": _currency,
    "decks": partial(values.whole_number, least=1, most=8),
    "max_hands": partial(values.whole_number, least=2, most=4),
    "double_on": partial(values.one_of, known=("any", "9-11", "10-11")),
    "blackjack_pays": values.odds,
    "insurance_pays": values.odds,
}
for _name, _kind in get_type_hints(House).items():
    if _kind is bool:
        _READERS[_name] = values.yes_no
    elif _name not in ("chips", "side_bets") and get_args(_kind):
        _READERS[_name] = partial(values.one_of, known=get_args(_kind))
_AMOUNTS = ("round_to", "min_bet", "max_bet")
SETTINGS = tuple(House.__slots__)
# A setting that has a default is written only where it differs, so a saved round reads the same in every release.
_DEFAULTS = {field.name: field.default for field in fields(House) if field.default is not MISSING}
_KEYS = dict.fromkeys((*SETTINGS, "based_on", "format"))


def known_houses() -> dict[str, Path]:
    """By name: the built-in houses, then the user's own."""
    found = {path.stem: path for path in places.files_in(places.BUILT_IN / "houses")}
    for path in places.files_in(places.data_folder() / "houses"):
        found.setdefault(path.stem, path)
    return found


@cache
def _built_in(name: str) -> House | None:
    for path in places.files_in(places.BUILT_IN / "houses"):
        if values.name_of(path.stem) == name:
            return read_house(path)
    return None


def is_built_in(name: str) -> bool:
    return _built_in(values.name_of(name)) is not None


def load_house(name: str = DEFAULT, folder: Path = Path(), chain: tuple[Path, ...] = ()) -> House:
    """The house with this name, or at this path from `folder`. Raises `Unusable`."""
    try:
        return _find(name, folder, chain)
    except BadValue as error:
        raise Unusable(Problem(name, 0, error.cause, error.fix)) from None


def _find(name: str, folder: Path, chain: tuple[Path, ...]) -> House:
    if built_in := _built_in(values.name_of(name)):
        return built_in
    relative = name.strip(values.QUOTES).replace("\\", "/")
    nearby = [folder / (relative + suffix) for suffix in ("", *places.YAML_SUFFIXES)]
    known = known_houses()
    named = [path for stem, path in known.items() if values.name_of(stem) == values.name_of(name)]
    path = next(filter(places.is_file, nearby), None) or _in_any_case(nearby) or next(iter(named), None)
    if path is None:
        fix = "Check the path, which starts from the folder of the file that names it."
        looks_like_path = "/" in relative or relative.lower().endswith(places.YAML_SUFFIXES)
        raise BadValue(f"There is no house {quoted(name)}.", fix if looks_like_path else suggest(name.lower(), known))
    if path.resolve() in chain or len(chain) > _LONGEST_CHAIN:
        raise BadValue(f"The house {quoted(name)} ends up based on itself.", "Base one of them on a built-in house.")
    return read_house(path, chain)


def _in_any_case(paths: list[Path]) -> Path | None:
    """A pack written on Windows or macOS may spell a file's name in another case."""
    names = [path.name.lower() for path in paths]
    beside = places.files_in(paths[-1].parent) if places.is_folder(paths[-1].parent) else []
    return next((path for path in beside if path.name.lower() in names), None)


def read_house(path: Path, chain: tuple[Path, ...] = ()) -> House:
    problems = Problems(str(path))
    house = check_house(path, problems, chain)
    problems.raise_errors()
    assert house
    return house


def check_house(path: Path, problems: Problems, chain: tuple[Path, ...] = ()) -> House | None:
    root = read_tree(path, problems)
    if root is None or is_later_format(root, problems):
        return None
    is_root = path == places.BUILT_IN / "houses" / f"{DEFAULT}.yaml"
    return _settings(root, path.parent, problems, (*chain, path.resolve()), name=path.stem, is_root=is_root)


def house_at(node: Node, folder: Path, problems: Problems, chain: tuple[Path, ...] = ()) -> House | None:
    """The value of a `house` key: a name, a path, or settings in place. None if it has errors."""
    if not isinstance(node.value, str):
        return _settings(node, folder, problems, chain)
    try:
        return _find(node.value, folder, chain)
    except BadValue as error:
        problems.error(node.line, error.cause, error.fix)
    except Unusable as error:
        problems.error(node.line, f"The house {quoted(node.value)} has errors.", "Mend them in its own file.")
        problems.add(*error.problems)
    return None


def _settings(
    node: Node, folder: Path, problems: Problems, chain: tuple[Path, ...], name: str = "", *, is_root: bool = False
) -> House | None:
    errors = problems.errors
    fields = Fields(node, "a house", _KEYS, problems)
    base = None
    if not is_root:
        based_on = fields.value("based_on", str) or DEFAULT
        base = house_at(Node(based_on, fields.line_of("based_on")), folder, problems, chain)
    fields.text("name")
    given = {key: fields.value(key, _READERS[key]) for key in fields.nodes if key in _READERS}
    money = partial(values.positive_amount, currency=given.get("currency") or (base.currency if base else ""))
    given |= {key: fields.value(key, money) for key in _AMOUNTS}
    if rack := fields.node("chips"):
        given["chips"] = _rack(rack, money, problems)
    if problems.errors > errors:
        return None
    settings = {key: value for key, value in given.items() if value is not None}
    if base is None:
        return House(**settings)
    if settings and "name" not in settings:
        settings["name"] = name or f"{base.name.removesuffix(', varied')}, varied"
    house = replace(base, **settings)
    if house.min_bet > house.max_bet:
        line = fields.line_of("min_bet" if "min_bet" in settings else "max_bet")
        cause = f"min_bet, {house.money(house.min_bet)}, is more than max_bet, {house.money(house.max_bet)}."
        problems.error(line, cause, "Change one of them.")
        return None
    _warn_of_slips(house, settings, fields)
    return house


def _warn_of_slips(house: House, settings: dict[str, Any], fields: Fields) -> None:
    for name in ("blackjack_pays", "insurance_pays"):
        if (odds := settings.get(name)) and odds.win < odds.stake:
            cause, fix = f"{odds} wins less than the bet.", f"Did you mean {Odds(odds.stake, odds.win)}?"
            fields.problems.warn(fields.line_of(name), cause, fix)
    changed = next((name for name in ("round_to", "chips") if name in settings), None)
    if changed and cut(house.round_to, house.chips)[-1].chip.colour == LOOSE:
        cause = f"Payouts are multiples of {house.money(house.round_to)}, which the chips cannot make."
        fix = "Add a smaller chip, or raise round_to. Otherwise the rest is shown as change."
        fields.problems.warn(fields.line_of(changed), cause, fix)


def _rack(node: Node, money: Callable[[str], int], problems: Problems) -> tuple[Chip, ...]:
    if not isinstance(node.value, dict) or len(node.value) > _MOST_CHIPS:
        fix = f"Write up to {_MOST_CHIPS} chips under it, each on its own line like '25: green'."
        problems.error(node.line, "'chips' is not a rack.", fix)
        return ()
    rack: dict[int, str] = {}
    for entry in node.value.values():
        try:
            value = money(str((entry.key or entry).value))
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


def write_house(house: House) -> dict[str, Any]:
    """Every setting, as a house file would give it. It depends on no other house."""

    def written(name: str, value: Any) -> Any:
        if name == "chips":
            return {write_amount(chip.value): chip.colour for chip in value}
        if isinstance(value, bool):
            return "yes" if value else "no"
        return write_amount(value) if name in _AMOUNTS else str(value) if isinstance(value, Odds | int) else value

    return {
        name: written(name, getattr(house, name)) for name in SETTINGS if getattr(house, name) != _DEFAULTS.get(name)
    }


def built_in_name(house: House) -> str | None:
    names = (path.stem for path in places.files_in(places.BUILT_IN / "houses"))
    return next((name for name in names if _built_in(values.name_of(name)) == house), None)
