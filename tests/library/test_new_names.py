"""A user's own pack or house keeps a name that the other games have since brought."""

import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.classes import PACK, account_of, write_class
from tests.support.trainees import deal_session
from tests.support.written_rounds import run
from trainer.classroom.scorm.required import required_in
from trainer.classroom.site.account import SiteAccount
from trainer.classroom.site.contents import gather
from trainer.formats.houses.reader import load_house
from trainer.formats.packs.reader import read_pack
from trainer.library import finding, received, sharing
from trainer.library.classes import load_class
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import pack_plan
from trainer.storage.store import Store, Trainee
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.houses.listed import names_from
from trainer.teaching.packs.collection import copy_of
from trainer.trainee.account import Account

OURS = "name: Ours\ndecks: 3\n"
LIKE_A_LESSON = PACK.replace("Two rounds", "The bonuses of Spanish 21\nid: course-bonus-hands")
GAMES = {"spanish-21": (25, "bonuses"), "free-bet": (28, "free-bets")}
each_game = pytest.mark.parametrize("name", GAMES)


def saved(path, text):
    (path := Path(path)).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("name", [*GAMES, "lammers", "25-spanish-rules", "lesson 25", "bonuses", "free-bets"])
def test_a_pack_keeps_its_name_in_a_command_and_a_class(tmp_path, name):
    assert run("add", saved(f"{name}.yaml", PACK)).exit_code == 0
    assert [pack.title for pack in finding.load_packs(name)] == ["Two rounds"]
    assert load_class(write_class(tmp_path, f"{{pack: {name}}}")).assignments[0].title == "Two rounds"
    assert run("worksheet", name, "-o", "sheet.html").exit_code == 0
    assert "Two rounds" in Path("sheet.html").read_text(encoding="utf-8")


def test_a_house_keeps_a_lessons_name(home):
    path = saved(home / "houses" / "lammers.yaml", OURS)
    assert finding.find_files("lammers") == [path]
    assert finding.load_packs("lesson 28")[0].title == "Paying and taking in Free Bet"


@each_game
def test_a_house_keeps_its_name_beside_a_file(tmp_path, name):
    saved(tmp_path / f"{name}.yaml", OURS)
    assert read_pack(saved(tmp_path / "a.yaml", f"house: {name}\n{PACK}")).house.decks == 3
    assert load_class(write_class(tmp_path, "{pack: starter}", more=f"house: {name}\n")).house.decks == 3


@each_game
def test_a_stored_choice_means_the_users_house_and_lessons_and_drills_do_not(home, name):
    saved(home / "houses" / f"{name}.yaml", OURS)
    (account := Account(Store())).store.remember(Trainee(), "house", name)
    account.seat(Trainee())
    assert (account.house.name, len(account.course)) == ("Ours", 24)
    number, drill = GAMES[name]
    lesson = read_pack(finding.lessons()[number - 1])
    assert (lesson.problems, lesson.house.decks) == ([], 6)
    assert Drill(drill, account.house, 1).dealt_house().decks == 6


def test_setup_makes_the_game_and_replaces_nothing(home):
    saved(home / "houses" / "free-bet.yaml", OURS)
    (setup := Account(Store()).setup()).choose(len(setup.page().options) - 1)
    setup.choose(2)
    while not setup.page().go_on:
        setup.choose(0)
    for typed in ("", "", "Free Bet"):
        setup.enter(typed)
    made = load_house("free-bet-2")
    assert (load_house("free-bet").name, made.decks, made.has_free_bets) == ("Ours", 6, True)


def test_an_export_brings_the_users_house(tmp_path, home, monkeypatch):
    saved(home / "houses" / "spanish-21.yaml", OURS)
    (account := Account(Store(home / "progress.sqlite"))).setup().use("spanish-21")
    deal_session(account.start(Drill("totals", account.house, 1).plan(1)))
    assert run("export", "a.json").exit_code == 0
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(other := tmp_path / "other"))
    assert run("import", "a.json").exit_code == 0
    (there := Account(Store(other / "progress.sqlite"))).seat(Trainee())
    assert (there.house.name, there.house.decks) == ("Ours", 3)


def test_a_pack_with_a_lessons_id_and_title_has_its_own_history(tmp_path):
    assert run("add", saved("mine.yaml", LIKE_A_LESSON)).exit_code == 0
    account = Account(Store())
    deal_session(account.start(pack_plan(mine := finding.load_packs("mine")[0])))
    assert [each.path for each in account.packs if pack_plan(each).source in account.best_scores()] == [mine.path]
    with account_of(write_class(tmp_path, "{pack: mine}")) as student:
        assert [len(each.entries) for each in student.packs if each.title == mine.title] == [16, 2]


def test_a_link_brings_the_users_pack_and_house():
    saved("spanish-21.yaml", OURS)
    text = sharing.sendable_text(read_pack(saved("mine.yaml", f"house: spanish-21\n{LIKE_A_LESSON}")))
    offer = received.offer("mine.yaml", text.encode(), finding.installed_packs())
    assert (offer.earlier, read_pack(received.keep(offer)).entries[0].round.house.decks) == (None, 3)


def test_a_site_has_the_users_pack_and_house():
    published = gather([str(saved("mine.yaml", LIKE_A_LESSON)), str(saved("spanish-21.yaml", OURS))]).published
    with closing(SiteAccount(published, time.monotonic)) as account:
        assert (account.house.name, len(account.course)) == ("Ours", 24)
        assert [len(each.entries) for each in account.packs if "The bonuses" in each.title] == [16, 2]
    assert len(required_in(gather(["spanish-21.yaml"]).published)) == 24


def test_a_sites_class_keeps_the_built_in_game_beside_a_house_of_its_name(tmp_path):
    path = write_class(tmp_path / "class", "{pack: starter}", more="house: spanish-21\n")
    published = gather([str(path), str(saved("Spanish_21.yaml", OURS))]).published
    with closing(SiteAccount(published, time.monotonic)) as account:
        assert account.house.deck == "spanish"


@each_game
def test_in_teach_the_name_is_the_instructors_and_a_copy_of_a_lesson_keeps_its_game(home, name):
    saved(home / "houses" / f"{name}.yaml", OURS)
    folder = TeachingFolder()
    titles = [each.title for each in names_from(folder, folder.root / "packs" / "a.yaml").values()]
    assert ("Ours" in titles, name.replace("-", " ").title() in titles) == (True, False)
    copy = read_pack(copy_of(folder, finding.lessons()[GAMES[name][0] - 1]).file.path)
    assert (copy.problems, copy.house.decks) == ([], 6)
