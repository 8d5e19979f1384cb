"""An export that is read where its runs are already somebody's."""

from tests.support.trainees import answer, deal_session, plan_of
from tests.support.written_rounds import deal, seat
from trainer.storage.store import Store, named
from trainer.storage.transfer import Export, export_text
from trainer.trainee.account import Account


def test_an_import_neither_takes_nor_changes_another_trainees_run(tmp_path):
    plan, file = plan_of(deal("9 K", seat("10 10"))), tmp_path / "moved.json"
    there, here = Store(tmp_path / "there.sqlite"), Store()
    owner, other = named("Student A"), named("Student B")
    answer(session := Account(there, owner).start(plan))
    file.write_text(export_text(there, owner)[0])
    assert Export(file).add_to(here) == (owner, 1)
    deal_session(session)
    file.write_text(export_text(there, owner)[0])

    assert Export(file).add_to(here, other) == (other, 0)
    assert (here.runs(other, plan.source), here.has_answers(other)) == ([], False)
    assert [run.finished for run in here.runs(owner, plan.source)] == [None]
    assert Export(file).add_to(here) == (owner, 3)  # turning the hole card, standing and paying
