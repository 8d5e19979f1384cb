"""The steps of a round that are still to be done, and the table as those before them have left it."""

from dataclasses import replace

from trainer.game.cards import is_blackjack
from trainer.game.requests import as_seen, usual_stand
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Request
from trainer.game.steps import Pay, Split, Stage, Step, TurnStep
from trainer.game.table import Table
from trainer.game.view import TableView
from trainer.game.wagers import Spot, Wager

PUT_OFF = "later "  # before the id of a natural's payment that was passed over


class Agenda:
    def __init__(self, round_: Round) -> None:
        self.round, self.table = round_, Table(round_)
        self.pending: list[Step] = list(round_.steps)
        self.done: list[str] = []  # the ids of what has been done or put off, in order
        self.put_off: set[Spot] = set()  # naturals that were passed over, and may now be paid at any time
        self.settling_begun = False
        self._ids = list(zip(round_.step_ids(), round_.steps, strict=True))

    def id_of(self, step: Step) -> str:
        # Two steps can be equal, as when one request is refused twice.
        return next(name for name, each in self._ids if each is step)

    def find(self, name: str) -> Step | None:
        """The step with this id, if it is still to be done."""
        return next((step for step in self.pending if self.id_of(step) == name), None)

    def perform(self, step: Step) -> None:
        paid_early = step.rule is Rule.NATURAL_PAYS  # such a hand no longer has a turn
        self.pending = [
            each for each in self.pending if each is not step and not (paid_early and each.spot == step.spot)
        ]
        self.done.append(self.id_of(step))
        self.settling_begun = self.settling_begun or (step.stage is Stage.SETTLE and self.table.players_done)
        self.table.apply(step)

    def pay_later(self, step: Pay) -> None:
        """Queues a natural again, in its place in the settling order."""
        name, house = self.id_of(step), self.round.house
        self.pending.remove(step)
        self.done.append(PUT_OFF + name)
        self.put_off.add(step.spot)
        self.table.pass_by(step.spot)
        order = house.in_settling_order(list(self.round.hands))
        after = order[order.index(step.spot.seat) + 1 :]
        later = (n for n, each in enumerate(self.pending) if each.stage is Stage.SETTLE and each.spot.seat in after)
        waiting = replace(step, stage=Stage.SETTLE)
        self._ids.append((name, waiting))
        self.pending.insert(next(later, len(self.pending)), waiting)

    def view(self, marker: Spot | None) -> TableView:
        return self.table.view(marker, self._request(marker) if isinstance(marker, Wager) else None)

    def _request(self, marker: Wager) -> Request | None:
        """Every hand that has not had its turn signals when it is marked, whatever is due: silence would be a hint."""
        pile = self.table.pile(marker)
        if pile is None or pile.passed or self.table.players_done:
            return None
        wager = marker
        for step in self.pending:
            if isinstance(step, Split) and step.spot.seat == wager.seat and step.spot.hand < wager.hand:
                wager = wager._replace(hand=wager.hand + 1)  # it will have moved along by its turn
            elif isinstance(step, TurnStep) and step.spot == wager:
                return step.request
        if pile.hand.bust:  # the player waves as if nothing had happened: a missing signal would give the bust away
            return usual_stand(held=False)
        seat = self.round.scenario.seat(marker.seat)
        unheard = seat.play[0] if seat.play and not is_blackjack(seat.cards) else ()
        return as_seen(unheard[0], pile.held) if unheard else usual_stand(pile.held)
