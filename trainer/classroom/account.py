"""A student's account on a class's server: its clocks, the instructor's changes, and an exam's secrets."""

import hashlib
import re
from collections.abc import Hashable
from functools import lru_cache, partial

from trainer.classroom import assignments, standings
from trainer.classroom.assignments import source_of
from trainer.classroom.clocks import Clocks
from trainer.classroom.records import folder_of
from trainer.classroom.resuming import ResumingAccount
from trainer.classroom.standings import Standing
from trainer.classroom.watching import SAT_DOWN
from trainer.formats.packs.reader import Pack
from trainer.formats.places import BUILT_IN
from trainer.game.rounds import Round
from trainer.game.value import replace
from trainer.library import finding as library
from trainer.library.classes import Assignment, Class
from trainer.practice.items import Item, round_on_table
from trainer.practice.plans import Mode, Plan
from trainer.practice.scene import Phase
from trainer.practice.scoring.results import Disclosure
from trainer.practice.scoring.score import Score
from trainer.practice.scoring.verdict import read_terms
from trainer.practice.session import Session
from trainer.practice.stopwatch import AttemptWatch, HomeworkWatch
from trainer.storage import history
from trainer.storage.changes import changes_for
from trainer.storage.rows import Run
from trainer.storage.sittings import Sittings
from trainer.storage.store import FILE_NAME, Store, Trainee, hide_open_exams
from trainer.text.lessons import USUAL_RULES
from trainer.trainee.days import day_of


def open_packs(class_: Class) -> list[Pack]:
    """What a class may practise. The instructor's own packs stay private until they are assigned."""
    packs = {pack.key: pack for pack in library.packs_in_all(library.built_in_packs())}
    packs |= {pack.key: pack for each in class_.assignments for pack in each.packs if pack.key not in packs}
    closed = exam_material(class_)
    return [pack for pack in packs.values() if not material_of(pack) <= closed]


def _has_opened(pack: Pack, class_: Class, now: float) -> bool:
    """A built-in pack is everybody's, whenever it is set."""
    set_as = [each for each in class_.assignments if each.sets(pack)]
    return not set_as or pack.path.is_relative_to(BUILT_IN) or any(each.is_open(now) for each in set_as)


def _sign(text: str, round_: Round | None) -> Hashable:
    """What tells a round or a question, in whichever pack and under whichever house it is dealt.

    A house may change a lesson's bets, and the currency that stands before its figures. It may add to a question, and
    deal a 10 as a picture. Many rounds are called "Round 1", so the up card is needed to tell those apart.
    """
    hands = (round_.scenario.dealer[:1], *(seat.cards for seat in round_.scenario.seats)) if round_ else ()
    return _bare_words(text), tuple(tuple(card.value for card in cards) for cards in hands)


@lru_cache(maxsize=2048)  # every student's account asks about every built-in pack
def _bare_words(text: str) -> str:
    return re.sub(r"[^\s\d]+ ?(?=\d)", "", text.removeprefix(f"{USUAL_RULES} "))


def material_of(pack: Pack) -> set[Hashable]:
    return {_sign(each.title, each.round) for each in pack.entries} | {
        _sign(each.ask, each.round) for each in pack.questions
    }


def exam_material(class_: Class) -> set[Hashable]:
    return {sign for each in class_.assignments if each.pack and each.is_exam for sign in material_of(each.pack)}


class StudentAccount(ResumingAccount):
    def __init__(self, class_: Class, trainee: Trainee, packs: list[Pack], clocks: Clocks) -> None:
        """`packs` are the class's `open_packs`."""
        sittings = Sittings(folder_of(class_))
        super().__init__(Store(folder_of(class_) / FILE_NAME, clock=clocks.own), sittings, class_, shared=True)
        self.clocks = clocks
        self._time_limit: int | None = None  # of the session at the table, before any extra time
        self._at_table: tuple[Run, Session] | None = None
        self.seat(trainee)
        self.take_class(class_, trainee, packs)

    def take_class(self, class_: Class, trainee: Trainee, packs: list[Pack]) -> None:
        """As its files now have it. An attempt that is begun keeps its rounds."""
        self.class_, self.trainee, self.standards, self.house = class_, trainee, class_.standards, class_.house
        self.packs = self._all_packs = packs
        self._closed, self._class_stamp = exam_material(class_), object()
        self._keep_secrets()

    # Sessions

    def _attempt_run(self, plan: Plan, mode: Mode) -> Run:
        """Two copies that start an attempt at once start the same run."""
        name = f"{self.trainee.key} {plan.source} {len(self.store.runs(self.trainee, plan.source))}"
        return super()._attempt_run(plan, mode)._replace(id=hashlib.sha256(name.encode()).hexdigest()[:24])

    def _sit(self, run: Run, plan: Plan) -> Session:
        self._time_limit = plan.seconds
        if assignment := self._assignment_of(plan.source):
            plan = assignments.with_extra_time(plan, self._as_given(assignment).assignment)
            plan = replace(plan, pass_mark=standings.kinder_mark(plan.pass_mark, assignment.pass_mark))
            plan = assignments.with_part_intros(plan, assignment, Mode(run.mode))
            plan = plan if assignment.seed is None else assignments.made_once(plan)
        self.sittings.sit(run)
        self.store.remember(self.trainee, SAT_DOWN, str(self.store.now()))
        watch = None
        if assignment and plan.is_timed(Mode(run.mode)):
            kind = AttemptWatch if run.mode == Mode.EXAM or plan.seconds else HomeworkWatch
            kept = self.sittings.times(run)
            watch = kind(self.clocks.class_, self.clocks.delay, kept, partial(self.sittings.save_times, run))
            plan = replace(plan, intro="") if kept else plan
        session = self.store.session(run, plan, self.standards, watch)
        self._at_table = run, session
        self._follow_attempt()
        if session.phase is Phase.FINISHED:
            self.leave_table()
        return session

    def leave_table(self) -> None:
        self._at_table = None
        super().leave_table()
        self._keep_secrets()

    def _as_given(self, assignment: Assignment) -> Standing:
        return standings.as_given(assignment, changes_for(self.store, self.trainee))

    # What changes outside

    @property
    def unsaved(self) -> bool:
        return bool(self.store.trouble or self.sittings.trouble) or self.clocks.class_.stopped

    @property
    def waiting_to_save(self) -> str:
        return self.store.waiting_to_save or self.sittings.waiting_to_save

    def holds_up(self, plan: Plan) -> bool:
        return plan.source.is_assigned and self.unsaved

    def keep_up(self) -> None:
        self.store.retry()
        self.sittings.retry()
        self._follow_attempt()

    def _follow_attempt(self) -> None:
        """Extra time reaches an attempt that is being dealt, and so do its deadline and its being closed."""
        if self._at_table is None or not (assignment := self._assignment_of(self._at_table[0].source)):
            return
        (run, session), given = self._at_table, self._as_given(assignment)
        saved = self.store.run(run.id)
        if self.unsaved or session.phase is Phase.FINISHED:
            return
        if saved and saved.finished is not None:  # minutes that are given now come too late
            session.plan = replace(session.plan, seconds=read_terms(saved.terms).seconds)
        else:
            as_dealt = replace(session.plan, seconds=self._time_limit)
            session.plan = assignments.with_extra_time(as_dealt, given.assignment)
        if run.id in given.closed:
            session.end(closed=True)
        session.tick()

    def stamp(self) -> object:
        """Other students' answers are no part of it, or every page would be drawn again at each."""
        now, changes = self.store.now(), changes_for(self.store, self.trainee)
        given = (standings.as_given(each, changes) for each in self.class_.assignments)
        dates = [(each.assignment.is_open(now), each.is_overdue(now)) for each in given]
        saved = self.store.stamp(others=False), history.runs_finished(self.store, self.trainee), len(changes)
        return self._class_stamp, day_of(now), dates, saved, self.unsaved

    # What an exam keeps closed

    def _keep_secrets(self) -> None:
        """Progress, the coach and all else read answers through the store, so it is there that an exam's are hidden."""
        exams = (each for each in self.class_.assignments if each.is_exam)
        still_open = (each for each in exams if each.pack and self._can_be_sat_again(material_of(each.pack)))
        hide_open_exams(self.store, map(source_of, still_open))

    def is_closed(self, item: Item) -> bool:
        return _sign(item.heading, round_on_table(item)) in self._closed

    def disclosure(self, score: Score) -> Disclosure:
        """An exam says nothing until its end, is never redone, and explains nothing that may be asked again.

        Nor does the student's own earlier work on what has since been made an exam.
        """
        assignment = self._assignment_of(score.plan.source)
        material = {_sign(each.item.heading, round_on_table(each.item)) for each in score.attempts} & self._closed
        in_its_pack = material_of(assignment.pack) if assignment and assignment.pack else set()
        if assignment and not assignment.is_exam and material <= in_its_pack:
            return Disclosure.ALL
        was_exam = score.mode is Mode.EXAM and score.plan.source.is_assigned
        if not (assignment or was_exam or material):
            return Disclosure.ALL
        if not score.complete:
            return Disclosure.NOTHING
        renamed = was_exam and assignment is None
        withheld = renamed or self._can_be_sat_again(material | in_its_pack)
        return Disclosure.SCORE_ALONE if withheld else Disclosure.NO_REDO

    def _can_be_sat_again(self, material: set[Hashable]) -> bool:
        exams = (each for each in self.class_.assignments if each.is_exam)
        same = (each for each in exams if each.pack and material_of(each.pack) & material)
        return any(each.begun or each.may_start for each in map(self.standing, same))

    def refresh_packs(self) -> None:
        self._keep_secrets()
        now = self.store.now()
        self.packs = [pack for pack in self._all_packs if _has_opened(pack, self.class_, now)]
