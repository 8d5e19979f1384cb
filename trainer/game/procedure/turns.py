"""The seats' turns: each request is granted or refused, and each hand's turn ends in exactly one step."""

from trainer.game.hands import Hand
from trainer.game.procedure.requests import as_seen, closing_rule, refusal, usual_stand
from trainer.game.procedure.results import bust_waits_for_blackjack, in_its_turn, pay_natural, surrender_takes
from trainer.game.procedure.so_far import RoundSoFar
from trainer.game.rounds import Departure, Note
from trainer.game.rules import Rule
from trainer.game.scenario import HIT_SIGNALS, STAND_SIGNALS, Request, Seat, Signal
from trainer.game.steps import Double, Hit, Pay, Refuse, Split, Stage, Stand, Step, Surrender, Take, TurnStep
from trainer.game.value import replace
from trainer.game.wagers import Wager

_BRING_CARDS = HIT_SIGNALS | {Signal.DOUBLE, Signal.SPLIT}


def play_seats(round_: RoundSoFar) -> None:
    if (round_.ruled_out or round_.house.natural_tie == "wins") and round_.house.naturals_paid == "before-play":
        for hand in round_.unsettled():
            if hand.natural:
                round_.settle(pay_natural(round_.house, hand, Stage.NATURALS))
    seats = [_play_seat(round_, seat) for seat in round_.scenario.seats]
    if round_.player:
        round_.scenario = replace(round_.scenario, seats=tuple(seats))


def pass_over(round_: RoundSoFar, seat: Seat) -> None:
    if any(seat.play):
        round_.notes.append(Note(Departure.NOT_REACHED, Wager(seat.number)))


def _play_seat(round_: RoundSoFar, seat: Seat) -> Seat:
    """Gives the seat back with the requests that a `player` made for it."""
    hands, play, parts = round_.hands[seat.number], seat.play, []
    if hands[0].gain is not None:
        pass_over(round_, seat)
        return seat
    for index, hand in enumerate(hands):  # grows as hands are split
        turn = _Turn(round_, replace(hand, wager=Wager(seat.number, index + 1)) if index else hand)
        for request in play[index] if index < len(play) else ():
            turn.hear(request)
        while round_.player and not turn.finished and (asked := round_.player(turn.hand, len(hands), turn.heard)):
            turn.hear(asked)
        turn.end()
        parts.append(tuple(turn.heard))
    if play and len(play) != len(hands):
        last = play[0][-1] if len(play) == 1 and play[0] else None
        if not (last and last.signal is Signal.SPLIT and last.cards):
            round_.notes.append(Note(Departure.WRONG_PARTS, Wager(seat.number)))
    return replace(seat, play=tuple(parts)) if round_.player and any(parts) else seat


class _Turn:
    def __init__(self, round_: RoundSoFar, hand: Hand) -> None:
        self.round, self.house, self.hand = round_, round_.house, hand
        self.hands = round_.hands[hand.seat]
        self.heard: list[Request] = []
        self.finished = hand.split and in_its_turn(self.house, hand) is not None

    def hear(self, request: Request) -> None:
        """Answers one request, noting where the scenario says that the dealer did otherwise."""
        due: Step = self.due_for(request)
        if departure := self.departure(request, due):
            self.depart(departure, request, due)
        else:
            self.perform(due)
        self.heard.append(request)

    def depart(self, departure: Departure, request: Request, due: Step) -> None:
        if departure in (Departure.SPARE_STAND, Departure.AFTER_FINISH):
            due = self.last_step()
        self.round.notes.append(Note(departure, self.hand.wager, due, request, len(self.heard)))
        if departure is Departure.UNMARKED:
            self.perform(due)
        elif departure is not Departure.SPARE_STAND:
            self.hand = replace(self.hand, spoiled=True)
            if request.cards or request.let_through:
                self.change_hand(self.granted(request))

    def due_for(self, request: Request) -> TurnStep:
        hand = self.hand
        if forbidden := refusal(self.house, hand, len(self.hands), request, self.round.up):
            return Refuse(hand, as_seen(request, hand.held), forbidden)
        if request.signal in STAND_SIGNALS:
            return Stand(hand, as_seen(request, hand.held), Rule.STAND_SIGNAL)
        return self.granted(request)

    def granted(self, request: Request) -> Hit | Double | Split | Surrender:
        """The request carried out with the cards that are written, whether or not it is allowed."""
        hand, cards, signal = self.hand, request.cards, request.signal
        seen = as_seen(request, hand.held)
        if signal is Signal.SPLIT and len(cards) != 1:
            left = replace(hand, cards=hand.cards[:1] + cards[:1], split=True, held=False)
            wager = Wager(hand.seat, hand.number + 1)
            right = Hand(wager, hand.bet, hand.cards[1:2] + cards[1:], split=True, spoiled=hand.spoiled)
            return Split(hand, seen, left, replace(right, free_bet=request.free))
        if signal is Signal.SURRENDER and not cards:
            return Surrender(hand, seen, surrender_takes(self.house, hand))
        after = replace(hand, cards=hand.cards + cards)
        if signal is Signal.DOUBLE:
            down = not (self.house.double_card_is_up or hand.stiff)
            after = replace(after, doubled=request.amount or hand.bet, free_double=request.free)
            return Double(hand, seen, replace(after, held=False, face_down=down))
        return Hit(hand, seen, after)

    def departure(self, request: Request, due: Step) -> Departure | None:
        standing = request.signal in STAND_SIGNALS
        if request.cards and (standing or request.spoken):
            return Departure.CARD_ON_NO_SIGNAL
        if self.finished:
            return Departure.SPARE_STAND if standing and not request.spoken else Departure.AFTER_FINISH
        if isinstance(due, Refuse):
            if request.cards or request.let_through:
                return Departure.CARRIED_OUT
            return None if request.refused or request.spoken else Departure.UNMARKED
        if request.refused:
            return Departure.WRONGLY_REFUSED
        return Departure.NO_CARDS if request.signal in _BRING_CARDS and not request.cards else None

    def perform(self, step: Step) -> None:
        if isinstance(step, Stand):
            self.finished = True
            if not self.hand.natural:  # a natural may be paid instead, when its turn ends
                rule = self.stand_rule()
                self.round.steps.append(step if rule is step.rule else replace(step, rule=rule))
            return
        if isinstance(step, Surrender):
            self.round.settle(step)
        else:
            self.round.steps.append(step)
        self.change_hand(step)

    def change_hand(self, step: Step) -> None:
        if isinstance(step, (Hit, Double)):
            self.hand, self.finished = step.after, in_its_turn(self.house, step.after) is not None
        elif isinstance(step, Split):
            self.hand, self.finished = step.left, in_its_turn(self.house, step.left) is not None
            self.hands.insert(self.hand.number, step.right)
        elif isinstance(step, Surrender):
            self.hand, self.finished = replace(self.hand, gain=step.gain), True

    def end(self) -> None:
        round_, hand = self.round, self.hand
        round_.put(hand)
        if hand.gain is not None or (self.finished and not (hand.natural or in_its_turn(self.house, hand))):
            return
        last = self.last_step()
        certain = round_.ruled_out or self.house.natural_tie == "wins"
        if not isinstance(last, Stand):
            round_.settle(last)
        elif hand.natural and certain and self.house.naturals_paid == "in-turn":
            round_.settle(pay_natural(self.house, hand, Stage.PLAY))
        else:
            round_.steps.append(last)

    def last_step(self) -> Take | Pay | Stand:
        """The step that ends a turn when no request does."""
        hand = self.hand
        if hand.bust and not self.round.ruled_out and bust_waits_for_blackjack(self.house, hand):
            return Stand(hand, usual_stand(held=False), Rule.LATE_BLACKJACK)
        return in_its_turn(self.house, hand) or Stand(hand, usual_stand(hand.held), self.stand_rule())

    def stand_rule(self) -> Rule:
        return closing_rule(self.house, self.hand, len(self.hands)) or Rule.STAND_SIGNAL
