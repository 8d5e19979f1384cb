"""What passes, at the very edges, and how a result says why."""

import json

import pytest

from tests.support.pages import (
    figures_of,
    result_lines,
)
from tests.support.trainees import Clock, answer, plan_of, send, session_of
from tests.support.written_rounds import deal, house, run, seat
from trainer.formats.standards import Standards
from trainer.game.value import replace
from trainer.grading.answers import Action
from trainer.practice.commands import Act, Hint, Proceed, Tick
from trainer.practice.drills.drill import Drill, audition_plan
from trainer.practice.plans import AUDITION, Mode
from trainer.practice.scene import Phase
from trainer.practice.scoring import reasons
from trainer.practice.scoring.results import whole_results
from trainer.practice.scoring.verdict import Pace, Tally, Terms, Verdict, read_tally, read_terms
from trainer.practice.session import Session
from trainer.reports.html.result import result_page
from trainer.storage.history import best_scores
from trainer.storage.store import Store, Trainee
from trainer.trainee.account import Account

NATURAL = deal("9 9", seat("A K", bet=35))


def school(target):
    return Standards(rounds=2, seats=3, minutes=240, level=1, targets={"draws": target})


def sit_at_pace(session, clock, seconds):
    while session.phase is not Phase.FINISHED:
        clock.now += seconds * (session.phase is Phase.ASKING)
        answer(session)
    return session.score()


def audition(seconds, target):
    clock, standards = Clock(), school(target)
    session = Session(audition_plan(house(), standards, 1), Mode.EXAM, standards=standards, clock=clock)
    return sit_at_pace(session, clock, seconds)


@pytest.mark.parametrize(
    ("clean", "out_of", "mark", "passed"),
    [(8, 10, 80, True), (79, 100, 80, False), (29, 100, 29, True), (57, 100, 57, True), (7, 8, 87.5, True),
     (7, 8, 87.51, False), (2, 3, 66.66, True), (2, 3, 66.67, False), (199, 200, 100, False), (0, 5, 0, True),
     (0, 0, 80, False), (5, 5, None, None)],
)  # fmt: skip
def test_exactly_on_the_mark_passes_and_a_hair_under_does_not(clean, out_of, mark, passed):
    assert Verdict(Tally(clean, out_of), mark).passed is passed


@pytest.mark.parametrize(
    ("seconds", "target", "passed"), [(3, 3, True), (3.01, 3, False), (2.75, 2.75, True), (2.76, 2.75, False)]
)
def test_exactly_on_pace_passes_and_a_hair_over_does_not(seconds, target, passed):
    assert audition(seconds, target).passed is passed


def test_a_pass_never_shows_a_score_under_its_mark():
    assert reasons.in_full(Verdict(Tally(2, 3), 66.5)) == "66.66%: 2 of 3 correct. Passed: the mark is 66.5%."


@pytest.mark.parametrize(
    ("tally", "causes"),
    [(Tally(7, 10), ["faults"]), (Tally(7, 10, hinted=3), ["hints"]), (Tally(5, 10, unfinished=4), ["out of time"]),
     (Tally(5, 10, unfinished=2), ["faults", "out of time"]), (Tally(8, 10, unfinished=2), []),
     (Tally(9, 10, paces=(Pace("draws", 4, 3),)), ["too slow"])],
)  # fmt: skip
def test_faults_are_blamed_only_where_they_alone_would_have_failed_it(tally, causes):
    assert reasons.causes(Verdict(tally, 80)) == causes


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.EXAM])
def test_one_right_answer_and_a_wait_is_one_in_twenty(mode):
    clock = Clock()
    session = Session(replace(Drill("totals", house(), 1).plan(20, 60), pass_mark=90), mode, clock=clock)
    answer(session)
    send(session, Proceed())
    clock.now += 60
    send(session, Tick())
    assert result_lines(session.score())[0] == (
        "Not passed. 5%. 1 of 20 correct, 19 not finished, none wrong. "
        "Time ran out after 1 minute. What was left counts as missed. The pass mark is 90%."
    )


def test_an_endless_drill_against_the_clock_is_out_of_what_was_answered():
    clock = Clock()
    session = Session(Drill("totals", house(), 1).plan(None, 60), clock=clock)
    answer(session)
    send(session, Proceed())
    clock.now += 60
    send(session, Tick())
    assert result_lines(session.score())[0] == "No mistakes. 100%. 1 of 1 correct."


def test_a_hinted_answer_is_no_fault_and_a_wrong_one_is_a_fault_hint_or_not():
    session = Account(Store()).start(plan_of(*[NATURAL] * 3, skills=("payouts",)), Mode.LEARN)
    for hinted, amount in ((False, "52.50"), (True, "52.50"), (True, "35")):
        if hinted:
            send(session, Hint())
        send(session, Act(Action.PAY, amount))
        while session.phase in (Phase.FEEDBACK, Phase.ROUND_OVER):
            send(session, Proceed())
    score = session.score()
    assert result_lines(score)[0] == "Finished. 33%. 1 of 3 correct, 1 more with a hint, 1 wrong."
    assert whole_results(score).skills[0].in_words() == "1 of 3, 1 more with a hint"
    assert "1 right with a hint" in run("progress").stdout


def test_currencies_are_never_added_together():
    dollars, yen = deal("9 9", seat("A K", bet=20)), deal("9 9", seat("A K", bet=200), currency="¥")
    session = Session(plan_of(dollars, yen, skills=("payouts",)))
    for amount in ("40", "1300"):  # 30 and 300 are due
        send(session, Act(Action.PAY, amount))
        while session.phase in (Phase.FEEDBACK, Phase.ROUND_OVER):
            send(session, Proceed())
    assert figures_of(session.score()).items() >= {"Overpaid": "$10 and ¥1,000", "Underpaid": "$0"}.items()


def test_an_auditions_page_has_its_terms_and_names_the_slow_step():
    page = result_page(whole_results(audition(4, 3)), Trainee())
    assert "Terms: 2 rounds, 3 seats, level 1, a limit of 240 minutes." in page
    assert "Not passed: 100%" in page
    assert "You reached the pass mark of 80%, but you were too slow on draws." in page


def test_the_menu_never_joins_one_runs_score_to_anothers_pass():
    store, clock = Store(), Clock()
    store.clock = clock
    account = Account(store, standards=replace(school(3), pass_mark=50))
    sit_at_pace(account.audition(1), clock, 4)
    assert best_scores(store, Trainee())[AUDITION] == (100, False)
    session = account.audition(1)
    send(session, Proceed())
    answer(session, right=False)
    sit_at_pace(session, clock, 1)
    assert best_scores(store, Trainee())[AUDITION] == (50, True)


def test_terms_and_tally_are_saved_and_survive_an_export(tmp_path, monkeypatch):
    clock = Clock()
    sit_at_pace(Account(Store(clock=clock), standards=school(3)).audition(1), clock, 4)
    run("export", file := tmp_path / "moved.json")
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(tmp_path / "other"))
    run("import", file)
    (saved,) = Store().runs(Trainee(), AUDITION)
    assert read_terms(saved.terms) == Terms(
        length=2, seconds=14_400, pass_mark=80, level=1, seats=3, targets={"draws": 3}, school=None
    )
    assert read_tally(saved.tally)._replace(seconds=None) == Tally(2, 2, paces=(Pace("draws", 4, 3),))
    data = json.loads(file.read_text())
    for column, spoilt in (
        ("terms", "[]"),
        ("terms", '{"level": "x"}'),
        ("terms", '{"pass_mark": NaN}'),
        ("terms", '{"school": "\\u001b[2J"}'),
        ("terms", '{"targets": {"draws": "x"}}'),
        ("tally", "{}"),
    ):
        row = dict(zip(data["columns"]["runs"], data["runs"][0], strict=True)) | {column: spoilt}
        file.write_text(json.dumps(data | {"runs": [list(row.values())]}))
        assert "not a whole, unchanged file" in run("import", file).stderr


def test_a_step_that_was_only_implied_has_no_median_and_no_pace():
    clock = Clock()
    session = session_of(deal("9 8", seat("K 9", "wave")), clock=clock)
    for command in (Act(Action.MOVE_ON), Act(Action.REVEAL), Act(Action.PAY, "10")):  # the dealer's stand is implied
        clock.now += 2
        send(session, command)
    score = session.score()
    medians = {each.skill: each.seconds for each in score.skills}
    assert (medians["draws"], medians["payouts"]) == (None, 2)
    assert "draws" not in [pace.topic for pace in score.paces]
