"""What a run is of, as users' files have it."""

import pytest

from trainer.practice.plans import RunKind, RunSource


@pytest.mark.parametrize(
    ("text", "kind", "name"),
    [
        ("pack:Week 1: payouts", RunKind.PACK, "Week 1: payouts"),
        ("quiz:starter", RunKind.QUIZ, "starter"),
        ("drill:side-bets:21+3", RunKind.DRILL, "side-bets:21+3"),
        ("sprint:totals:2", RunKind.SPRINT, "totals:2"),
        ("plan:payouts", RunKind.DAY_PLAN, "payouts"),
        ("assignment:final", RunKind.ASSIGNMENT, "final"),
        ("audition", RunKind.AUDITION, ""),
        ("ladder", RunKind.LADDER, ""),
        ("next", RunKind.WHAT_NEXT, ""),
        ("redo", RunKind.REDO, ""),
        ("review", RunKind.REVIEW, ""),
    ],
)
def test_a_source_is_read_and_written_as_it_has_been_saved(text, kind, name):
    assert RunSource.read(text) == RunSource(kind, name)
    assert str(RunSource(kind, name)) == text
