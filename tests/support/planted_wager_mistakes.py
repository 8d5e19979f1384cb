"""How each mistake with a side bet, a toke or a further house rule changes the record of a rightly dealt round."""

from trainer.game.cards import count
from trainer.game.money import decimal
from trainer.game.wagers import SideBet, Wager, toke_at


def side(s, bet):
    """The seat's stake on the bet and its gain, if it has one."""
    step = s.round.settlement(Wager(s.seat.number, kind=SideBet(bet)))
    return (step.stake, step.gain) if step else (0, 0)


def pay_side(s, bet, *, due, given):
    """Where the bet was due those odds to 1, it gets the others. -1 is a take."""
    stake, gain = side(s, bet)
    return stake and gain == due * stake and side_paid(s, bet, given * stake)


def side_paid(s, bet, gain):
    gains = (gain if each == bet else side(s, each)[1] for each, _ in s.seat.side_bets)
    return {"side_paid": " / ".join(map(decimal, gains))}


def ranks(s):
    return {each.rank for each in (*s.seat.cards, s.round.dealer[0])}


def toke_won(s):
    return s.seat.toke and s.round.settlement(toke_at(s.seat.number)).gain > 0


def only_a_buster_left(s):
    gone = all(hand.total > 21 or hand.natural for hand in s.round.all_hands)
    return gone and side(s, "buster")[0] and not s.house.dealer_plays_out and s.stop_at(lambda total, soft: True)


def waiting_bust_taken(s):
    waits = s.house.late_blackjack_takes == "original-bet" and (s.hand.split or s.hand.doubled)
    return waits and s.blackjack and count(s.hand.cards)[0] > 21 and s.pay(-s.hand.stake)


def paid_on_22(s):
    return s.pushes_on_22 and s.compared and s.pay(s.evens)


WAGER_PLANTS = {
    "side-winner-taken": lambda s: pay_side(s, "21+3", due=9, given=-1),
    "wrong-line": lambda s: pay_side(s, "perfect-pairs", due=12, given=6),
    "k-a-2-paid": lambda s: ranks(s) == {"K", "A", "2"} and pay_side(s, "21+3", due=-1, given=9),
    "a-2-3-missed": lambda s: ranks(s) == {"A", "2", "3"} and pay_side(s, "21+3", due=9, given=-1),
    "soft-20-missed": lambda s: count(s.seat.cards) == (20, True) and pay_side(s, "lucky-ladies", due=4, given=-1),
    "second-match-missed": lambda s: pay_side(s, "match-the-dealer", due=8, given=4),
    "queens-too-soon": lambda s: pay_side(s, "lucky-ladies", due=1000, given=125),
    "no-draw-for-buster": only_a_buster_left,
    "toke-forgotten": lambda s: toke_won(s) and {"toke_paid": "0"},
    "toke-wrong-odds": lambda s: toke_won(s) and s.won_at_odds and s.seat.toke == 500 and {"toke_paid": "5"},
    "unit-ignored": lambda s: s.house.blackjack_unit and s.won_at_odds and s.pay(s.at_odds(s.hand.bet, 6, 5)),
    "charlie-missed": lambda s: s.house.charlie and len(s.hand.cards) == 5 and s.hand.total <= 21 and s.pay(0),
    "dealer-22-paid": paid_on_22,
    "bust-taken-early": waiting_bust_taken,
}  # fmt: skip
