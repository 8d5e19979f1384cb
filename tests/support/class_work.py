"""Students' attempts in a class, and an instructor's changes to them."""

from contextlib import contextmanager
from datetime import datetime

from tests.support.classes import (
    account_of,
    press,
    write_class,
)
from tests.support.pages import buttons_on, lists_on, page_at
from tests.support.trainees import answer
from trainer.classroom.changes import StudentRecord
from trainer.classroom.enrolment import enrol
from trainer.classroom.records import class_store
from trainer.library.classes import load_class
from trainer.practice.scene import Phase


def offers(account):
    pages = (page_at(account, *way) for way in (["The course"], ["Drills"], []))
    return {label: button for page in pages for label, button in buttons_on(page).items()}


def choices(account, title):
    return [button.label for listed in lists_on(page_at(account, title)).values() for button in listed]


def attempt(account):
    return account.attempt(account.class_.assignments[0])


SHUFFLE = "{title: The shuffle, check_off: yes}"


@contextmanager
def record_of(path, place=0, assignment=0):
    class_ = load_class(path)
    with class_store(class_) as store:
        yield StudentRecord(store, class_, enrol(store, class_.students)[place]), class_.assignments[assignment]


TARGETS = "signals: 600, payouts: 600, blackjacks: 600, insurance: 600, order: 600"


def audition_class(folder, draws=20):
    terms = f"rounds: 5\nseats: 2\nminutes: 240\ntargets: {{draws: {draws}, {TARGETS}}}\n"
    (folder / "school.yaml").write_text(terms)
    return write_class(
        folder, "{title: Audition, audition: yes, attempts: 3, seed: 1}", more="standards: school.yaml\n"
    )


def deal_at(session, wait, *, faults=0):
    """`wait` passes the time that a step takes."""
    while session.phase is not Phase.FINISHED:
        if session.phase is Phase.ASKING:
            wait()
        answer(session, right=not (session.phase is Phase.ASKING and session.untouched and session.position <= faults))


def audition(path, seconds, faults=0):
    with account_of(path) as account:

        def wait():
            account.clocks.own.now += seconds

        deal_at(account.attempt(account.class_.assignments[0]), wait, faults=faults)


DATED = "{title: Homework, pack: two.yaml, pass_mark: 80, opens: 11 Jan 2021, due: 15 Jan 2021}"


def sit_on(path, moment, keys, place=0):
    with account_of(path, place) as account:
        account.store.now = datetime.fromisoformat(moment).timestamp
        press(attempt(account), keys)


def status(path, title="Homework", place=0):
    with account_of(path, place) as account:
        return offers(account)[title].status
