"""Players at Spanish 21 and Free Bet, and every drill under those games and under houses drawn by lot."""

import random
from collections import Counter

import pytest

from tests.support.every_setting import any_house
from tests.support.trainees import deal_session
from tests.support.written_rounds import deal, house, scenario, seat
from trainer.formats.packs.reader import read_pack
from trainer.formats.packs.scenarios import pack_text
from trainer.formats.packs.soundness import flaws
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.cards import card
from trainer.game.procedure.requests import doubles_free
from trainer.game.rules import Rule
from trainer.game.scenario import Request, Signal
from trainer.game.steps import Double, Hit, Refuse, Split, Stand, Surrender
from trainer.game.value import replace
from trainer.game.wagers import SideBet
from trainer.practice.drills.drill import DRILLS, Drill
from trainer.practice.drills.generator import CardShoe, deal_out, deal_round
from trainer.practice.drills.players import Habits
from trainer.practice.drills.search import RoundSearch
from trainer.practice.drills.shift.table import _put_up_later
from trainer.practice.items import skills_of
from trainer.practice.plans import RunKind, RunSource, fixed_plan
from trainer.practice.session import Session
from trainer.trainee.ladder import ladder_plan

SPANISH, FREE_BET = house("spanish-21"), house("free-bet")


def steps_at(rules, rounds=200):
    rng = random.Random(1)
    return [step for _ in range(rounds) for step in deal_round(rules, rng, 7, 2).steps]


def share(steps, kind):
    return sum(isinstance(step, kind) for step in steps) / len(steps)


def decisions(steps):
    return [step for step in steps if isinstance(step, Hit | Stand | Double | Split | Surrender)]


def test_players_take_the_free_bets_on_offer_and_ask_for_some_that_are_not():
    steps = steps_at(FREE_BET)
    offered = [step for step in decisions(steps) if doubles_free(FREE_BET, step.hand) and not step.hand.split_ace]
    answers = Counter(step.request.name for step in offered)
    assert answers["free double"] > 0.9 * len(offered)
    assert answers["double"]
    assert {step.rule for step in steps if isinstance(step, Refuse)} >= {Rule.FREE_DOUBLE, Rule.FREE_SPLIT}
    split = Counter(step.hand.cards[0].value for step in steps if isinstance(step, Split) and step.request.free)
    assert set(split) >= {1, 2, 3, 6, 7, 8, 9}
    assert split[5] <= 1


def test_only_a_lammer_is_risked_on_a_hard_17():
    hits = [step.hand for step in steps_at(FREE_BET, 400) if isinstance(step, Hit)]
    assert {hand.stake for hand in hits if hand.total == 17 and not hand.soft} == {0}


def test_players_at_spanish_21_draw_more_double_late_and_rescue_bad_doubles():
    def stiffs(steps):
        return [step for step in steps if step.hand.stiff and step.hand.total <= 16 and not step.hand.doubled]

    steps = decisions(steps_at(SPANISH))
    assert share(stiffs(steps), Hit) > share(stiffs(decisions(steps_at(house(surrender=True)))), Hit) + 0.1
    assert any(isinstance(step, Double) and len(step.hand.cards) > 2 for step in steps)
    doubled = [step for step in steps if step.hand.doubled]
    assert 0.2 < share([step for step in doubled if step.hand.total <= 16], Surrender) < 0.7
    assert share([step for step in doubled if step.hand.total >= 18], Stand) == 1


@pytest.mark.parametrize(("bonuses", "third"), [(USUAL_BONUSES, {"2c"}), ((), {"2c", "7h"})])
def test_three_suited_sevens_are_not_dealt_against_a_seven_where_there_are_bonuses(bonuses, third):
    rules, dealt = house(bonuses=bonuses, twenty_one="wins"), set()
    begun = scenario("7c Kd", replace(seat("7h 7h"), play=((Request(Signal.HIT), Request(Signal.STAND)),)))
    for seed in range(10):
        shoe = CardShoe(rules, random.Random(seed))
        shoe.cards = [*begun.all_cards(), card("7", "h"), card("2", "c")]
        round_ = deal_out(rules, begun, shoe, habits={1: Habits(breaks_rules=0)})
        dealt.add(str(round_.all_hands[0].cards[2]))
        assert len(shoe.cards) == 1
    assert dealt == third


def test_the_cut_card_leaves_a_quarter_of_the_houses_own_shoe():
    """Eight Spanish decks are 384 cards, so a round may begin until 288 have gone. By 52 a deck, it would be 280."""
    used, at_last_rounds = 0, []
    for item in Drill("shift", replace(SPANISH, decks=8), 1, seats=1).plan(170).items():
        if "shuffled" in item.notice:
            at_last_rounds.append(used)
            used = 0
        used += len(item.round.scenario.all_cards())
    assert at_last_rounds
    assert all(288 < each < 310 for each in at_last_rounds)


@pytest.mark.parametrize(
    ("play", "needed"),
    [
        ("free double refused, free split 3 K, free double 9 / stand", 0),
        ("free split 3 K, double 9 / stand", 10_00),
        ("split 3 K, free double 9 / stand", 10_00),
    ],
)
def test_a_patron_needs_no_chips_for_a_lammer_or_to_ask_for_one(play, needed):
    round_ = deal("9 9", seat("8 8", play), free_doubles="9-11", free_splits="not-tens")
    assert _put_up_later(round_, list(round_.scenario.seats)) == needed


def test_a_hand_with_a_bonus_is_not_converted_as_if_it_won_one_to_one(monkeypatch):
    winners = iter(scenario("9c 9d", seat(cards, "hit 8c, stand")) for cards in ("6h 7d", "5h 7d"))
    monkeypatch.setattr(RoundSearch, "plain_scenario", lambda _: next(winners))
    item = Drill("conversions", house(bonuses=USUAL_BONUSES), 1, level=1).item(1)
    assert item.round.all_hands[0].total == 20


def test_with_no_10s_a_run_through_the_gap_is_dealt_as_a_loser():
    items = Drill("side-bets", SPANISH, 1, level=3, bet=SideBet.TWENTY_ONE_PLUS_3).plan(40).items()
    threes = [{each.rank for each in (*item.round.scenario.seats[0].cards, item.round.dealer[0])} for item in items]
    assert {"8", "9", "J"} in threes or {"9", "J", "Q"} in threes
    assert not any("10" in ranks for ranks in threes)


def test_the_ladder_deals_no_10_from_a_spanish_deck():
    (item,) = ladder_plan(SPANISH, [15_00], 1).items()
    assert set(item.round.scenario.all_cards()) <= set(SPANISH.one_deck)


@pytest.mark.parametrize("seed", range(5))
def test_every_drill_is_sound_and_lints_under_both_games_and_any_house(seed, tmp_path):
    rules = (SPANISH, FREE_BET)[seed] if seed < 2 else any_house(random.Random(seed))
    for name in DRILLS:
        drill = Drill(name, rules, seed, level=seed % 3 + 1)
        items, dealt_at = list(drill.plan(3).items()), drill.dealt_house()
        for item in items:
            assert flaws(item.round) == [], name
            assert set(item.round.scenario.all_cards()) <= set(dealt_at.one_deck), name
        assert deal_session(Session(fixed_plan(name, RunSource(RunKind.REDO), items))).clean == 3, name
        text = "".join(pack_text(name, dealt_at, ((item.round.scenario, skills_of(item)) for item in items)))
        (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
        pack = read_pack(tmp_path / "pack.yaml")
        house_ends = text.splitlines().index("scenarios:")  # a house that is drawn by lot may deserve a warning
        assert [each for each in pack.problems if not each.warning or each.line > house_ends] == [], name
        assert len(pack.entries) == 3
