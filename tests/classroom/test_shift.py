"""A shift as an assignment, and as a class's audition."""

import pytest

from tests.support.classes import account_of, write_class
from tests.support.pages import (
    figures_of,
)
from tests.support.trainees import answer, deal_session, scene
from trainer.classroom import assignments
from trainer.classroom.sources import WorkSource, handed_in
from trainer.formats.standards import Standards
from trainer.library.classes import load_class
from trainer.practice.scene import Phase
from trainer.storage.store import Store
from trainer.trainee.account import Account


def test_an_attempt_at_a_shift_goes_on_where_it_stopped(tmp_path):
    path = write_class(tmp_path, "{title: Swing, drill: shift, seats: 5, count: 6}", more="house: main-floor\n")
    with account_of(path) as account:
        assignment = account.class_.assignments[0]
        assert assignments.terms(account.class_, assignment).startswith("A shift of 6 rounds at a table of 5")
        session = account.attempt(assignment)
        while session.position < 4 or session.untouched or session.phase is not Phase.ASKING:
            answer(session)
        left = scene(session).table
    with account_of(path) as account:
        session = account.attempt(assignment)
        assert (session.position, scene(session).table) == (4, left)
        score = deal_session(session)
    assert (score.clean, score.out_of) == (6, 6)
    assert figures_of(score)["Rounds"] == "6"


@pytest.mark.parametrize(
    ("set_as", "sat_as", "why"),
    [(True, True, ""), (True, False, "separate rounds, not a shift"), (False, True, "a shift, not separate rounds")],
)
def test_only_the_same_kind_of_audition_counts_when_it_is_handed_in(set_as, sat_as, why, tmp_path):
    (tmp_path / "school.yaml").write_text(f"rounds: 2\nshift: {set_as}", encoding="utf-8")
    class_ = load_class(write_class(tmp_path, "{audition: yes}", more="standards: school.yaml\n"))
    assert assignments.terms(class_, class_.assignments[0]).startswith("A shift of 2 rounds" if set_as else "2 rounds")
    account = Account(Store(), standards=Standards(rounds=2, shift=sat_as))
    deal_session(account.audition(1))
    standing = handed_in(WorkSource(account.store, account.trainee, self_reported=True), class_, class_.assignments[0])
    assert (standing.uncounted, len(standing.verdicts)) == (why, not why)
