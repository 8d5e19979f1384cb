"""A dealer who knows the job and sees only the scene. It shares no code with the procedure."""

from fractions import Fraction
from math import ceil, floor

from tests.support.side_bet_lines import bonus_odds, odds_won
from tests.support.written_rounds import on_the_line
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import Action
from trainer.practice.commands import Act, Choose, Cut, Move

REPORTS = {
    "card-leaves-shoe": "extra card", "card-shows-in-shoe": "face up in the shoe", "hole-card-turns": "hole card",
    "chips-go-on": "larger", "chips-come-off": "smaller", "chips-go-down": "came after", "player-objects": "disputes",
}  # fmt: skip
SAID = {
    "checks-play": "Checks", "change": "Change", "colour-up": "Colour", "double-for-less": "for less",
    "double-hard-12": "Doubling", "hit-hard-17": "Hitting", "split-tens": "Splitting", "surrender": "Surrender",
    "side-bet-win": "Side bet", "big-payout": "Big payout",
}  # fmt: skip
ON_MY_HAND = ("buster", "push-22")
LAST = (*ON_MY_HAND, "pot-of-gold")
# Other ways that a pit accepts.
HABITS = ("losers first", "insurance first", "clears pots", "takes part", "sizes")
LEAVES_21S = "leaves 21s"  # which is a slip


def count(cards):
    values = [laid.card.value for laid in cards]
    soft = 1 in values and sum(values) <= 11
    return sum(values) + 10 * soft, soft


def natural(place):
    (hand, *others) = place.hands
    return not others and len(hand.cards) == 2 and all(c.card for c in hand.cards) and count(hand.cards)[0] == 21


class Dealer:
    def __init__(self, visit, habits=()):
        self.habits, self.left = habits, set()
        self.visit, self.house = visit, visit.scene().table.house
        self.stood, self.stopped = set(), False
        self.gave_up = set()  # seats from which a late blackjack has had its bet
        self.order = -1 if self.house.settle_from == "third-base" else 1
        self.tokes = {}  # by seat: what became of its first hand

    # Hands and voice

    def look(self, spot):
        self.visit.send(Move(spot))
        return self.visit.scene().table

    def do(self, action, spot=None, amount=None):
        if spot:
            self.look(spot)
        typed = amount if amount in (None, "=") else f"{amount / 100:.2f}"
        self.visit.send(Act(action, typed))
        return True

    def say(self, *words):
        self.visit.send(Act(Action.CALL))
        for each in words:
            (option,) = (n for n, text in enumerate(self.visit.scene().options) if each in text)
            self.visit.send(Choose(option))
        return True

    def call(self, name, amount=0):
        least = dict(self.house.calls)
        if name in least and amount >= least[name]:
            self.say(SAID[name])

    def settle(self, action, spot, amount=None, *, at_odds=False, sized=False):
        if action is Action.PAY and spot.is_hand:
            self.look(spot)
            self.call("big-payout", amount)
        if spot.hand == 1:
            self.tokes[spot.seat] = "natural" if at_odds else action
        return self.do(action, spot, "=" if sized else amount)

    # Arithmetic

    def rounded(self, amount, odds):
        units = amount * odds / Fraction(self.house.round_to)
        return (ceil if self.house.rounding == "up" else floor)(units) * self.house.round_to

    def blackjack_wins(self, bet):
        odd = bet % self.house.blackjack_unit if self.house.blackjack_unit else 0
        return self.rounded(bet - odd, Fraction(*self.house.blackjack_pays)) + odd

    def pay_natural(self, hand):
        return self.settle(Action.PAY, hand.wager, self.blackjack_wins(hand.bet), at_odds=True)

    def pay_winner(self, place, hand):
        """A lammer lies where a bet would, and wins as much."""
        rules, on = self.house, hand.bet + hand.doubled
        earns = not hand.doubled and (rules.bonus_after_split or len(place.hands) == 1)
        odds = bonus_odds(rules.bonuses, [laid.card for laid in hand.cards]) if earns else 1
        sized = odds == 1 and "sizes" in self.habits
        return self.settle(Action.PAY, hand.wager, self.rounded(on, odds), sized=sized)

    # The job

    def step(self):
        view = self.visit.scene().table
        if not view.dealt:
            return self.open(view)
        self.up, self.shown = view.dealer[0].card.value, [laid for laid in view.dealer if laid.card]
        self.blackjack = len(self.shown) == 2 and count(self.shown)[0] == 21
        self.ruled_out = 1 < self.up < 10 or view.peeked is False or (len(self.shown) > 1 and not self.blackjack)
        unsettled = [(place, hand) for place in view.seats for hand in place.hands if not hand.settled]
        self.live = [(place, hand) for place, hand in unsettled if hand.wager not in self.left]
        after_peek = (self.after_peek, self.lost_insurance)[:: -1 if "insurance first" in self.habits else 1]
        before_play = (self.watch, self.toke, self.side_bets, self.insure, *after_peek)
        assert any(part(view) for part in (*before_play, self.empty_pots, self.play, self.draw, self.clear))
        return None

    def open(self, view):
        rules = self.house
        for put_down in (each for place in view.seats for each in place.exchanges):
            amount = sum(put_down.notes) + sum(chip.value * number for chip, number in put_down.stack)
            self.look(put_down.wager)
            self.call("colour-up" if put_down.work == "colour-up" else "change", amount)
            self.do(Action.EXCHANGE)
            return self.visit.send(Cut(self.chips_for(put_down, amount)))
        limits = {table.bet: (table.least or 0, table.most or 10**12) for table in rules.side_bets}
        bets = [(hand.wager, hand.bet, rules.min_bet, rules.max_bet) for place in view.seats for hand in place.hands]
        sides = [(each.wager, each.amount, *limits[each.wager.kind]) for each in self.lying(view)]
        for wager, amount, least, most in bets + sides:
            if not least <= amount <= most:
                return self.do(Action.REFUSE, wager) if amount < least else self.do(Action.LIMIT, wager, most)
        self.call("checks-play", max(amount for _, amount, _, _ in bets))
        return self.do(Action.DEAL)

    def chips_for(self, put_down, amount):
        """Largest first; but for cash or change, the minimum apart, and nothing as large as what came."""
        rack, parts = self.visit.scene().prompt.rack, [amount]
        usable = [chip for chip in rack if chip.value % 100 == 0]
        if put_down.work != "colour-up":
            largest = max((chip.value for chip, _ in put_down.stack), default=amount + 1)
            usable = [chip for chip in usable if chip.value < largest]
            parts = [min(self.house.min_bet, amount), max(amount - self.house.min_bet, 0)]
        numbers = dict.fromkeys(rack, 0)
        for part in parts:
            for chip in sorted(usable, reverse=True):
                numbers[chip] += part // chip.value
                part %= chip.value
        return tuple(numbers.values())

    def watch(self, view):
        if view.sight:
            return self.say("Floor", REPORTS[view.sight.movement])
        short = any(len(place.hands) == 1 and len(place.hands[0].cards) == 1 for place in view.seats)
        return short and self.say("Floor", "missing a card")

    def toke(self, view):
        for each in (each for place in view.seats for each in place.wagers if each.wager.is_toke and not each.settled):
            match self.tokes.get(each.wager.seat):
                case "natural":
                    return self.do(Action.PAY, each.wager, self.blackjack_wins(each.amount))
                case Action.PAY:
                    return self.do(Action.PAY, each.wager, each.amount)
                case Action.TAKE | Action.TAKE_PART:
                    return self.do(Action.TAKE, each.wager)
                case Action.PUSH:
                    return self.do(Action.PUSH, each.wager)
                case Action.SURRENDER:
                    lost = each.amount - self.rounded(each.amount, Fraction(1, 2))
                    return self.do(Action.TAKE_PART, each.wager, lost) if lost else self.do(Action.PUSH, each.wager)
        return False

    def lying(self, view):
        seats = view.seats[:: self.order]
        return [each for place in seats for each in place.wagers if each.wager.is_side_bet and not each.settled]

    def cards_for(self, view, lying):
        return lying.cards or tuple(laid.card for laid in view.seat(lying.wager.seat).hands[0].cards[:2])

    def waits(self, view, lying):
        lines = [line.name for line in self.house.pay_table(lying.wager.kind).lines]
        if "queens-and-blackjack" not in lines or self.up not in (1, 10) or view.peeked is False:
            return lying.wager.kind in LAST
        return all(card and (card.rank, card.suit) == ("Q", "h") for card in self.cards_for(view, lying))

    def odds(self, view, lying):
        table, dealer = self.house.pay_table(lying.wager.kind), [laid.card for laid in self.shown]
        return odds_won(table, self.cards_for(view, lying), dealer, lying.lammers)

    def side_bet(self, view, lying):
        if odds := self.odds(view, lying):
            self.look(lying.wager)
            self.call("side-bet-win", won := self.rounded(lying.amount, odds))
            return self.do(Action.PAY, lying.wager, won)
        return self.do(Action.TAKE, lying.wager)

    def first_of(self, view, bets):
        due = [each for each in bets if not self.waits(view, each)]
        if "losers first" in self.habits:
            due.sort(key=lambda each: bool(self.odds(view, each)))
        return any(self.side_bet(view, each) for each in due)

    def side_bets(self, view):
        if self.house.side_bets_settled == "with-hand" and len(self.shown) == 1 and not self.stopped:
            return self.first_of(
                view, [each for each in self.lying(view) if view.seat(each.wager.seat).hands[0].settled]
            )
        return self.house.side_bets_settled == "after-deal" and self.first_of(view, self.lying(view))

    def after_peek(self, view):
        return (
            self.house.side_bets_settled == "after-peek" and not view.peeked and self.first_of(view, self.lying(view))
        )

    def empty_pots(self, view):
        playing = {place.number for place, hand in self.live if hand.wager not in self.stood}
        pots = (each for each in self.lying(view) if each.wager.kind == "pot-of-gold" and not each.lammers)
        empty = (each for each in pots if each.wager.seat not in playing and "clears pots" in self.habits)
        return any(self.do(Action.TAKE, each.wager) for each in empty)

    def insure(self, view):
        rules = self.house
        if self.up == 1 and not view.offered:
            return self.do(Action.OFFER)
        for place in (place for place in view.seats if place.hands):
            spot, bet = Wager(place.number, 1), place.hands[0].bet
            if place.asks:
                granted = self.up == 1 and rules.even_money and rules.natural_tie == "push" and natural(place)
                return self.settle(Action.PAY, spot, bet) if granted else self.do(Action.REFUSE, spot)
            if on_the_line(place) and rules.insurance_for == "naturals" and not natural(place):
                return self.do(Action.REFUSE, spot)
            if on_the_line(place) > (most := bet // 2 // rules.round_to * rules.round_to):
                return self.do(Action.LIMIT, spot, most)
        if view.peeked is None and self.up in {"peek": (1, 10), "peek-ace": (1,)}.get(rules.hole_card, ()):
            return self.do(Action.PEEK)
        return False

    def lost_insurance(self, view):
        return self.ruled_out and any(self.do(Action.TAKE, each.wager) for each in self.insurance(view))

    def insurance(self, view):
        return [each for place in view.seats for each in place.wagers if each.wager.is_insurance and not each.settled]

    def play(self, view):
        if len(self.shown) > 1 or view.peeked:
            return False
        certain = self.ruled_out or self.house.natural_tie == "wins"
        for place, hand in self.live[:: self.order] if certain and self.house.naturals_paid == "before-play" else ():
            if natural(place):
                return self.pay_natural(hand)
        return any(self.turn(hand.wager, certain) for _, hand in self.live if hand.wager not in self.stood)

    def stand(self, spot):
        self.stood.add(spot)
        return self.do(Action.MOVE_ON, spot)

    def turn(self, spot, certain):
        view, rules = self.look(spot), self.house
        place, hand, gesture = view.seat(spot.seat), view.hand(spot), view.gesture
        signal, spoken, chips = gesture.signal, gesture.spoken, gesture.chips
        total, soft = count(hand.cards) if all(laid.card for laid in hand.cards) else (0, False)
        split, two = len(place.hands) > 1, len(hand.cards) == 2
        aces = split and hand.cards[0].card.value == 1
        no_card = total == 21 or hand.doubled or (aces and not rules.hit_split_aces)
        stiff = total >= 12 and not soft
        if total > 21:
            waits = rules.late_blackjack_takes == "original-bet" and (split or hand.doubled) and not self.ruled_out
            return self.stand(spot) if waits else self.settle(Action.TAKE, spot)
        wins_now = total == 21 and rules.twenty_one == "wins" and not natural(place)
        if wins_now and LEAVES_21S in self.habits:
            self.left.add(spot)
            return self.stand(spot)
        if wins_now or len(hand.cards) == rules.charlie:
            return self.pay_winner(place, hand)
        if spoken or (signal in ("scrape", "tuck") and rules.game == "shoe"):
            return self.do(Action.REFUSE, spot)
        if signal in ("wave", "tuck"):
            due = natural(place) and certain and rules.naturals_paid == "in-turn"
            return self.pay_natural(hand) if due else self.stand(spot)
        granted, allowed, calls = Action.CARD, not no_card, {"hit-hard-17": stiff and total >= 17}
        if signal == "double":
            low, _, high = rules.double_on.partition("-")
            allowed &= rules.double_cards == "any" or len(hand.cards) <= int(rules.double_cards)
            allowed &= not high or (not soft and int(low) <= total <= int(high))
            allowed &= not split or rules.double_after_split
            low, _, high = rules.free_doubles.partition("-")
            free = bool(high) and two and not soft and int(low) <= total <= int(high)
            allowed &= (chips == hand.bet or (chips < hand.bet and rules.double_for_less)) if chips else free
            up = rules.double_card == "up" or rules.twenty_one == "wins" or rules.rescue or stiff
            granted = Action.DOUBLE_UP if up else Action.DOUBLE_DOWN
            calls = {"double-for-less": 0 < chips < hand.bet, "double-hard-12": stiff}
        elif signal == "split":
            pair = two and len({getattr(laid.card, rules.split_by) for laid in hand.cards}) == 1
            room = len(place.hands) < rules.max_hands and (not aces or rules.resplit_aces)
            free = rules.free_splits == "any" or (rules.free_splits == "not-tens" and total != 20)
            allowed = pair and room and (chips == hand.bet if chips else free)
            granted, calls = Action.SPLIT, {"split-tens": total == 20}
        elif signal == "surrender" and hand.doubled:
            granted, allowed, calls = Action.SURRENDER, rules.rescue, {"surrender": True}
        elif signal == "surrender":
            allowed &= rules.surrender and two and not split and (self.up, rules.surrender_against) != (1, "not-ace")
            granted, calls = Action.SURRENDER, {"surrender": True}
        if not allowed:
            return self.do(Action.REFUSE, spot)
        for name in (name for name, holds in calls.items() if holds):
            self.call(name)
        return self.surrender(hand) if granted is Action.SURRENDER else self.do(granted, spot)

    def surrender(self, hand):
        if hand.wager.hand == 1:
            self.tokes[hand.wager.seat] = Action.TAKE if hand.doubled else Action.SURRENDER
        lost = hand.bet if hand.doubled else hand.bet - self.rounded(hand.bet, Fraction(1, 2))
        return self.do(Action.TAKE_PART if "takes part" in self.habits else Action.SURRENDER, hand.wager, lost)

    def draw(self, view):
        rules, shown = self.house, self.shown
        if len(shown) == 1 and rules.hole_card != "none":
            return self.do(Action.REVEAL)
        if self.blackjack or self.stopped:
            return False
        dealer, soft = count(shown)
        pots = [each for each in self.lying(view) if each.wager.kind == "pot-of-gold" and not each.lammers]
        sides = [each.wager.kind for each in self.lying(view) if each not in pots and self.waits(view, each)]
        bust = [all(laid.card for laid in hand.cards) and count(hand.cards)[0] > 21 for _, hand in self.live]
        playing = any(not (natural(place) or gone) for (place, _), gone in zip(self.live, bust, strict=True))
        playing = playing or rules.dealer_plays_out or any(each in ON_MY_HAND for each in sides)
        short = dealer <= 16 or (dealer == 17 and soft and rules.soft_17 == "hit")
        undecided = any(not (natural(place) and rules.natural_tie == "wins") for place, _ in self.live)
        second = len(shown) == 1 and self.up in (1, 10) and bool(undecided or sides or self.insurance(view))
        self.stopped = not ((playing and short) or second)
        return self.do(Action.MOVE_ON if self.stopped else Action.CARD, DEALER)

    def clear(self, view):
        if "losers first" in self.habits and (bets := self.lying(view)):
            return self.side_bet(view, min(bets, key=lambda each: bool(self.odds(view, each))))
        for place in view.seats[:: self.order]:
            for hand in place.hands[:: self.order]:
                if not hand.settled:
                    return self.result(place, hand)
            for each in place.wagers:
                if each in self.insurance(view):
                    won = self.rounded(each.amount, Fraction(*self.house.insurance_pays))
                    return self.do(Action.PAY, each.wager, won)
                if each in self.lying(view):
                    return self.side_bet(view, each)
        return False

    def result(self, place, hand):
        rules, total, dealer = self.house, count(hand.cards)[0], count(self.shown)[0]
        if natural(place):
            tied = self.blackjack and rules.natural_tie == "push"
            return self.settle(Action.PUSH, hand.wager) if tied else self.pay_natural(hand)
        if hand.wager in self.left:
            return self.pay_winner(place, hand)
        if self.blackjack and rules.late_blackjack_takes != "all":
            first = next(each for each in place.hands if not (each.settled or each.wager in self.left))
            if (hand is first and place.number not in self.gave_up) or rules.late_blackjack_takes == "one-per-hand":
                self.gave_up.add(place.number)
                return self.settle(Action.TAKE_PART, hand.wager, hand.bet)
            return self.settle(Action.PUSH, hand.wager)
        lead = -1 if self.blackjack or total > 21 else 1 if dealer > 21 else total - dealer
        if lead > 0 and dealer == 22 and rules.dealer_22 == "pushes":
            lead = 0
        if lead > 0:
            return self.pay_winner(place, hand)
        return self.settle(Action.TAKE if lead else Action.PUSH, hand.wager)
