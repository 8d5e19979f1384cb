"""A student's desk: assignments first, nothing that gives an exam away, and a session that outlives its process."""

import hashlib
import time
from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property, partial

from trainer.classroom import assignments, standings
from trainer.classroom.assignments import source_of
from trainer.classroom.records import folder_of
from trainer.classroom.standings import Standing
from trainer.desk.desk import Desk
from trainer.desk.offers import MenuSection, Offer
from trainer.formats.packs.reader import Pack, read_pack
from trainer.game.rounds import Round
from trainer.library import finding as library
from trainer.library.classes import Assignment, Class
from trainer.practice import reasons
from trainer.practice.items import Item
from trainer.practice.plans import Mode, Plan
from trainer.practice.results import Disclosure
from trainer.practice.scene import Phase
from trainer.practice.score import Score
from trainer.practice.session import Session
from trainer.practice.verdict import Terms, Verdict
from trainer.storage.sittings import Sitting, Sittings
from trainer.storage.store import FILE_NAME, Run, Store, Trainee
from trainer.text.numbers import counted


def open_packs(class_: Class) -> list[Pack]:
    """What a class may practise. The instructor's own packs stay private until they are assigned."""
    set_packs = [(each.pack, each.is_exam) for each in class_.assignments if each.pack]
    packs = {pack.key: pack for pack in map(read_pack, library.built_in_packs())}
    packs = {**packs, **{pack.key: pack for pack, _ in set_packs if pack.key not in packs}}
    closed = _exam_material(class_)
    return [pack for pack in packs.values() if not _material(pack) <= closed]


def _sign(text: str, round_: Round | None) -> Hashable:
    """What tells a round or a question, in whichever pack and under whichever house it is dealt."""
    seats = round_.scenario.seats if round_ else ()
    return text, tuple((seat.bet, *(card.rank for card in seat.cards)) for seat in seats)


def _material(pack: Pack) -> set[Hashable]:
    return {_sign(each.title, each.round) for each in pack.entries} | {_sign(each.ask, None) for each in pack.questions}


def _exam_material(class_: Class) -> set[Hashable]:
    return {sign for each in class_.assignments if each.pack and each.is_exam for sign in _material(each.pack)}


class ForwardClock:
    """A clock that can be put forward, to give a resumed exam back the time that it had already used."""

    def __init__(self) -> None:
        self.ahead = 0.0

    def __call__(self) -> float:
        return time.monotonic() + self.ahead


class _PastAttempt(Session):
    """A finished attempt, to be looked at. It takes no answer."""

    def __init__(self, desk: Desk, sitting: Sitting, verdict: Verdict | None = None) -> None:
        """It is shown under the mark and the targets of `verdict`, as the report shows it."""
        run, plan, _ = sitting
        standards = desk.standards
        if verdict:
            plan = replace(plan, pass_mark=verdict.mark)
        if verdict and plan.paced:
            standards = replace(standards, targets={pace.topic: pace.target for pace in verdict.tally.paces})
        super().__init__(plan, Mode(run.mode), standards=standards, saved=desk.store.given(run))
        self._finish(complete=True)


class ClassDesk(Desk):
    def __init__(self, class_: Class, trainee: Trainee, packs: list[Pack]) -> None:
        """`packs` are the class's `open_packs`."""
        self.class_, self.clock, self.sittings = class_, ForwardClock(), Sittings(folder_of(class_))
        store = Store(folder_of(class_) / FILE_NAME, clock=self.clock)
        super().__init__(store, standards=class_.standards, house=class_.house, shared=True)
        self.packs = packs
        self._at_table: tuple[Run, Session] | None = None
        self.seat(trainee)

    def close(self) -> None:
        self.note_time()
        self.sittings.close()
        self.store.close()

    # Sessions

    def resume(self, run: Run, plan: Plan) -> Session:
        """Every practice session comes through here, so this is where an exam's rounds are taken out."""
        items = [item for item in plan.items() if not self._is_closed(item)]
        plan = replace(plan, items=lambda: iter(items), count=len(items))
        self.sittings.keep(run, plan, items)
        return self._sit(Sitting(run, plan, 0))

    def opening(self) -> Session | None:
        """What the student was cut off from; or its result, where that came between the last answer and the result."""
        sitting = self.sittings.interrupted(self.trainee.key)
        session = self._take_up(sitting) if sitting else None
        if session and session.phase is Phase.FINISHED:
            self.leave_table()
            return session if session.score().marks else None
        return session

    def _take_up(self, sitting: Sitting) -> Session | None:
        run = sitting.run
        assigned = run.is_assigned
        attempts = {each.id: own for own in map(self.standing, self.class_.assignments) for each in own.runs}
        if assigned and run.id not in attempts:  # the class file has changed since
            return None
        if not assigned and any(map(self._is_closed, sitting.plan.items())):
            return None
        if (saved := self.store.run(run.id)) and saved.finished is not None:
            return _PastAttempt(self, sitting, attempts[run.id].verdicts.get(run.id) if assigned else None)
        return self._sit(sitting, after_break=True) if assigned else self.resume(run, sitting.plan)

    def attempt(self, assignment: Assignment) -> Session:
        """The attempt that is begun, or else a new one, or if none is left the last one's result."""
        standing = self.standing(assignment)
        if not (standing.begun or standing.may_start):
            return self.review(standing.runs[-1], assignment)
        run = standing.begun or self._new_attempt(assignment, len(standing.runs) + 1)
        return self._sit(self._sitting(run, assignment), after_break=standing.begun is not None)

    def review(self, run: Run, assignment: Assignment) -> Session:
        return _PastAttempt(self, self._sitting(run, assignment), self.standing(assignment).verdicts.get(run.id))

    def _new_attempt(self, assignment: Assignment, number: int) -> Run:
        """Saved before it is seen, so no reload deals again. Two copies that start it at once start the same run."""
        plan = assignments.plan_of(self.class_, assignment, number)
        name = f"{self.trainee.key} {plan.source} {len(self.store.runs(self.trainee, plan.source))}"
        run = self.store.new_run(self.trainee, plan, Mode(assignment.mode))
        run = run._replace(id=hashlib.sha256(name.encode()).hexdigest()[:24])
        self.sittings.keep(run, plan, list(plan.items()))
        kept = self.sittings.find(run.id)
        self.store.save_run(kept.run if kept else run)
        return run

    def _sitting(self, run: Run, assignment: Assignment) -> Sitting:
        if sitting := self.sittings.find(run.id):
            return sitting
        # The kept deal is lost. A seed that is given as practice's is used as it is, so this deals the same again.
        same = replace(assignment, seed=run.seed, mode="practice")
        return Sitting(run, assignments.plan_of(self.class_, same, 1), 0)

    def _sit(self, sitting: Sitting, *, after_break: bool = False) -> Session:
        run, plan, elapsed = sitting
        if assignment := self._assignment_of(plan):
            plan = replace(plan, pass_mark=standings.kinder_mark(plan.pass_mark, assignment.pass_mark))
        self.sittings.sit(run, after_break=after_break and elapsed > 0)
        session = self.store.session(run, replace(plan, intro="") if elapsed else plan, self.standards)
        self.clock.ahead += max(elapsed - session.elapsed, 0)
        self._at_table = run, session
        return session

    def note_time(self) -> None:
        """Time spent looking at an exam's step is saved too, or a reload would give it back."""
        if self._at_table:
            run, session = self._at_table
            if run.is_assigned and session.mode is Mode.EXAM and session.phase is not Phase.INTRO:
                self.sittings.note_time(run, session.elapsed)

    def leave_table(self) -> None:
        self.note_time()
        self._at_table = None
        self.sittings.leave_table(self.trainee.key)

    # What an exam keeps closed

    @cached_property
    def _closed(self) -> set[Hashable]:
        return _exam_material(self.class_)

    def _is_closed(self, item: Item) -> bool:
        return _sign(item.heading, item.round) in self._closed

    def _assignment_of(self, plan: Plan) -> Assignment | None:
        return next((each for each in self.class_.assignments if source_of(each) == plan.source), None)

    def disclosure(self, score: Score) -> Disclosure:
        """An exam says nothing until its end, is never redone, and explains nothing that may be asked again."""
        exam = self._assignment_of(score.plan)
        if exam is None or not exam.is_exam:
            return Disclosure.ALL
        if not score.complete:
            return Disclosure.NOTHING
        return Disclosure.SCORE_ALONE if exam.pack and self._can_be_sat_again(exam.pack) else Disclosure.NO_REDO

    def _can_be_sat_again(self, pack: Pack) -> bool:
        material = _material(pack)
        same = (each for each in self.class_.assignments if each.pack and _material(each.pack) & material)
        return any(each.begun or each.may_start for each in map(self.standing, same) if each.assignment.is_exam)

    # The menu

    @cached_property
    def _kept_terms(self) -> dict[str, Terms]:
        """Only the first release's attempts need them, so they are read once."""
        return self.sittings.terms()

    def standing(self, assignment: Assignment) -> Standing:
        return standings.standing(self.store, self.trainee, self.class_, assignment, self._kept_terms)

    def menu(self) -> list[MenuSection[Session]]:
        first, *rest = super().menu()
        new = "toured" not in self.store.settings(self.trainee)
        tour = Offer("New here? Learn the keys", "One round, with every step spelt out.", start=self.tour)
        return [
            MenuSection("Assignments", [self._offer(self.standing(each)) for each in self.class_.assignments]),
            MenuSection("Practice", [tour] * new + first.offers),
            *rest,
        ]

    def _offer(self, standing: Standing) -> Offer[Session]:
        assignment = standing.assignment
        used, allowed = len(standing.runs), assignment.attempts
        attempts = f"{used} of {counted(allowed, 'attempt')} used." if allowed else "Try as often as you like."
        detail = f"{assignments.terms(self.class_, assignment)}\n\n{attempts}"
        if self.store.trouble or self.sittings.trouble:
            return Offer(assignment.title, detail, problems=("Nothing can be saved just now. Tell your instructor.",))
        offers, start = [], partial(self.attempt, assignment)
        if standing.begun:
            offers.append(Offer("Go on where you stopped", detail, start=start))
        elif standing.may_start:
            offers.append(Offer(f"Start attempt {used + 1}{f' of {allowed}' if allowed else ''}", detail, start=start))
        for number, run in reversed(list(enumerate(standing.runs, 1))):
            if verdict := standing.verdicts.get(run.id):
                about, review = f"{reasons.in_full(verdict)}\n\n{attempts}", partial(self.review, run, assignment)
                offers.append(Offer(f"See attempt {number}", about, reasons.in_brief(verdict), review))
        if standing.best:
            detail += f"\n\nYour result is {reasons.in_full(standing.best)}"
        return Offer(assignment.title, detail, _status(standing), further=lambda: offers)


def _status(standing: Standing) -> str:
    if standing.begun:
        return "begun"
    if standing.best is None:
        return "exam" if standing.assignment.is_exam else "to do"
    return reasons.in_brief(standing.best)
