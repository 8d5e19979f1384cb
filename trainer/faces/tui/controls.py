"""Keys and clicks, turned into commands. A click arrives as the key that its button stands for."""

from dataclasses import dataclass

from trainer.faces.keys import HINT_KEY, KEYS
from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue
from trainer.game.house import Chip
from trainer.game.money import Money
from trainer.game.wagers import DEALER, SEATS, Spot
from trainer.practice.commands import Act, Choose, Command, Dismiss, Enter, Hint, Move, MoveBy, MoveToSeat, Proceed
from trainer.practice.scene import Phase, Prompt, Scene
from trainer.practice.visit import Visit

# Enter never costs a mark, so one press too many after feedback or an amount does no harm.
_COMMANDS: dict[object, Command] = {
    "enter": Proceed(),
    HINT_KEY: Hint(),
    "left": MoveBy(-1),
    "right": MoveBy(1),
    **{key: Act(action) for action, key in KEYS.items()},
    **{str(seat): MoveToSeat(seat) for seat in (DEALER.seat, *SEATS)},
}
_LONGEST = 24


@dataclass
class TypedAmount:
    """An amount being typed, or cut from the rack."""

    text: str = ""
    chip: int | None = None  # the one picked by the arrow keys

    @property
    def value(self) -> Money:
        try:
            return max(values.amount(self.text), 0)
        except BadValue:
            return 0

    def write(self, text: str) -> None:
        self.text = (self.text + text)[:_LONGEST]

    def add(self, value: Money) -> None:
        amount = max(self.value + value, 0)
        self.text = write_amount(amount) if amount else ""


class Controls:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.typed = TypedAmount()

    def press(self, key: object) -> None:
        scene = self.visit.scene()
        if scene.prompt:
            self._type(key, scene, scene.prompt)
        elif command := _command(key, scene):
            self.visit.send(command)

    def paste(self, text: str) -> None:
        if self.visit.scene().prompt:
            self.typed.write(" ".join(text.split()))

    def _type(self, key: object, scene: Scene, prompt: Prompt) -> None:
        typed, rack = self.typed, prompt.rack
        if key == "enter":
            self.visit.send(Enter(typed.text))
            self.typed = TypedAmount(chip=typed.chip if self.visit.scene().answered == scene.answered else None)
        elif key == "escape":
            self.visit.send(Dismiss())
            self.typed = TypedAmount()
        elif key in ("backspace", "delete"):
            typed.text = typed.text[:-1] if key == "backspace" else ""
        elif key == HINT_KEY:
            self.visit.send(Hint())
        elif isinstance(key, Chip):
            typed.add(key.value)
        elif key in ("left", "right") and rack:
            start = (0 if key == "left" else -1) if typed.chip is None else typed.chip
            typed.chip = (start + (1 if key == "right" else -1)) % len(rack)
        elif key in ("up", "down") and typed.chip is not None:
            typed.add(rack[typed.chip].value * (1 if key == "up" else -1))
        elif isinstance(key, str) and len(key) == 1:
            typed.write(key)


def _command(key: object, scene: Scene) -> Command | None:
    if scene.phase is not Phase.ASKING:
        return Proceed() if key in ("enter", " ") else None
    if isinstance(key, Spot):
        return Move(key)
    if scene.options and isinstance(key, str) and key in tuple("0123456789"):
        return Choose(int(key) - 1)
    return _COMMANDS.get(key)
