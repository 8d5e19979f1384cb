"""A wrong answer beside the step that was due, and the facts about the two that tell mistakes apart."""

from itertools import dropwhile

from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.cards import Card, could_be_blackjack, count, total
from trainer.game.pay_tables import waits_for_blackjack
from trainer.game.procedure.results import bonus_of
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Signal
from trainer.game.steps import Stage, Step, TurnStep, basis_of, cards_of, is_paid_any_time
from trainer.game.value import Value
from trainer.game.wagers import DEALER, SideBet, Wager
from trainer.grading.answers import DOUBLES, PLAYS, SETTLES, Action, Answer, is_aimed_at
from trainer.grading.faulty_methods import LONG_HAND

_GRANTS = {Signal.DOUBLE: DOUBLES, Signal.SPLIT: {Action.SPLIT}, Signal.SURRENDER: {Action.SURRENDER}}


class WrongAnswer(Value):
    round: Round
    step: Step
    answer: Answer

    def did(self, *actions: Action) -> bool:
        return self.answer.action in actions

    def due(self, *kinds: type[Step]) -> bool:
        return isinstance(self.step, kinds)

    def under(self, *rules: Rule) -> bool:
        return self.step.rule in rules

    def rests_on(self, basis: Basis) -> bool:
        return basis_of(self.step) is basis

    @property
    def ace_up(self) -> bool:
        return self.round.dealer[0].is_ace

    @property
    def here(self) -> bool:
        return is_aimed_at(self.answer, self.step)

    # A player's turn

    @property
    def cards(self) -> tuple[Card, ...]:
        return cards_of(self.step)

    @property
    def hand_to_play(self) -> bool:
        """It is a hand's turn, and that hand is not to be settled at once."""
        at_once = self.due(steps.Pay, steps.Take) and not is_paid_any_time(self.step)
        return self.step.stage is Stage.PLAY and self.step.spot.is_hand and not at_once

    @property
    def in_turn(self) -> bool:
        return self.hand_to_play and self.here

    @property
    def signal(self) -> Signal | None:
        return self.step.request.signal if self.here and isinstance(self.step, TurnStep) else None

    @property
    def free(self) -> bool:
        """The request that it answers came with no chips."""
        return self.here and isinstance(self.step, TurnStep) and self.step.request.free

    @property
    def gave_card(self) -> bool:
        return self.in_turn and self.did(Action.CARD, *DOUBLES)

    @property
    def played_on(self) -> bool:
        return self.in_turn and self.did(*PLAYS)

    @property
    def went_past(self) -> bool:
        """It left the hand whose turn it is."""
        left = self.did(Action.MOVE_ON) if self.here else self.did(Action.REVEAL, *PLAYS)
        return self.step.stage is Stage.PLAY and self.step.spot.is_hand and left

    @property
    def granted(self) -> bool:
        """It carried out a request that was to be refused, and no mistake of its own names that."""
        on_closed = self.gave_card and self.under(Rule.DOUBLE_ONE_CARD, Rule.SPLIT_ACES)
        if not self.due(steps.Refuse) or on_closed or self.under(Rule.WORDS_ALONE, Rule.NO_TOUCHING):
            return False
        return self.signal is not None and self.did(*_GRANTS.get(self.signal, {Action.CARD}))

    @property
    def paid_plain_21(self) -> bool:
        """One that is no natural, and has no bonus that could be what was paid."""
        if not (isinstance(self.step, TurnStep) and self.in_turn and self.did(Action.PAY)):
            return False
        hand = self.step.hand
        return hand.total == 21 and not hand.natural and not bonus_of(self.round.house, hand)

    @property
    def paid_too_soon(self) -> bool:
        """A natural, while the dealer's second card is unknown and might make a blackjack."""
        spot, stage = self.answer.spot, self.step.stage
        paid_natural = self.did(Action.PAY) and spot.is_hand and spot.seat in self.round.hands
        if not (paid_natural and self.round.hands[spot.seat][0].natural) or self.round.house.natural_tie == "wins":
            return False
        if stage not in (Stage.SIDE_BETS, Stage.PEEK, Stage.AFTER_PEEK, Stage.PLAY, Stage.DEALER):
            return False
        return self.blackjack_open

    @property
    def blackjack_open(self) -> bool:
        """The dealer could still have one."""
        stage = self.step.stage
        shown = self.cards if stage is Stage.DEALER else self.round.dealer[:1]
        return could_be_blackjack(shown, peeked=self.round.peeks and stage > Stage.PEEK)

    @property
    def revealed_early(self) -> bool:
        stage = self.step.stage
        shown = stage >= Stage.DEALER or (stage is Stage.NO_BLACKJACK and not self.round.peeks)
        if stage is Stage.PLAY and not self.step.spot.is_hand:  # a toke or a side bet, perhaps of the last hand
            later = dropwhile(lambda each: (each.stage, each.spot) != (stage, self.step.spot), self.round.steps)
            shown = not any(each.stage is Stage.PLAY and each.spot.is_hand for each in later)
        return self.did(Action.REVEAL) and self.round.house.hole_card != "none" and stage >= Stage.PEEK and not shown

    # Other wagers

    @property
    def settled_too_soon(self) -> SideBet | None:
        """The side bet that it settled while that was still waiting."""
        spot = self.answer.spot
        waiting = self.did(*SETTLES) and not self.here and self.step.stage < Stage.SETTLE and not self.stopped
        return spot.kind if waiting and isinstance(spot, Wager) and isinstance(spot.kind, SideBet) else None

    @property
    def queens_wait(self) -> bool:
        """It settled two queens of hearts that a dealer blackjack could still raise."""
        if self.settled_too_soon is not SideBet.LUCKY_LADIES:
            return False
        house, seat = self.round.house, self.round.scenario.seat(self.answer.spot.seat)
        waits = waits_for_blackjack(house.pay_table(SideBet.LUCKY_LADIES), seat.cards)
        return waits and (self.blackjack_open or house.side_bets_settled == "after-deal")

    def drawn_only_for(self, bet: SideBet) -> bool:
        """No hand is left for the dealer to play against, but this side bet is."""
        played_for = (each for each in self.round.steps if isinstance(each, steps.Stand))
        placed = any(bet in dict(seat.side_bets) for seat in self.round.scenario.seats)
        return placed and all(each.hand.natural or each.hand.bust for each in played_for)

    # The dealer's hand

    @property
    def dealer(self) -> tuple[Card, ...]:
        return self.cards if self.step.stage is Stage.DEALER else self.round.dealer

    @property
    def best(self) -> int:
        return total(self.dealer)

    @property
    def soft(self) -> bool:
        return count(self.dealer)[1]

    @property
    def has_ace(self) -> bool:
        return any(card.is_ace for card in self.dealer)

    @property
    def best_player(self) -> int | None:
        stood = {each.spot for each in self.round.steps if isinstance(each, steps.Stand)}
        return max(
            (hand.total for hand in self.round.all_hands if hand.wager in stood and not (hand.natural or hand.bust)),
            default=None,
        )

    @property
    def stopped(self) -> bool:
        """Starting to settle is standing."""
        stood = self.did(*SETTLES) or (self.did(Action.MOVE_ON) and self.answer.spot == DEALER)
        return self.due(steps.Draw) and stood and not self.paid_too_soon

    @property
    def drew(self) -> bool:
        over = self.due(steps.Stop) or self.step.stage is Stage.SETTLE
        return over and self.did(Action.CARD) and self.answer.spot == DEALER

    @property
    def overdrew(self) -> bool:
        return self.drew and not self.under(Rule.NO_HAND_LEFT) and self.best >= 17

    @property
    def miscounted(self) -> bool:
        by_one = (self.stopped and self.best == 16) or (self.overdrew and self.best == 17 and not self.has_ace)
        return by_one and len(self.dealer) >= LONG_HAND
