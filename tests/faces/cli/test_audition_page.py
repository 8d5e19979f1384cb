"""`audition --html` never costs a result."""

import pytest

from tests.support.trainees import answer, deal_session, send
from tests.support.written_rounds import run
from trainer.faces.cli import planning
from trainer.practice.commands import Leave
from trainer.practice.scene import Phase


@pytest.fixture
def sit(tmp_path, monkeypatch):
    """Runs the command, with `trainee` at the table in place of a face."""
    (school := tmp_path / "school.yaml").write_text("rounds: 1\nseats: 2\n")

    def sit(page, trainee):
        monkeypatch.setattr(planning, "run", lambda _account, _options, session: trainee(session))
        return run("audition", "--seed", 1, "--standards", school, "--html", page)

    return sit


def never_starts(_):
    pytest.fail("the audition started")


def leaves_part_way(session):
    while not session.score().marks:
        answer(session)
    send(session, Leave())


@pytest.mark.parametrize(
    ("name", "said"), [("result.pdf", "End its name with .html"), ("gone/a.html", "no such folder")]
)
def test_a_bad_name_is_refused_before_the_audition(sit, tmp_path, name, said):
    result = sit(tmp_path / name, never_starts)
    assert (result.exit_code, said in result.stderr, (tmp_path / name).exists()) == (2, True, False)


def test_the_page_is_there_after_the_last_answer_and_is_never_replaced(sit, tmp_path):
    page, seen = tmp_path / "result.html", []

    def trainee(session):
        while session.phase is not Phase.ROUND_OVER:
            answer(session)
        seen.append(page.read_bytes())
        deal_session(session)

    result = sit(page, trainee)
    assert (result.exit_code, f"Saved as {page}" in result.stderr, b"100%" in seen[0]) == (0, True, True)
    assert sit(page, never_starts).exit_code == 2
    assert page.read_bytes() == seen[0]


def test_a_page_left_part_way_gives_way_to_a_result_but_not_to_an_empty_one(sit, tmp_path):
    page = tmp_path / "result.html"
    assert sit(page, leaves_part_way).exit_code == 0
    begun = page.read_bytes()
    assert "nothing to save" in sit(page, lambda session: send(session, Leave())).stderr
    assert page.read_bytes() == begun
    assert sit(page, deal_session).exit_code == 0
    assert page.read_bytes() != begun


def test_a_page_that_cannot_be_saved_does_not_stop_the_results(sit, tmp_path):
    page, scores = tmp_path / "result.html", []

    def trainee(session):
        page.write_text("Written meanwhile")
        scores.append(deal_session(session))

    result = sit(page, trainee)
    assert (result.exit_code, "already exists" in result.stderr, scores[0].passed) == (2, True, True)
    assert page.read_text() == "Written meanwhile"
