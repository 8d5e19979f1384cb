"""How each mistake with a bonus, a 21, a rescue or a free bet changes the record of a rightly dealt round."""

from tests.support.planted_wager_mistakes import side
from trainer.game.scenario import Signal


def ranks(s):
    return "".join(sorted(each.rank for each in s.hand.cards))


def makes_a_line(s):
    return s.house.bonuses and s.hand.total == 21 and (len(s.hand.cards) > 4 or ranks(s) in ("678", "777"))


def has_a_bonus(s):
    return makes_a_line(s) and s.hand.gain > s.hand.bet and not s.hand.doubled


def at_3_to_2(s):
    return s.pay(s.at_odds(s.hand.bet + s.hand.doubled, 3, 2))


def bonus_not_earned(s):
    """Four cards, or a split hand where the house bars it."""
    barred = makes_a_line(s) and s.hand.split and not s.house.bonus_after_split
    near = s.house.bonuses and s.hand.total == 21 and len(s.hand.cards) == 4
    return (barred or near) and s.hand.gain == s.hand.bet and not s.hand.doubled and at_3_to_2(s)


def wins_at_once(s):
    return s.house.twenty_one == "wins" and s.hand.total == 21 and not s.hand.natural


def rescued(s):
    return s.hand.doubled and s.last(Signal.SURRENDER)


def money(s):
    """The player's own, on the hand."""
    return (0 if s.hand.free_bet else s.hand.bet) + (0 if s.hand.free_double else s.hand.doubled)


def has_a_lammer(s):
    return s.hand.free_bet or s.hand.free_double


def free_on_a_stiff(s):
    two_cards = s.hand.cards[:2]
    stiff = sum(each.value for each in two_cards) > 11
    return s.house.has_free_bets and s.last(Signal.DOUBLE) and stiff and s.change_last(free=True)


def only_push_22_left(s):
    gone = all(hand.total > 21 or hand.natural for hand in s.round.all_hands)
    return gone and side(s, "push-22")[0] and not s.house.dealer_plays_out and s.stop_at(lambda total, soft: True)


GAME_PLANTS = {
    "bonus-missed": lambda s: has_a_bonus(s) and s.pay(s.hand.bet),
    "bonus-wrong-line": lambda s: has_a_bonus(s) and (at_3_to_2(s) or s.pay(2 * s.hand.bet)),
    "bonus-on-double": lambda s: makes_a_line(s) and s.hand.doubled and s.hand.gain > 0 and at_3_to_2(s),
    "bonus-not-earned": bonus_not_earned,
    "twenty-one-not-paid": lambda s: wins_at_once(s) and s.pay(0 if s.hand.bet % 200 else -money(s)),
    "rescue-half": lambda s: rescued(s) and s.pay(-s.hand.bet // 2),
    "rescue-in-full": lambda s: rescued(s) and s.pay(-money(s)),
    "lammer-not-paid": lambda s: has_a_lammer(s) and s.hand.gain > 0 and s.pay(s.hand.gain - s.hand.bet),
    "lammer-taken": lambda s: has_a_lammer(s) and s.hand.total > 21 and s.pay(-money(s) - s.hand.bet),
    "free-bet-not-allowed": free_on_a_stiff,
    "free-bet-refused": lambda s: (
        s.hand.free_double and s.last(Signal.DOUBLE) and s.change_last(cards=(), refused=True)
    ),
    "no-draw-for-push-22": only_push_22_left,
}
