"""Keys and clicks, turned into calls on a session. A click arrives as the key that its button stands for."""

from dataclasses import dataclass

from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue
from trainer.game.house import Chip
from trainer.game.wagers import Spot
from trainer.grading.answers import Action
from trainer.practice.session import Phase, Session
from trainer.text import controls as words

ACTION_KEYS = {control.key: action for action, control in words.CONTROLS.items()}
HINT_KEY = "n"
_LONGEST = 24


@dataclass
class Entry:
    """An amount being typed, or cut from the rack."""

    action: Action | None = None  # None where a drill asks for the figure itself
    prompt: str = ""
    typed: str = ""
    chip: int | None = None  # the one picked by the arrow keys


class Controls:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._entry: Entry | None = None

    @property
    def entry(self) -> Entry | None:
        if self.session.phase is not Phase.ASKING:
            self._entry = None
        elif self._entry is None and self.session.exercise.wants in ("amount", "number"):
            self._entry = Entry(prompt=self.session.exercise.ask)
        return self._entry

    @property
    def rack(self) -> tuple[Chip, ...]:
        round_ = self.session.exercise.item.round
        return round_.house.chips if round_ and self.session.exercise.wants != "number" else ()

    def press(self, key: object) -> None:
        """Enter never costs a mark, so one press too many after feedback or an amount does no harm."""
        session = self.session
        if session.phase is not Phase.ASKING:
            if key in ("enter", " "):
                session.proceed()
        elif entry := self.entry:
            self._type(entry, key)
        elif key == "enter":
            session.proceed()  # in the middle of a round, it says that there is more to do
        elif key == HINT_KEY:
            session.hint()
        elif isinstance(key, Spot):
            session.move(key)
        elif key in ("left", "right"):
            session.move_by(1 if key == "right" else -1)
        elif isinstance(key, str) and key in tuple("0123456789"):
            if session.exercise.wants == "choice":
                session.choose(int(key) - 1)
            elif int(key) <= 7:
                session.move_to_seat(int(key))
        elif isinstance(key, str) and key in ACTION_KEYS:
            self._begin(ACTION_KEYS[key])

    def paste(self, text: str) -> None:
        if entry := self.entry:
            entry.typed = (entry.typed + " ".join(text.split()))[:_LONGEST]

    def _begin(self, action: Action) -> None:
        session = self.session
        if not session.exercise.needs_amount(action):
            session.act(action)
        elif (spot := session.aim(action)) and (table := session.exercise.table()):
            session.move(spot)
            self._entry = Entry(action, words.amount_prompt(table, action, spot) + ":")

    def _type(self, entry: Entry, key: object) -> None:
        session, rack = self.session, self.rack
        if key == "enter":
            taken = session.act(entry.action, entry.typed) if entry.action else session.enter(entry.typed)
            entry.typed = ""
            self._entry = None if taken else entry
        elif key == "escape":
            self._entry, session.message = None, ""
        elif key in ("backspace", "delete"):
            entry.typed = entry.typed[:-1] if key == "backspace" else ""
        elif key == HINT_KEY:
            session.hint()
        elif isinstance(key, Chip):
            self._add(entry, key.value)
        elif key in ("left", "right") and rack:
            start = (0 if key == "left" else -1) if entry.chip is None else entry.chip
            entry.chip = (start + (1 if key == "right" else -1)) % len(rack)
        elif key in ("up", "down") and entry.chip is not None:
            self._add(entry, rack[entry.chip].value * (1 if key == "up" else -1))
        elif isinstance(key, str) and len(key) == 1:
            entry.typed = (entry.typed + key)[:_LONGEST]

    def _add(self, entry: Entry, value: int) -> None:
        amount = max(amount_typed(entry) + value, 0)
        entry.typed = write_amount(amount) if amount else ""


def amount_typed(entry: Entry) -> int:
    try:
        return max(values.amount(entry.typed), 0)
    except BadValue:
        return 0
