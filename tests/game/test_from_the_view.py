"""Every step can be decided from what the dealer sees."""

import random
from collections import Counter

from tests.game.view_dealer import Dealer
from tests.support import HOUSES, deal, house, offering, seat
from tests.trainees import session_of, visit_of
from trainer.game.cards import card
from trainer.game.chips import ChipGroup, value_of
from trainer.game.exchanges import PutDown, Work
from trainer.game.floor import FROM_AN_AMOUNT, NEEDS_A_PLAYER, CallId, Incident, Mishap
from trainer.game.pay_tables import usual_table
from trainer.game.procedure import play_round
from trainer.game.scenario import Request, Signal
from trainer.game.steps import Call, StepName
from trainer.game.table import Table
from trainer.game.value import replace
from trainer.game.wagers import SEATS, SideBet, WagerKind
from trainer.practice.drills.generator import deal_round
from trainer.practice.items import suited
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase

CHOICES = {
    "hole_card": ["peek", "peek-ace", "no-peek", "none"], "naturals_paid": ["in-turn", "before-play", "at-end"],
    "late_blackjack_takes": ["all", "one-bet", "one-per-hand", "original-bet"], "rounding": ["up", "down"],
    "settle_from": ["first-base", "third-base"], "split_by": ["value", "rank"], "max_hands": [2, 4],
    "double_on": ["any", "9-11", "9-15", "4-20"], "surrender_against": ["not-ace"], "insurance_for": ["naturals"],
    "blackjack_unit": [5_00], "natural_tie": ["wins"], "charlie": [5, 6],
    **{key: [True, False] for key in ("double_after_split", "resplit_aces", "hit_split_aces", "surrender",
                                      "dealer_plays_out", "case_bets")},
}  # fmt: skip


def varied_house(rng):
    settings = {key: rng.choice(each) for key, each in CHOICES.items() if rng.random() < 0.35}
    if rng.random() < 0.6:
        bets = rng.sample(list(SideBet), 3)
        settings["side_bets"] = tuple(replace(usual_table(bet), least=2_00, most=25_00) for bet in bets)
    if rng.random() < 0.5:
        calls = [call for call in CallId if call is not CallId.FLOOR and rng.random() < 0.8]
        settings["calls"] = tuple((call, 40_00 * (call in FROM_AN_AMOUNT)) for call in calls)
        settings["approvals"] = tuple(call for call in calls if rng.random() < 0.3)
    return house(rng.choice(HOUSES), **settings)


def with_wagers(rng, rules, seat):
    staked = tuple((table.bet, rng.choice((2_00, 5_00, 25_00))) for table in rules.side_bets if rng.random() < 0.5)
    put_out = [(bet, {2_00: 1_00, 25_00: 30_00}[amount]) for bet, amount in staked if amount != 5_00]
    put_out.append((WagerKind.HAND, rules.min_bet // 2))
    queens = all(each.value == 10 for each in seat.cards) and not any(one.cards for part in seat.play for one in part)
    return replace(
        seat,
        cards=(card("Q", "h"),) * 2 if queens and not seat.play[1:] and len(sum(seat.play, ())) < 2 else seat.cards,
        side_bets=staked,
        toke=rng.choice((0, 0, 1_00, 7_00)),
        put_out=tuple(each for each in put_out if rng.random() < 0.05),
    )


def put_down(rng, rules):
    work, chips = rng.choice(list(Work)), {chip.value: chip for chip in rules.chips}
    heap = (ChipGroup(chips[5_00], rng.randint(6, 60)), ChipGroup(chips[25_00], rng.randint(1, 9)))
    stack = {Work.BUY_IN: (), Work.CHANGE: (ChipGroup(chips[100_00], 1),), Work.COLOUR_UP: heap}[work]
    return PutDown(rng.choice(SEATS), work, value_of(stack) or 20_00 * rng.randint(1, 15), stack)


def varied_round(rng):
    rules = varied_house(rng)
    dealt = suited(deal_round(rules, rng, rng.randint(1, 6), 3)).scenario
    taken, what = [seat.number for seat in dealt.seats], rng.choice(list(Mishap))
    at = rng.choice(taken) if what in NEEDS_A_PLAYER else min(set(SEATS) - set(taken)) * (what is Mishap.LATE_BET)
    written = replace(
        dealt,
        seats=tuple(with_wagers(rng, rules, seat) for seat in dealt.seats),
        before=tuple(put_down(rng, rules) for _ in range(rng.choice((0, 0, 0, 1, 3)))),
        incident=Incident(what, at) if rng.random() < 0.25 else None,
    )
    return play_round(rules, written, lambda: card(rng.choice("2469K"), "c"))


def test_every_step_can_be_decided_from_the_scene_alone():
    met = Counter()
    for seed in range(300):
        round_ = varied_round(random.Random(seed))
        session = session_of(round_, mode=(Mode.PRACTICE, Mode.EXAM)[seed % 2])
        dealer = Dealer(visit_of(session))
        while session.phase is Phase.ASKING:
            answered = session.answered
            dealer.step()
            wrong = [(mark.text, mark.due) for mark in session.attempts[0].marks if mark.result != "right"]
            assert (wrong, session.answered > answered) == ([], True), seed
        assert session.phase is Phase.ROUND_OVER
        for step in round_.steps:
            met.update([step.do, step.call if isinstance(step, Call) else getattr(step.spot, "kind", None)])
        met.update([round_.scenario.incident.what] if round_.scenario.incident else ())
    assert [each for each in (*StepName, *CallId, *Mishap, *SideBet, *WagerKind) if not met[each]] == []


def test_a_table_that_is_looked_at_after_every_step_shows_what_one_looked_at_once_does():
    for seed in range(60):
        rng = random.Random(seed)
        round_ = varied_round(rng)
        watched, moves = Table(round_), []
        for step in round_.steps:
            hands = [each for each in watched.at_stake() if each.is_hand]
            for latest in [*[(Table.pass_by, each) for each in hands if rng.random() < 0.03], (Table.apply, step)]:
                moves.append(latest)
                latest[0](watched, latest[1])
            fresh = Table(round_)
            for move, subject in moves:
                move(fresh, subject)
            marker, request = rng.choice([None, *watched.at_stake()]), Request(rng.choice(list(Signal)))
            assert watched.view(marker, request) == fresh.view(marker, request), seed
            assert watched.at_stake() == fresh.at_stake(), seed


def test_going_on_to_play_ends_the_reading_of_side_bets_at_every_seat():
    seats = (seat(cards, "tuck", side={"21+3": 5}) for cards in ("Ks 9d", "Qs 8d"))
    round_ = deal("9s 9h", *seats, at="hand-held", side_bets=offering("21+3"))
    table = Table(round_)
    assert [laid.card.rank for laid in table.view(None, None).seat(2).hands[0].cards] == ["Q", "8"]
    table.apply(next(step for step in round_.steps if step.do is StepName.STAND))
    assert [laid.card for laid in table.view(None, None).seat(2).hands[0].cards] == [None, None]
