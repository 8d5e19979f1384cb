"""Short ways to write a round in a test."""

from dataclasses import replace

from click.testing import CliRunner

from trainer.faces.cli import cli
from trainer.formats import notation, values
from trainer.formats.houses import load_house
from trainer.rules.money import decimal
from trainer.rules.procedure import play_round
from trainer.rules.scenario import Scenario, Seat

HOUSES = ("shoe", "hand-held", "six-to-five", "european")


def house(name="shoe", **settings):
    return replace(load_house(name), **settings)


def seat(cards, play="", bet="10", insurance="", number=None):
    return Seat(
        number, values.amount(str(bet)), values.cards(cards), notation.play(play), notation.insurance(insurance)
    )


def scenario(dealer, *seats):
    numbered = (each._replace(number=each.number or n) for n, each in enumerate(seats, 1))
    return Scenario(values.cards(dealer), tuple(numbered))


def deal(dealer, *seats, at="shoe", **settings):
    """deal("9 8", seat("A K", bet=35), at="hand-held", surrender=False)"""
    return play_round(house(at, **settings), scenario(dealer, *seats))


def brief(step):
    """'pay 1.1 52.50', 'take 3 insurance 5.00', 'double 2.1 down', 'draw'"""
    where = f"{step.seat}.{step.hand.number}" if step.hand else f"{step.seat} insurance" if step.seat else ""
    return " ".join(filter(None, (step.do, where, "" if step.amount is None else decimal(step.amount), step.face)))


def steps(round_):
    return ", ".join(map(brief, round_.steps))


def run(*arguments, input=None):
    """Runs a command in this process. A traceback fails the test."""
    return CliRunner().invoke(cli, [str(each) for each in arguments], input=input, catch_exceptions=False)
