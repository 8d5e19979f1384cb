"""Seeded rounds of both games, and of houses with one of their rules, from the empty felt to the answer key."""

from random import Random

import pytest

from tests.support.round_editor import OneRoundFile
from trainer.formats.houses.reader import load_house
from trainer.formats.packs.reader import read_pack
from trainer.formats.packs.soundness import flaws
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.cards import card
from trainer.game.pay_tables import usual_table
from trainer.game.procedure import play_round
from trainer.game.scenario import Request, Seat, Signal
from trainer.game.value import replace
from trainer.game.wagers import SideBet
from trainer.reports.answer_key import key_json
from trainer.teaching.rounds.choices import CardChoice, InsuranceChoice, RequestChoice, SuitChoice
from trainer.teaching.rounds.dealing import deal_draft
from trainer.teaching.rounds.draft import Draft
from trainer.teaching.rounds.finishing import any_card
from trainer.teaching.rounds.opening import draft_of

BETS = tuple(map(usual_table, (SideBet.PERFECT_PAIRS, SideBet.PUSH_22, SideBet.POT_OF_GOLD)))
SINGLE = [
    {"deck": "spanish"},
    {"twenty_one": "wins"},
    {"bonuses": USUAL_BONUSES},
    {"bonuses": USUAL_BONUSES, "bonus_after_split": False, "game": "hand-held"},
    {"double_cards": "3"},
    {"rescue": True},
    {"free_doubles": "9-11"},
    {"free_splits": "any", "hole_card": "none", "side_bets": BETS},
    {"side_bets_settled": "after-peek", "side_bets": BETS},
    {"side_bets_settled": "with-hand", "side_bets": BETS, "twenty_one": "wins"},
]
ASKED = [
    *map(Request, (Signal.HIT, Signal.HIT, Signal.STAND, Signal.DOUBLE, Signal.SPLIT, Signal.SURRENDER)),
    *(Request(signal, free=True) for signal in (Signal.DOUBLE, Signal.SPLIT)),
]
RANKS = ("678", "7778", "AAK", "2345", "56K", "A23456789JQK")  # few at a time, so that rare hands are common


def _answered(dealt, ranks, rng):
    needed, draft = dealt.needed, dealt.draft
    if isinstance(needed, InsuranceChoice):
        return draft.with_insurance(needed.place, None)
    if isinstance(needed, RequestChoice):
        asked = [needed.marked(dealt.house, each) for each in ASKED]
        return draft.with_request(needed.place, rng.choices(asked, [1 if each.refused else 8 for each in asked])[0])
    wanted = card(rng.choice(ranks)) if isinstance(needed, CardChoice) else card(needed.card.rank, rng.choice("ssh"))
    return draft.with_card(
        needed.place, wanted if dealt.has_left(wanted, needed.place) else any_card(dealt, needed, rng)
    )


def _written(house, rng):
    """With the steps that were shown along the way."""
    bets = [tuple((each.bet, 5_00) for each in house.side_bets if rng.random() < 0.5) for _ in range(rng.randint(1, 2))]
    dealt = deal_draft(house, Draft(tuple(Seat(n, 15_00, (), side_bets=each) for n, each in enumerate(bets, 1))))
    ranks, shown = rng.choice(RANKS), []
    while dealt.needed:
        shown.append([(step.do, step.spot, getattr(step, "amount", 0)) for step in dealt.steps])
        if all(isinstance(each, SuitChoice) for each in dealt.choices if each.missing):  # `lint` asks for it too
            assert any("depends on suits" in each.cause for each in flaws(dealt.round))
        dealt = deal_draft(house, _answered(dealt, ranks, rng))
    return dealt, shown


@pytest.mark.parametrize(
    "rules", ["spanish-21", "free-bet", *SINGLE], ids=lambda each: "-".join(each) if isinstance(each, dict) else each
)
def test_a_saved_round_has_the_key_that_was_shown_and_opens_as_it_was(tmp_path, rules):
    house = load_house(rules) if isinstance(rules, str) else replace(load_house(), **rules)
    for seed in range(24 if isinstance(rules, str) else 8):
        dealt, shown = _written(house, Random(seed))
        assert dealt.flaws == ()
        slot = OneRoundFile(tmp_path, house)
        slot.save(dealt.scenario)
        (key,) = key_json([read_pack(slot.path)])["scenarios"]
        assert [step["do"] for step in key["steps"]] == [step.do for step in dealt.steps]
        assert key["net"] == {str(seat): f"{gain / 100:.2f}" for seat, gain in dealt.round.net().items()}
        whole = [(step.do, step.spot, getattr(step, "amount", 0)) for step in dealt.steps]
        assert all(each == whole[: len(each)] for each in shown)
        again = deal_draft(house, draft_of(house, slot.scenario))
        assert (again.scenario, again.choices) == (dealt.scenario, dealt.choices)
        assert play_round(house, slot.scenario).steps == dealt.steps
