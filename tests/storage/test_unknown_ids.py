"""Saved work that this release cannot have written is damage, or is refused on import."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.release_samples import lay_out
from tests.support.written_rounds import run
from trainer.classroom.misses import hardest
from trainer.classroom.sources import people_in
from trainer.practice.items import RoundItem
from trainer.practice.plans import RunSource
from trainer.storage.items import item_hash, read_item, write_item
from trainer.storage.sittings import Sittings
from trainer.storage.store import FILE_NAME, Store, Trainee

QUIZ = ["quiz", "starter", "--plain"]


def sql(file, statement, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


@pytest.mark.parametrize("column", ["result", "skill", "topic", "rule", "mistakes"])
@pytest.mark.parametrize("marked", [True, False])
def test_an_export_with_an_unknown_id_is_refused(column, marked, tmp_path):
    run(*QUIZ, input="card\n" * 3)
    run("export", file := tmp_path / "moved.json")
    data = json.loads(file.read_text())
    answer, columns = data["answers"][0], data["columns"]["answers"]
    answer[columns.index("result")] = "fault" if marked else ""
    answer[columns.index(column)] = "juggling"
    file.write_text(json.dumps(data))
    for command in ("import", "report"):
        result = run(command, file)
        assert (result.exit_code, "not a whole, unchanged file" in result.stderr) == (2, True)


@pytest.mark.parametrize("harm", ["skill = 'juggling'", "skill = ''", "rule = 'no-juggling'", "mistakes = 'juggled'"])
def test_practice_goes_on_past_an_unknown_id(harm, home):
    run(*QUIZ, input="card\n" * 3)
    sql(home / FILE_NAME, f"UPDATE answers SET {harm}")
    with closing(Store()) as store:
        (begun,) = store.runs(Trainee(), RunSource.read(sql(home / FILE_NAME, "SELECT source FROM runs")[0][0]))
        assert (store.given(begun), "damaged" in store.trouble) == ([], True)
    assert run(*QUIZ, input="card\n").exit_code == 0


def test_an_item_that_does_not_match_its_hash_is_damage(home, tmp_path):
    run(*QUIZ, input="card\n")
    ((hash_, body),) = sql(home / FILE_NAME, "SELECT hash, body FROM items")
    changed = json.dumps(json.loads(body) | {"title": "Another"})
    assert read_item(changed).title == "Another"
    sql(home / FILE_NAME, "UPDATE items SET body = ?", changed)
    with closing(Store()) as store:
        assert (store.item(hash_), "damaged" in store.trouble) == (None, True)
    assert "damaged" in run("backup", tmp_path / "all.zip").stderr


def test_a_kept_deal_that_cannot_be_read_is_damage(home):
    folder = lay_out(home).class_records
    (run_id,), *_ = sql(folder / "sittings.sqlite", "SELECT id FROM deals")
    sql(folder / "sittings.sqlite", "UPDATE deals SET items = '{}'")
    with closing(Sittings(folder)) as sittings:
        assert (sittings.find(run_id), "damaged" in sittings.trouble) == (None, True)


def test_a_round_saved_by_two_releases_is_one_hardest_round(home):
    file = lay_out(home).class_records / FILE_NAME

    def counts():
        with closing(Store(file)) as store:
            return [
                (each.miss.item.title, each.missed, each.met) for each in hardest(people_in(store, store.trainees()))
            ]

    before = counts()
    assert any(met > 1 for _, _, met in before)
    ((trainee,),) = sql(file, "SELECT min(trainee) FROM answers")
    rewritten = []
    for old, body in sql(file, "SELECT hash, body FROM items"):
        rewritten.append(item := read_item(body))
        new = item_hash(today := write_item(item))
        sql(file, "INSERT INTO items (hash, body) VALUES (?, ?)", new, today)
        sql(file, "UPDATE answers SET item = ? WHERE item = ? AND trainee = ?", new, old, trainee)
    assert any(isinstance(item, RoundItem) for item in rewritten)
    assert counts() == before
