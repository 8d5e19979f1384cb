"""A typed line, read as commands."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from trainer.game.view import TableView
from trainer.game.wagers import DEALER, SEATS, AnyKind, Spot, Wager, WagerKind
from trainer.grading.answers import NEEDS_AMOUNT, Action
from trainer.pages.keys import KEYS
from trainer.practice.commands import Act, Choose, Command, Enter, Move, MoveBy, MoveToSeat
from trainer.practice.scene import SIZE_INTO, Scene
from trainer.text.controls import CONTROLS
from trainer.text.messages import NOT_COUNTED
from trainer.text.pit import MISHAPS, call_names, call_words
from trainer.text.side_bets import bet_name

_LEAD = r"(?<!\S)(?:(?:at|to|on|from|for) )?(?:the )?"
_SEAT = re.compile(_LEAD + r"seat ?([1-7])(?:,? hand (\d))?(?:'s)?,?(?!\S)")
_KINDS = {
    "bet": WagerKind.HAND,
    "insurance": WagerKind.INSURANCE,
    "toke": WagerKind.TOKE,
    "tip": WagerKind.TOKE,
    "cash": WagerKind.EXCHANGE,
}
_ACTIONS = {
    **{name: action for action, control in CONTROLS.items() for name in (KEYS[action], control.word)},
    **dict.fromkeys(("hit", "draw"), Action.CARD),
    **dict.fromkeys(("stand", "stop", "move on"), Action.MOVE_ON),
    **dict.fromkeys(("offer insurance", "offer-insurance"), Action.OFFER),
    "rescue": Action.SURRENDER,
    "free split": Action.SPLIT,
    "free double up": Action.DOUBLE_UP,
    "free double down": Action.DOUBLE_DOWN,
    **dict.fromkeys(("limit", "cut back"), Action.LIMIT),
    **dict.fromkeys(("give", "change", "buy in", "buy-in", "colour up", "colour-up"), Action.EXCHANGE),
}
_TAKES = {**dict.fromkeys(NEEDS_AMOUNT, " AMOUNT"), Action.EXCHANGE: " CHIPS", Action.CALL: " NAME"}
_EITHER_DOUBLE = ("double", "free double")  # enough where the card is always face up
_SIZING = (SIZE_INTO, "size", "size in", "size into")
_MOVES: dict[str, Command] = {
    **dict.fromkeys(("dealer", "0", "seat 0"), Move(DEALER)),
    "left": MoveBy(-1),
    "right": MoveBy(1),
}
_MISHAP_IDS = {told: what for what, told in MISHAPS.items()}
_FEW = 6  # steps, which can all be listed
_NUMBERS = tuple(map(str, SEATS))


def action_lines(actions: Iterable[Action]) -> Iterator[str]:
    return (f"{CONTROLS[action].word}{_TAKES.get(action, '')}: {CONTROLS[action].help}." for action in actions)


def commands_for(line: str, scene: Scene) -> list[Command]:
    """None at all if the line is not understood, which never costs anything. A move comes before a step."""
    line = re.sub(r"\bcolor\b", "colour", line)
    if scene.options:
        return _choice(line, scene)
    if scene.prompt:
        action, typed = _action(line)
        return [Enter(typed if action in (Action.PAY, Action.EXCHANGE) and typed else line)]
    if line in _MOVES:
        return [_MOVES[line]]
    if called(line, scene) is not None:
        return [Act(Action.CALL)] if Action.CALL in scene.actions else []
    if (words := line.split())[0] in _NUMBERS and words[-1] in _NUMBERS and len(words) <= 2:
        line = "seat " + " hand ".join(words)
    return _act(line, scene) or (_at_a_place(line, scene, scene.table) if scene.table else [])


def called(line: str, scene: Scene) -> str | None:
    """What follows 'call', if the line is a call. One that is no other command may be typed by itself."""
    action, typed = _action(line)
    if action is Action.CALL:
        return typed.removeprefix("the ")
    if action is not None or scene.table is None:
        return None
    return line if any(_words(line) in map(_words, names) for names in call_names(scene.table.house).values()) else None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"\bcolor\b", "colour", text.lower()))


def what_to_type(line: str, scene: Scene) -> str:
    if scene.options:
        cancel = ", or press Enter to make no call" if scene.calling else ""
        return f"Type a number from 1 to {len(scene.options)}{cancel}."
    if line in _EITHER_DOUBLE and Action.DOUBLE_UP in scene.actions:
        return f"{NOT_COUNTED} Say how the card lies: type {line} up or {line} down."
    if scene.table and _is_at_several_seats(split_place(line, scene.table)[0], scene.table):
        return f"{NOT_COUNTED} More than one seat has that bet. Say which seat you mean."
    action, typed = _action(line)
    if action in (Action.TAKE, Action.PUSH) and action in scene.actions and re.fullmatch(r"\W?[\d.,]+", typed):
        return f"{NOT_COUNTED} Type {CONTROLS[action].word} with no amount."
    words = [CONTROLS[action].word for action in scene.actions]
    if len(words) > _FEW:
        return f"{NOT_COUNTED} Type a step, such as {', '.join(words[:2])} or pay 25. Type help to hear them all."
    return f"{NOT_COUNTED} Type one of these: {', '.join(words)}."


def _is_at_several_seats(place: "TypedPlace", table: TableView) -> bool:
    unplaced = place.kind is not None and not place.seat and wager_at(place, table) is None
    return unplaced and any(wager_at(place._replace(seat=seat), table) for seat in SEATS)


def _choice(line: str, scene: Scene) -> list[Command]:
    if line in map(str, range(1, len(scene.options) + 1)):
        return [Choose(int(line) - 1)]
    said = _words(line)
    if not (scene.calling and scene.table) or all(word.isdigit() for word in said):
        return []
    house = scene.table.house
    calls = {call_words(house, call): call_names(house)[call] for call in house.call_list}
    options = [calls.get(option) or (option, _MISHAP_IDS[option]) for option in scene.options]
    # One call's words may be a part of another's, or may be what another is usually called.
    as_shown = [n for n, names in enumerate(options) if said == _words(names[0])]
    whole = [n for n, names in enumerate(options) if said in map(_words, names)]
    in_part = [n for n, names in enumerate(options) if set(said) <= set(_words(" ".join(names)))]
    fits = as_shown or whole or in_part
    return [Choose(fits[0])] if len(fits) == 1 else []


def _action(line: str) -> tuple[Action | None, str]:
    if line in _SIZING or line == f"pay{SIZE_INTO}":
        return Action.PAY, SIZE_INTO
    name = max((name for name in _ACTIONS if f"{line} ".startswith(f"{name} ")), key=len, default="")
    return _ACTIONS.get(name), line[len(name) :].strip()


def _act(line: str, scene: Scene) -> list[Command]:
    if line in _EITHER_DOUBLE and scene.table and scene.table.house.double_card_is_up:
        line = CONTROLS[Action.DOUBLE_UP].word
    action, typed = _action(line)
    if typed and scene.table and split_place(typed, scene.table)[0] != TypedPlace():
        return []
    typed = typed.removeprefix("back ").removeprefix("to ") if action is Action.LIMIT else typed
    if action is Action.TAKE and typed and Action.TAKE_PART in scene.actions:
        action = Action.TAKE_PART
    if action is None or action not in scene.actions or (typed and action not in _TAKES):
        return []
    return [Act(action, typed or None)]


def _at_a_place(line: str, scene: Scene, table: TableView) -> list[Command]:
    place, rest = split_place(line, table)
    if place == TypedPlace(place.seat) and place.seat and not rest:
        return [_to_seat(place.seat, table)]
    wager = wager_at(place, table) if place != TypedPlace() else None
    step = _act(rest, scene) if rest else []
    return [Move(wager), *step] if wager and (step or not rest) else []


def _to_seat(number: int, table: TableView) -> Command:
    """A seat is its hands. Unseen, the marker must not slip on to a bet beside them."""
    seat = table.seat(number)
    hands: list[Spot] = [hand.wager for hand in seat.hands if not hand.settled] if seat else []
    after = hands.index(table.marker) + 1 if table.marker in hands else 0
    return Move(hands[after % len(hands)]) if hands else MoveToSeat(number)


class TypedPlace(NamedTuple):
    """As much of one as was named."""

    seat: int = 0
    hand: int = 0
    kind: AnyKind | None = None


def split_place(line: str, table: TableView) -> tuple[TypedPlace, str]:
    """The place that a line names, and the rest of the line."""
    place = TypedPlace()
    if seat := _SEAT.search(line):
        place, line = TypedPlace(int(seat[1]), int(seat[2] or 0)), _SEAT.sub("", line, count=1)
    kinds: dict[str, AnyKind] = dict(_KINDS)
    for each in table.house.side_bets:
        kinds |= dict.fromkeys((each.bet, each.bet.replace("-", " "), bet_name(each).lower()), each.bet)
    names = "|".join(map(re.escape, sorted(kinds, key=len, reverse=True)))
    if kind := re.search(rf"{_LEAD}({names})(?: bet)?,?(?!\S)", line):
        place, line = place._replace(kind=kinds[kind[1]]), line.replace(kind[0], "", 1)
    return place, " ".join(line.split())


def wager_at(place: TypedPlace, table: TableView) -> Wager | None:
    """The one that is meant, of those still at stake. With no seat named it is at the marker's, or the only one."""
    lying = [
        wager
        for seat in table.seats
        for wager in (
            *(each.wager for each in seat.hands if not each.settled),
            *(each.wager for each in seat.wagers if not each.settled),
            *(each.wager for each in seat.exchanges),
        )
        if place.kind in (None, wager.kind) and (not place.hand or wager == Wager(place.seat, place.hand))
    ]
    seat = place.seat or (table.marker.seat if table.marker else 0)
    here = [each for each in lying if each.seat == seat]
    if isinstance(table.marker, Wager) and table.marker in here:
        return table.marker
    return next(iter(here or (lying if len(lying) == 1 and not place.seat else [])), None)
