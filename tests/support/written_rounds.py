"""Short ways to write a round in a test."""

from click.testing import CliRunner

from trainer.faces.cli import cli
from trainer.formats import places, values
from trainer.formats.houses.reader import load_house
from trainer.formats.packs import notation
from trainer.game.money import decimal
from trainer.game.pay_tables import usual_table
from trainer.game.procedure import play_round
from trainer.game.scenario import Scenario, Seat
from trainer.game.steps import amount_of
from trainer.game.value import replace
from trainer.game.wagers import SideBet

HOUSES = ("shoe", "hand-held", "six-to-five", "european")
BUILT_IN_HOUSES = tuple(path.stem for path in places.files_in(places.BUILT_IN / "houses"))


def house(name="shoe", **settings):
    return replace(load_house(name), **settings)


def offering(*names):
    """The usual pay tables of these side bets, for a house's `side_bets`."""
    return tuple(usual_table(SideBet(name)) for name in names)


def seat(cards, play="", bet="10", insurance="", number=None, side=None, toke=0):
    """`side` maps a side bet's id to its stake. That and `toke` are in whole money."""
    return Seat(
        number,
        values.amount(str(bet)),
        values.cards(cards),
        notation.play(play),
        notation.insurance(insurance),
        side_bets=tuple((SideBet(name), amount * 100) for name, amount in (side or {}).items()),
        toke=toke * 100,
    )


def scenario(dealer, *seats):
    numbered = (replace(each, number=each.number or n) for n, each in enumerate(seats, 1))
    return Scenario(values.cards(dealer), tuple(numbered))


def deal(dealer, *seats, at="shoe", **settings):
    """deal("9 8", seat("A K", bet=35), at="hand-held", surrender=False)"""
    return play_round(house(at, **settings), scenario(dealer, *seats))


def on_the_line(place):
    """The insurance at a seat of a view that is still to be settled."""
    return sum(each.amount for each in place.wagers if each.wager.is_insurance and not each.settled)


def brief(step):
    """'pay 1.1 52.50', 'take 3 insurance 5.00', 'double 2.1 down', 'draw'"""
    spot, amount = step.spot, amount_of(step)
    where = f"{spot.seat}.{spot.hand}" if spot.is_hand else f"{spot.seat} {spot.kind}" if spot.seat else ""
    free = step.do in ("double", "split") and step.request.free
    parts = (step.do, where, "" if amount is None else decimal(amount), getattr(step, "face", ""), free and "free")
    return " ".join(filter(None, parts))


def steps(round_):
    return ", ".join(map(brief, round_.steps))


def run(*arguments, input=None):
    """Runs a command in this process. A traceback fails the test."""
    return CliRunner().invoke(cli, [str(each) for each in arguments], input=input, catch_exceptions=False)
