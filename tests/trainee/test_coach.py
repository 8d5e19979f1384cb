"""What next, with a simulated learner."""

import random

import pytest

from tests.support.pages import (
    button_at,
)
from tests.support.trainees import Clock, answer
from trainer.game.steps import skill_of
from trainer.practice.exercises.dealing import topic_of
from trainer.practice.scene import Phase
from trainer.storage.store import Store
from trainer.trainee import coach
from trainer.trainee.account import Account
from trainer.trainee.coach import NeedReason, what_next

DAY = 86400


class Learner:
    """Right 97 times in 100 and quick, except on the topic that it is weak or slow on."""

    def __init__(self):
        self.clock, self.rng, self.sittings = Clock(1_700_000_000), random.Random(1), 0
        self.account = Account(Store(now=self.clock, clock=self.clock))

    def sit(self, weak=None, slow=None):
        """Deals one What next, and returns the topic of each of its items."""
        self.sittings += 1
        session, topics = what_next(self.account, self.sittings), {}
        while session.phase is not Phase.FINISHED:
            exercise, topic = session.exercise, None
            if session.phase is Phase.ASKING:
                step = exercise.referee.pending[0] if exercise.referee else None
                topic = topic_of(step, skill_of(step)) if step else exercise.skill
                topics.setdefault(session.position, "order" if exercise.item.kind == "round" else topic)
            self.clock.now += 12 if topic and topic == slow else 1.5
            answer(session, right=self.rng.random() < (0.4 if topic == weak else 0.97))
        return list(topics.values())

    def share(self, topic, sittings, **traits):
        topics = [each for _ in range(sittings) for each in self.sit(**traits)]
        return topics.count(topic) / len(topics)


@pytest.mark.parametrize("weakness", ["draws", "blackjacks", "chips"])
def test_it_finds_a_planted_weakness_and_lets_go_once_it_is_cured(weakness):
    """There are eight topics, so an even share is 0.125."""
    learner = Learner()
    learner.share(weakness, 3, weak=weakness)
    assert learner.share(weakness, 3, weak=weakness) > 0.4
    assert button_at(learner.account, "What next").detail.startswith(f"{weakness.capitalize()} (missed lately)")
    learner.share(weakness, 4)
    assert learner.share(weakness, 4) < 0.2


def test_it_finds_what_is_slow():
    learner = Learner()
    learner.share("totals", 3, slow="totals")
    assert coach.needs(learner.account)[0][::2] == (
        "totals",
        NeedReason.SLOW,
    )


def test_it_comes_back_to_what_has_not_been_seen_lately():
    learner = Learner()
    learner.share("", 3)
    learner.clock.now += 10 * DAY
    needs = coach.needs(learner.account)
    assert sum(need.reason is NeedReason.STALE for need in needs) >= 5
