"""What is said under the felt while no seat is marked."""

import pytest

from tests.support.trainees import scene, session_of
from tests.support.written_rounds import deal, seat
from trainer.grading.answers import Action
from trainer.pages.notes import notes_of
from trainer.practice.plans import Mode
from trainer.text.messages import REOPENED


def two_seats(mode):
    return session_of(deal("9 8", seat("K 9", "wave", number=3), seat("K 7", "wave", number=6)), mode=mode)


@pytest.mark.parametrize(
    ("touch", "said"), [(True, "Tap a seat first."), (False, "Choose a seat first: press its number.")]
)
def test_a_step_with_no_seat_marked_says_how_to_choose_one(touch, said):
    session = two_seats(Mode.EXAM)
    session.act(Action.CARD)
    assert [note.text for note in notes_of(scene(session), touch=touch)] == [said]


@pytest.mark.parametrize(
    ("mode", "then"),
    [(Mode.EXAM, "Tap the seat where you start."), (Mode.PRACTICE, "Check which hand is marked before you continue.")],
)
def test_a_reopened_table_speaks_of_the_marked_hand_only_if_there_is_one(mode, then):
    session = two_seats(mode)
    session.message = REOPENED
    assert [note.text for note in notes_of(scene(session), touch=True)] == [f"The table is open again. {then}"]
