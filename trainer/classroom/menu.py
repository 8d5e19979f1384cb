"""A student's assignments as lines of the menu, unit by unit."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from trainer.classroom import assignments, wording
from trainer.classroom.standings import Standing
from trainer.library.classes import Assignment, Class
from trainer.practice.scoring import reasons
from trainer.practice.session import Session
from trainer.storage.rows import Run
from trainer.trainee.menu_items import MenuItem, MenuSection


def _ticked(standing: Standing) -> str:
    return "Your instructor has ticked this off." if standing.done else "Show your instructor, who ticks it off."


class AssignmentMenu(NamedTuple):
    class_: Class
    now: float
    saving: bool
    standing: Callable[[Assignment], Standing]
    attempt: Callable[[Assignment, int], Session]
    review: Callable[[Run], Session]

    def sections(self) -> list[MenuSection[Session]]:
        units: dict[str, list[MenuItem[Session]]] = {}
        for standing in map(self.standing, self.class_.assignments):
            units.setdefault(standing.assignment.unit or "Assignments", []).append(self._offer(standing))
        return [MenuSection(unit, offers) for unit, offers in units.items()]

    def _offer(self, standing: Standing) -> MenuItem[Session]:
        assignment, status = standing.assignment, self._status(standing)
        if assignment.check_off:
            return MenuItem(assignment.title, self._detail(standing), status, problems=(_ticked(standing),))
        detail = self._detail(standing)
        if not self.saving:
            return MenuItem(
                assignment.title, detail, problems=("Nothing can be saved just now. Tell your instructor.",)
            )
        if not (standing.runs or assignment.is_open(self.now)):
            return MenuItem(assignment.title, detail, status, problems=(f"This opens on {assignment.opens}.",))
        if standing.best:
            detail += f"\n\nYour result is {reasons.in_full(standing.best)} {wording.lateness(standing)}".rstrip()
        return MenuItem(assignment.title, detail, status, further=partial(self._attempts, assignment))

    def _detail(self, standing: Standing) -> str:
        assignment = standing.assignment
        about = f"{assignments.terms(self.class_, assignment)} {wording.dates(assignment, self.now)}".strip()
        if assignments.minutes_of(self.class_, assignment):
            about += "\n\nOnce you begin, the clock keeps running even if you leave or close the page."
        return f"{about}\n\n{_ticked(standing) if assignment.check_off else wording.attempts(standing)}"

    def _attempts(self, assignment: Assignment) -> list[MenuItem[Session]]:
        standing = self.standing(assignment)
        allowed, detail = standing.assignment.attempts, self._detail(standing)
        number = len(standing.runs) + (not standing.begun)
        offers, start = [], partial(self.attempt, assignment, number)
        if standing.begun:
            offers.append(MenuItem("Go on where you stopped", detail, start=start))
        elif standing.may_start and assignment.is_open(self.now):
            label = f"Start attempt {number}{f' of {allowed}' if allowed else ''}"
            offers.append(MenuItem(label, detail, start=start))
        for number, run in reversed(list(enumerate(standing.runs, 1))):
            if verdict := standing.verdicts.get(run.id):
                about = f"{reasons.in_full(verdict)}\n\n{wording.attempts(standing)}"
                review = partial(self.review, run)
                offers.append(MenuItem(f"See attempt {number}", about, reasons.in_brief(verdict), review))
        return offers

    def _status(self, standing: Standing) -> str:
        assignment = standing.assignment
        if standing.begun or standing.best or standing.done:
            return "begun" if standing.begun else wording.result(standing)
        if assignment.opens and not assignment.is_open(self.now):
            return f"opens {assignment.opens.brief}"
        if assignment.due:
            due = "overdue" if standing.is_overdue(self.now) else f"due {assignment.due.brief}"
            return "exam, " * assignment.is_exam + due
        return "exam" if assignment.is_exam else "to do"
