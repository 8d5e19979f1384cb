"""A simulated trainee, who comes back day after day and follows the menu."""

import random
from datetime import date, datetime

from tests.support.pages import button_at, session_at
from tests.support.trainees import Clock, answer
from trainer.game.steps import skill_of
from trainer.practice.exercises.dealing import topic_of
from trainer.practice.scene import Phase
from trainer.storage.store import Store
from trainer.trainee.account import Account
from trainer.trainee.today import day_plan

DAY = 86400
FIRST_DAY = date(2031, 3, 3)  # a Monday


def topic_asked(session):
    exercise = session.exercise
    if exercise.referee and exercise.referee.pending:
        step = exercise.referee.pending[0]
        return topic_of(step, skill_of(step))
    return getattr(exercise, "skill", None)


class SimulatedTrainee:
    """Right and quick, except half of the time on what is in `wrong`, and always slow on what is in `slow`."""

    def __init__(self, path=None, **settings):
        self.clock, self.rng = Clock(datetime(2031, 3, 3, 18).timestamp()), random.Random(1)
        self.account = Account(Store(path, now=self.clock, clock=self.clock), **settings)
        self.wrong, self.slow = set(), set()

    def sleep(self, days=1):
        evening = datetime.fromtimestamp(self.clock.now).replace(hour=18, minute=0, second=0)
        self.clock.now = evening.timestamp() + days * DAY

    def deal(self, session, right=None, seconds=1.5):
        """`right` says of each item's number whether to get it right, in place of the learner's own ways."""
        while session.phase is not Phase.FINISHED:
            topic = topic_asked(session) if session.phase is Phase.ASKING else None
            if session.phase is Phase.ASKING:
                self.clock.now += 12 if topic in self.slow else seconds
            by_nature = topic not in self.wrong or self.rng.random() < 0.5
            answer(session, right=right(session.position) if right else by_nature)
        return session

    def button(self, *labels):
        return button_at(self.account, *labels)

    def start(self, *labels):
        return session_at(self.account, *labels)

    def follow_the_plan(self):
        """Returns the steps as they stood before any was done."""
        steps = day_plan(self.account).steps
        for step in steps:
            self.deal(self.start("Today's plan", step.label))
        return steps
