"""Rounds with chips as they lie, exchanges, calls and incidents."""

from tests.support.written_rounds import house, scenario, seat
from trainer.game.chips import ChipGroup, value_of
from trainer.game.exchanges import PutDown, Work
from trainer.game.floor import FROM_AN_AMOUNT, CallId
from trainer.game.procedure import play_round
from trainer.game.value import replace
from trainer.game.wagers import WagerKind


def cash(amount):
    return PutDown(5, Work.BUY_IN, round(amount * 100))


def table(put_down, minimum, bet):
    """With no bet, the player has only just sat down."""
    player = seat("10 9", bet=bet, number=5) if bet else seat("10 9", bet=100)
    return pit("9 9", player, before=(put_down,), min_bet=round(minimum * 100))


RACK = {chip.colour: chip for chip in house().chips}


CALLS = tuple((call, 100_00 if call in FROM_AN_AMOUNT else 0) for call in CallId if call is not CallId.FLOOR)


def chips(text):
    words = text.split()
    return tuple(ChipGroup(RACK[colour], int(n)) for n, colour in zip(words[::2], words[1::2], strict=True))


def heap(work, text, at=5):
    return PutDown(at, work, value_of(chips(text)), chips(text))


def pit(dealer, *seats, before=(), incident=None, at="shoe", **settings):
    return play_round(house(at, **settings), replace(scenario(dealer, *seats), before=before, incident=incident))


def putting_out(amount, *arguments, **more):
    return replace(seat(*arguments, **more), put_out=((WagerKind.HAND, amount * 100),))


def results(referee, *answers):
    rulings = [ruling for answer in answers for ruling in referee.answer(answer)]
    return [each.diagnosis.mistakes[0] + f" ({each.result})" if each.diagnosis else "right" for each in rulings]


BUSY = pit(
    "9 9",
    putting_out(6000, "10 9", bet=5000),
    putting_out(2, "10 8", bet=5, number=3),
    before=(PutDown(2, Work.BUY_IN, 200_00), heap(Work.COLOUR_UP, "23 red 7 green"), heap(Work.CHANGE, "1 black", 6)),
)


def troubled(incident):
    return pit("9c 9d", seat("10s 9h"), seat("10h 2c", "hit 7s", bet=25), incident=incident)
