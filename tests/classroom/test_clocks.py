"""An assignment's time runs on the class's clock, with or without the student."""

from contextlib import closing, contextmanager
from datetime import datetime

import pytest

from tests.support.classes import ClassTime, account_of, press, saved, write_class
from tests.support.trainees import Clock, answer, send
from tests.support.written_rounds import run
from trainer.classroom import wording
from trainer.classroom.changes import NeedsConfirming, StudentRecord
from trainer.classroom.clocks import Timekeeper, time_left
from trainer.formats.problems import BadValue, Unusable
from trainer.library.classes import load_class
from trainer.practice.commands import Leave, Pause, Proceed, Tick
from trainer.practice.scene import Phase
from trainer.trainee.visit import Visit

SUMS = "{title: Sums, drill: totals, count: 4, mode: %s, minutes: 1, pass_mark: 50, attempts: 2}"
ROUNDS = "{title: Final, pack: two.yaml, mode: exam, minutes: 1}"
HOMEWORK = "{title: Sums, drill: totals, count: 4}"


class Served:
    """A class's server, less the network."""

    def __init__(self, path, keeper, now):
        self.path, self.keeper, self.now, self.class_ = path, keeper, now, load_class(path)
        self.work = self.class_.assignments[0]
        keeper.beat()

    def wait(self, seconds):
        for _ in range(seconds):
            self.now.now += 1
            self.keeper.beat()
            self.keeper.score_overdue(self.class_)

    def account(self, place=0):
        return account_of(self.path, place, clock=self.keeper.clock)

    def start(self, account):
        session = account.attempt(self.work)
        return send(session, Proceed()) if session.phase is Phase.INTRO else session

    def give(self, account, minutes, shown=None, **options):
        standing = account.standing(self.work)
        left = time_left(standing, account.sittings.running(), self.keeper.clock)
        record = StudentRecord(account.store, self.class_, account.trainee)
        record.give_minutes(self.work, minutes, shown=shown or standing.begun.id, left=left, **options)


@contextmanager
def serving(path):
    now = Clock(12_345)
    with closing(Timekeeper(load_class(path), now)) as keeper:
        yield Served(path, keeper, now)


def seconds(path):
    return [each for _, each in saved(path, "seconds")]


@pytest.mark.parametrize("mode", ["exam", "practice"])
def test_leaving_stops_neither_the_limit_nor_the_pace(tmp_path, mode):
    with serving(path := write_class(tmp_path, SUMS % mode)) as server:
        with server.account() as account:
            server.start(account)
        for _ in range(4):
            server.wait(18)
            with server.account() as account:
                if (session := account.attempt(server.work, 1)).phase is Phase.ASKING:
                    answer(session)
                    send(session, Pause(True), Leave())
        with server.account() as account:
            assert account.standing(server.work).best.tally[:4] == (3, 4, 0, 1)
    assert seconds(path) == [18, 18, 18]


def test_an_attempt_is_scored_at_its_deadline_without_the_student(tmp_path):
    with serving(path := write_class(tmp_path, SUMS % "exam")) as server:
        with server.account() as account:
            answer(server.start(account))
        with server.account() as at_menu:
            server.wait(59)
            stamp = at_menu.stamp()
            assert "begun" in run("report", path).stdout
            server.wait(4)
            assert at_menu.stamp() != stamp
        said = " ".join(run("report", path).stdout.split())
        assert "25%: 1 of 4 correct, 3 not finished, none wrong. Out of time. Not passed" in said
        with server.account() as account:
            assert (account.opening().phase, account.sittings.running()) == (Phase.FINISHED, [])


def test_the_clock_starts_after_the_introduction_and_runs_through_feedback(tmp_path):
    with serving(path := write_class(tmp_path, SUMS % "exam", ROUNDS.replace("exam", "practice"))) as server:
        with server.account() as account:
            account.attempt(server.work)
            server.wait(100)
            assert server.start(account).time_left == 60
        with server.account(1) as account:
            session = account.attempt(server.class_.assignments[1])
            server.wait(100)
            answer(send(session, Proceed()), right=False)
            server.wait(20)
            send(session, Proceed())
            server.wait(3)
            answer(session)
            assert session.time_left == 37
    assert seconds(path)[1] == 3


def test_time_away_before_a_round_was_shown_is_not_its_pace(tmp_path):
    with serving(path := write_class(tmp_path, ROUNDS)) as server:
        with server.account() as account:
            press(server.start(account), "1sos1p10.")
        server.wait(30)
        with server.account() as account:
            session = account.opening()
            server.wait(2)
            assert press(session, "1s").time_left == 28
    assert seconds(path)[-1] == 2


def test_only_the_time_for_which_the_server_was_down_is_given_back(tmp_path):
    with serving(path := write_class(tmp_path, SUMS % "exam")) as server:
        server.wait(500)
        with server.account() as account:
            server.start(account)
        server.wait(20)
    with serving(path) as server:
        server.wait(5)
        server.now.now += 3600  # the laptop is asleep, which is noticed after 5 s
        server.keeper.beat()
        with server.account() as account:
            assert account.opening().time_left == 30


def test_the_clock_stands_while_any_students_answer_is_waiting_to_be_saved(tmp_path):
    with serving(write_class(tmp_path, SUMS % "exam")) as server, server.account() as account:
        visit = Visit(server.start(account), account)
        server.wait(10)
        for _ in range(100):
            server.keeper.beat("the disk is full")
            server.now.now += 1
        assert (visit.waiting, server.keeper.trouble) == (True, "the disk is full")
        server.wait(1)
        assert (visit.waiting, visit.scene().clock.left) == (False, 50)


def test_a_slow_network_costs_time_but_up_to_three_seconds_of_it_no_pace(tmp_path):
    path, clock, delay = write_class(tmp_path, SUMS % "exam"), ClassTime(), Clock()
    with account_of(path, clock=clock, delay=delay) as account:
        session = send(account.attempt(account.class_.assignments[0]), Proceed())
        for on_its_way in (1, 18):
            delay.now += on_its_way
            clock.now += on_its_way + 2
            answer(session)
        assert session.time_left == 37
    assert seconds(path) == [2, 17]


def test_homework_counts_up_to_five_minutes_away_from_a_step_and_no_feedback(tmp_path):
    path, clock = write_class(tmp_path, HOMEWORK), ClassTime()
    for away in (18, 5000):
        with account_of(path, clock=clock) as account:
            account.attempt(account.class_.assignments[0])
        clock.now += away
        with account_of(path, clock=clock) as account:
            answer(session := account.opening(), right=False)
            clock.now += 40
            send(session, Proceed())
    with account_of(path, clock=clock) as account:
        session = account.opening()
        for wait in (1000, 2):
            clock.now += wait
            answer(session)
    assert (seconds(path), session.elapsed) == ([18, 300, 300, 2], 620)


@pytest.mark.parametrize("at_table", [True, False])
def test_minutes_that_are_given_with_six_seconds_left_apply(tmp_path, at_table):
    with (
        serving(write_class(tmp_path, SUMS % "exam")) as server,
        server.account() as account,
        server.account() as instructors,
    ):
        visit = Visit(server.start(account), account)
        server.wait(54)
        server.give(instructors, "2")
        server.wait(66)
        if at_table:
            visit.send(Tick())
            assert visit.scene().clock.left == 60
        assert account.standing(server.work).begun
        server.wait(62)
        assert not account.standing(server.work).begun


def test_minutes_that_come_too_late_are_refused_and_reopen_nothing(tmp_path):
    with serving(write_class(tmp_path, SUMS % "exam")) as server, server.account() as account:
        visit, shown = Visit(server.start(account), account), account.standing(server.work).begun.id
        for wait in (60, 5):
            server.wait(wait)
            with pytest.raises(BadValue, match="has ended"):
                server.give(account, "2", shown)
        StudentRecord(account.store, server.class_, account.trainee).give_minutes(server.work, "2", shown="", left=None)
        visit.send(Tick())
        assert visit.finished


@pytest.mark.parametrize(("typed", "question"), [("", "ends it now"), ("1", "leaves 50 seconds")])
def test_taking_minutes_from_an_attempt_under_way_is_asked_about_first(tmp_path, typed, question):
    with serving(write_class(tmp_path, SUMS % "exam")) as server, server.account() as account:
        server.start(account)
        server.give(account, "5")
        server.wait(70)
        with pytest.raises(NeedsConfirming, match=question):
            server.give(account, typed)
        assert account.standing(server.work).assignment.extra_minutes == 5
        server.give(account, typed, sure=True)
        server.wait(1)
        assert bool(account.standing(server.work).begun) == bool(typed)


def test_only_the_attempt_that_was_shown_is_closed(tmp_path):
    with serving(write_class(tmp_path, SUMS % "exam")) as server, server.account() as account:
        server.start(account)
        shown = account.standing(server.work).begun.id
        server.wait(63)
        server.start(account)
        with pytest.raises(BadValue, match="Nothing was closed"):
            StudentRecord(account.store, server.class_, account.trainee).close_attempt(server.work, shown)
        assert account.standing(server.work).begun


def test_a_timed_drill_with_no_pass_mark_is_done_only_when_it_is_dealt_to_its_end(tmp_path):
    with serving(path := write_class(tmp_path, "{title: Sums, drill: totals, count: 2, minutes: 1}")) as server:
        with server.account() as account:
            answer(server.start(account))
        server.wait(63)
        said = " ".join(run("report", path, "--html", page := tmp_path / "report.html").stdout.split())
        assert ("Ready" in said, "0 of 3 finished, 1 out of time" in said) == (False, True)
        assert '<td class="passed"' not in page.read_text("utf-8")
        with server.account() as account:
            session = server.start(account)
            while session.phase is not Phase.FINISHED:
                answer(session, right=False)
        assert "Ready Student A" in " ".join(run("report", path).stdout.split())


def test_time_that_runs_out_in_a_round_with_a_fault_is_still_out_of_time(tmp_path):
    with serving(write_class(tmp_path, "{drill: table, count: 1, seats: 5, minutes: 1, seed: 1}")) as server:
        with server.account() as account:
            answer(server.start(account), right=False)
            server.wait(63)
            standing = account.standing(server.work)
        assert (standing.done, wording.result(standing)) == (False, "0%, out of time")


def test_work_that_was_done_in_time_is_not_late_for_being_scored_afterwards(tmp_path):
    with serving(write_class(tmp_path, SUMS.replace("}", ", due: 15 Jan 2021}") % "exam")) as server:
        with server.account() as account:
            account.store.now = datetime(2021, 1, 15, 12).timestamp
            answer(session := server.start(account))
            answer(session)
        server.wait(63)
        with server.account() as account:
            assert wording.result(account.standing(server.work)) == "50%, passed"


def test_minutes_are_refused_once_the_last_attempt_has_ended(tmp_path):
    with serving(write_class(tmp_path, ROUNDS)) as server, server.account() as account:
        server.start(account)
        server.wait(63)
        with pytest.raises(BadValue, match="no attempt left"):
            StudentRecord(account.store, server.class_, account.trainee).give_minutes(
                server.work, "5", shown="", left=None
            )


def test_a_deal_that_cannot_be_read_stops_no_clock_and_no_other_students_deadline(tmp_path):
    with serving(write_class(tmp_path, SUMS % "exam")) as server:
        with server.account() as account, server.account(1) as other:
            server.start(account)
            account.sittings.database.write(("UPDATE deals SET items = 'x'", ()))
            server.wait(5)
            server.start(other)
        with pytest.raises(Unusable) as raised:
            server.wait(60)
        server.wait(10)
        assert ("sittings.sqlite" in str(raised.value.problems[0]), server.keeper.trouble) == (True, "")
        with server.account(1) as other:
            assert other.standing(server.work).best
