"""A page that waits shows what has changed, and a press does what it said or nothing."""

import asyncio
import json
from contextlib import closing
from datetime import datetime

from tests.support.classes import (
    CLEAN,
    EXAM,
    EXAM_TWO_FAULTS,
    PACK,
    PRACTICE,
    ClassTime,
    account_of,
    make_codes,
    press,
    served,
    sit,
    write_class,
)
from tests.support.http_client import client
from tests.support.link_client import LinkClient
from tests.support.pages import (
    lists_on,
    page_at,
)
from tests.support.trainees import Clock, deal_session
from trainer.classroom.changes import StudentRecord
from trainer.faces.browser.face import BrowserFace
from trainer.practice.plans import pack_plan
from trainer.storage.store import Store, Trainee
from trainer.trainee.account import Account
from trainer.trainee.today import set_audition_date


def opened(account, *buttons):
    window = BrowserFace(account)
    for name in buttons:
        window.press({"button": name})
    window.screen()
    return window


def after_a_change(window):
    assert window.tick()
    said = json.dumps(window.screen())
    assert not window.tick()
    return said


def test_an_exam_opens_on_the_page_that_says_when_it_will(tmp_path):
    with account_of(write_class(tmp_path, EXAM.replace("}", ", opens: 11 Jan 2021 17:00}"))) as account:
        account.store.now = now = Clock(datetime(2021, 1, 11, 16, 59, 58).timestamp())
        window = opened(account, "Final")
        now.now += 1
        assert (window.tick(), "This opens on" in json.dumps(window.screen())) == (False, True)
        now.now += 1
        assert "Start attempt 1 of 2" in after_a_change(window)


def test_a_tick_a_resit_and_a_new_date_show_but_another_students_work_changes_nothing(tmp_path):
    final = "{title: Final, pack: two.yaml, mode: exam, due: 15 Jan 2099}"
    path = write_class(tmp_path, final, "{title: The shuffle, check_off: yes}")
    with account_of(path) as account:
        press(account.attempt(account.class_.assignments[0]), EXAM_TWO_FAULTS)
        account.leave_table()
    with account_of(path) as account, account_of(path) as instructors:
        record, (final, shuffle) = (
            StudentRecord(instructors.store, account.class_, account.trainee),
            account.class_.assignments,
        )
        window = opened(account)
        sit(path, 1, EXAM_TWO_FAULTS)
        assert not window.tick()
        record.tick(shuffle, done=True)
        assert "ticked off" in after_a_change(window)
        window.press({"button": "Final"})
        window.screen()
        record.give_resit(final)
        assert "Start attempt 2 of 2" in after_a_change(window)
        record.move_due(final, "20 Feb 2099")
        assert "20 Feb 2099" in after_a_change(window)


def test_going_on_with_an_attempt_that_has_since_ended_spends_no_other(tmp_path):
    path = write_class(tmp_path, EXAM)
    with account_of(path) as account, account_of(path) as instructors:
        (final,) = account.class_.assignments
        press(account.attempt(final), ".1s")
        account.leave_table()
        window, (go_on,) = opened(account, "Final"), lists_on(page_at(account, "Final"))[""]
        StudentRecord(instructors.store, account.class_, account.trainee).close_attempt(
            final, account.standing(final).begun.id
        )
        window.press({"button": go_on.label})
        assert (window.visit, "Start attempt 2 of 2" in json.dumps(window.screen())) == (None, True)
        assert account.attempt(final, 1).score().closed
        assert len(account.standing(final).runs) == 1


def test_an_exam_that_is_renamed_while_its_result_is_shown_gives_no_answers_away(tmp_path):
    path = write_class(tmp_path, EXAM)
    sit(path, 0, EXAM_TWO_FAULTS[:-1])
    with account_of(path) as account:
        window = opened(account)
        with account_of(write_class(tmp_path, EXAM.replace("Final", "Last"))) as renamed:
            account.take_class(renamed.class_, renamed.trainee, renamed.packs)
        assert "only after your last attempt" in after_a_change(window)


def test_ones_own_menu_follows_the_day_another_window_and_a_new_pack(home):
    now = Clock(datetime(2021, 1, 11, 23, 59).timestamp())
    with closing(Store(now=now)) as store, closing(Store(now=now)) as elsewhere:
        for name in ("toured", "house"):
            store.remember(Trainee(), name, "shoe")
        account = Account(store)
        account.seat(Trainee())
        set_audition_date(account, "2021-01-21")
        window = opened(account)
        assert "10 days" in json.dumps(window.screen())
        now.now += 120
        assert "9 days" in after_a_change(window)
        (home / "packs").mkdir()
        (home / "packs" / "two.yaml").write_text(PACK)
        assert "Two rounds" in after_a_change(window)
        window.press({"button": "The course"})
        assert "best 100%" not in json.dumps(window.screen())
        deal_session(Account(elsewhere).start(pack_plan(account.course[0])))
        assert "best 100%" in after_a_change(window)


def test_open_pages_follow_the_class_file_and_a_deadline_by_themselves(tmp_path):
    timed = "{title: Final, drill: table, mode: exam, minutes: 1}"
    path = write_class(tmp_path, PRACTICE, timed)
    codes = make_codes(path)
    sit(path, 2, CLEAN)
    with account_of(path, 1, clock=ClassTime(-57)) as account:  # the class's clock starts at 0
        press(account.attempt(account.class_.assignments[1]), ".o")

    async def scene(url):
        async with client(url) as one, client(url) as other:
            at_menu, at_table = await LinkClient.open(one, codes[0]), await LinkClient.open(other, codes[1])
            write_class(tmp_path, PRACTICE.replace("}", ", due: 15 Jan 2099}"), timed)
            await at_menu.wait(lambda: "due 15 Jan" in json.dumps(at_menu.screen))
            await at_table.wait(lambda: "Time ran out" in json.dumps(at_table.screen))

    with served(path) as (url, _):
        asyncio.run(scene(url))
