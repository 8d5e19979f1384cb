"""A visit to the table: a session, its results, and whatever is redone. It is all that a face holds of them."""

from typing import assert_never

from trainer.game.value import replace
from trainer.practice import commands
from trainer.practice.commands import Command
from trainer.practice.scene import Again, Phase, Results, Scene
from trainer.practice.scoring.results import results_of
from trainer.practice.session import Session
from trainer.practice.staging import scene_of
from trainer.trainee.account import Account

_REDO_TITLES = {Again.MISSED: "What you missed", Again.SLOW: "What you were slow on"}


class Visit:
    def __init__(self, session: Session, account: Account) -> None:
        self._session, self._account = session, account
        self._usual_house = account.drill_house
        self._over = session.phase is Phase.FINISHED and not account.holds_up(session.plan)

    @property
    def waiting(self) -> bool:
        """An assignment shows and takes nothing while an answer is not saved, or the answer could be given again."""
        return not self._over and self._account.holds_up(self._session.plan)

    @property
    def finished(self) -> bool:
        return self._session.phase is Phase.FINISHED and not self.waiting

    @property
    def time_limit(self) -> float | None:
        return self._session.plan.seconds

    def scene(self) -> Scene:
        scene = scene_of(self._session, usual_house=self._usual_house, waiting=self.waiting)
        return replace(scene, trouble=self._account.trouble, results=self._results())

    def send(self, command: Command) -> None:
        self._account.keep_up()
        if not self.waiting:
            self._obey(command)
        if self.finished and not self._over:
            self._over = True
            self._account.leave_table()

    def _obey(self, command: Command) -> None:
        session = self._session
        match command:
            case commands.Move(spot):
                session.move(spot)
            case commands.MoveToSeat(seat):
                session.move_to_seat(seat)
            case commands.MoveBy(places):
                session.move_by(places)
            case commands.Act(action, typed):
                session.act(action, typed)
            case commands.Enter(typed):
                session.enter(typed)
            case commands.Cut(numbers):
                session.cut(numbers)
            case commands.Choose(option):
                session.choose(option)
            case commands.Dismiss():
                session.dismiss()
            case commands.Hint():
                session.hint()
            case commands.Proceed():
                session.proceed()
            case commands.DealShown():
                session.deal_shown()
            case commands.Pause(paused):
                session.pause(paused)
            case commands.Tick():
                session.tick()
            case commands.Leave():
                session.leave()
            case commands.Redo(which):
                self._redo(which)
            case _:
                assert_never(command)

    def _results(self) -> Results | None:
        if not self.finished or self._session.overtaken:
            return None
        score = self._session.score()
        return results_of(score, self._account.disclosure(score))

    def _redo(self, which: Again) -> None:
        if (results := self._results()) and which in results.redo:
            score = self._session.score()
            items = score.missed if which is Again.MISSED else score.slow
            self._session, self._over = self._account.redo(_REDO_TITLES[which], items), False
