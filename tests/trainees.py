"""Stand-in trainees. They follow the answer key, whose own proof is in tests/game."""

from trainer.faces.tui.controls import Controls
from trainer.formats.packs.reader import PackRound
from trainer.game.money import decimal
from trainer.game.skills import TABLE_SKILLS
from trainer.game.steps import amount_of
from trainer.game.wagers import Wager
from trainer.grading.answers import IGNORES_MARKER, Action, right_answer
from trainer.practice.items import WatchItem
from trainer.practice.plans import Mode, entry_item, fixed_plan
from trainer.practice.session import Phase, Session
from trainer.text.controls import CONTROLS


class Clock:
    def __init__(self, now=0.0):
        self.now = now

    def __call__(self):
        return self.now


def plan_of(*rounds, skills=TABLE_SKILLS, strict=False, title="A round", note=""):
    entries = (PackRound(f"round-{n}", title, round_, note, skills) for n, round_ in enumerate(rounds))
    return fixed_plan("A pack", "pack:test", [entry_item(entry, strict) for entry in entries])


def session_of(*rounds, mode=Mode.PRACTICE, clock=None, **options):
    return Session(plan_of(*rounds, **options), mode, clock=clock or Clock())


def keys_for(session, right=True):
    """The keys for the next thing that the session wants: rightly, or with a fault."""
    exercise = session.exercise
    if session.phase is not Phase.ASKING:
        return ["enter"]
    if exercise.wants == "choice":
        watching = isinstance(exercise.item, WatchItem) and not exercise.naming
        option = int(bool(exercise.wrong)) if watching else exercise.item.right
        return [str((option + (not right)) % len(exercise.options) + 1)]
    if exercise.wants == "number":
        return [*str(exercise.right + (not right)), "enter"]
    if exercise.wants == "amount":
        due = amount_of(exercise.step) if exercise.referee else exercise.right
        return [*decimal(due + 100 * (not right)), "enter"]
    answer, referee = right_answer(exercise.referee.pending[0]), exercise.referee
    if answer.spot.is_insurance and answer.spot not in referee.table.spots():
        answer = answer._replace(spot=Wager(answer.spot.seat, 1))
    keys = []
    if answer.action not in IGNORES_MARKER and referee.marker != answer.spot:
        here = [spot for spot in referee.table.spots() if spot.seat == answer.spot.seat] or [answer.spot]
        start = here.index(referee.marker) if referee.marker in here else -1
        keys = [str(answer.spot.seat)] * ((here.index(answer.spot) - start - 1) % len(here) + 1)
    if exercise.needs_amount(answer.action):
        return [*keys, CONTROLS[answer.action].key, *decimal(answer.amount + 100 * (not right)), "enter"]
    if right:
        return [*keys, CONTROLS[answer.action].key]
    other = next(
        each
        for each in (Action.OFFER, Action.PEEK, *exercise.actions)
        if each in exercise.actions and each != answer.action and not referee.cannot(each)
    )
    return [*keys, CONTROLS[other].key]


def answer(session, right=True):
    controls, keys = Controls(session), keys_for(session, right)
    for key in keys:
        controls.press(key)
    return keys


def deal_session(session, wrong_every=0):
    steps = 0
    for _ in range(100_000):
        if session.phase is Phase.FINISHED:
            return session.score()
        steps += session.phase is Phase.ASKING
        answer(session, right=not wrong_every or steps % wrong_every != 0)
    raise AssertionError("the session never ends")


def keys_for_session(session, rounds):
    keys = []
    while session.position <= rounds and session.phase is not Phase.FINISHED:
        keys += answer(session)
    return keys
