"""What a site makes of a class that is named with its whole folder."""

from pathlib import Path

import pytest

from trainer.classroom.site.contents import gather
from trainer.formats.places import BUILT_IN

DEAL = "dealer: 10 8, seats: [{bet: %s, cards: 10 9, play: stand}]"
OTHER = "{title: Another, dealer: 10 7, seats: [{bet: 10, cards: 10 8}]}"
STARTER = (BUILT_IN / "starter.yaml").read_text(encoding="utf-8")
EXAM = "{title: The final, pack: final.yaml, mode: exam}"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    (folder := tmp_path / "class").mkdir()
    monkeypatch.chdir(folder)
    Path("roster.csv").write_text("name\nStudent A\n")
    Path("final.yaml").write_text(f"title: Final\nscenarios: [{{{DEAL % 35}}}]\n")


def published(*assignments, names=(".",)):
    Path("class.yaml").write_text(f"roster: roster.csv\nassignments: [{', '.join(assignments)}]\n")
    return gather(names).published


@pytest.mark.parametrize(
    ("text", "is_published"),
    [
        (f"scenarios: [{OTHER}, {{{DEAL % 35}}}]", False),  # it is Round 2 here, and Round 1 in the exam
        (f"scenarios: [{{title: Renamed, {DEAL % 35}}}]", False),
        (f"example: {{caption: Look, {DEAL % 35}}}\nscenarios: [{OTHER}]", False),
        (f"scenarios: [{{title: Another bet, {DEAL % 15}}}]", True),
    ],
)
def test_a_copy_of_an_exams_round_is_known_by_its_cards_and_bets(text, is_published):
    Path("week.yaml").write_text(f"title: Week\nintro: Hello\n{text}\n")
    assert len(published(EXAM).named) == is_published
    assert len(published(EXAM, "{pack: week.yaml}").homework.assignments) == is_published


def test_a_copy_of_an_exams_round_is_known_though_the_exam_deals_its_tens_as_pictures():
    Path("week.yaml").write_text(f"title: Week\nscenarios: [{{title: Renamed, {DEAL % 35}}}]\n")
    assert published("{pack: final.yaml, mode: exam, house: spanish-21}").named == []


@pytest.mark.parametrize(("dealer", "is_published"), [("9 8", True), ("Q 7", False)])
def test_a_first_round_with_cards_of_the_same_values_is_the_exams_only_against_the_same_up_card(dealer, is_published):
    Path("week.yaml").write_text(f"title: Week\nscenarios: [{{dealer: {dealer}, seats: [{{bet: 5, cards: K 9}}]}}]\n")
    assert len(published(EXAM, "{pack: week.yaml}").homework.assignments) == is_published


def test_an_exam_that_was_made_from_a_built_in_pack_is_not_published_with_its_folder():
    rounds = STARTER[STARTER.index("fill_in:") :]
    Path("final.yaml").write_text(f"title: Final\n{rounds}", encoding="utf-8")
    assert published(EXAM).named == []


def test_a_pack_that_is_homework_is_not_also_among_the_packs():
    Path("week.yaml").write_text(f"title: Week\nscenarios: [{OTHER}]\n")
    site = published("{pack: week.yaml, opens: 1 Jan 2099}")
    assert ([each.title for each in site.named], len(site.homework.assignments)) == (["Final"], 1)


def test_homework_does_not_give_away_an_exams_seed():
    drills = ("{drill: totals, seed: 4242}", "{drill: draws, seed: 7}", "{drill: table, mode: exam, seed: 4242}")
    assert [each.seed for each in published(*drills).homework.assignments] == [None, 7]


def test_a_roster_that_is_named_beside_its_class_is_passed_over():
    site = published("{pack: starter}", names=["roster.csv", "class.yaml"])
    assert (site.named, site.homework.students, len(site.homework.assignments)) == ([], [], 1)
