"""One student's process. The server says who it is for through the pipe, before anything from the browser."""

import contextlib
import gc
import os
import pickle
import sys

from textual import messages
from textual.driver import Driver
from textual.drivers.web_driver import WebDriver
from textual.screen import Screen

from trainer.classroom.desk import ClassDesk
from trainer.faces.tui.app import TrainerApp
from trainer.faces.tui.drawing.canvas import Look
from trainer.faces.tui.reading import notice
from trainer.practice.score import Score
from trainer.practice.session import Phase, Session
from trainer.reports import score as score_words

_NOTE_TIME = 2  # seconds: the most of an exam's clock that a killed process can forget


class _Tethered(WebDriver):
    def run_input_thread(self) -> None:
        """The pipe closes when the server dies, and the process must not stay behind."""
        super().run_input_thread()
        with contextlib.suppress(RuntimeError):
            self._app.post_message(messages.ExitApp())


class StudentApp(TrainerApp):
    desk: ClassDesk

    def get_driver_class(self) -> type[Driver]:
        return _Tethered

    def on_ready(self) -> None:
        self.set_interval(_NOTE_TIME, self.desk.note_time)

    def show_results(self, session: Session) -> None:
        self.desk.leave_table()
        if session.overtaken or not self.desk.exam_of(session.plan):
            super().show_results(session)
        elif session.score().complete:
            self.deal(session, in_place=True)
        else:  # an exam says nothing until its end
            self.back()

    def deal(self, session: Session, *, in_place: bool = False) -> None:
        if session.phase is not Phase.FINISHED or session.overtaken or self.desk.may_see_answers(session.plan):
            super().deal(session, in_place=in_place)
        elif in_place:
            self.switch_screen(_score_alone(session.score()))
        else:
            self.push_screen(_score_alone(session.score()))


def _score_alone(score: Score) -> Screen[None]:
    skills = [f"{skill.name}: {score_words.skill_count(skill, 'right')}." for skill in score.skills]
    why = "You can sit these same rounds again, so your mistakes are explained only after your last attempt."
    return notice(f"Results: {score.plan.title}", [score_words.score_headline(score), *skills, why])


def _read(size: int) -> bytes:
    """Unbuffered, as whatever follows is for Textual."""
    data = b""
    while len(data) < size:
        data += os.read(sys.stdin.fileno(), size - len(data)) or sys.exit()
    return data


def main() -> None:
    desk = ClassDesk(*pickle.loads(_read(int.from_bytes(_read(4), "big"))))
    saved = desk.store.settings(desk.trainee)
    gc.freeze()  # or a full collection, of all that is imported, would land on somebody's key
    with contextlib.closing(desk), contextlib.suppress(BrokenPipeError):
        StudentApp(desk, Look(True, saved.get("ascii") == "yes", saved.get("motion") != "no")).run()


if __name__ == "__main__":
    main()
