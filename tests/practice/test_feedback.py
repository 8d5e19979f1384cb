"""What a trainee reads after a wrong answer."""

import re
import statistics

import pytest
from msgspec import Struct, structs

from tests.support.careless_trainee import HOUSES, careless_scenes
from tests.support.trainees import Clock, answer, scene, send, session_of
from tests.support.written_rounds import deal, house, seat
from trainer.faces.plain.table import feedback_lines
from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.steps import StepName
from trainer.grading.answers import Action
from trainer.grading.mistakes import Mistake
from trainer.pages.notes import feedback_notes
from trainer.practice.commands import Act, MoveToSeat
from trainer.practice.drills.drill import DRILLS, Drill
from trainer.practice.scoring.results import feedback_on
from trainer.practice.session import Session
from trainer.text.feedback import with_reason

IDS = {*Rule, *Mistake}
ORDINARY_WORDS = {"buy-in", "colour-up"}
FILE_OR_PATH = re.compile(r"\w\.(ya?ml|py|html|sqlite|csv|json|md)\b|\w[/\\]\w")
CARD, MOVE_ON = Act(Action.CARD), Act(Action.MOVE_ON)


def in_the_terminal(feedback):
    return " ".join(f"{each.heading} {each.text}".strip() for each in feedback_notes([feedback], touch=False))


def corrected(round_, right_first, *wrong):
    session = session_of(round_)
    for _ in range(right_first):
        answer(session)
    return send(session, *wrong)


def sentences_in(value):
    """Not the words of enums and of a house's settings, which no face prints."""
    if type(value) is str:
        yield value
    elif isinstance(value, Struct | tuple) and not isinstance(value, House):
        for each in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from sentences_in(each)


@pytest.fixture(scope="module")
def scenes():
    return [
        each
        for drill, kind in DRILLS.items()
        for seed, rules in enumerate(HOUSES)
        for each in careless_scenes(drill, rules, seed, 2 if kind.whole_table else 4)
    ]


def test_corrections_are_short(scenes):
    """Everything is counted: the heading, each sign of a sum, and the key."""
    lengths = sorted(len(in_the_terminal(feedback).split()) for each in scenes for feedback in each.feedback)
    assert len(lengths) > 500
    assert statistics.median(lengths) <= 25
    assert lengths[len(lengths) * 95 // 100] <= 35
    assert lengths[-1] <= 50


def test_a_scene_holds_no_id_file_name_or_path(scenes):
    shown = {text for each in scenes for text in sentences_in(each)}
    assert len(shown) > 1000
    hyphenated = {word for text in shown for word in re.findall(r"\w+(?:-\w+)+", text)}
    in_brackets = {word for text in shown for word in re.findall(r"[(\[]([\w-]+)[)\]]", text)}
    assert (hyphenated - ORDINARY_WORDS | in_brackets) & IDS == set()
    assert [text for text in shown if FILE_OR_PATH.search(text)] == []


def test_a_correction_at_a_table_has_its_rule_and_keeps_it_out_of_the_paragraphs(scenes):
    dealt = [feedback for each in scenes if each.title == "Drill: table" for feedback in each.feedback]
    assert dealt
    assert all(each.rule and each.rule not in in_the_terminal(each) for each in dealt)


@pytest.mark.parametrize(
    ("round_", "right_first", "wrong", "said"),
    [
        (
            deal("A 8", seat("10 9")),
            0,
            [Act(Action.PEEK)],
            "Wrong. Offer insurance first: your up card is an ace. The table pressed I for you.",
        ),
        (
            deal("9 9", seat("10 9", number=5)),
            0,
            [CARD],
            "Wrong. Move on from seat 5: the player waved. The table pressed S for you.",
        ),
        (
            deal("9 9", seat("A K", bet=35)),
            0,
            [Act(Action.PAY, "35")],
            "Wrong. Pay $52.50 to seat 1, not $35: a blackjack pays 3 to 2 ($35 + $17.50 = $52.50). "
            "Likely mistake: paying even money. The table did it for you.",
        ),
        (
            deal("9 9", seat("6 5", "double 8", bet=25)),
            4,
            [Act(Action.TAKE)],
            "Wrong. Pay $50 to seat 1: 19 beats your 18, and the doubled bet is $25 + $25. "
            "The table pressed P for you.",
        ),
        (
            deal("9 9", seat("10 2", "tap 5"), seat("10 9")),
            0,
            [MoveToSeat(2), CARD],
            "Wrong. The hands are played in order. Give a card to seat 1. "
            "The table moved the marker and pressed H for you.",
        ),
        (
            deal("9 9", seat("10 9", "double for 15 refused")),
            0,
            [Act(Action.DOUBLE_UP)],
            "Wrong. Refuse the double at seat 1: the player added $15 to a bet of $10, which is too much. "
            "The table pressed R for you.",
        ),
        (
            deal("6 A 4", seat("10 9")),
            2,
            [MOVE_ON],
            "Wrong. Draw a card: your hand is soft 17, and this house hits it. The table pressed H for you.",
        ),
        (
            deal("9 9", seat("10 9")),
            3,
            [CARD],
            "Wrong. Your hand takes no more cards. Pay $10 to seat 1. The table pressed P for you.",
        ),
        (
            deal("K 9", seat("10 9")),
            0,
            [MOVE_ON],
            "Small mistake. Peek at the hole card first: your up card is worth ten. The table has peeked for you.",
        ),
        (
            deal("9 9", seat("10 9"), case_bets=True),
            0,
            [MoveToSeat(1), Act(Action.REFUSE)],
            "Wrong. That bet is within the table's limits.",
        ),
    ],
)
def test_a_correction_says_what_to_do_and_why(round_, right_first, wrong, said):
    assert in_the_terminal(scene(corrected(round_, right_first, *wrong)).feedback[0]) == said


def test_each_face_names_its_own_control():
    (feedback,) = scene(corrected(deal("9 9", seat("10 9")), 0, CARD)).feedback
    assert feedback_lines(feedback)[0].endswith('The table typed "next" for you.')
    assert feedback_notes([feedback], touch=True)[0].text.endswith("The table pressed Move on for you.")


def test_a_correction_that_is_read_later_says_what_the_answer_was():
    (mark,) = corrected(deal("9 9", seat("10 9")), 0, CARD).attempts[0].marks
    said = "Wrong. You gave a card at seat 1. Move on from seat 1: the player waved. Next time, press S."
    assert in_the_terminal(feedback_on(mark)) == said


def test_a_drill_of_one_step_does_not_say_that_the_table_has_done_it():
    session = Session(Drill("draws", house(), 1).plan(1), clock=Clock())
    answer(session, right=False)
    assert re.search(r"\. Next time, press [HS]\.$", in_the_terminal(scene(session).feedback[0]))


@pytest.mark.parametrize(
    ("dealer", "player", "settings", "why"),
    [
        ("9 9", seat("10 6", "surrender refused"), {}, "this house has no surrender"),
        ("9 9", seat("10 2", "tap 3, surrender refused"), {"surrender": True}, "only the first two cards may be"),
        (
            "A 8",
            seat("10 6", "surrender refused"),
            {"surrender": True, "surrender_against": "not-ace"},
            "no surrender against an ace",
        ),
        ("9 9", seat("K 10", "split refused"), {"split_by": "rank"}, "K and 10 are not a pair"),
        ("9 9", seat("4 4", "tap 4, split refused"), {}, "only a hand of two cards may split"),
        ("9 9", seat("8 8", "split for 5 refused"), {}, "added $5 to a bet of $10, which is too little"),
        ("9 9", seat("A 7", "double refused"), {"double_on": "9-11"}, "no double on soft 18"),
        ("9 9", seat("2 3", "tap 4, double refused"), {}, "only a hand of two cards may double"),
        ("A 8", seat("10 9", insurance="even money refused"), {}, "only a blackjack may take even money"),
        ("A 8", seat("A K", insurance="even money refused"), {"even_money": False}, "this house has no even money"),
        ("9 9", seat("10 9", insurance="5 refused"), {}, "your up card is not an ace"),
    ],
)
def test_a_refusal_has_the_reason_that_applies(dealer, player, settings, why):
    round_ = deal(dealer, player, **settings)
    (refusal,) = (step for step in round_.steps if step.do is StepName.REFUSE)
    assert why in with_reason(round_, refusal)


def test_the_table_says_that_it_settled_the_other_bets_too():
    round_ = deal("A 8", seat("10 9", insurance="5"), seat("10 8", insurance="5"))
    (feedback,) = scene(corrected(round_, 2, MOVE_ON)).feedback
    assert in_the_terminal(feedback).endswith("for you. Any others were settled too.")


@pytest.mark.parametrize(("at", "play"), [("hand-held", "scrape {}, tuck"), ("shoe", "double {}")])
def test_the_rule_behind_paying_a_hidden_hand_early_does_not_tell_whether_it_is_21(at, play):
    sessions = (
        corrected(deal("9 9", seat("6 5", play.format(card)), at=at), 1, Act(Action.PAY, "15")) for card in "K9"
    )
    made_21, made_20 = (scene(session).feedback[0].rule for session in sessions)
    assert made_21 == made_20 != ""
