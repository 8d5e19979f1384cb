"""The incidents that a shift adds to its rounds."""

import random

from tests.support.written_rounds import deal, seat
from trainer.game.floor import Mishap
from trainer.practice.drills.shift.table import an_incident


def test_only_a_player_who_has_not_won_disputes():
    round_ = deal("9 9", seat("10 10"), seat("10 7"), seat("10 8"))  # a win, a loss and a push
    incidents = [an_incident(round_, [4], random.Random(seed)) for seed in range(200)]
    assert {each.seat for each in incidents if each.what is Mishap.DISPUTE} == {2, 3}
