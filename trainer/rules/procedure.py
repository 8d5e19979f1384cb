"""The procedure: a house and a scenario in, the dealer's steps out.

A round runs in one direction: insurance, the peek, naturals, each seat's turn, the dealer's hand, settling.
`_Dealer.deal` is that list, and each stage appends the steps that are due in it.

Nothing here raises on a bad scenario. Where what is written leaves the procedure, a `Note` says so and play goes on
with the cards as given. That is why one procedure can serve the table, the answer key, the generator and the checker
of records: they differ only in what they make of the notes.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from trainer.rules.cards import Card, count, is_blackjack
from trainer.rules.hands import Hand, as_seen, closing_rule, refusal, usual_stand
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.rules.scenario import HIT_SIGNALS, STAND_SIGNALS, Insurance, Request, Scenario, Seat, Signal
from trainer.rules.steps import Departure, Do, Note, Round, Stage, Step

Shoe = Callable[[], Card]
Player = Callable[[Hand, Sequence[Hand]], Iterable[Request]]


def play_round(house: House, scenario: Scenario, shoe: Shoe | None = None, player: Player | None = None) -> Round:
    """`shoe` supplies dealer's cards that the scenario lacks; `player` makes the requests in place of `play`."""
    return _Dealer(house, scenario, shoe, player).deal()


def dealer_draws(house: House, cards: Iterable[Card]) -> tuple[bool, str]:
    """Whether the dealer draws to these cards while a hand is left, and the rule."""
    return _draws(house.soft_17, cards)


def _draws(soft_17: str, cards: Iterable[Card]) -> tuple[bool, str]:
    best, soft = count(cards)
    if best == 17 and soft:
        return soft_17 == "hit", "dealer-soft-17"
    if best > 21:
        return False, "dealer-bust"
    return (True, "dealer-draws") if best <= 16 else (False, "dealer-stands")


@lru_cache(maxsize=2048)
def _draw_and_stop(soft_17: str, cards: tuple[Card, ...]) -> tuple[Step | None, Step]:
    """The draw that these cards call for, if any, and the step that ends the dealer's hand on them."""
    draws, rule = _draws(soft_17, cards)
    stop = Step(Do.STOP, "no-hand-left" if draws else rule, Stage.DEALER, cards=cards, optional=rule == "dealer-bust")
    return Step(Do.DRAW, rule, Stage.DEALER, cards=cards) if draws else None, stop


def settle_insurance(house: House, seat: int, bet: Money, dealer: tuple[Card, ...]) -> Step:
    if is_blackjack(dealer):
        won = house.winnings(bet, house.insurance_pays)
        return Step(Do.PAY, "insurance-pays", Stage.SETTLE, seat, amount=won)
    return Step(Do.TAKE, "insurance-loses", Stage.LOST_INSURANCE, seat, amount=bet)


class _Dealer:
    __slots__ = ("cards", "hands", "house", "insurance", "notes", "player", "scenario", "shoe", "steps", "up")

    def __init__(self, house: House, scenario: Scenario, shoe: Shoe | None, player: Player | None) -> None:
        self.house = house
        self.scenario = scenario
        self.shoe = shoe
        self.player = player
        self.cards = scenario.dealer[:1]
        self.up = self.cards[0].value
        held = house.game == "hand-held"
        self.hands = {seat.number: [Hand(seat.number, seat.bet, seat.cards, held=held)] for seat in scenario.seats}
        self.insurance: dict[int, Money] = {}
        self.steps: list[Step] = []
        self.notes: list[Note] = []

    def deal(self) -> Round:
        house, up = self.house, self.up
        self.hear_insurance()
        peeks = (up == 1 and house.hole_card in ("peek", "peek-ace")) or (up == 10 and house.hole_card == "peek")
        reveal = Step(Do.REVEAL, "reveal", Stage.DEALER, 0, None, self.cards)
        if house.hole_card != "none":
            self.take_card(reveal)
        if peeks:
            self.steps.append(Step(Do.PEEK, "peek", Stage.PEEK))
        if peeks and is_blackjack(self.cards):
            for seat in self.scenario.seats:
                self.pass_over(seat)
        else:
            if peeks and self.insurance:
                self.take_insurance()
            self.play_seats(ruled_out=peeks or 1 < up < 10)
        known = self.show_second_card(reveal)
        if known and not is_blackjack(self.cards):
            if self.insurance and not peeks:
                self.take_insurance()
            known = self.draw()
        self.settle(known)
        if known and len(self.scenario.dealer) > len(self.cards):
            self.notes.append(Note(Departure.DEALER_SPARE, 0, self.stop_step()))
        return Round(house, self.scenario, self.steps, self.hands, self.cards, self.insurance, self.notes)

    # Insurance

    def hear_insurance(self) -> None:
        if self.up == 1:
            self.steps.append(Step(Do.OFFER_INSURANCE, "insurance-offer", Stage.OFFER))
        for seat in self.scenario.seats:
            if seat.insurance is not None:
                self.insure(seat, seat.insurance)

    def insure(self, seat: Seat, asked: Insurance) -> None:
        hand, most = self.hands[seat.number][0], self.house.most_insurance(seat.bet)
        if self.up != 1 or (asked.even_money and not (hand.natural and self.house.even_money)):
            step = Step(Do.REFUSE, "even-money" if self.up == 1 else "insurance-ace-only", Stage.INSURING, seat.number)
            self.steps.append(step)
            if not asked.refused:
                unmarked = Departure.UNMARKED if self.up == 1 else Departure.INSURED_WITHOUT_ACE
                self.notes.append(Note(unmarked, seat.number, step))
        elif asked.refused:
            due = Step(Do.OFFER_INSURANCE, "insurance-offer", Stage.INSURING, seat.number)
            if asked.even_money:
                due = Step(Do.PAY, "even-money", Stage.INSURING, seat.number, hand, hand.cards, seat.bet)
                hand.spoiled = True
            self.notes.append(Note(Departure.WRONGLY_REFUSED, seat.number, due))
        elif asked.even_money:
            self.close(hand, Do.PAY, "even-money", Stage.INSURING, seat.bet)
        else:
            bet = most if asked.amount is None else asked.amount
            if bet > most:
                self.steps.append(Step(Do.LIMIT_INSURANCE, "insurance-limit", Stage.INSURING, seat.number, amount=most))
            if min(bet, most):
                self.insurance[seat.number] = min(bet, most)

    def take_insurance(self) -> None:
        for seat in sorted(self.insurance, reverse=self.house.settle_from == "third-base"):
            self.steps.append(settle_insurance(self.house, seat, self.insurance[seat], self.cards))

    # The seats' turns

    def play_seats(self, *, ruled_out: bool) -> None:
        if ruled_out and self.house.naturals_paid == "before-play":
            for hand in self.in_settling_order():
                if hand.natural and hand.gain is None:
                    self.pay_natural(hand, Stage.NATURALS)
        for seat in self.scenario.seats:
            hands, play = self.hands[seat.number], seat.play
            if hands[0].gain is not None:
                self.pass_over(seat)
                continue
            for index, hand in enumerate(hands):  # grows as hands are split
                hand.number = index + 1
                written = play[index] if index < len(play) else ()
                for position, request in enumerate(self.player(hand, hands) if self.player else written):
                    self.hear(hand, hands, request, position)
                self.end_turn(hand, hands, ruled_out)
            if play and len(play) != len(hands):
                last = play[0][-1] if len(play) == 1 and play[0] else None
                if not (last and last.signal is Signal.SPLIT and last.cards):
                    self.notes.append(Note(Departure.WRONG_PARTS, seat.number))

    def pass_over(self, seat: Seat) -> None:
        if any(seat.play):
            self.notes.append(Note(Departure.NOT_REACHED, seat.number))

    def hear(self, hand: Hand, hands: list[Hand], request: Request, position: int) -> None:
        """Answers one request, noting where the scenario says that the dealer did otherwise."""
        signal, cards = request.signal, request.cards
        standing = signal in STAND_SIGNALS
        forbidden = refusal(self.house, hand, len(hands), request)
        due = self.due_for(hand, request, forbidden)
        departure = None
        if cards and (standing or request.spoken):
            departure = Departure.CARD_ON_NO_SIGNAL
        elif hand.finished:
            departure = Departure.SPARE_STAND if standing and not request.spoken else Departure.AFTER_FINISH
            due = self.last_step(hand, hands)
        elif forbidden:
            if cards or request.let_through:
                departure = Departure.CARRIED_OUT
            else:
                self.steps.append(due)
                if not (request.refused or request.spoken):
                    self.notes.append(Note(Departure.UNMARKED, hand.seat, due, request, position))
                return
        elif request.refused:
            departure = Departure.WRONGLY_REFUSED
        elif not cards and not standing and signal is not Signal.SURRENDER:
            departure = Departure.NO_CARDS

        if departure is None:
            self.carry_out(hand, hands, request, due)
            return
        self.notes.append(Note(departure, hand.seat, due, request, position))
        if departure is not Departure.SPARE_STAND:
            hand.spoiled = True
            if cards or request.let_through:
                self.carry_out(hand, hands, request, None)

    def due_for(self, hand: Hand, request: Request, forbidden: str | None) -> Step:
        signal, amount, face = request.signal, None, None
        if forbidden:
            do, rule = Do.REFUSE, forbidden
        elif signal in HIT_SIGNALS:
            do, rule = Do.HIT, "hit-signal"
        elif signal in STAND_SIGNALS:
            do, rule = Do.STAND, "stand-signal"
        elif signal is Signal.DOUBLE:
            do, rule = Do.DOUBLE, "double"
            face = "up" if self.house.double_card == "up" or hand.stiff else "down"
        elif signal is Signal.SPLIT:
            do, rule = Do.SPLIT, "split"
        else:
            do, rule, amount = Do.SURRENDER, "surrender", self.house.surrender_takes(hand.bet)
        return Step(do, rule, Stage.PLAY, hand.seat, hand, hand.cards, amount, as_seen(request, hand.held), False, face)

    def carry_out(self, hand: Hand, hands: list[Hand], request: Request, step: Step | None) -> None:
        """Changes the hand as the request says. `step` is None where the procedure would not have done it."""
        signal, cards = request.signal, request.cards
        if len(cards) == 2 and signal is Signal.SPLIT:
            new_hand = Hand(hand.seat, hand.bet, (hand.cards[1], cards[1]), held=False, split=True)
            new_hand.spoiled = hand.spoiled
            hands.insert(hand.number, new_hand)
            hand.lay((hand.cards[0], cards[0]))
            hand.split, hand.held, hand.finished = True, False, False
            step = step and step._replace(new_hand=new_hand)
        elif cards:
            hand.lay(hand.cards + cards)
            if signal is Signal.DOUBLE:
                hand.doubled, hand.held = request.amount or hand.bet, False
            hand.finished = hand.total > 21
        elif signal is Signal.SURRENDER:
            hand.gain, hand.finished = -self.house.surrender_takes(hand.bet), True
        else:
            hand.finished = True
            if step and not hand.natural:  # a natural may be paid instead, when its turn ends
                closed = closing_rule(self.house, hand, len(hands))
                self.steps.append(step._replace(rule=closed, optional=True) if closed else step)
            return
        if step:
            self.steps.append(step)

    def end_turn(self, hand: Hand, hands: list[Hand], ruled_out: bool) -> None:
        stood, hand.finished = hand.finished and not hand.natural, True
        if hand.gain is not None:
            return
        if hand.total > 21:
            self.steps.append(self.last_step(hand, hands))
            hand.gain = -hand.stake
        elif hand.natural and ruled_out and self.house.naturals_paid == "in-turn":
            self.pay_natural(hand, Stage.PLAY)
        elif not stood:
            self.steps.append(self.last_step(hand, hands))

    def last_step(self, hand: Hand, hands: list[Hand]) -> Step:
        """The step that ends a turn when no request does."""
        if hand.total > 21:
            # The player waves as if nothing had happened: a missing signal would give the bust away.
            return Step(Do.TAKE, "bust", Stage.PLAY, hand.seat, hand, hand.cards, hand.stake, usual_stand(False))
        closed = closing_rule(self.house, hand, len(hands))
        rule, signal = closed or "stand-signal", usual_stand(hand.held)
        return Step(Do.STAND, rule, Stage.PLAY, hand.seat, hand, hand.cards, None, signal, closed is not None)

    # The dealer's hand

    def take_card(self, due: Step) -> bool:
        """Adds the next card to the dealer's hand. False if the scenario has run out, or come to an unseen card."""
        written, taken = self.scenario.dealer, len(self.cards)
        if taken < len(written) and self.up and written[taken].value:
            self.cards = written[: taken + 1]
        elif self.shoe:
            self.cards += (self.shoe(),)
        else:
            self.notes.append(Note(Departure.DEALER_SHORT, 0, due))
            return False
        return True

    def show_second_card(self, reveal: Step) -> bool:
        """False if a second card is due and missing."""
        if self.house.hole_card != "none":
            self.steps.append(reveal)
            return len(self.cards) == 2
        waiting = self.insurance or any(hand.gain is None for hand in self.in_settling_order())
        for_others = self.scenario.others and len(self.scenario.dealer) > 1
        if not (self.hand_left() or for_others or (waiting and self.up in (1, 10))):
            return True
        self.steps.append(Step(Do.DRAW, "second-card", Stage.DEALER, 0, None, self.cards))
        return self.take_card(self.steps[-1])

    def hand_left(self) -> bool:
        for hands in self.hands.values():
            for hand in hands:
                if hand.gain is None and not hand.natural:
                    return True
        return False

    def draw(self) -> bool:
        """False if the scenario runs out of cards."""
        # A spoiled hand, or one at a seat that is not written, might have been left: written draws are taken as due.
        left = self.hand_left() or (
            len(self.scenario.dealer) > len(self.cards)
            and (self.scenario.others or any(hand.spoiled and not hand.natural for hand in self.in_settling_order()))
        )
        while True:
            draw, stop = _draw_and_stop(self.house.soft_17, self.cards)
            if not (left and draw):
                self.steps.append(stop)
                return True
            self.steps.append(draw)
            if not self.take_card(draw):
                return False

    def stop_step(self) -> Step:
        return _draw_and_stop(self.house.soft_17, self.cards)[1]

    # Settling

    def in_settling_order(self) -> list[Hand]:
        order = [hand for hands in self.hands.values() for hand in hands]
        return order[::-1] if self.house.settle_from == "third-base" else order

    def settle(self, known: bool) -> None:
        """Without the dealer's whole hand (`known`), only a natural that cannot be tied has a result."""
        blackjack, dealer_total = is_blackjack(self.cards), count(self.cards)[0]
        backwards = self.house.settle_from == "third-base"
        for seat in reversed(self.hands) if backwards else self.hands:
            hands = self.hands[seat]
            first = next((hand for hand in hands if hand.gain is None), None) if blackjack else None
            for hand in reversed(hands) if backwards else hands:
                if hand.gain is not None:
                    continue
                if blackjack:
                    self.settle_against_blackjack(hand, first=hand is first)
                elif hand.natural and (known or len(self.cards) > 1 or 1 < self.up < 10):
                    self.pay_natural(hand, Stage.SETTLE)
                elif known:
                    self.compare(hand, dealer_total)
            if blackjack and seat in self.insurance:
                self.steps.append(settle_insurance(self.house, seat, self.insurance[seat], self.cards))

    def settle_against_blackjack(self, hand: Hand, *, first: bool) -> None:
        if hand.natural:
            self.close(hand, Do.PUSH, "natural-push", Stage.SETTLE, None)
        elif self.house.late_blackjack_takes == "all" or not (hand.split or hand.doubled):
            rule = "late-blackjack" if hand.split or hand.doubled else "dealer-blackjack"
            self.close(hand, Do.TAKE, rule, Stage.SETTLE, hand.stake)
        elif first:
            self.close(hand, Do.TAKE, "late-blackjack", Stage.SETTLE, hand.bet)
        else:
            self.close(hand, Do.PUSH, "late-blackjack", Stage.SETTLE, None)

    def compare(self, hand: Hand, dealer_total: int) -> None:
        if dealer_total > 21:
            self.close(hand, Do.PAY, "dealer-bust", Stage.SETTLE, hand.stake)
        elif hand.total > dealer_total:
            rule = "split-21" if hand.split and is_blackjack(hand.cards) else "higher-wins"
            self.close(hand, Do.PAY, rule, Stage.SETTLE, hand.stake)
        elif hand.total < dealer_total:
            self.close(hand, Do.TAKE, "lower-loses", Stage.SETTLE, hand.stake)
        else:
            self.close(hand, Do.PUSH, "push", Stage.SETTLE, None)

    def pay_natural(self, hand: Hand, stage: Stage) -> None:
        self.close(hand, Do.PAY, "natural-pays", stage, self.house.winnings(hand.bet, self.house.blackjack_pays))

    def close(self, hand: Hand, do: Do, rule: str, stage: Stage, amount: Money | None) -> None:
        self.steps.append(Step(do, rule, stage, hand.seat, hand, hand.cards, amount))
        hand.gain = 0 if amount is None else amount if do is Do.PAY else -amount
