"""Where a dealer's 22 pushes, nothing calls it a bust or promises a win."""

from tests.support.written_rounds import deal, house, offering, seat
from trainer.game.cards import card
from trainer.game.rules import Rule
from trainer.game.steps import Stop
from trainer.grading.answers import Action, Answer
from trainer.grading.diagnosis import diagnose
from trainer.library.finding import load_packs
from trainer.text.cards import dealer_in_words
from trainer.text.feedback import correction
from trainer.text.working import working

PUSHES = house(dealer_22="pushes")


def test_a_22_pushes_a_drawn_21_and_a_double_but_not_a_blackjack_a_bust_or_a_buster():
    seats = seat("10 6", "hit 5"), seat("6 5", "double 2"), seat("A K"), seat("10 6", "hit 6", side={"buster": 5})
    round_ = deal("6 10 6", *seats, dealer_22="pushes", naturals_paid="at-end", side_bets=offering("buster"))
    assert round_.net() == {1: 0, 2: 0, 3: 15_00, 4: -10_00 + 2 * 5_00}


def test_the_stop_and_the_correction_say_that_it_is_a_push():
    round_ = deal("6 10 6", seat("10 2"), dealer_22="pushes")
    *_, stop, push = round_.steps
    assert (type(stop), stop.rule) == (Stop, Rule.DEALER_22)
    assert working(round_, stop) == (
        "Dealer: 6 + 10 = 16, + 6 = 22. The dealer's hand is 22, which is a push at this table."
    )
    paid = Answer(Action.PAY, push.spot, 10_00)
    assert correction(round_, push, paid, diagnose(round_, push, paid)) == (
        "Push seat 1: your hand is 22, which is a push at this table."
    )


def test_the_dealers_total_is_called_a_bust_only_where_it_is_one():
    def said(at, ranks):
        return dealer_in_words(at, [card(rank) for rank in ranks])

    assert [said(PUSHES, "6K6"), said(PUSHES, "6K7"), said(house(), "6K6")] == ["22, push", "23, bust", "22, bust"]


def test_the_lessons_teach_the_push_at_such_a_table():
    draws, results = (load_packs(name)[0].under(PUSHES) for name in ("dealer-draws", "win-lose-push"))
    assert "a dealer's 22 is a push" in draws.intro
    assert "a dealer's 22 is a push" in results.intro
    note = next(entry.note for entry in results.entries if entry.key == "low-hand-wins")
    assert "pushes" in note
    assert "You bust" not in note
