"""Seeded rounds with side bets, tokes and the rest."""

from tests.support.random_rounds import random_house, random_round
from tests.support.written_rounds import HOUSES, house, offering
from trainer.game.cards import card
from trainer.game.chips import ChipGroup, value_of
from trainer.game.exchanges import PutDown, Work
from trainer.game.floor import FROM_AN_AMOUNT, NEEDS_A_PLAYER, CallId, Incident, Mishap
from trainer.game.pay_tables import usual_table
from trainer.game.procedure import play_round
from trainer.game.scenario import with_suits
from trainer.game.value import replace
from trainer.game.wagers import SEATS, SideBet, WagerKind
from trainer.practice.drills.generator import deal_round
from trainer.practice.items import suited


def wagered_round(rng):
    tables = offering(*rng.sample(list(SideBet), 2), *["lucky-ladies"] * (rng.random() < 0.5))
    at = replace(random_house(rng), side_bets=tuple(dict.fromkeys(tables)), charlie=rng.choice((0, 5)))
    dealt = with_suits(random_round(rng, at).scenario, 1)
    seats = []
    for each in dealt.seats:
        staked = tuple((table.bet, 500) for table in at.side_bets if rng.random() < 0.5)
        queens = all(one.value == 10 for one in each.cards) and not each.play
        cards = (card("Q", "h"),) * 2 if queens else each.cards
        seats.append(replace(each, cards=cards, side_bets=staked, toke=rng.choice((0, 200))))
    return play_round(at, replace(dealt, seats=tuple(seats)), lambda: card("7", "c"))


CHOICES = {
    "hole_card": ["peek", "peek-ace", "no-peek", "none"], "naturals_paid": ["in-turn", "before-play", "at-end"],
    "late_blackjack_takes": ["all", "one-bet", "one-per-hand", "original-bet"], "rounding": ["up", "down"],
    "settle_from": ["first-base", "third-base"], "split_by": ["value", "rank"], "max_hands": [2, 4],
    "double_on": ["any", "9-11", "9-15", "4-20"], "surrender_against": ["not-ace"], "insurance_for": ["naturals"],
    "blackjack_unit": [5_00], "natural_tie": ["wins"], "charlie": [5, 6], "dealer_22": ["pushes"],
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
