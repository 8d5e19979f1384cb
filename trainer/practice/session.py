"""A session: a trainee working through a plan. It owns grading, timing and scoring; a face only draws its `Scene`."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, Protocol

from trainer.formats import values
from trainer.formats.problems import BadValue, quoted
from trainer.formats.standards import Standards
from trainer.game.steps import Step
from trainer.game.view import TableView
from trainer.game.wagers import DEALER, Spot
from trainer.grading.answers import Action, Answer, right_answer
from trainer.practice import exercises
from trainer.practice.items import Item, Reply, RoundItem, StackItem, TotalItem, WatchItem
from trainer.practice.marks import Mark, Saved, SavedMark
from trainer.practice.plans import Mode, Plan
from trainer.practice.score import Attempt, Score

_ALREADY = {
    Action.OFFER: "Insurance has been offered.",
    Action.PEEK: "You have peeked already.",
    Action.REVEAL: "The hole card is face up already.",
}


class Phase(Enum):
    INTRO = auto()
    ASKING = auto()
    FEEDBACK = auto()
    ROUND_OVER = auto()
    FINISHED = auto()


class Go(NamedTuple):
    """One item of a saved session, and the answers that it had."""

    item: Item
    answers: list[Saved]


class Overtaken(Exception):
    """Another copy of this session has already answered this step."""


class Journal(Protocol):
    def record(self, item: Item, saved: Saved) -> None: ...
    def finish(self, score: Score) -> None: ...


class Scene(NamedTuple):
    """All that a face may show. It holds nothing from which the due step could be told."""

    phase: Phase
    title: str
    table: TableView | None
    wants: exercises.Wants
    ask: str
    options: tuple[str, ...]
    actions: tuple[Action, ...]
    feedback: list[Mark]  # to be read before going on
    last: Mark | None  # the latest right answer; never in an exam
    message: str
    hint: str
    note: str
    shows_working: bool  # totals and amounts are printed


class Session:
    def __init__(
        self,
        plan: Plan,
        mode: Mode = Mode.PRACTICE,
        *,
        standards: Standards | None = None,
        journal: Journal | None = None,
        saved: Sequence[Go] = (),
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.plan, self.mode, self.journal = plan, mode, journal
        self.standards = standards or Standards()
        self.attempts: list[Attempt] = []
        self.phase = Phase.ASKING
        self.message = ""
        self.overtaken = False
        self.untouched = True  # the item has had no answer yet
        self._clock = clock
        self._elapsed = self._asked_at = 0.0
        self._running_since: float | None = None
        self._paused = self._complete = False
        self._given = self._hints = 0
        self._feedback: list[Mark] = []
        self._last: Mark | None = None
        for go in saved:
            self._restore(go)
        done = {attempt.item.key for attempt in self.attempts}
        self._coming = (item for item in plan.items() if item.key not in done)
        if not saved or self.exercise.over:
            self._next_item()
        if plan.intro and not saved and self.phase is not Phase.FINISHED:
            self.phase = Phase.INTRO
        self._set_clock()

    def _restore(self, go: Go) -> None:
        self._begin(go.item)
        for saved in go.answers:
            if not self.exercise.over:
                self._count(self.exercise.restore(saved))
            self._given, self._elapsed, self._asked_at = saved.number + 1, saved.elapsed, saved.elapsed

    # What a face reads

    @property
    def timed(self) -> bool:
        return self.mode is not Mode.LEARN and not self.plan.self_paced

    @property
    def elapsed(self) -> float:
        return self._elapsed + (0 if self._running_since is None else self._clock() - self._running_since)

    @property
    def time_left(self) -> float | None:
        return max(self.plan.seconds - self.elapsed, 0) if self.plan.seconds and self.timed else None

    @property
    def position(self) -> int:
        return len(self.attempts)

    def scene(self) -> Scene:
        exercise, item = self.exercise, self.exercise.item
        table = self._feedback[-1].table if self._feedback else exercise.table()
        asking = self.phase is Phase.ASKING
        hints = exercise.hints()[: self._hints] if asking and self._hints else [""]
        note = (
            item.note
            if isinstance(item, RoundItem) and self.phase is Phase.ROUND_OVER and self.mode is not Mode.EXAM
            else ""
        )
        # A drill that asks for a total or an amount would be answering itself.
        shows_working = self.mode is Mode.LEARN and not isinstance(item, TotalItem | StackItem)
        return Scene(
            self.phase, item.title, table, exercise.wants, exercise.ask, exercise.options, exercise.actions,
            self._feedback, self._last, self.message, hints[-1], note, shows_working,
        )  # fmt: skip

    def guide(self) -> tuple[str, Answer] | None:
        """The due step, in a plan that teaches the keys."""
        referee = self.exercise.referee
        if not self.plan.guided or referee is None or self.phase is not Phase.ASKING:
            return None
        return self.exercise.hints()[-1], right_answer(referee.pending[0])

    def performed(self) -> list[Step]:
        """What the table has just done by itself, in a pack that grades only some skills."""
        return self.exercise.referee.performed if self.exercise.referee else []

    def score(self) -> Score:
        return Score(self.plan, self.mode, self.attempts, self.standards, self._complete, self.elapsed)

    # What a face forwards

    def move(self, spot: Spot) -> None:
        if self.phase is Phase.ASKING and isinstance(self.exercise.item, RoundItem) and self.exercise.referee:
            self.exercise.referee.move(spot)
            self.message = ""

    def move_to_seat(self, seat: int) -> None:
        """0 is the dealer. At a seat that has split, again goes on to its next hand."""
        if referee := self.exercise.referee:
            spots: list[Spot] = [DEALER, *referee.table.spots()]
            here = [spot for spot in spots if spot.seat == seat]
            after = here.index(referee.marker) + 1 if referee.marker in here else 0
            if here:
                self.move(here[after % len(here)])
            elif self.phase is Phase.ASKING:
                self.message = f"Nothing is at stake at seat {seat}."

    def move_by(self, places: int) -> None:
        if referee := self.exercise.referee:
            ring: list[Spot] = [*referee.table.spots(), DEALER]
            self.move(ring[(ring.index(referee.marker or DEALER) + places) % len(ring)])

    def aim(self, action: Action) -> Spot | None:
        """Where the action would apply, or None if it cannot be taken yet. This is never an answer."""
        referee = self.exercise.referee
        if self.phase is not Phase.ASKING or referee is None or action not in self.exercise.actions:
            return None
        if referee.cannot(action):
            no_card = action is Action.REVEAL and referee.round.house.hole_card == "none"
            self.message = f"Not counted. {'This house has no hole card.' if no_card else _ALREADY[action]}"
            return None
        spot = referee.aim(action)
        if spot is None:
            self.message = "Move the marker to a seat first."
        return spot

    def act(self, action: Action, typed: str = "") -> bool:
        """False if that was not an answer: no seat is picked, or the amount is mistyped."""
        spot, amount = self.aim(action), None
        if spot is None or (self.exercise.needs_amount(action) and (amount := self._read(typed)) is None):
            return False
        self._answer(Answer(action, spot, amount))
        return True

    def enter(self, typed: str) -> bool:
        """The figure that a drill asks for. False if it is mistyped."""
        asked = self.phase is Phase.ASKING and self.exercise.wants in ("amount", "number")
        if not asked or (figure := self._read(typed)) is None:
            return False
        self._answer(figure)
        return True

    def choose(self, option: int) -> None:
        if self.phase is Phase.ASKING and 0 <= option < len(self.exercise.options):
            self._answer(option)

    def hint(self) -> None:
        if self.mode is not Mode.LEARN:
            self.message = "Hints are given in learn mode only."
        elif self.phase is Phase.ASKING:
            self._hints += 1

    def proceed(self) -> None:
        """Goes on from an intro, from feedback or from a finished round. It can never cost a mark."""
        referee = self.exercise.referee
        if self.phase is Phase.ROUND_OVER:
            self._last = None
            self._next_item()
        elif self.phase in (Phase.INTRO, Phase.FEEDBACK):
            self._feedback = []
            self._carry_on()
        elif self.phase is Phase.ASKING and referee and referee.only_clearing_left:
            self.act(Action.MOVE_ON)
        elif self.phase is Phase.ASKING and isinstance(self.exercise.item, RoundItem):
            self.message = "This round is not finished. Press the key of your next step."
        self._set_clock()

    def dealt(self) -> None:
        """The time that a face took to show the deal is not the trainee's."""
        if self.untouched:
            self._asked_at = self.elapsed

    def pause(self, paused: bool) -> None:
        self._paused = paused
        self._set_clock()

    def tick(self) -> None:
        if self.time_left == 0 and self.phase is not Phase.FINISHED:
            self._finish(complete=True)

    def leave(self) -> None:
        """An endless drill is complete whenever it is left; anything else stays open, to be resumed."""
        if self.phase is not Phase.FINISHED:
            self._finish(complete=self.plan.count is None or self._all_done())

    # Inside

    def _read(self, typed: str) -> int | None:
        round_ = self.exercise.item.round
        try:
            if not typed.strip():
                raise BadValue("Nothing was typed.", "")
            if self.exercise.wants == "number":
                return values.whole_number(typed, 1, 99)
            return values.positive_amount(typed, round_.house.currency if round_ else "")
        except BadValue as error:
            cause = error.cause if len(typed) < 20 else f"{quoted(typed[:12] + '...')} is too long."
            self.message = f"{cause} Not counted: type it again."
            return None

    def _answer(self, reply: Reply) -> None:
        self.tick()
        if self.phase is not Phase.ASKING:
            return
        now = self.elapsed
        seconds = round(now - self._asked_at, 3) if self.timed else 0
        hinted = self._hints > 0
        marks = [
            replace(mark, seconds=0 if mark.implied else seconds, hinted=hinted, implied=False)
            for mark in self.exercise.reply(reply)
        ]
        self._count(marks)
        kept = tuple(SavedMark(*(getattr(mark, name) for name in SavedMark._fields)) for mark in marks)
        saved = Saved(self._given, self.position, reply, hinted, now, kept, self.exercise.done())
        try:
            if self.journal:
                self.journal.record(self.exercise.item, saved)
        except Overtaken:
            self.overtaken, self.phase = True, Phase.FINISHED
            self.attempts = []  # it must not learn from an answer that did not count
            return
        self._given, self.message = self._given + 1, ""
        if marks or isinstance(self.exercise.item, WatchItem):
            self._hints, self._asked_at = 0, now
        self._react(marks)
        if self.journal and self._all_done():  # the result stands even if the last screen is never dismissed
            self._complete = True
            self.journal.finish(self.score())
        self._set_clock()

    def _count(self, marks: list[Mark]) -> None:
        self.attempts[-1].marks += marks
        self.attempts[-1].finished, self.untouched = self.exercise.over, False

    def _react(self, marks: list[Mark]) -> None:
        if self.mode is not Mode.EXAM:
            self._feedback = [mark for mark in marks if mark.result != "right" or mark.text]
            self._last = marks[-1] if marks and not self._feedback else None
        if self._feedback:
            self.phase = Phase.FEEDBACK
        else:
            self._carry_on()

    def _carry_on(self) -> None:
        if not self.exercise.over:
            self.phase = Phase.ASKING
        elif isinstance(self.exercise.item, RoundItem):
            self.phase = Phase.ROUND_OVER
        else:
            self._next_item()

    def _all_done(self) -> bool:
        return self.plan.count is not None and self.position >= self.plan.count and self.exercise.over

    def _begin(self, item: Item) -> None:
        self.exercise = exercises.start(item, exam=self.mode is Mode.EXAM)
        self.attempts.append(Attempt(item, finished=self.exercise.over))
        self.untouched, self._hints, self._asked_at = True, 0, self.elapsed

    def _next_item(self) -> None:
        item = next(self._coming, None)
        if item is None:
            self._finish(complete=True)
            return
        self._begin(item)
        self.message = item.notice if isinstance(item, RoundItem) else ""
        self.phase = Phase.ROUND_OVER if self.exercise.over else Phase.ASKING

    def _finish(self, *, complete: bool) -> None:
        self.phase, self._complete, self._feedback = Phase.FINISHED, complete, []
        self._set_clock()
        if complete and self.journal:
            self.journal.finish(self.score())

    def _set_clock(self) -> None:
        """An exam's clock stops for nothing. Otherwise only time spent on an answer counts."""
        if self.mode is Mode.EXAM:
            runs = self.phase not in (Phase.INTRO, Phase.FINISHED)
        else:
            runs = self.phase is Phase.ASKING and not self._paused
        self._elapsed = self.elapsed
        self._running_since = self._clock() if runs else None
