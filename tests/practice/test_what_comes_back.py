"""What is dealt again, or asked for later."""

import pytest

from tests.support.trainees import deal_session, plan_of
from tests.support.written_rounds import deal, seat
from trainer.game.rules import Rule
from trainer.game.steps import Stage
from trainer.game.value import replace
from trainer.grading.step_queue import StepQueue
from trainer.practice.plans import RunSource
from trainer.storage.store import Store
from trainer.trainee.account import Account
from trainer.trainee.coach import what_next


def titles_next(account):
    return {item.title for item in what_next(account, 1).plan.items()} - {""}


@pytest.mark.parametrize(("source", "again"), [("pack:own", {"A round"}), ("assignment:final", set())])
def test_a_missed_round_comes_back_unless_it_was_an_assignments(source, again):
    account = Account(Store())
    deal_session(
        account.start(replace(plan_of(deal("9 K", seat("10 10"))), source=RunSource.read(source))), wrong_every=1
    )
    assert titles_next(account) == again


def test_a_missed_round_stops_coming_back_once_it_is_dealt_rightly():
    account, plan = Account(Store()), plan_of(deal("9 K", seat("10 10")))
    deal_session(account.start(plan), wrong_every=1)
    deal_session(account.start(plan))
    assert titles_next(account) == set()


@pytest.mark.parametrize(("settle_from", "order"), [("third-base", [3, 2, 1]), ("first-base", [1, 2, 3])])
@pytest.mark.parametrize("place", range(3))
def test_a_blackjack_that_is_put_off_takes_its_place_in_the_settling_order(settle_from, order, place):
    seats = [seat("A K" if n == place else "10 10") for n in range(3)]
    queue = StepQueue(deal("9 K", *seats, settle_from=settle_from, naturals_paid="before-play"))
    queue.pay_later(next(step for step in queue.pending if step.rule is Rule.NATURAL_PAYS))
    assert [step.spot.seat for step in queue.pending if step.stage is Stage.SETTLE] == order
