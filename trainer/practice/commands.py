"""All that a face may ask for. A command that does not fit the moment does nothing, and never costs a mark."""

from trainer.game.value import Value
from trainer.game.wagers import Spot
from trainer.grading.answers import Action
from trainer.practice.scene import Again


class Move(Value):
    spot: Spot


class MoveToSeat(Value):
    """0 is the dealer. At a seat that has split, again goes on to its next hand."""

    seat: int


class MoveBy(Value):
    places: int


class Act(Value):
    """A step at the marker. One that needs an amount or chips, and comes with none, opens the prompt for them.

    A call opens the house's list as the scene's options, and the floor then asks what happened: `Choose` answers both.
    """

    action: Action
    typed: str | None = None


class Enter(Value):
    """The figure or the chips that the prompt asks for, as they were typed."""

    typed: str


class Cut(Value):
    """Answers a prompt with chips from its rack."""

    numbers: tuple[int, ...]  # how many of each, in the rack's order


class Choose(Value):
    option: int  # from 0


class Dismiss(Value):
    """Puts away the message, and the prompt or the list of calls that an action opened."""


class Hint(Value):
    pass


class Proceed(Value):
    """Goes on from an intro, from feedback or from a finished round."""


class DealShown(Value):
    """The face has finished showing the deal. The time that this took is not the trainee's."""


class Pause(Value):
    """The table is out of sight, or in sight again. An exam's clock runs on."""

    paused: bool


class Tick(Value):
    """Ends the session if its time has run out."""


class Leave(Value):
    pass


class Redo(Value):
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
