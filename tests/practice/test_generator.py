import random
from collections import Counter

import pytest

from tests.support.trainees import deal_session
from tests.support.written_rounds import HOUSES, house, offering, run, scenario, seat
from trainer.formats.packs.soundness import flaws
from trainer.formats.standards import Standards
from trainer.game.cards import card
from trainer.game.floor import CallId, Incident, Mishap
from trainer.game.procedure import play_round
from trainer.game.scenario import Request, Scenario, Seat, Signal
from trainer.game.steps import Call, Hit, Refuse, Split
from trainer.game.value import replace
from trainer.game.wagers import SideBet
from trainer.practice.drills.drill import Drill, audition_plan
from trainer.practice.drills.generator import CardShoe, EmptyShoe, deal_out, deal_round
from trainer.practice.drills.players import Habits
from trainer.practice.session import Session

CALLS = tuple((call, 0) for call in CallId if call is not CallId.FLOOR)
LIMITED = tuple(replace(table, least=200, most=1500) for table in offering(*SideBet))
BUSY = {"side_bets": LIMITED, "calls": CALLS, "case_bets": True}
SETTINGS = [
    {"insurance_for": "naturals"},
    {"natural_tie": "wins", "hole_card": "none", "surrender_against": "not-ace"},
    {"charlie": 5, "dealer_plays_out": True, "blackjack_unit": 500, "double_on": "9-15"},
    {"late_blackjack_takes": "original-bet", "hole_card": "none"},
    {"late_blackjack_takes": "one-per-hand", "hole_card": "no-peek", "game": "hand-held", "decks": 1, "charlie": 5},
    BUSY,
]


@pytest.mark.parametrize("settings", SETTINGS)
def test_rounds_are_sound_under_every_setting(settings):
    rules, rng = house(**settings), random.Random(1)
    for _ in range(150):
        round_ = deal_round(rules, rng, 7, 3)
        assert flaws(round_) == []
        assert play_round(rules, round_.scenario).steps == round_.steps


def test_players_make_side_bets_within_their_limits_and_sometimes_tip():
    rng = random.Random(2)
    seats = [each for _ in range(100) for each in deal_round(house(**BUSY), rng, 7).scenario.seats]
    made = [each for place in seats for each in place.side_bets]
    assert {bet for bet, _ in made} == set(SideBet)
    assert all(200 <= amount <= 1500 for _, amount in made)
    assert {len(each.side_bets) for each in seats} == {0, 1, 2}
    assert 20 < sum(each.toke > 0 for each in seats) < 100


@pytest.mark.parametrize("name", HOUSES)
def test_the_first_houses_auditions_have_hands_alone(name):
    seats = [each for item in audition_plan(house(name), Standards(), 1).items() for each in item.round.scenario.seats]
    assert not any(each.toke or each.side_bets for each in seats)


@pytest.mark.parametrize("name", ["totals", "signals", "draws", "outcomes", "blackjacks", "insurance", "errors"])
def test_drills_cope_with_a_busy_house(name):
    plan = Drill(name, house(**BUSY, insurance_for="naturals"), 1).plan(8)
    assert "round" not in {item.kind for item in plan.items()}
    score = deal_session(Session(plan))
    assert (score.clean, score.out_of) == (8, 8)


def test_generate_writes_side_bets_and_tokes_as_a_sound_pack(tmp_path):
    (tmp_path / "own.yaml").write_text("side_bets: [21+3, buster]\ncase_bets: yes\ncharlie: 5", encoding="utf-8")
    printed = run("generate", "--seed", 3, "--house", tmp_path / "own.yaml").stdout
    (tmp_path / "pack.yaml").write_text(printed, encoding="utf-8")
    assert ("side_bets: 21+3" in printed, "toke: " in printed) == (True, True)
    assert run("lint", tmp_path / "pack.yaml").stdout == "1 file, 0 errors, 0 warnings\n"


def test_given_seats_keep_their_wagers_and_habits_and_use_up_one_shoe():
    rules = house(decks=2, **BUSY)
    shoe = CardShoe(rules, random.Random(3))
    seats = (Seat(2, 1500, (), side_bets=((SideBet.BUSTER, 500),), toke=100), Seat(5, 2500, ()))
    habits = {2: Habits(hit=Signal.TAP, breaks_rules=0), 5: Habits(hit=Signal.SCRATCH, breaks_rules=0)}
    rounds = [deal_out(rules, Scenario((), seats), shoe, habits=habits) for _ in range(8)]
    assert {(each.scenario.seat(2).toke, each.scenario.seat(5).bet) for each in rounds} == {(100, 2500)}
    played = [step for each in rounds for step in each.steps if isinstance(step, Hit | Refuse)]
    assert {(step.spot.seat, step.request.signal) for step in played} == {(2, Signal.TAP), (5, Signal.SCRATCH)}
    used = [each for round_ in rounds for each in round_.scenario.all_cards()]
    assert Counter(Counter(used + shoe.cards).values()) == {2: 52}


def test_a_round_is_dealt_on_from_chosen_cards_and_requests():
    tens = replace(seat("K 10h"), play=((Request(Signal.SPLIT),),))
    begun = replace(scenario("6 Qs", tens), incident=Incident(Mishap.CARD_EXPOSED))
    round_ = deal_out(house(**BUSY), begun, CardShoe(house(), random.Random(4)))
    assert (round_.dealer[0].rank, round_.dealer[1], flaws(round_)) == ("6", card("Q", "s"), [])
    assert next(step.hand.cards[1] for step in round_.steps if isinstance(step, Split)) == card("10", "h")
    assert {CallId.FLOOR, CallId.SPLIT_TENS} <= {step.call for step in round_.steps if isinstance(step, Call)}
    with pytest.raises(EmptyShoe):
        deal_out(house(decks=1), scenario("6", seat("Qh Qh")), CardShoe(house(decks=1), random.Random(4)))
