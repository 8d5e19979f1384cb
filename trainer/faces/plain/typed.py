"""A typed line, read as a command."""

from collections.abc import Iterator

from trainer.faces.keys import KEYS
from trainer.game.wagers import DEALER, SEATS, Wager
from trainer.grading.answers import NEEDS_AMOUNT, Action
from trainer.practice.commands import Act, Choose, Command, Enter, Move, MoveToSeat
from trainer.practice.scene import Scene
from trainer.text.controls import CONTROLS

_ACTIONS = {
    **{name: action for action, control in CONTROLS.items() for name in (KEYS[action], control.word)},
    **dict.fromkeys(("hit", "draw"), Action.CARD),
    **dict.fromkeys(("stand", "stop", "move on"), Action.MOVE_ON),
    **dict.fromkeys(("offer insurance", "offer-insurance"), Action.OFFER),
    "limit": Action.LIMIT,
}
_NUMBERS = tuple(map(str, (DEALER.seat, *SEATS)))


def help_lines() -> Iterator[str]:
    for action, control in CONTROLS.items():
        yield f"{control.word}{' AMOUNT' * (action in NEEDS_AMOUNT)}: {control.help}."
    yield "seat N, seat N hand M, dealer: move the marker. table, felt: say it again. hint, rules, words, help, quit."


def command_for(line: str, scene: Scene) -> Command | None:
    """None if the line is not understood. That never costs anything."""
    if scene.options:
        return Choose(int(line) - 1) if line in map(str, range(1, len(scene.options) + 1)) else None
    if scene.prompt:
        return Enter(line.removeprefix("pay "))
    return _move(line) or _act(line, scene)


def what_to_type(scene: Scene) -> str:
    if scene.options:
        return f"Type a number from 1 to {len(scene.options)}."
    return f"Not counted. Type one of: {', '.join(CONTROLS[action].word for action in scene.actions)}."


def _move(line: str) -> Command | None:
    if line == "dealer":
        return Move(DEALER)
    numbers = [int(word) for word in line.split() if word in _NUMBERS]
    if line.split()[0] not in ("seat", *_NUMBERS) or not numbers:
        return None
    if len(numbers) == 2:
        return Move(Wager(numbers[0], numbers[1]) if any(numbers) else DEALER)
    return MoveToSeat(numbers[0])


def _act(line: str, scene: Scene) -> Command | None:
    name = max((name for name in _ACTIONS if f"{line} ".startswith(f"{name} ")), key=len, default="")
    action, typed = _ACTIONS.get(name), line[len(name) :].strip()
    if action is Action.TAKE and typed and Action.TAKE_PART in scene.actions:
        action = Action.TAKE_PART
    if action is None or action not in scene.actions or (typed and action not in NEEDS_AMOUNT):
        return None
    return Act(action, typed or None)
