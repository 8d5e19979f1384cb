"""What students have done stays theirs, whatever is then done to the pack."""

from contextlib import closing

from tests.support.classes import EXAM, EXAM_CLEAN, ONE_FAULT, account_of, press, sit, write_class
from tests.support.pack_pages import STANDS_ON_19, WEEK, AtPacks
from tests.support.trainees import deal_session
from trainer.formats.packs.reader import read_pack
from trainer.practice.plans import pack_plan
from trainer.storage.store import Store
from trainer.trainee.account import Account


def test_a_trainees_results_follow_a_pack_and_its_rounds_and_never_a_copy(tmp_path):
    at = AtPacks(tmp_path, WEEK)
    with closing(Store()) as store:
        account = Account(store)
        deal_session(account.start(pack_plan(at.pack)))
        at.fill("Title", "Better")
        at.press("Round 3: Move up", "Twenty: Copy", "Twenty: Delete", "Round 2").fill("Title", "Eights")
        at.press("Done", "What is a push?").fill("The question", "What is a stand-off?")
        at.press("Done", "Back", "Better: Delete", "Put back “Better”", "Better: Copy")
        plan = pack_plan(at.pack)
        (run,) = store.runs(account.trainee, plan.source)
        dealt = {go.item.key: go.item for go in store.given(run)}
        copy, eights, blackjack, question = plan.items()
        assert copy.key not in dealt
        assert (dealt[question.key].ask, question.ask) == ("What is a push?", "What is a stand-off?")
        assert (dealt[eights.key].round, dealt[blackjack.key].round) == (eights.round, blackjack.round)
        (other,) = (read_pack(each) for each in at.folder.files("pack") if each != at.path)
        assert store.runs(account.trainee, pack_plan(other).source) == []


def finished(path, place):
    """The clean rounds and the steps of each attempt. Each of the class's two rounds has four steps."""
    with account_of(path, place) as account:
        runs = account.standing(account.class_.assignments[0]).runs
        return [(score.clean, len(score.marks)) for score in (account.review(run).score() for run in runs)]


def test_a_classs_results_outlast_a_new_title_a_new_order_and_a_deleted_round(tmp_path):
    sit(path := write_class(tmp_path, "{pack: two.yaml}"), 0, ONE_FAULT)
    at = AtPacks(tmp_path).press("Two rounds")
    at.fill("Title", "Better")
    at.press("A tie: Move up", "A winner: Copy", "A tie: Delete")
    assert finished(path, 0) == [(1, 8)]


def test_an_exam_that_has_begun_keeps_its_rounds_and_the_next_student_gets_the_new_ones(tmp_path):
    path, half = write_class(tmp_path, EXAM), EXAM_CLEAN.index("..") + 2
    sit(path, 0, EXAM_CLEAN[:half])
    at = AtPacks(tmp_path).press("Two rounds", "Open the pack", "A tie: Delete", "A winner: Copy", "Write a round")
    at.type(*STANDS_ON_19).press("Done").fill("Title", "Better")
    with account_of(path, 0) as account:
        press(account.attempt(account.class_.assignments[0]), EXAM_CLEAN[half:])
    assert finished(path, 0) == [(2, 8)]
    assert sit(path, 1, "").plan.count == 3
