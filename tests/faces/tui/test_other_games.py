"""Spanish 21 and Free Bet in the smallest terminal."""

import pytest

from tests.support.crowded_tables import FREE_BETS, SPANISH_HANDS
from tests.support.trainees import answer, session_of
from tests.support.tui_screens import picture
from tests.support.written_rounds import deal, seat
from trainer.faces.tui.drawing.canvas import Box, Canvas, DisplayOptions
from trainer.faces.tui.drawing.cards import draw_fan
from trainer.faces.tui.drawing.gestures import FRAMES
from trainer.faces.tui.drawing.palette import FELT
from trainer.formats.values import cards
from trainer.game.view import Laid
from trainer.text.felt import felt

NO_COLOUR = DisplayOptions(colour=False)


def screen(round_, steps=0, display=NO_COLOUR, frame=0):
    session = session_of(round_)
    for _ in range(steps):
        answer(session)
    return picture(session, display=display).at(frame).text()


def asking(cards, play):
    return deal("9h 8h", seat(cards, play), at="free-bet")


def test_a_request_with_no_chips_says_so_in_every_frame_and_one_with_chips_never_does():
    free, paid = asking("6 5", "free double 9"), asking("6 5", "double 9")
    for frame in range(FRAMES):
        assert "No chips" in screen(free, frame=frame)
        assert "No chips" not in screen(paid, frame=frame)
    assert "chips." in (still := screen(free, display=DisplayOptions(motion=False)))
    assert "puts out no" in still


def test_a_free_request_looks_the_same_whether_or_not_the_hand_qualifies():
    allowed, refused = screen(asking("6s 5s", "free double 9")), screen(asking("7s 5s", "free double refused"))
    assert allowed.replace("6", "7") == refused.replace("6", "7")


def test_two_lammers_lie_beside_the_first_bet_and_the_seat_counts_its_own():
    lines = screen(FREE_BETS, 6).splitlines()
    assert any(line.count("<FREE>") == 2 and "100" in line for line in lines)
    assert any(line.split()[-5:] == ["Bet", "Double", "│", "First", "bet"] for line in lines)
    assert "5×<FREE>" in "".join(lines[:7])


@pytest.mark.parametrize("round_", [FREE_BETS, SPANISH_HANDS], ids=["free-bet", "spanish-21"])
def test_every_line_of_the_felt_is_printed(round_):
    text = screen(round_)
    assert [line for part in felt(round_.house) for line in part if line not in text] == []


def test_the_bonuses_have_their_key_with_no_side_bets():
    text = screen(deal("9 8", seat("K 9"), at="spanish-21", side_bets=()))
    assert [each for each in ("Y Bonuses", "M More", "Q Leave") if each not in text] == []


def test_a_lammers_letter_stands_apart_and_a_free_double_is_confirmed_in_full():
    play = "free split 5s 5h, free double Ad / free double Ac"
    split = deal("9h 8h", seat("4c 4d", play, side={"pot-of-gold": 5}), at="free-bet")
    text = screen(split, 2)
    assert "►4 5 A  F" in text
    assert "You dealt a free double face up at seat 1, hand 1." in text


@pytest.mark.parametrize("height", [4, 5, 9])
def test_cards_that_are_closed_up_keep_their_suits_in_view(height):
    canvas = Canvas(6 + height + 2, height, NO_COLOUR, FELT)
    draw_fan(canvas, Box(0, 0, canvas.width, height), [Laid(card) for card in cards("10h 10d 2s")])
    corners = "".join(line[:6] for line in canvas.text().splitlines()[:3])
    assert ("♥" in corners, "♦" in corners) == (True, True)
