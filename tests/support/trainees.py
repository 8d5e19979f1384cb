"""Stand-in trainees. They send commands as a face does, and follow the answer key, whose own proof is in tests/game."""

from msgspec import Struct, structs

from tests.support.written_rounds import house
from trainer.formats.packs.reader import PackRound
from trainer.game.floor import Mishap
from trainer.game.money import decimal
from trainer.game.skills import TABLE_SKILLS
from trainer.game.steps import amount_of
from trainer.game.value import replace
from trainer.game.wagers import Wager
from trainer.grading.answers import IGNORES_MARKER, Action, right_answer
from trainer.practice.commands import Act, Choose, Enter, MoveToSeat, Proceed
from trainer.practice.items import ConversionItem, WatchItem
from trainer.practice.plans import Mode, RunKind, RunSource, entry_item, fixed_plan
from trainer.practice.prompts import write_chips
from trainer.practice.scene import Phase
from trainer.practice.scoring.results import Disclosure
from trainer.practice.session import Session
from trainer.trainee.visit import Visit


class Clock:
    def __init__(self, now=0.0):
        self.now = now

    def __call__(self):
        return self.now


class NoAccount:
    """For a visit with nothing saved and nothing kept back."""

    trouble, drill_house = "", house()

    def disclosure(self, score):
        return Disclosure.ALL

    def leave_table(self):
        pass

    def keep_up(self):
        pass

    def holds_up(self, plan):
        return False


def visit_of(session):
    return Visit(session, NoAccount())


def session_behind(visit):
    return visit._session


def scene(session):
    return visit_of(session).scene()


def send(session, *commands):
    for command in commands:
        visit_of(session).send(command)
    return session


def held_by(value):
    """The type of everything inside a value."""
    yield type(value)
    if isinstance(value, Struct):
        value = structs.astuple(value)
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, tuple | list) else ():
        yield from held_by(each)


def plan_of(*rounds, skills=TABLE_SKILLS, strict=False, title="A round", note=""):
    entries = (PackRound(f"round-{n}", title, round_, note, skills) for n, round_ in enumerate(rounds))
    return fixed_plan("A pack", RunSource(RunKind.PACK, "test"), [entry_item(entry, strict) for entry in entries])


def session_of(*rounds, mode=Mode.PRACTICE, clock=None, **options):
    return Session(plan_of(*rounds, **options), mode, clock=clock or Clock())


def commands_for(session, right=True):
    """The commands for the next thing that the session wants: rightly, or with a fault."""
    exercise = session.exercise
    if session.phase is not Phase.ASKING:
        return [Proceed()]
    if exercise.wants == "choice":
        watching = isinstance(exercise.item, WatchItem) and not exercise.naming
        option = int(bool(exercise.wrong)) if watching else exercise.item.right
        return [Choose((option + (not right)) % len(exercise.options))]
    if exercise.wants == "number":
        return [Enter(str(exercise.right + (not right)))]
    if exercise.wants == "amount":
        due = amount_of(exercise.step) if exercise.referee else exercise.right
        return [Enter(decimal(due + 100 * (not right)))]
    if isinstance(exercise.item, ConversionItem):
        return [Enter(write_chips(exercise.given) if right else f"1x{decimal(exercise.conversion.small.value)}")]
    if getattr(exercise, "waits", False):
        return [Act(Action.MOVE_ON if right else Action.TAKE)]
    answer, referee = right_answer(exercise.referee.pending[0]), exercise.referee
    if exercise.wants == "chips":
        return [chips_entered(answer, right)]
    if answer.action is Action.CALL and (right or answer.mishap):
        return call_made(answer, referee.round.house, right)
    if answer.spot.is_insurance and answer.spot not in referee.table.spots():
        answer = replace(answer, spot=Wager(answer.spot.seat, 1))
    moves = []
    if answer.action not in IGNORES_MARKER and referee.marker != answer.spot:
        here = [spot for spot in referee.table.spots() if spot.seat == answer.spot.seat] or [answer.spot]
        start = here.index(referee.marker) if referee.marker in here else -1
        moves = [MoveToSeat(answer.spot.seat)] * ((here.index(answer.spot) - start - 1) % len(here) + 1)
    if answer.action is Action.EXCHANGE:
        return [*moves, Act(answer.action), chips_entered(answer, right)]
    if exercise.needs_amount(answer.action):
        return [*moves, Act(answer.action), Enter(decimal(answer.amount + 100 * (not right)))]
    if right:
        return [*moves, Act(answer.action)]
    if answer.action is Action.DEAL and session.attempts[-1].faulty:  # a false alarm leaves the deal still to do
        return [Act(Action.DEAL)]
    if not referee.table.dealt:  # to turn a good bet away, or to deal too soon
        bet = next(spot for spot in referee.table.spots() if spot.is_hand)
        return [MoveToSeat(bet.seat), Act(Action.REFUSE)] if answer.action is Action.DEAL else [Act(Action.DEAL)]
    other = next(
        each
        for each in (Action.OFFER, Action.PEEK, *exercise.actions)
        if each in exercise.actions
        and each != answer.action
        and not (referee.cannot(each) or exercise.needs_amount(each))
    )
    return [*moves, Act(other)]


def chips_entered(answer, right):
    return Enter(write_chips(answer.chips + ((answer.chips[0][0], 1),) * (not right)))


def call_made(answer, house, right):
    told = [Choose((list(Mishap).index(answer.mishap) + (not right)) % len(Mishap))] if answer.mishap else []
    return [Act(Action.CALL), Choose(house.call_list.index(answer.call)), *told]


def answer(session, right=True):
    commands = commands_for(session, right)
    send(session, *commands)
    return commands


def deal_session(session, wrong_every=0):
    steps = 0
    for _ in range(100_000):
        if session.phase is Phase.FINISHED:
            return session.score()
        steps += session.phase is Phase.ASKING
        answer(session, right=not wrong_every or steps % wrong_every != 0)
    raise AssertionError("the session never ends")
