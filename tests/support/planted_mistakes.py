"""How each named mistake changes the record of a rightly dealt round.

The wrong amounts are worked out here from what the mistake is, and not by the code that names it.
"""

from typing import NamedTuple

from trainer.formats.packs.notation import write_cards, write_play
from trainer.game.cards import card, count, is_blackjack
from trainer.game.hands import Hand
from trainer.game.money import decimal
from trainer.game.rounds import Round
from trainer.game.scenario import HIT_SIGNALS, Request, Seat, Signal
from trainer.game.value import replace

TWO = (card("2"),)


class Plantable(NamedTuple):
    """One hand of a generated round. A method that plants a mistake gives the cells that change."""

    round: Round
    seat: Seat
    hand: Hand

    @property
    def house(self):
        return self.round.house

    @property
    def up(self):
        return self.round.dealer[0].value

    @property
    def dealer(self):
        return count(self.round.dealer)[0]

    @property
    def blackjack(self):
        return is_blackjack(self.round.dealer)

    @property
    def requests(self):
        return self.seat.play[self.hand.number - 1] if self.seat.play else ()

    @property
    def compared(self):
        """Whether the totals decided it."""
        surrendered = any(each.signal is Signal.SURRENDER and not each.refused for each in self.requests)
        at_once = self.house.twenty_one == "wins" and self.hand.total == 21
        return self.hand.total <= 21 and not (self.hand.natural or self.blackjack or surrendered or at_once)

    @property
    def evens(self):
        """What it would win at 1 to 1, on its money and its lammers."""
        return self.hand.bet + self.hand.doubled

    @property
    def pushes_on_22(self):
        return self.house.dealer_22 == "pushes" and self.dealer == 22

    @property
    def won(self):
        return self.compared and self.hand.gain == self.evens

    @property
    def lost(self):
        return self.compared and self.hand.gain < 0

    @property
    def tied(self):
        return self.compared and self.hand.total == self.dealer

    @property
    def won_at_odds(self):
        return self.hand.natural and self.hand.gain > self.hand.bet

    @property
    def insurance_won(self):
        return self.blackjack and self.round.insurance.get(self.seat.number)

    @property
    def best_live(self):
        spots = (
            Plantable(self.round, seat, hand) for seat in self.round.scenario.seats for hand in self.hands_of(seat)
        )
        return max((each.hand.total for each in spots if each.compared), default=0)

    def hands_of(self, seat):
        return self.round.hands[seat.number]

    def at_odds(self, amount, win, stake):
        return amount * win // stake // self.house.round_to * self.house.round_to

    def pay(self, gain):
        gains = [gain if each is self.hand else each.gain for each in self.hands_of(self.seat)]
        return gain != self.hand.gain and {"paid": " / ".join(map(decimal, gains))}

    def pay_insurance(self, gain):
        return {"insurance_paid": decimal(gain)}

    def last(self, *signals):
        """Whether the hand's last request is one of these, and was granted."""
        return any(each.signal in signals and not (each.refused or each.spoken) for each in self.requests[-1:])

    def ask(self, *requests, drop=0):
        """Adds requests to the hand, in place of its last `drop`."""
        parts = list(self.seat.play or [()])
        parts[self.hand.number - 1] = (*self.requests[: len(self.requests) - drop], *requests)
        return {"play": write_play(parts)}

    def change_last(self, **changes):
        return self.ask(replace(self.requests[-1], **changes), drop=1)

    def draw_on(self):
        return not self.blackjack and {"dealer": write_cards(self.round.dealer + TWO)}

    def stop_at(self, fits):
        """The dealer leaves out the last card, if the total and softness before it fit."""
        before = self.round.dealer[:-1]
        return len(before) > 1 and fits(*count(before)) and {"dealer": write_cards(before)}


def has_ace(cards):
    return any(each.value == 1 for each in cards)


def is_hard(cards, total):
    return count(cards) == (total, False)


def netted(s):
    return sorted(each.gain for each in s.hands_of(s.seat)) == [-s.hand.bet, s.hand.bet] and s.won and s.pay(0)


def reds_missed(s):
    reds = s.hand.bet % 25_00
    return s.won and s.hand.stake == s.evens == s.hand.bet > reds > 0 and not reds % 5_00 and s.pay(s.hand.bet - reds)


def rounded_up(s):
    odds = s.house.blackjack_pays
    if s.house.blackjack_unit:  # the odd part of the bet wins even money, so nothing is rounded
        return None
    return s.won_at_odds and s.hand.gain * odds.stake < s.hand.bet * odds.win and s.pay(s.hand.gain + s.house.round_to)


def doubled_and_won(s):
    return s.won and s.hand.doubled and not s.hand.free_double


PLANTS = {
    "push-paid": lambda s: s.tied and s.pay(s.evens),
    "push-taken": lambda s: s.tied and s.pay(-s.hand.stake),
    "winner-pushed": lambda s: s.won and s.pay(0),
    "loser-pushed": lambda s: s.lost and s.pay(0),
    "winner-taken": lambda s: s.won and s.hand.stake and s.pay(-s.hand.stake),
    "loser-paid": lambda s: s.lost and s.pay(s.evens),
    "miscounted": lambda s: s.compared and len(s.hand.cards) > 3 and s.hand.total == s.dealer - 1 < 20 and s.pay(0),
    "bust-as-21": lambda s: s.hand.total == 22 and s.dealer != 21 and not s.pushes_on_22 and s.pay(s.evens),
    "bust-not-taken": lambda s: s.hand.total > 21 and s.pay(0),
    "taken-as-bust": lambda s: (
        s.won and s.hand.stake and has_ace(s.hand.cards) and not s.hand.soft and s.pay(-s.hand.stake)
    ),
    "splits-netted": netted,
    "stood-short": lambda s: s.stop_at(lambda total, soft: total <= 16),
    "stood-on-soft-17": lambda s: s.stop_at(lambda total, soft: total == 17),
    "drew-on-hard-17": lambda s: is_hard(s.round.dealer, 17) and s.draw_on(),
    "drew-on-soft-17": lambda s: s.house.soft_17 == "stand" and count(s.round.dealer) == (17, True) and s.draw_on(),
    "hard-read-as-soft": lambda s: (
        s.house.soft_17 == "hit" and is_hard(s.round.dealer, 17) and has_ace(s.round.dealer) and s.draw_on()
    ),
    "stopped-ahead": lambda s: s.stop_at(lambda total, soft: total > s.best_live > 0),
    "drew-no-hand-left": lambda s: s.dealer < 17 and s.draw_on(),
    "drew-to-beat": lambda s: 17 <= s.dealer < s.best_live and s.draw_on(),
    "natural-even-money": lambda s: s.won_at_odds and s.pay(s.hand.bet),
    "natural-wrong-odds": lambda s: (
        s.won_at_odds and (s.pay(s.at_odds(s.hand.bet, 6, 5)) or s.pay(s.at_odds(s.hand.bet, 3, 2)))
    ),
    "stake-included": lambda s: (s.won or s.won_at_odds) and s.pay(s.hand.gain + s.hand.stake),
    "odd-chip-dropped": lambda s: s.won_at_odds and s.hand.gain % 100 == 50 and s.pay(s.hand.gain - 50),
    "wrong-amount": lambda s: s.won and s.pay(s.hand.gain * 3 + 7_00),
    "colour-missed": reds_missed,
    "chip-miscounted": lambda s: s.won and 25_00 < s.hand.gain < 100_00 and s.pay(s.hand.gain - 25_00),
    "wrong-rounding": rounded_up,
    "split-21-as-natural": lambda s: (
        s.won and is_blackjack(s.hand.cards) and s.pay(s.at_odds(s.hand.bet, *s.house.blackjack_pays))
    ),
    "drawn-21-as-natural": lambda s: (
        s.won and s.hand.total == 21 and s.hand.cards[2:] and not s.house.bonuses
        and s.pay(s.at_odds(s.evens, *s.house.blackjack_pays))
    ),
    "natural-too-soon": lambda s: (
        s.hand.natural and s.hand.gain == 0 and s.pay(s.at_odds(s.hand.bet, *s.house.blackjack_pays))
    ),
    "original-bet-only": lambda s: doubled_and_won(s) and s.pay(s.hand.bet),
    "less-in-full": lambda s: doubled_and_won(s) and s.pay(2 * s.hand.bet),
    "more-than-one-bet": lambda s: s.blackjack and not s.hand.natural and s.hand.total <= 21 and (
        s.house.late_blackjack_takes == "one-bet" and s.hand.doubled and s.pay(-s.hand.stake)
    ),
    "card-after-double": lambda s: s.compared and s.last(Signal.DOUBLE) and s.ask(Request(Signal.TAP, TWO)),
    "card-on-split-ace": lambda s: s.hand.split_ace and not s.house.hit_split_aces and s.ask(Request(Signal.TAP, TWO)),
    "surrender-not-half": lambda s: s.last(Signal.SURRENDER) and not s.hand.doubled and s.pay(-s.hand.bet),
    "offered-without-ace": lambda s: s.up == 10 and {"insurance": "yes"},
    # With no second card dealt, added insurance would plant a missing draw as well.
    "insurance-over-half": lambda s: s.up == 1 and not (s.blackjack or s.seat.insurance) and (
        len(s.round.dealer) > 1 and (s.hand.natural or s.house.insurance_for != "naturals")
        and {"insurance": decimal(s.hand.bet), "insurance_paid": "take"}
    ),
    "insurance-wrong-odds": lambda s: s.insurance_won and s.pay_insurance(s.insurance_won),
    "insurance-on-main-bet": lambda s: s.insurance_won and s.pay_insurance(2 * s.hand.bet),
    "even-money-at-odds": lambda s: s.hand.natural and s.hand.gain == s.hand.bet and s.pay(s.at_odds(s.hand.bet, 3, 2)),
    "card-on-stand": lambda s: s.last(Signal.WAVE) and s.change_last(cards=TWO),
    "hit-passed-over": lambda s: s.last(Signal.WAVE) and s.hand.total < 17 and s.change_last(signal=Signal.SCRATCH),
    "acted-on-words": lambda s: s.last(*HIT_SIGNALS) and s.change_last(signal=Signal.HIT, spoken=True),
    "cards-touched": lambda s: s.house.game == "shoe" and s.last(*HIT_SIGNALS) and s.change_last(signal=Signal.SCRAPE),
    "forbidden-allowed": lambda s: (
        s.last(*HIT_SIGNALS) and len(s.hand.cards) > 3 and s.house.double_cards == "2"
        and s.change_last(signal=Signal.DOUBLE)
    ),
    "allowed-refused": lambda s: (
        s.last(Signal.DOUBLE) and not s.hand.free_double and s.change_last(cards=(), refused=True)
    ),
    "no-peek": lambda s: s.blackjack and s.house.hole_card == "peek" and s.ask(Request(Signal.TAP, TWO)),
    "seat-missed": lambda s: s.lost and not (s.seat.insurance or s.hand.split) and (
        {"cards": write_cards(s.seat.cards[:1]), "play": "", "paid": "void"}
    ),
    "bet-outside-limits": lambda s: s.won and not (s.seat.insurance or s.hand.split or s.hand.doubled) and (
        not any(each.amount for each in s.requests) and {"bet": "6000", "paid": "6000"}
    ),
}  # fmt: skip
