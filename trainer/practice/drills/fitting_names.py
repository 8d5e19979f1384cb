"""Which mistakes a dealer could make under a house at all."""

from trainer.game.house import House
from trainer.game.wagers import SideBet
from trainer.grading.mistakes import Mistake
from trainer.practice.drills.stakes import has_tokes


def out_of_place(house: House) -> set[Mistake]:
    """As wrong options, these names would be ruled out at a glance."""
    bets = {table.bet for table in house.side_bets}
    straights = bets & {SideBet.TWENTY_ONE_PLUS_3, SideBet.TOP_3}
    late = house.late_blackjack_takes if house.hole_card != "peek" else "all"
    needs = {
        (Mistake.SIDE_WINNER_TAKEN, Mistake.WRONG_LINE, Mistake.SIDE_BET_LEFT): bets,
        (Mistake.K_A_2_PAID, Mistake.A_2_3_MISSED): straights,
        (Mistake.SOFT_20_MISSED, Mistake.QUEENS_TOO_SOON): SideBet.LUCKY_LADIES in bets,
        (Mistake.SECOND_MATCH_MISSED,): SideBet.MATCH_THE_DEALER in bets,
        (Mistake.BUSTER_TOO_SOON, Mistake.NO_DRAW_FOR_BUSTER): SideBet.BUSTER in bets,
        (Mistake.TOKE_FORGOTTEN, Mistake.TOKE_WRONG_ODDS): has_tokes(house),
        (Mistake.CHARLIE_MISSED,): house.charlie,
        (Mistake.UNIT_IGNORED,): house.blackjack_unit,
        (Mistake.BUST_TAKEN_EARLY,): late == "original-bet",
        (Mistake.MORE_THAN_ONE_BET,): late != "all",
        (Mistake.SURRENDER_NOT_HALF,): house.surrender,
        (Mistake.EVEN_MONEY_AT_ODDS,): house.offers_even_money,
        (Mistake.LESS_IN_FULL,): house.double_for_less,
        (Mistake.CARD_ON_SPLIT_ACE,): not house.hit_split_aces,
        (Mistake.CARDS_TOUCHED,): house.game == "shoe",
        (Mistake.NO_PEEK, Mistake.PEEKED_FIRST): house.hole_card in ("peek", "peek-ace"),
        (Mistake.REVEALED_EARLY,): house.hole_card != "none",
        (Mistake.STOOD_ON_SOFT_17, Mistake.HARD_READ_AS_SOFT): house.soft_17 == "hit",
        (Mistake.DREW_ON_SOFT_17,): house.soft_17 == "stand",
        (Mistake.DREW_NO_HAND_LEFT,): not house.dealer_plays_out,
    }
    return {name for names, met in needs.items() if not met for name in names}
