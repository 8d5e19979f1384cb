"""An export has the earliest format whose release knows every id in it."""

import json
from contextlib import closing

import pytest

from tests.support.databases import sql
from tests.support.release_samples import lay_out
from tests.support.written_rounds import run
from trainer.practice.plans import AUDITION
from trainer.storage.export_formats import format_for
from trainer.storage.rows import AnswerRow, Run
from trainer.storage.store import Store
from trainer.storage.transfer import export_text

RUN = Run("1", "", AUDITION, "", "exam", None, 0)
ANSWER = AnswerRow("1", 0, 0, "", 0, "", '["pay", 1, 1, 500]', 0, 0, 0, False, "right", "payouts", "payouts", "push")
ITEM = {"version": 2, "kind": "round", "title": "Juggling", "house": {}, "scenario": {}}


def exported():
    with closing(Store()) as store:
        return json.loads(export_text(store, store.find("Student A"))[0])


@pytest.mark.parametrize(("release", "format_"), [(1, 2), (2, 2), ("2-shift", 2), ("3-early", 3)])
def test_what_an_earlier_release_saved_is_exported_so_that_it_can_read_it(home, release, format_):
    lay_out(home, release)
    assert exported()["format"] == format_


def test_an_export_that_uses_nothing_new_is_as_it_was(home):
    was = json.loads(lay_out(home, "3-early").export.read_text(encoding="utf-8"))
    assert exported() == was


def test_a_mistake_that_the_second_release_does_not_know_raises_the_format(home):
    lay_out(home, "2-shift")
    sql(home / "progress.sqlite", "UPDATE answers SET mistakes = 'wrong-order too-many-chips' WHERE result = 'fault'")
    assert exported()["format"] == 3


@pytest.mark.parametrize(
    ("changed", "format_"),
    [
        ({}, 2),
        ({"rule": "dealer-22"}, 3),
        ({"rule": "juggling"}, 4),
        ({"topic": "juggling"}, 4),
        ({"mistakes": "push-paid juggled"}, 4),
        ({"reply": '["juggle", 1, 1, null]'}, 4),
        ({"reply": '["pay", 1, 0, 500, {"kind": "push-22"}]'}, 4),
        ({"reply": '["call", 0, 0, null, {"call": "big-payout"}]'}, 4),
        ({"reply": '["exchange", 1, 0, null, {"chips": [[500, "brick red", 2]]}]'}, 2),
    ],
)
def test_the_ids_in_an_answer(changed, format_):
    assert format_for([RUN], [ANSWER, ANSWER._replace(**changed)], [], None) == format_


@pytest.mark.parametrize(("topic", "format_"), [("draws", 2), ("juggling", 4)])
def test_the_topics_in_a_tally(topic, format_):
    tally = json.dumps({"clean": 1, "out_of": 1, "paces": [[topic, 1, 2]]})
    assert format_for([RUN._replace(tally=tally)], [], [], None) == format_


@pytest.mark.parametrize(
    ("house", "format_"),
    [
        ({"name": "Free juggling", "currency": "kr.", "chips": {"5": "brick"}, "remedies": {"dispute": "Wait"}}, 2),
        ({"side_bets": {"buster": {"name": "Bust it", "max": "25", "pays": {"3": "2 to 1"}}}}, 2),
        ({"dealer_22": "pushes"}, 3),
        ({"double_cards": "3"}, 4),
        ({"side_bets": {"buster": {"max": "bet"}}}, 4),
        ({"approvals": "colour-up, big-payout"}, 4),
    ],
)
def test_the_ids_in_a_house_wherever_it_is(house, format_):
    assert format_for([], [], [], house) == format_
    assert format_for([], [], map(json.dumps, [ITEM | {"house": house}, ITEM]), None) == format_
    question = {"kind": "question", "shown": {"house": house}}
    assert format_for([], [], [json.dumps(question)], None) == max(format_, 3)


@pytest.mark.parametrize(
    ("changed", "format_"),
    [
        ({"scenario": {"seats": [{"bet": "2 red 1x2.50", "play": "says hit, double 10h for 5 refused"}]}}, 2),
        ({"scenario": {"seats": [{"play": "free double refused"}]}}, 4),
        ({"kind": "juggling"}, 4),
        ({"balls": 3}, 4),
        ({"skills": ["draws", "juggling"]}, 4),
        ({"wrong": ["juggle", 1, 1, None]}, 4),
    ],
)
def test_the_ids_in_an_item(changed, format_):
    assert format_for([], [], [json.dumps(ITEM | changed)], None) == format_


def test_a_later_format_is_refused_as_newer(home):
    file = lay_out(home, "3-early").export
    file.write_text(json.dumps(json.loads(file.read_text(encoding="utf-8")) | {"format": 99}), encoding="utf-8")
    result = run("import", file)
    assert (result.exit_code, "newer dealer-trainer" in result.stderr) == (2, True)


def test_a_damaged_item_does_not_stop_an_export(home):
    lay_out(home, "2-shift")
    sql(home / "progress.sqlite", """UPDATE items SET body = replace(body, '"kind"', '"kinc"')""")
    assert len(exported()["items"]) == 2
