"""Every step can be decided from what the dealer sees."""

import random
from collections import Counter

from tests.support.trainees import session_of, visit_of
from tests.support.varied_rounds import varied_round
from tests.support.view_dealer import Dealer
from tests.support.written_rounds import deal, offering, seat
from trainer.game.floor import CallId, Mishap
from trainer.game.scenario import Request, Signal
from trainer.game.steps import Call, StepName
from trainer.game.table import Table
from trainer.game.wagers import SideBet, WagerKind
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase


def test_every_step_can_be_decided_from_the_scene_alone():
    met = Counter()
    for seed in range(300):
        round_ = varied_round(random.Random(seed))
        session = session_of(round_, mode=(Mode.PRACTICE, Mode.EXAM)[seed % 2])
        dealer = Dealer(visit_of(session))
        while session.phase is Phase.ASKING:
            answered = session.answered
            dealer.step()
            wrong = [(mark.given, mark.text) for mark in session.attempts[0].marks if mark.result != "right"]
            assert (wrong, session.answered > answered) == ([], True), seed
        assert session.phase is Phase.ROUND_OVER
        for step in round_.steps:
            met.update([step.do, step.call if isinstance(step, Call) else getattr(step.spot, "kind", None)])
        met.update([round_.scenario.incident.what] if round_.scenario.incident else ())
    assert [each for each in (*StepName, *CallId, *Mishap, *SideBet, *WagerKind) if not met[each]] == []


def test_a_table_that_is_looked_at_after_every_step_shows_what_one_looked_at_once_does():
    for seed in range(60):
        rng = random.Random(seed)
        round_ = varied_round(rng)
        watched, moves = Table(round_), []
        for step in round_.steps:
            hands = [each for each in watched.at_stake() if each.is_hand]
            for latest in [*[(Table.pass_by, each) for each in hands if rng.random() < 0.03], (Table.apply, step)]:
                moves.append(latest)
                latest[0](watched, latest[1])
            fresh = Table(round_)
            for move, subject in moves:
                move(fresh, subject)
            marker, request = rng.choice([None, *watched.at_stake()]), Request(rng.choice(list(Signal)))
            assert watched.view(marker, request) == fresh.view(marker, request), seed
            assert watched.at_stake() == fresh.at_stake(), seed


def test_going_on_to_play_ends_the_reading_of_side_bets_at_every_seat():
    seats = (seat(cards, "tuck", side={"21+3": 5}) for cards in ("Ks 9d", "Qs 8d"))
    round_ = deal("9s 9h", *seats, at="hand-held", side_bets=offering("21+3"))
    table = Table(round_)
    assert [laid.card.rank for laid in table.view(None, None).seat(2).hands[0].cards] == ["Q", "8"]
    table.apply(next(step for step in round_.steps if step.do is StepName.STAND))
    assert [laid.card for laid in table.view(None, None).seat(2).hands[0].cards] == [None, None]
