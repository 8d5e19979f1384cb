"""Setting a pack in a class from the pack's own page."""

from datetime import date

import pytest

from tests.support.house_forms import write
from tests.support.teaching import Teacher
from trainer.library.classes import load_class

CLASS = """title: Evening
roster: roster.csv
assignments:
  - {title: Totals, drill: totals, unit: Week 1}
  - {title: Draws, drill: draws, unit: Week 2, opens: 2030-01-07, due: 2030-01-13}
"""


def test_a_pack_is_set_as_a_weeks_exam_and_its_page_says_so(tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "pay.yaml").write_text("title: Payouts\nquestions:\n  - {ask: Half of 15?, amount: 7.50}\n")
    teacher = Teacher(tmp_path).press("Packs", "Payouts")
    assert "Set it in a class" not in teacher.buttons
    (tmp_path / "classes").mkdir()
    (tmp_path / "classes" / "roster.csv").write_text("name\nStudent A\n")
    (path := tmp_path / "classes" / "evening.yaml").write_text(CLASS)
    assert "No class has this pack" in teacher.press("Done", "Payouts").text
    teacher.press("Set it in a class", "Week 2").fill("Mode", "exam")
    assert teacher.fields["Pass mark, in per cent"]["example"] == "None"
    assert "It is set in “Evening” (Week 2)." in teacher.press("Add it to the class").text
    added = load_class(path).assignments[-1]
    assert (added.pack.title, added.mode, added.unit, added.due.day) == ("Payouts", "exam", "Week 2", date(2030, 1, 13))


@pytest.mark.parametrize(
    ("settings", "asks"),
    [
        ("mode: exam", True),
        ("mode: exam, opens: 2020-01-06, due: 2090-01-01", True),
        ("mode: exam, opens: 2090-01-01", False),
        ("mode: exam, due: 2020-01-06", False),
        ("mode: practice", False),
    ],
)
def test_a_pack_whose_exam_is_open_asks_before_it_can_be_changed(tmp_path, settings, asks):
    write(tmp_path, "packs/pay.yaml", "title: Payouts\nquestions:\n  - {ask: Half of 15?, amount: 7.50}\n")
    write(tmp_path, "classes/roster.csv", "name\nStudent A\n")
    write(tmp_path, "classes/evening.yaml", f"{CLASS}  - {{pack: ../packs/pay.yaml, {settings}}}\n")
    teacher = Teacher(tmp_path).press("Packs", "Payouts")
    if asks:
        assert "“Payouts” is an exam that is open now in “Evening”." in teacher.text
        teacher.press("Open the pack")
    assert "It is set in “Evening”." in teacher.text


def at_a_shoe_class(root, seat):
    write(
        root, "packs/ours.yaml", f"title: Ours\nhouse: spanish-21\nscenarios:\n  - {{dealer: K 9, seats: [{seat}]}}\n"
    )
    write(root, "classes/roster.csv", "name\nStudent A\n")
    write(root, "classes/evening.yaml", f"house: shoe\n{CLASS}")
    return Teacher(root).press("Packs", "Ours", "Set it in a class", "Week 1")


@pytest.mark.parametrize(
    ("seat", "house", "won"),
    [("{bet: 20, cards: 6s 7s, play: hit 8s}", "Spanish 21", 60_00), ("{bet: 20, cards: K K}", "Shoe game", 20_00)],
)
def test_a_pack_brings_its_house_to_a_class_whose_house_would_change_its_answers(tmp_path, seat, house, won):
    at_a_shoe_class(tmp_path, seat).press("Add it to the class")
    (added,) = (each for each in load_class(tmp_path / "classes/evening.yaml").assignments if each.pack)
    assert [(each.round.house.name, each.round.net()[1]) for each in added.pack.entries] == [(house, won)]


def test_the_house_follows_the_ticked_packs_until_one_is_chosen(tmp_path):
    teacher, told = at_a_shoe_class(tmp_path, "{bet: 20, cards: 6s 7s, play: hit 8s}"), "was written for Spanish 21"
    ours = teacher.fields["What to deal"]["value"]
    for label, chosen, house, is_told in (
        ("What to deal", f"{ours}\nstarter", "", True),
        ("What to deal", ours, "spanish-21", False),
        ("House", "uk", "uk", True),
        ("What to deal", "starter", "uk", False),
    ):
        assert teacher.fill(label, chosen) == ""
        assert (teacher.fields["House"]["value"], told in teacher.fields["House"]["help"]) == (house, is_told)
