"""The account: who is practising, under which settings, what is on offer, and their past results."""

from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import NamedTuple

from trainer.formats.houses.reader import load_house
from trainer.formats.packs.reader import Pack
from trainer.formats.places import stamps
from trainer.formats.problems import Unusable
from trainer.formats.standards import Standards
from trainer.game.house import House
from trainer.game.value import replace
from trainer.library import finding as library
from trainer.library.game_lessons import is_for
from trainer.library.own_houses import load_installed
from trainer.practice.items import Item
from trainer.practice.plans import Mode, Plan, RunKind, RunSource, fixed_plan, tour_plan
from trainer.practice.scoring.results import Disclosure
from trainer.practice.scoring.score import Score
from trainer.practice.scoring.verdict import Tally, Verdict, read_terms, sprint_score
from trainer.practice.session import Session
from trainer.storage import history
from trainer.storage.rows import Run
from trainer.storage.store import Store, Trainee
from trainer.trainee.days import day_of
from trainer.trainee.setup import Setup


class PastRun(NamedTuple):
    """A line in the list of past results."""

    run: Run  # for `Account.review`
    title: str
    finished: float
    verdict: Verdict
    passed: bool | None


def _saved_pass(run: Run) -> bool | None:
    """For a run with no known pass mark. An assignment's mark may have been taken away since, and its pass with it."""
    return None if run.passed is None or run.source.is_assigned else bool(run.passed)


class Account:
    first_house = ""  # by name, until the trainee chooses one
    teaches = False  # it is an instructor's, at their own pages

    def __init__(
        self,
        store: Store,
        trainee: Trainee | None = None,
        *,
        standards: Standards | None = None,
        house: House | None = None,
        shared: bool = False,
    ) -> None:
        self.store, self.standards = store, standards or Standards()
        self.trainee, self.mode, self.level = trainee or Trainee(), Mode.PRACTICE, 2
        self.house, self.house_name = house, ""  # in place of each pack's own
        self.shared = shared  # the user does not own this machine: no other trainee, and none of its files
        self._pack_files: object = None  # the user's own, as they were when they were read

    @property
    def drill_house(self) -> House:
        return self.house or load_house()

    @property
    def trouble(self) -> str:
        if self.shared and self.store.trouble:
            return "Your answers are not being saved. Tell your instructor."
        return self.store.trouble

    @property
    def warnings(self) -> list[str]:
        """Of how progress that is being saved could still be lost, or be out of reach."""
        return []

    @cached_property
    def packs(self) -> list[Pack]:
        self._pack_files = stamps(library.own_packs())
        return self._read_packs()

    def _read_packs(self) -> list[Pack]:
        return library.installed_packs()

    def seat(self, trainee: Trainee) -> None:
        """Turns to this trainee, and takes up the settings that they last chose."""
        self.trainee, saved = trainee, self.store.settings(trainee)
        for name, default in (("mode", Mode.PRACTICE), ("level", "2"), ("house", self.first_house)):
            try:
                self._apply(name, saved.get(name, default))
            except (ValueError, Unusable):  # a house file may have gone since; the menu shows which is in force
                self._apply(name, default)

    def set(self, name: str, value: str) -> None:
        self._apply(name, value)
        self.store.remember(self.trainee, name, value)

    def _apply(self, name: str, value: str) -> None:
        if name == "mode":
            self.mode = Mode(value)
        elif name == "level":
            self.level = min(max(int(value), 1), 3)
        elif name == "house" and not self.shared:
            self.house, self.house_name = load_installed(value) if value else None, value

    def setup(self) -> Setup:
        in_use = self.store.settings(self.trainee).get("house", self.first_house)
        return Setup(self.set, in_use, self.house.name if self.house and self.house_name == in_use else in_use)

    def disclosure(self, score: Score) -> Disclosure:
        return Disclosure.ALL

    def leave_table(self) -> None:
        """A session has been left, or has finished."""

    def keep_up(self) -> None:
        """Takes up whatever has changed outside, and tries again to save what could not be."""
        self.store.retry()

    def holds_up(self, plan: Plan) -> bool:
        """One's own practice goes on even when nothing can be saved."""
        return False

    def stamp(self) -> object:
        """It is cheap, and changes whenever the menu or a page of progress may have."""
        return day_of(self.store.now()), self.store.stamp(others=True), stamps(library.own_packs())

    def holding_stamp(self) -> AbstractContextManager[None]:
        """Meanwhile, a stamp that is costly to take is taken only once."""
        return nullcontext()

    def start(self, plan: Plan, mode: Mode | None = None) -> Session:
        return self.resume(self.store.new_run(self.trainee, plan, mode or self.mode), plan)

    def resume(self, run: Run, plan: Plan) -> Session:
        return self.store.session(run, self.paced_for(run, plan), self.standards)

    def paced_for(self, run: Run, plan: Plan) -> Plan:
        """A lesson has no clock until it has once been finished, unless it is an exam or has a time limit."""
        gentle = plan.lesson and not plan.seconds and run.mode != Mode.EXAM and not run.source.is_assigned
        first = gentle and all(each.finished is None for each in self.store.runs(self.trainee, plan.source))
        return replace(plan, self_paced=True) if first else plan

    def redo(self, title: str, items: list[Item]) -> Session:
        plan = fixed_plan(title, RunSource(RunKind.REDO), items)
        return self.start(plan, Mode.PRACTICE if self.mode is Mode.EXAM else None)

    def best_scores(self) -> dict[RunSource, tuple[int, bool]]:
        """Each as a percentage, with whether any run was passed."""
        return history.best_scores(self.store, self.trainee)

    def past_runs(self, most: int = 50, skip: int = 0) -> list[PastRun]:
        """Finished runs, the latest first."""
        found = []
        for run in self.store.finished_runs(self.trainee, most, skip):
            verdict = self._verdict(run)
            passed = _saved_pass(run) if verdict.mark is None else verdict.passed
            found.append(PastRun(run, run.title, run.finished or 0, verdict, passed))
        return found

    def review(self, run: Run) -> Session:
        """A finished run at its results, from what was saved. Today's standards fill in only what was not."""
        verdict, terms, answered = self._verdict(run), read_terms(run.terms), self.store.given(run)
        targets = dict(terms.targets or self.standards.targets)
        paces = tuple(each._replace(target=each.target or targets.get(each.topic, 0)) for each in verdict.tally.paces)
        standards = replace(self.standards, targets=targets | {pace.topic: pace.target for pace in paces})
        if terms.targets is not None:
            standards = replace(standards, school=terms.school or "", own=terms.school is not None)
        marks = (mark for each in answered for saved in each.answers for mark in saved.marks)
        plan = Plan(
            title=run.title,
            source=run.source,
            items=lambda: iter(()),
            count=terms.length,
            pass_mark=verdict.mark,
            seconds=terms.seconds,
            self_paced=not (terms.seconds or any(mark.seconds for mark in marks)),
            paced=bool(paces),
            to_beat=self._best_before(run) if run.source.kind is RunKind.SPRINT else None,
            level=terms.level,
            seats=terms.seats,
            bets=terms.bets,
        )
        session = Session(plan, Mode(run.mode), standards=standards, saved=answered, clock=lambda: 0)
        tally, saved_pass = verdict.tally._replace(paces=paces), _saved_pass(run) if verdict.mark is None else None
        session.end(closed=verdict.closed, saved=tally, finished=run.finished, saved_pass=saved_pass)
        return session

    def _best_before(self, sprint: Run) -> int:
        runs = self.store.runs(Trainee(sprint.trainee), sprint.source)
        earlier = runs[[each.id for each in runs].index(sprint.id) + 1 :]
        return max((sprint_score(each.clean or 0, each.out_of or 0) for each in earlier), default=0)

    def _verdict(self, run: Run) -> Verdict:
        return run.verdict

    def opening(self) -> Session | None:
        """What to deal before the menu is shown: for a newcomer, the round that teaches the keys."""
        seen = "toured" in self.store.settings(self.trainee) or self.store.has_answers(self.trainee)
        return None if seen else self.tour()

    def tour(self) -> Session:
        self.store.remember(self.trainee, "toured", "yes")
        return Session(tour_plan(self.house), Mode.LEARN)

    def audition(self, seed: int) -> Session:
        from trainer.practice.drills.drill import audition_plan  # the drills would slow a pack's first frame

        return self.start(audition_plan(self.drill_house, self.standards, seed), Mode.EXAM)

    @property
    def lessons(self) -> list[Pack]:
        return [pack for pack in self.packs if library.is_lesson(pack.path)]

    @property
    def course(self) -> list[Pack]:
        """The lessons that count at this table."""
        house = self.drill_house
        return [pack for pack in self.lessons if is_for(pack.path, house)]

    def lessons_to_plan(self) -> list[Pack]:
        return self.course

    def assigned_as(self, pack: Pack) -> list[RunSource]:
        """The assignments that set this pack, alone or in a list."""
        return []

    def passed_in(self, lesson: Pack, run: Run, whole: Verdict) -> Verdict | None:
        """The lesson's own result in an attempt that passed. None if it fell short, or has been assigned only since."""
        dealt = history.outcomes(self.store, run)
        keys = {each.key for each in lesson.entries} | {each.key for each in lesson.questions}
        if 2 * sum(key in keys for key, _ in dealt) >= len(dealt):  # it was set alone. A release may have mended it
            return whole
        own = {key for key, _ in dealt if key.startswith(f"{lesson.key}/")}
        clean = [key for key, missed in dealt if not missed][: whole.tally.clean]  # the last may be unfinished
        tally = Tally(len(own.intersection(clean)), max(len(own), len(keys) if whole.cut_short else 0))
        return part if (part := Verdict(tally, whole.mark)).passed else None

    def is_closed(self, item: Item) -> bool:
        """Whether it is kept for an exam."""
        return False

    def refresh_packs(self) -> None:
        if self._pack_files is not None and self._pack_files != stamps(library.own_packs()):
            del self.packs
