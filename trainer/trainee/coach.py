"""What next: a session made from a trainee's recent misses, slow answers and topics not seen lately."""

import random
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.practice.drills.drill import DRILL_FOR_TOPIC, Drill
from trainer.practice.items import Item, WatchItem
from trainer.practice.plans import Plan, RunKind, RunSource
from trainer.practice.session import Session
from trainer.storage.history import latest_practice, recent, still_missed
from trainer.text.drills import SKILL_NAMES
from trainer.trainee.account import Account
from trainer.trainee.days import DAY
from trainer.trainee.topics import called_for

LENGTH = 20
_FADE = 0.88  # the weight of an answer, against the one after it
_STALE_DAYS = 7
_REDEALS = 4
_RUNS_BACK, _LOOK_BACK = 3, 400  # older misses count only toward their topic, so that a cure is believed


class NeedReason(Enum):
    UNTRIED = "not tried yet"
    MISSED = "missed lately"
    SLOW = "slow lately"
    STALE = "not seen lately"


class Need(NamedTuple):
    topic: Skill
    weight: float
    reason: NeedReason | None  # None where nothing is amiss


def needs(account: Account) -> list[Need]:
    """The most pressing first. A topic that the house has no use for comes up only once it has been tried."""
    used = called_for(account.drill_house, account.standards)
    found = (_need(account, topic) for topic in DRILL_FOR_TOPIC)
    wanted = (need for need in found if need.reason is not NeedReason.UNTRIED or need.topic in used)
    return sorted(wanted, key=lambda need: -need.weight)


def _need(account: Account, topic: Skill) -> Need:
    answers, standards = recent(account.store, account.trainee, topic), account.standards
    if not answers:
        return Need(topic, 3, NeedReason.UNTRIED)
    weights = [_FADE**n for n in range(len(answers))]
    missed = sum(w for w, answer in zip(weights, answers, strict=True) if not answer.known) / sum(weights)
    slow = sum(w for w, a in zip(weights, answers, strict=True) if standards.is_slow(topic, a.seconds)) / sum(weights)
    stale = min(max(account.store.now() - answers[0].at, 0) / DAY / _STALE_DAYS, 1)
    # Accuracy counts for more than speed.
    pulls = {NeedReason.SLOW: 4 * slow, NeedReason.STALE: 2 * stale, NeedReason.MISSED: 16 * missed}
    reason = max(pulls, key=lambda each: pulls[each])
    return Need(topic, 1 + sum(pulls.values()), reason if pulls[reason] >= 1.5 else None)


def summary(found: list[Need]) -> str:
    if all(need.reason is NeedReason.UNTRIED for need in found):
        return "A little of everything, to find out what you need"
    pressing = [f"{SKILL_NAMES[need.topic]} ({need.reason.value})" for need in found if need.reason]
    return ", ".join(pressing[:2]).capitalize() or "You have no weak skill, so this is a mix"


def what_next(account: Account, seed: int) -> Session:
    rng, found, house = random.Random(seed), needs(account), account.drill_house
    again, rules = _lately_missed(account)
    topics = rng.choices([need.topic for need in found], [need.weight for need in found], k=LENGTH - len(again))
    slots: list[Item | Skill] = [*again, *topics]
    rng.shuffle(slots)
    level = 2 if account.store.has_answers(account.trainee) else 1

    def items() -> Iterator[Item]:
        for number, slot in enumerate(slots, 1):
            if isinstance(slot, Item):
                yield slot
                continue
            # Every other item on a topic goes for the very rule that was missed.
            missed = rules.get(slot, [])
            drill = Drill(DRILL_FOR_TOPIC[slot], house, seed, level, seats=2)
            rule = missed[number // 2 % len(missed)] if missed and number % 2 else None
            yield replace(drill.item(number, rule), title="")

    return account.start(Plan("What next", RunSource(RunKind.WHAT_NEXT), items, count=len(slots), seed=seed))


def _lately_missed(account: Account) -> tuple[list[Item], dict[Skill, list[Rule]]]:
    """Items whose latest go had a fault, and by topic the rules whose latest answer was one."""
    answers = latest_practice(account.store, account.trainee, runs=_RUNS_BACK, most=_LOOK_BACK)
    latest_on_rule: dict[tuple[Skill, Rule | None], bool] = {}
    for answer in answers:
        latest_on_rule.setdefault((answer.topic, answer.rule), answer.fault)
    rules: dict[Skill, list[Rule]] = {}
    for (topic, rule), fault in latest_on_rule.items():
        if fault and rule:
            rules.setdefault(topic, []).append(rule)
    missed = still_missed(account.store, answers, 2 * _REDEALS)
    again: list[Item] = [item for item in missed if not isinstance(item, WatchItem)]
    return again[:_REDEALS], rules
