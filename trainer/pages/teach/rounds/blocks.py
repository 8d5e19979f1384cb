"""The round editor's own blocks, which static/teach/editor.js draws."""

from collections.abc import Sequence
from typing import Literal

from trainer.game.cards import Card
from trainer.game.value import Value
from trainer.pages.blocks import Button, ForBrowser, Tone
from trainer.pages.teach.blocks import ChipsShown


class FeltPiece(Value, gc=True):
    """A button that is drawn as a card, as chips or as a few words. Its label then names it for a screen reader."""

    button: Button
    text: str = ""
    card: Card | None = None
    chips: ChipsShown | None = None
    look: Literal["", "card", "seat", "more"] = ""  # a `card` without one is the place for a card
    lammer: bool = False  # it is drawn where chips would be


class PieceRow(Value, gc=True):
    pieces: Sequence[FeltPiece]
    caption: str = ""


class DraftSeat(Value, gc=True):
    place: FeltPiece
    chips: Sequence[FeltPiece]
    hands: Sequence[PieceRow]


class DraftFelt(ForBrowser, gc=True):
    """The table with every card face up. Whatever lies on it can be tapped."""

    seats: Sequence[DraftSeat]
    dealer: PieceRow
    game: Sequence[str]  # the house's name, and what sets its game apart
    headlines: Sequence[str]
    invitation: str  # while it is empty


class PickerRow(Value, gc=True):
    pieces: Sequence[FeltPiece]
    style: Literal["cards", "large", "seven", "small", "rack", "digits", "list"] = "large"


class Picker(ForBrowser, gc=True):
    """One question, and its answers."""

    question: str
    hint: str
    rows: Sequence[PickerRow]
    entered: FeltPiece | None = None  # the amount so far
    problem: str = ""  # it takes the place of the hint
    cancel: Button | None = None
    tools: Sequence[Button] = ()


class AnswerSoFar(ForBrowser):
    title: str
    status: str
    notes: Sequence[str]
    tone: Tone
    steps: Sequence[tuple[str, str]]  # each with its working
    ending: Sequence[str]
    unsaved: bool  # there is work that would be lost


def row_of(
    buttons: Sequence[Button], style: Literal["large", "seven", "small", "digits", "list"] = "large"
) -> PickerRow:
    return PickerRow([FeltPiece(button) for button in buttons], style)
