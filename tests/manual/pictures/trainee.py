"""The pictures in the README and in the trainee's pages."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.manual.pictures.camera import picture, screenshot, terminal
from tests.support.simulated_trainee import SimulatedTrainee
from tests.support.touch import seated
from tests.support.trainees import Clock, answer, plan_of, session_of
from tests.support.tui import app_for
from tests.support.written_rounds import deal, house, seat
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.game.value import replace
from trainer.library.finding import load_packs
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode, pack_plan
from trainer.practice.session import Session
from trainer.trainee.today import set_audition_date

MOVING = DisplayOptions()
FOUR_PLAYERS = deal(
    "9 7 3",
    seat("10 6", "tap 4", bet=130),
    seat("A K", bet=35, number=3),
    seat("8 8", "split 3 K, double 10 / wave", bet=25, number=5),
    seat("Q 7", bet=60, number=7),
)


def four_players():
    plan = replace(plan_of(FOUR_PLAYERS, title="Four players"), title="Blackjacks and odd bets")
    return Session(plan, clock=Clock())


def pack(name, mode=Mode.PRACTICE):
    return Session(pack_plan(load_packs(name)[0]), mode, clock=Clock())


def drill(name, seed, count=20, **options):
    return Session(Drill(name, house("main-floor"), seed, **options).plan(count), clock=Clock())


def after(answers, session):
    for _ in range(answers):
        answer(session)
    return session


@cache
def _a_week_of_practice():
    """Its database, and the time at its end."""
    path = Path("week.sqlite")
    trainee = SimulatedTrainee(path)
    trainee.account.tour()
    set_audition_date(trainee.account, "in 3 weeks")
    trainee.wrong = {"blackjacks"}
    days = (("card-values", "totals", 1), ("signals", "signals", 1), ("dealer-draws", "draws", 2))
    for lesson, skill, days_to_the_next in days:
        trainee.deal(trainee.account.start(pack_plan(load_packs(lesson)[0])), seconds=8)
        trainee.deal(trainee.account.start(Drill(skill, house(), 1).plan(25)), seconds=2.5)
        trainee.sleep(days_to_the_next)
    for bets, seconds in (("$5 to $14", 4), ("$15 to $24", 5), ("$25 to $34", 9)):
        trainee.deal(trainee.start("Payout ladder", bets), right=lambda n: n % 4 < 3, seconds=seconds)
    trainee.account.store.close()
    return path.read_bytes(), trainee.clock.now


def returning_account():
    saved, now = _a_week_of_practice()
    path = Path("progress.sqlite")
    path.write_bytes(saved)
    trainee = SimulatedTrainee(path)
    trainee.clock.now = now
    return trainee.account


def at_the_menu(*steps, **options):
    return terminal(app_for(display=MOVING, account=returning_account()), *steps, **options)


def at_the_table(session, *steps, **options):
    return terminal(app_for(session, MOVING), *steps, **options)


@contextmanager
def on_a_phone(browser, session=None):
    def with_a_past(account):
        account.store.close()
        account.store = returning_account().store

    with seated(browser, session, prepare=with_a_past) as touch:
        yield touch


@picture("correction.svg")
def correction():
    return at_the_table(four_players(), [*"hsp35", "enter"], size=(96, 30))


@picture("phone-table.png")
def phone_table(browser):
    with on_a_phone(browser, four_players()) as touch:
        for _ in range(3):
            touch.answer()
        return screenshot(touch.page)


@picture("phone-menu.png")
def phone_menu(browser):
    with on_a_phone(browser) as touch:
        return screenshot(touch.page)


@picture("phone-pay.png")
def phone_pay(browser):
    with on_a_phone(browser, after(2, four_players())) as touch:
        touch.tap("Pay", *"52.50")
        return screenshot(touch.page)


@picture("menu.svg")
def menu():
    return at_the_menu()


@picture("plan.svg")
def plan():
    return at_the_menu("Today's plan", size=(80, 32))


@picture("ladder.svg")
def ladder():
    return at_the_menu("Payout ladder")


@picture("progress.svg")
def progress():
    return at_the_menu(["p"], size=(80, 30))


@picture("drills.svg")
def drills():
    return at_the_menu("Drills")


@picture("setup.svg")
def setup():
    return at_the_menu(["c"], "Set up", "Blackjack", "Dollars")


@picture("lesson.svg")
def lesson():
    return at_the_table(pack("blackjacks"))


@picture("first-round.svg")
def first_round():
    return at_the_table(pack("walk"), ["home"])  # any key skips the deal


@picture("signals.svg")
def signals():
    return at_the_menu(["?"])


@picture("side-bet.svg")
def side_bet():
    return at_the_table(drill("side-bets", 4))


@picture("phone-buy-in.png")
def phone_buy_in(browser):
    with on_a_phone(browser, drill("buy-ins", 1)) as touch:
        return screenshot(touch.page)


@picture("bonus.svg")
def bonus():
    seats = (seat("4s 3h", "tap 2d, tap 6c, tap 6h", bet=20, number=3), seat("Qh 7c", number=5))
    session = after(3, session_of(deal("8h Kd", *seats, at="spanish-21"), clock=Clock()))
    return at_the_table(session, [*"p20", "enter"])


@picture("phone-free-bet.png")
def phone_free_bet(browser):
    seats = (seat("8s 8h", "free split Kd 3c, wave / free double 9h", bet=25, number=3), seat("Qh 7c", number=5))
    with on_a_phone(browser, after(2, session_of(deal("6h 9d 5c", *seats, at="free-bet"), clock=Clock()))) as touch:
        return screenshot(touch.page)


@picture("shift.svg")
def shift():
    trainee = SimulatedTrainee()
    trainee.wrong = {"blackjacks"}
    session = trainee.account.start(Drill("shift", house("main-floor"), 3, seats=4).plan(12))
    return at_the_table(trainee.deal(session, seconds=3))


@picture("audition.svg")
def audition():
    trainee = SimulatedTrainee()
    trainee.wrong = {"blackjacks"}
    return at_the_table(trainee.deal(trainee.account.audition(2), seconds=2.4))
