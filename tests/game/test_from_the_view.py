"""Every step can be decided from what the dealer sees."""

import random

import pytest

from tests.support import HOUSES, house, on_the_line
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import Action, Answer
from trainer.grading.referee import Referee
from trainer.practice.drills.generator import deal_round


def varied_rounds(name, count):
    rng = random.Random(name)
    for _ in range(count):
        choices = {
            "hole_card": ["peek", "peek-ace", "no-peek", "none"], "late_blackjack_takes": ["all", "one-bet"],
            "naturals_paid": ["in-turn", "before-play", "at-end"], "settle_from": ["first-base", "third-base"],
            "split_by": ["value", "rank"], "max_hands": [2, 4], "rounding": ["up", "down"],
            **{key: [True, False] for key in ("double_after_split", "resplit_aces", "hit_split_aces", "surrender")},
        }  # fmt: skip
        rules = house(name, **{key: rng.choice(each) for key, each in choices.items() if rng.random() < 0.4})
        yield deal_round(rules, rng, rng.randint(1, 7), 3)


class Dealer:
    """Knows the procedure, and sees only the view. It shares no code with the procedure that it is checked against."""

    def __init__(self, referee):
        self.referee, self.house = referee, referee.view().house
        self.stood, self.stopped = set(), False

    def look(self, spot):
        self.referee.move(spot)
        return self.referee.view()

    @staticmethod
    def count(cards):
        values = [laid.card.value for laid in cards]
        soft = 1 in values and sum(values) <= 11
        return sum(values) + 10 * soft, soft

    def natural(self, place):
        (hand, *others) = place.hands
        return (
            not others and len(hand.cards) == 2 and all(c.card for c in hand.cards) and self.count(hand.cards)[0] == 21
        )

    def at_odds(self, amount, win, stake):
        units = amount * win / stake / self.house.round_to
        return int(-(-units // 1) if self.house.rounding == "up" else units) * self.house.round_to

    def decide(self):
        view, rules = self.referee.view(), self.house
        up, shown = view.dealer[0].card.value, [laid for laid in view.dealer if laid.card]
        order = -1 if rules.settle_from == "third-base" else 1
        live = [(place, hand) for place in view.seats for hand in place.hands if not hand.settled]
        insured = [place for place in view.seats if on_the_line(place)]
        if up == 1 and not view.offered:
            return Answer(Action.OFFER)
        for place in view.seats:
            spot, bet = Wager(place.number, 1), place.hands[0].bet
            if place.asks:
                granted = up == 1 and rules.even_money and self.natural(place)
                return Answer(Action.PAY, spot, bet) if granted else Answer(Action.REFUSE, spot)
            if on_the_line(place) > (most := bet // 2 // rules.round_to * rules.round_to):
                return Answer(Action.LIMIT, spot, most)
        if view.peeked is None and up in {"peek": (1, 10), "peek-ace": (1,)}.get(rules.hole_card, ()):
            return Answer(Action.PEEK)
        blackjack = len(shown) == 2 and self.count(shown)[0] == 21
        ruled_out = 1 < up < 10 or view.peeked is False or (len(shown) > 1 and not blackjack)
        if ruled_out and insured:
            return Answer(Action.TAKE, Wager(insured[0].number, 1))
        if len(shown) == 1 and not view.peeked:
            for place, hand in live[::order] if ruled_out and rules.naturals_paid == "before-play" else ():
                if self.natural(place):
                    return Answer(Action.PAY, hand.wager, self.at_odds(hand.bet, *rules.blackjack_pays))
            for _, hand in live:
                if hand.wager not in self.stood:
                    return self.turn(hand.wager, ruled_out)
        if len(shown) == 1 and rules.hole_card != "none":
            return Answer(Action.REVEAL)
        dealer, soft = self.count(shown)
        if not blackjack and not self.stopped:
            playing = any(not self.natural(place) for place, _ in live)
            short = dealer <= 16 or (dealer == 17 and soft and rules.soft_17 == "hit")
            draws = (playing and short) or (len(shown) == 1 and up in (1, 10) and bool(live or insured))
            self.stopped = not draws
            return Answer(Action.CARD if draws else Action.MOVE_ON, DEALER)
        if insured:
            return Answer(Action.PAY, Wager(insured[0].number, 1), self.at_odds(on_the_line(insured[0]), 2, 1))
        place, hand = live[::order][0]
        if self.natural(place):
            paid = self.at_odds(hand.bet, *rules.blackjack_pays)
            return Answer(Action.PUSH, hand.wager) if blackjack else Answer(Action.PAY, hand.wager, paid)
        if blackjack and rules.late_blackjack_takes == "one-bet":
            first = next(each for each in place.hands if self.count(each.cards)[0] <= 21)
            return Answer(Action.TAKE_PART, hand.wager, hand.bet) if hand is first else Answer(Action.PUSH, hand.wager)
        lead = -1 if blackjack else 1 if dealer > 21 else self.count(hand.cards)[0] - dealer
        if lead > 0:
            return Answer(Action.PAY, hand.wager, hand.bet + hand.doubled)
        return Answer(Action.TAKE if lead else Action.PUSH, hand.wager)

    def turn(self, spot, ruled_out):
        view, rules = self.look(spot), self.house
        place, hand, (signal, spoken, chips) = view.seat(spot.seat), view.hand(spot), view.gesture
        total, soft = self.count(hand.cards) if all(laid.card for laid in hand.cards) else (0, False)
        split, two = len(place.hands) > 1, len(hand.cards) == 2
        aces = split and hand.cards[0].card.value == 1
        no_card = total == 21 or hand.doubled or (aces and not rules.hit_split_aces)
        if total > 21:
            return Answer(Action.TAKE, spot)
        if spoken or (signal in ("scrape", "tuck") and rules.game == "shoe"):
            return Answer(Action.REFUSE, spot)
        if signal in ("wave", "tuck"):
            if self.natural(place) and ruled_out and rules.naturals_paid == "in-turn":
                return Answer(Action.PAY, spot, self.at_odds(hand.bet, *rules.blackjack_pays))
            self.stood.add(spot)
            return Answer(Action.MOVE_ON, spot)
        granted, allowed = Answer(Action.CARD, spot), not no_card
        if signal == "double":
            totals = {"any": range(22), "9-11": range(9, 12)}[rules.double_on]
            allowed &= two and total in totals and (not split or rules.double_after_split)
            allowed &= chips == hand.bet or (chips < hand.bet and rules.double_for_less)
            face_up = rules.double_card == "up" or (total >= 12 and not soft)
            granted = Answer(Action.DOUBLE_UP if face_up else Action.DOUBLE_DOWN, spot)
        elif signal == "split":
            pair = two and len({getattr(laid.card, rules.split_by) for laid in hand.cards}) == 1
            allowed = (
                pair and chips == hand.bet and len(place.hands) < rules.max_hands and (not aces or rules.resplit_aces)
            )
            granted = Answer(Action.SPLIT, spot)
        elif signal == "surrender":
            allowed &= rules.surrender and two and not split
            granted = Answer(Action.SURRENDER, spot, hand.bet - self.at_odds(hand.bet, 1, 2))
        return granted if allowed else Answer(Action.REFUSE, spot)


@pytest.mark.parametrize("name", HOUSES)
def test_every_step_can_be_decided_from_the_visible_table_alone(name):
    for round_ in varied_rounds(name, 400):
        referee = Referee(round_)
        dealer = Dealer(referee)
        while not referee.over:
            assert [verdict.result for verdict in referee.answer(dealer.decide())] == ["right"]
