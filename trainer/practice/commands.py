"""All that a face may ask for. A command that does not fit the moment does nothing, and never costs a mark."""

from dataclasses import dataclass

from trainer.game.wagers import Spot
from trainer.grading.answers import Action
from trainer.practice.scene import Again


@dataclass(frozen=True)
class Move:
    spot: Spot


@dataclass(frozen=True)
class MoveToSeat:
    """0 is the dealer. At a seat that has split, again goes on to its next hand."""

    seat: int


@dataclass(frozen=True)
class MoveBy:
    places: int


@dataclass(frozen=True)
class Act:
    """A step at the marker. One that needs an amount or chips, and comes with none, opens the prompt for them.

    A call opens the house's list as the scene's options, and the floor then asks what happened: `Choose` answers both.
    """

    action: Action
    typed: str | None = None


@dataclass(frozen=True)
class Enter:
    """The figure or the chips that the prompt asks for, as they were typed."""

    typed: str


@dataclass(frozen=True)
class Cut:
    """Answers a prompt with chips from its rack."""

    numbers: tuple[int, ...]  # how many of each, in the rack's order


@dataclass(frozen=True)
class Choose:
    option: int  # from 0


@dataclass(frozen=True)
class Dismiss:
    """Puts away the message, and the prompt or the list of calls that an action opened."""


@dataclass(frozen=True)
class Hint:
    pass


@dataclass(frozen=True)
class Proceed:
    """Goes on from an intro, from feedback or from a finished round."""


@dataclass(frozen=True)
class DealShown:
    """The face has finished showing the deal. The time that this took is not the trainee's."""


@dataclass(frozen=True)
class Pause:
    """The table is out of sight, or in sight again. An exam's clock runs on."""

    paused: bool


@dataclass(frozen=True)
class Tick:
    """Ends the session if its time has run out."""


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class Redo:
    """Goes from the results to a new session, of one of the things that they offer."""

    which: Again


Command = (
    Move
    | MoveToSeat
    | MoveBy
    | Act
    | Enter
    | Cut
    | Choose
    | Dismiss
    | Hint
    | Proceed
    | DealShown
    | Pause
    | Tick
    | Leave
    | Redo
)
