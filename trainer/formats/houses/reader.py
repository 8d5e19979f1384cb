"""Finding a house by name or path, building it on its base, and checking that its settings suit one another."""

import os
from collections.abc import Collection
from functools import cache
from pathlib import Path

from trainer.formats import places, values
from trainer.formats.houses.call_words import warn_of_unused_words
from trainer.formats.houses.settings import (
    SETTINGS,
    SURRENDER_WORDS,
    read_settings,
    settings_that_differ,
    write_setting,
)
from trainer.formats.problems import BadValue, Problems, Unusable, quoted, refusal, suggest
from trainer.formats.side_bets import maybe_side_bet
from trainer.formats.unsupported import WrittenIn
from trainer.formats.yaml.fields import Fields, is_later_format
from trainer.formats.yaml.tree import Node, read_tree
from trainer.game.chips import LOOSE, cut
from trainer.game.edges import house_edge
from trainer.game.house import House
from trainer.game.money import Odds
from trainer.game.value import replace
from trainer.text.numbers import counted

DEFAULT = "shoe"
WHERE_LISTED = "The menu's settings list them all."
# These always mean the built-in house. With any other built-in name, a user's own house of that name wins.
_RESERVED = (DEFAULT, "hand-held", "six-to-five", "european")
_OF_OTHER_FILES = frozenset({"scenarios", "questions", "roster", "assignments", "targets"})
_LONGEST_CHAIN = 16
_KEYS = dict.fromkeys((*SETTINGS, "based_on", "format"))


def known_houses() -> dict[str, Path]:
    """By name: the built-in houses, then the user's own."""
    own = places.files_in(places.data_folder() / "houses")
    taken = {values.name_of(path.stem) for path in own if not is_reserved(path.stem)}
    found = {path.stem: path for name, path in built_in_houses().items() if name not in taken}
    for path in own:
        found.setdefault(path.stem, path)
    return found


@cache
def built_in_houses() -> dict[str, Path]:
    """By `name_of` their names."""
    return {values.name_of(path.stem): path for path in places.files_in(places.BUILT_IN / "houses")}


@cache
def _built_in(path: Path) -> House:
    return read_house(path)


def is_reserved(name: str) -> bool:
    return values.name_of(name) in map(values.name_of, _RESERVED)


def load_house(name: str = DEFAULT, folder: Path = Path(), chain: tuple[Path, ...] = ()) -> House:
    """The house with this name, or at this path from `folder`. Raises `Unusable`."""
    try:
        return _find(name, folder, chain)
    except BadValue as error:
        raise refusal(name, error.cause, error.fix) from None


def _find(name: str, folder: Path, chain: tuple[Path, ...]) -> House:
    path = house_file(name, folder, chain)
    return _built_in(path) if path in built_in_houses().values() else read_house(path, chain)


def house_file(name: str, folder: Path, chain: tuple[Path, ...] = ()) -> Path:
    """The file that `name` means in a file in `folder`. Raises `BadValue`."""
    built_in = built_in_houses().get(values.name_of(name))
    if built_in and (is_reserved(name) or folder.is_relative_to(places.BUILT_IN)):
        return built_in
    known = known_houses()
    found = [path for stem, path in known.items() if values.name_of(stem) == values.name_of(name)]
    relative = name.strip(values.QUOTES).replace("\\", "/")
    if not places.is_received(folder):
        nearby = [folder / (relative + suffix) for suffix in ("", *places.YAML_SUFFIXES)]
        if not places.is_folder(folder):  # that of a file that is not saved yet, from which ../houses leads nowhere
            nearby = [Path(os.path.normpath(each)) for each in nearby]
        found = [each for each in (*filter(places.is_file_in_reach, nearby), _in_any_case(nearby), *found) if each]
        if not found and any(map(places.is_outside, nearby)) and not places.is_outside(folder):
            raise BadValue(*places.OUTSIDE)
    elif not found:
        cause = f"There is no house {quoted(name)} here, and a pack that is sent to you cannot use another file."
        raise BadValue(cause, "The house's rules must be written in the pack.")
    if built_in:  # a file called uk.yaml may well be a pack for that house, or a house based on it
        usable = (each for each in found if each.resolve() not in chain)
        return next((each for each in usable if each == built_in or not _is_another_kind(each)), built_in)
    if not found:
        fix = suggest(name, known, WHERE_LISTED)
        if "/" in relative or relative.lower().endswith(places.YAML_SUFFIXES):
            fix = "Check the path, which starts from the folder of the file that names it."
        raise BadValue(f"There is no house {quoted(name)}.", fix)
    if found[0].resolve() in chain or len(chain) > _LONGEST_CHAIN:
        raise BadValue(f"The house {quoted(name)} ends up based on itself.", "Base one of them on a built-in house.")
    return found[0]


def _is_another_kind(path: Path) -> bool:
    root = read_tree(path, Problems(""))
    return root is not None and not _OF_OTHER_FILES.isdisjoint(root.names())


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
    if path == places.BUILT_IN / "houses" / f"{DEFAULT}.yaml":  # every other is based on it
        settings = read_settings(Fields(root, "a house", _KEYS, problems), "")
        return None if problems.errors else House(**settings)
    return _settings(root, path.parent, problems, (*chain, path.resolve()), path.stem)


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


def _settings(node: Node, folder: Path, problems: Problems, chain: tuple[Path, ...], name: str = "") -> House | None:
    errors = problems.errors
    fields = Fields(node, "a house", _KEYS, problems, place=WrittenIn.HOUSE)
    based_on = Node(fields.value("based_on", str) or DEFAULT, fields.line_of("based_on"))
    base = house_at(based_on, folder, problems, chain)
    settings = read_settings(fields, base.currency if base else "")
    if base is None or problems.errors > errors:
        return None
    if settings and "name" not in settings:
        settings["name"] = name or f"{base.name.removesuffix(', varied')}, varied"
    house = replace(base, **settings)
    _check_together(house, settings, fields)
    if not places.is_received(folder):  # warnings are for the author, and a pay table's edge is slow to work out
        _warn_of_slips(house, settings, fields)
        _warn_of_base_undone(house, base, settings, fields)
    return house if problems.errors == errors else None


def built_in_name(house: House) -> str | None:
    """A name that means this house on anybody's computer."""
    return next((name for name in _RESERVED if load_house(name) == house), None)


def _check_together(house: House, given: Collection[str], fields: Fields) -> None:
    """`given` names the settings that `fields` has. The rest were checked with the base house."""
    if house.min_bet > house.max_bet:
        line = fields.line_of("min_bet" if "min_bet" in given else "max_bet")
        cause = f"min_bet, {house.money(house.min_bet)}, is more than max_bet, {house.money(house.max_bet)}."
        fields.problems.error(line, cause, "Change one of them.")
    if house.has_free_bets and (house.rescue or house.late_blackjack_takes != "all"):
        key, value = ("rescue", "no") if house.rescue else ("late_blackjack_takes", "all")
        cause = f"Free bets are not supported with '{key}: {write_setting(house, key)}'."
        at = next((name for name in (key, "free_doubles", "free_splits") if name in given), "based_on")
        fields.problems.error(fields.line_of(at), cause, f"Write '{key}: {value}', or take the free bets out.")
    word = fields.value("surrender", values.name_of) or ""
    word = word.removesuffix("_surrender")
    if word in SURRENDER_WORDS and house.hole_card not in SURRENDER_WORDS[word]:
        cause = f"{word.capitalize()} surrender is not supported with 'hole_card: {house.hole_card}'."
        fix = "Write 'surrender: yes', which is late where the dealer has peeked and early elsewhere."
        fields.problems.error(fields.line_of("surrender"), cause, fix)


def _warn_of_base_undone(house: House, base: House, given: Collection[str], fields: Fields) -> None:
    """A file that lists most settings at the shoe game's values, and was then given another `based_on`."""
    if 2 * len(given) < len(SETTINGS):
        return
    shoe = load_house()
    of_base = [name for name in settings_that_differ(base, shoe) if name in given]
    if of_base and set(of_base).isdisjoint(settings_that_differ(house, shoe)):
        cause = f"The lines for {', '.join(of_base)} put the shoe game's rules in place of those of {base.name}."
        fields.problems.warn(fields.line_of("based_on"), cause, "Take out each line that you do not mean to change.")


def _warn_of_slips(house: House, given: Collection[str], fields: Fields) -> None:
    def first_given(*names: str) -> Node | None:
        return next((fields.nodes[name] for name in names if name in given), None)

    warn, unit = fields.problems.warn, house.money(house.round_to)
    for name in ("blackjack_pays", "insurance_pays"):
        if name in given and (odds := getattr(house, name)) and odds.win < odds.stake:
            warn(fields.line_of(name), f"{odds} wins less than the bet.", f"Did you mean {Odds(odds.stake, odds.win)}?")
    if (changed := first_given("round_to", "chips")) and cut(house.round_to, house.chips)[-1].chip.colour == LOOSE:
        fix = "Add a smaller chip, or raise round_to. Otherwise the rest is shown as change."
        warn(changed.line, f"Payouts are multiples of {unit}, which the chips cannot make.", fix)
    limits = [("bet", house.min_bet, house.max_bet, first_given("round_to", "min_bet", "max_bet"))]
    changed = first_given("round_to", "side_bets")
    for each in house.side_bets:
        if most := each.most_beside(house.max_bet):
            limits.append((f"bet on {each.bet}", each.least or 0, most, changed))
        if most and (each.least or 0) > most and (at := first_given("side_bets", "max_bet")):
            cause = f"Nobody can bet on {each.bet}: its minimum is more than the largest main bet, {house.money(most)}."
            warn(at.line, cause, "Lower its minimum.")
    for what, least, most, changed in limits:
        if changed and least <= most and not house.stakes_within(least, most):
            cause = f"No {what} within its limits is a multiple of {unit}, as every bet must be."
            warn(changed.line, cause, "Change the limits, or lower round_to.")
    if changed := first_given("call_words"):
        warn_of_unused_words(house, changed, fields.problems)
    if changed := first_given("side_bets", "decks", "deck", "soft_17"):
        entries = changed.value.values() if isinstance(changed.value, dict) else ()
        lines = {maybe_side_bet(str(each.key.value)): each.key.line for each in entries if each.key}
        for table in house.side_bets:
            if (edge := house_edge(house, table) or 0) < 0:
                cause = f"The pay table of {table.bet} favours the player, by {float(-edge):.2%} of each bet."
                fix = f"Check its odds, and that they are meant for {counted(house.decks, 'deck')}."
                warn(lines.get(table.bet, changed.line), cause, fix)
