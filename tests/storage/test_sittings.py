"""A student's plan is kept so that it deals the same again."""

import hashlib
import operator
from contextlib import closing

import pytest

from tests.support.classes import account_of, write_class
from tests.support.databases import sql
from tests.support.trainees import answer, deal_session
from trainer.formats.houses.reader import load_house
from trainer.formats.packs.scenarios import pack_text
from trainer.formats.standards import BetRange
from trainer.game.wagers import SideBet
from trainer.practice.drills.drill import DRILLS, Drill
from trainer.practice.plans import Mode
from trainer.storage.sittings import FILE_NAME, Sittings
from trainer.storage.store import Store, Trainee


def keep(folder, plan):
    run = Store().new_run(Trainee(), plan, Mode.PRACTICE)
    with closing(Sittings(folder)) as sittings:
        sittings.keep(run, plan)
    return run


@pytest.mark.parametrize("name", DRILLS)
def test_a_kept_drill_deals_the_same_items(tmp_path, name):
    bet = SideBet("21+3") if DRILLS[name].takes_bet else None
    plan = Drill(name, load_house("main-floor"), 7, level=3, seats=2, bets=BetRange(2500, 9500), bet=bet).plan(3)
    run = keep(tmp_path, plan)
    with closing(Sittings(tmp_path)) as sittings:
        assert list(sittings.find(run.id)[1].items()) == list(plan.items())


@pytest.mark.parametrize("harm", [('"totals"', '"juggling"'), ('"level": 2', '"level": "two"'), ('"house"', '"x"')])
def test_a_kept_drill_that_cannot_be_read_is_damage(tmp_path, harm):
    run = keep(tmp_path, Drill("totals", load_house(), 7).plan(3))
    sql(tmp_path / FILE_NAME, "UPDATE deals SET drill = replace(drill, '{}', '{}')".format(*harm))
    with closing(Sittings(tmp_path)) as sittings:
        assert (sittings.find(run.id), "damaged" in sittings.trouble) == (None, True)


@pytest.mark.parametrize("assigned", [True, False])
def test_only_the_first_round_is_made_when_a_student_starts(tmp_path, monkeypatch, assigned):
    made, make = [], Drill.item
    with account_of(write_class(tmp_path, "{drill: table, count: 50}")) as account:
        monkeypatch.setattr(Drill, "item", lambda drill, number: made.append(number) or make(drill, number))
        if assigned:
            account.attempt(account.class_.assignments[0])
        else:
            account.start(Drill("table", load_house(), 1).plan(50))
    assert made == [1]


def test_rounds_that_were_not_yet_made_stay_the_same_when_the_class_file_changes(tmp_path):
    with account_of(write_class(tmp_path, "{title: Work, drill: table, count: 3, seats: 2}")) as account:
        answer(session := account.attempt(account.class_.assignments[0]))
        due = list(session.plan.items())
    changed = write_class(tmp_path, "{title: Work, drill: table, count: 9, seats: 5}", more="house: european\n")
    with account_of(changed) as account:
        assert [each.item for each in deal_session(account.opening()).attempts] == due


def test_a_questions_options_are_kept_in_the_order_in_which_they_were_shown(tmp_path):
    with account_of(path := write_class(tmp_path, "{pack: card-values}")) as account:
        shown = [each.item for each in deal_session(account.attempt(account.class_.assignments[0])).attempts]
        (run,) = account.standing(account.class_.assignments[0]).runs
    with account_of(path) as account:
        assert list(account.sittings.find(run.id)[1].items()) == shown
    assert any(item.round is None for item in shown)


def test_a_drill_passes_over_a_round_that_is_in_an_exam_and_is_still_as_long(tmp_path):
    drill = Drill("table", load_house(), 1, seats=2)
    text = "\n".join(pack_text("Final", drill.house, [(drill.item(2).round.scenario, ())]))
    (tmp_path / "final.yaml").write_text(text.replace("Round 1", "Round 2"), encoding="utf-8")
    with account_of(write_class(tmp_path, "{pack: final.yaml, mode: exam}")) as account:
        score = deal_session(account.start(drill.plan(3), Mode.EXAM))
    assert [each.item for each in score.attempts] == [drill.item(1), drill.item(3), drill.item(4)]
    assert (score.clean, score.out_of) == (3, 3)


def test_a_deal_that_the_class_shares_is_made_once(tmp_path):
    path, dealt = write_class(tmp_path, "{drill: table, count: 2, seats: 2, seed: 4}"), []
    for place in (0, 1):
        with account_of(path, place) as account:
            dealt.append([each.item for each in deal_session(account.attempt(account.class_.assignments[0])).attempts])
    assert dealt[0] == list(Drill("table", load_house(), 4, seats=2).plan(2).items())
    assert all(map(operator.is_, *dealt))


_KEPT_BY_SEED = """
    totals signals draws outcomes blackjacks insurance side-bets chips buy-ins colour-ups conversions limits calls
    incidents table shift errors
"""


@pytest.mark.parametrize(("house", "digest"), [("shoe", "ba65d90316112b43"), ("main-floor", "444211640417ce4d")])
def test_a_seed_deals_what_it_dealt_before_drills_were_kept_by_their_seeds(house, digest):
    """If this changes, an attempt that is under way at an upgrade gets other rounds, unless a migration keeps them."""

    def described(round_):
        seats = [(seat.bet, [card.rank for card in seat.cards]) for seat in round_.scenario.seats]
        return [card.rank for card in round_.dealer], seats, len(round_.steps)

    plans = (Drill(name, load_house(house), 7, seats=3).plan(6) for name in _KEPT_BY_SEED.split())
    dealt = [[described(item.round) for item in plan.items() if item.round] for plan in plans]
    assert hashlib.sha256(repr(dealt).encode()).hexdigest()[:16] == digest
