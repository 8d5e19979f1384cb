"""Saving progress, handing it in and opening it, between devices that each have a data folder."""

import json

import pytest

from tests.support.pages import block_on, buttons_on, press, walk, words_on
from tests.support.simulated_trainee import SimulatedTrainee
from tests.support.trainees import deal_session
from tests.support.written_rounds import house, run
from trainer.classroom.matching import identify
from trainer.formats.houses.reader import known_houses, load_house
from trainer.formats.places import BUILT_IN
from trainer.formats.roster import Student
from trainer.library.own_houses import own_houses, save_house
from trainer.pages.blocks import Banner, FileChoice, FileOffer, Form
from trainer.pages.hand_in import hand_in_button
from trainer.pages.navigator import Face
from trainer.practice.drills.drill import Drill
from trainer.storage.history import activity
from trainer.storage.store import Store, Trainee, named
from trainer.trainee.account import Account
from trainer.trainee.today import day_plan


@pytest.fixture
def device(tmp_path, monkeypatch):
    """The data folder in force is that of the device that was made last."""

    def new(name, answers=0, pays=""):
        monkeypatch.setenv("DEALER_TRAINER_HOME", str(tmp_path / name))
        learner = SimulatedTrainee()
        if pays:
            learner.account.setup().use(save_house("My casino", {"max_bet": "500", "blackjack_pays": pays}).stem)
        if answers:
            learner.deal(learner.account.start(Drill("totals", house(), 1).plan(answers)))
        return learner.account

    return new


def saved(account):
    return block_on(
        walk(account, "Progress", "Save or open a file", "Save my progress to a file", face=Face.BROWSER), FileOffer
    )


def opened(account, text):
    nav = walk(account, "Progress", "Save or open a file", face=Face.BROWSER)
    nav.take_file(block_on(nav, FileChoice), "picked.txt", text.encode())
    return nav


def answers_by_name(account):
    store = account.store
    return {each.name: n for each in (Trainee(), *store.trainees()) if (n := activity(store, each).answers)}


def handing_in(account, *typed):
    nav = walk(account, face=Face.BROWSER)
    nav.press(hand_in_button(nav).does)
    if typed:
        block_on(nav, Form).submit(typed)
    return nav


def test_only_a_browser_of_ones_own_has_the_files():
    def has_them(face, shared):
        nav = walk(Account(Store(), shared=shared), "Progress", face=face)
        return "Save or open a file" in buttons_on(nav.top(nav))

    assert [(face, shared) for face in Face for shared in (False, True) if has_them(face, shared)] == [
        (Face.BROWSER, False)
    ]


def test_a_fresh_device_has_the_table_the_plan_and_the_results(device):
    phone = device("phone", 5, "6:5")
    offer, table, plan = saved(phone), phone.house, [step.label for step in day_plan(phone).steps]
    assert (offer.name, json.loads(offer.text)["format"]) == ("progress-2031-03-03.json", 2)
    laptop = device("laptop")
    laptop.set("house", "uk")
    assert block_on(opened(laptop, offer.text), Banner) == Banner(
        "5 new answers added", ["The file holds 5 answers.", "You are training for My casino."], tone="right"
    )
    assert (laptop.house, laptop.past_runs()) == (table, phone.past_runs())
    assert [step.label for step in day_plan(laptop).steps] == plan
    assert block_on(opened(laptop, offer.text), Banner).headline == "No new answers"
    assert list(own_houses()) == ["my-casino"]


def test_a_different_table_of_the_same_name_is_kept_beside_ones_own(device):
    text = saved(device("phone", 2, "6:5")).text
    laptop = device("laptop", 3, "3:2")
    for _ in range(2):
        assert "Your table has not changed." in block_on(opened(laptop, text), Banner).lines[-1]
    tables = {each.name: each.blackjack_pays.win for each in own_houses().values()}
    assert (tables, laptop.house.name) == ({"My casino": 3, "My casino 2": 6}, "My casino")


@pytest.mark.parametrize("name", ["../../out", "shoe", "CON", "?!", "x" * 70, "a: #b"])
def test_a_files_table_cannot_leave_its_folder_or_replace_another(device, tmp_path, name):
    data = json.loads(saved(device("phone", 1, "6:5")).text)
    (elsewhere := tmp_path / "elsewhere.yaml").write_text("decks: 1\nsurrender: yes\ncharlie: 5\nbroken: [")
    data["house"] |= {"name": name, "based_on": str(elsewhere)}
    laptop = device("laptop")
    opened(laptop, json.dumps(data))
    assert (laptop.house.name, laptop.house.blackjack_pays.win, load_house().blackjack_pays.win) == (name, 6, 3)
    assert known_houses()[laptop.house_name].parent == tmp_path / "laptop" / "houses"


def test_a_files_setting_cannot_name_a_path(device):
    data = json.loads(saved(device("phone", 1)).text)
    data["settings"]["house"] = str(BUILT_IN / "houses" / "uk.yaml")
    opened(laptop := device("laptop"), json.dumps(data))
    assert (laptop.house, laptop.store.has_answers(Trainee())) == (None, True)


@pytest.mark.parametrize("own", ["uk", "six-to-five"])
def test_every_setting_of_an_added_house_moves_by_the_commands(device, tmp_path, own):
    (added := tmp_path / "mine.yaml").write_text(f"name: Mine\nbased_on: {own}\ndecks: 4\n")
    phone = device("phone", 1)
    assert [run(*each).exit_code for each in (("add", added), ("setup", "mine"), ("export", tmp_path / "a.json"))] == [
        0
    ] * 3
    phone.seat(Trainee())
    laptop = device("laptop")
    assert run("import", (tmp_path / "a.json").rename(tmp_path / "a.txt")).output == "Added 1 of 1 answer.\n"
    laptop.seat(Trainee())
    assert (laptop.house, laptop.house.decks) == (phone.house, 4)


@pytest.mark.parametrize(("answer", "key"), [("It is mine", ""), ("It is another trainee's", "student a")])
def test_a_file_with_another_name_is_asked_about(device, answer, key):
    text = block_on(handing_in(device("phone", 4), "Student A", "", ""), FileOffer).text
    nav = opened(laptop := device("laptop"), text)
    assert not laptop.store.trainees()
    press(nav, answer)
    assert block_on(nav, Banner).headline == "4 new answers added"
    assert [each for each in ("", "student a") if laptop.store.has_answers(Trainee(each))] == [key]
    assert laptop.trainee.key == ""


def test_a_file_with_no_name_at_all_goes_to_the_trainee_in_use(device):
    text = saved(device("phone", 4)).text
    laptop = device("laptop")
    laptop.seat(laptop.store.enrol(named("Student B")))
    opened(laptop, text)
    assert answers_by_name(laptop) == {"Student B": 4}


@pytest.mark.parametrize(("answer", "name"), [("It is mine", ""), ("It is another trainee's", "Student A")])
def test_a_file_from_one_who_gave_another_name_for_their_work_is_asked_about(device, answer, name):
    handing_in(phone := device("phone", 4), "Student A", "", "")
    text = saved(phone).text
    handing_in(other := device("other"), "Student B", "", "")
    nav = opened(other, text)
    assert (block_on(nav, Banner).headline, answers_by_name(other)) == ("This is the progress of Student A.", {})
    press(nav, answer)
    assert answers_by_name(other) == {name: 4}
    assert block_on(handing_in(other), FileOffer).name.startswith("Student-B-")


@pytest.mark.parametrize("by_command", [True, False])
def test_a_phones_later_file_finds_the_named_trainee_who_has_its_earlier_one(device, tmp_path, by_command):
    phone = device("phone", 4)
    (file := tmp_path / "a.json").write_text(saved(phone).text)
    deal_session(phone.start(Drill("totals", house(), 2).plan(3)))
    later = saved(phone).text
    laptop = device("laptop")
    run("import", file, "--trainee", "Student A")
    file.write_text(later)
    if by_command:
        assert run("import", file).output == "Added 3 of 7 answers for Student A.\n"
    else:
        assert "choose “Student A” in Settings" in block_on(opened(laptop, later), Banner).lines[-1]
    assert answers_by_name(laptop) == {"Student A": 7}
    assert "already in the progress of Student A" in run("import", file, "--trainee", "Student B").output
    assert answers_by_name(laptop) == {"Student A": 7}


def test_one_who_has_practised_without_choosing_a_table_stays_at_it(device):
    text = saved(device("phone", 2, "6:5")).text
    laptop = device("laptop", 3)
    assert "Your table has not changed." in block_on(opened(laptop, text), Banner).lines[-1]
    laptop.seat(Trainee())
    assert laptop.house is None


def test_a_table_that_the_file_only_names_does_not_take_the_place_of_ones_own(device):
    data = json.loads(saved(device("phone", 2)).text)
    data["settings"]["house"] = "left-behind"
    opened(laptop := device("laptop", 0, "6:5"), json.dumps(data))
    laptop.seat(Trainee())
    assert laptop.house.name == "My casino"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda text: "title: A pack", "This is not a file of progress."),
        (lambda text: text[:-40], "This file is damaged, or part of it is missing."),
        (lambda text: text.replace('"format":2', '"format":99'), "A newer trainer saved this file."),
        (lambda text: text[:-2] + ',"house":{"decks":"99"}}', "This file is damaged"),
        (lambda text: text[:-2] + ',"house":"../uk.yaml"}', "This file is damaged"),
    ],
)
def test_a_file_that_cannot_be_used_adds_nothing(device, change, said):
    text = change(saved(device("phone", 2)).text)
    nav = opened(laptop := device("laptop"), text)
    assert said in words_on(nav.top(nav))
    assert not laptop.store.has_answers(Trainee())


@pytest.mark.parametrize(("table", "column"), [("answers", "done"), ("runs", "terms")])
def test_deep_nesting_inside_a_saved_text_is_refused_before_it_is_read(device, table, column):
    """Natively this depth would be read. A greater one would stop a browser's Python."""
    data, deep = json.loads(saved(device("phone", 2)).text), "[" * 40 + "]" * 40
    data[table][0][data["columns"][table].index(column)] = deep if column == "done" else f'{{"more":{deep}}}'
    nav = opened(device("laptop"), json.dumps(data))
    assert "This file is damaged" in words_on(nav.top(nav))


def test_handing_in_asks_once_and_the_file_finds_its_student(device):
    phone = device("phone", 3)
    assert block_on(handing_in(phone, " ", "", ""), Form)
    first = block_on(handing_in(phone, "Studnet  A", "", ""), FileOffer)
    nav = handing_in(phone)
    press(nav, "Correct my details")
    assert block_on(nav, Form).values == ("Studnet A", "", "")
    block_on(nav, Form).submit(["Student Á/..", "1001", "a@example.com"])
    offer = block_on(nav, FileOffer)
    assert (offer.name, len(nav.opened)) == ("Student-Á-work-2031-03-03.json", 2)
    roster = [Student("Student B", "1002", ""), Student("A, Student", "1001", "a@example.com")]
    assert identify(Student(*json.loads(offer.text)["trainee"].values()), roster) == 1
    for each in (first, offer):
        assert block_on(opened(phone, each.text), Banner).lines[1] == "They were all here already."
    assert phone.store.trainees() == []


def test_a_file_with_the_name_that_one_has_given_is_ones_own(device):
    text = block_on(handing_in(device("phone", 3), "Student A", "", ""), FileOffer).text
    handing_in(laptop := device("laptop"), "student a", "", "")
    assert block_on(opened(laptop, text), Banner).headline == "3 new answers added"


def test_the_command_gives_a_handed_in_file_back_to_the_one_who_made_it(device, tmp_path):
    phone = device("phone", 3)
    (file := tmp_path / "a.txt").write_text(block_on(handing_in(phone, "Student A", "", ""), FileOffer).text)
    assert (run("import", file).output, phone.store.trainees()) == ("Added 0 of 3 answers.\n", [])
    device("instructor")
    assert run("import", file).output == "Added 3 of 3 answers for Student A.\n"
