"""The steps of a round that are still to be done, and the table as those before them have left it."""

from itertools import takewhile

from trainer.game.cards import is_blackjack
from trainer.game.floor import CallId
from trainer.game.pay_tables import waits_for_blackjack
from trainer.game.procedure.requests import as_seen, usual_stand
from trainer.game.rounds import Round
from trainer.game.scenario import Request
from trainer.game.steps import Call, Pay, Push, Settlement, Split, Stage, Step, Take, TurnStep, is_paid_any_time
from trainer.game.table import Table
from trainer.game.value import replace
from trainer.game.view import TableView, showing_incident
from trainer.game.wagers import SideBet, Spot, Wager, toke_at

PUT_OFF = "later "  # before the id of the payment of a natural, or of a 21, that was passed over
SWAPPED = "swapped "  # before the id of a push whose hand has changed places with the one that gives up a bet
PASSED_ON = "passed-on "  # before the id of a call that is now due for another hand


class StepQueue:
    def __init__(self, round_: Round) -> None:
        self.round, self.table = round_, Table(round_)
        self.pending: list[Step] = list(round_.steps)
        self.done: list[str] = []  # the ids of what has been done or put off, in order
        self.put_off: set[Spot] = set()  # wagers that were passed over, and may now be settled at any time
        self.settling_begun = False
        self._ids = list(zip(round_.step_ids(), round_.steps, strict=True))

    def id_of(self, step: Step) -> str:
        # Two steps can be equal, as when one request is refused twice.
        return next(name for name, each in self._ids if each is step)

    def find(self, name: str) -> Step | None:
        """The step that an entry of `done` is about, if it is still to be done."""
        name = name.removeprefix(PUT_OFF).removeprefix(SWAPPED).removeprefix(PASSED_ON)
        return next((step for step in self.pending if self.id_of(step) == name), None)

    def perform(self, step: Step) -> None:
        self.pending = [each for each in self.pending if each is not step]
        self.done.append(self.id_of(step))
        self.table.apply(step)
        self.settling_begun = self.settling_begun or (step.stage is Stage.SETTLE and self.table.settling)
        if is_paid_any_time(step) or (isinstance(step, Pay) and step.spot.is_hand and step.spot in self.put_off):
            self.pending = [each for each in self.pending if each.spot != step.spot]  # it no longer has a turn
            self._bring_forward(self.beside(step))

    def beside(self, step: Step) -> list[Step]:
        """What goes with a seat's first hand, if `step` settles that or one of these: its toke, any side bets that
        are settled with it, and their calls."""
        seat, table = step.spot.seat, self.table
        if not isinstance(step, Settlement) or step.spot.hand > 1:
            return []
        bets = [bet for bet in table.settled_with_hand(seat) if not (table.blackjack_open and self.may_wait(bet))]
        return [each for each in self.pending if each is not step and each.spot in (toke_at(seat), *bets)]

    def may_wait(self, bet: Wager) -> bool:
        """Whether it is a side bet that would win more against a dealer blackjack."""
        cards = self.round.scenario.seat(bet.seat).cards
        return isinstance(bet.kind, SideBet) and waits_for_blackjack(self.round.house.pay_table(bet.kind), cards)

    def _bring_forward(self, beside: list[Step]) -> None:
        """What lies beside a hand comes next, whenever that was paid. Only the dealer's draws do not wait for it."""
        if self.table.settling:
            self.pending.sort(key=lambda each: not (each.spot.is_toke and each in beside))
        elif self.table.players_done:
            self.put_off |= {each.spot for each in beside}
        else:
            now = [self._at(Stage.PLAY, each) if each.stage is Stage.SETTLE else each for each in beside]
            self.pending = now + [each for each in self.pending if each not in beside]

    def pay_later(self, step: Pay) -> None:
        """Queues a natural or a 21 again, with all that goes with it, in its place in the settling order."""
        house, moved = self.round.house, [*self.calls_for(step), step, *self.beside(step)]
        self.pending = [each for each in self.pending if each not in moved]
        self.done.append(PUT_OFF + self.id_of(step))
        self.put_off |= {each.spot for each in moved}
        self.table.pass_by(step.spot)
        order = house.in_settling_order(list(self.round.hands))
        after = order[order.index(step.spot.seat) + 1 :]
        later = (n for n, each in enumerate(self.pending) if each.stage is Stage.SETTLE and each.spot.seat in after)
        at = next(later, len(self.pending))
        self.pending[at:at] = [self._at(Stage.SETTLE, each) for each in moved]

    def swap(self, push: Push) -> None:
        """Where a late blackjack takes one bet from a seat, this hand gives it up, and the other pushes."""
        take = next(
            each
            for each in self.pending
            if isinstance(each, Take) and each.basis is push.basis and each.spot.seat == push.spot.seat
        )
        taken = replace(take, spot=push.spot, stake=push.stake, hand=push.hand)
        pushed = replace(push, spot=take.spot, stake=take.stake, hand=take.hand)
        self.done.append(SWAPPED + self.id_of(push))
        self.pending[self.pending.index(push)] = self._instead(take, taken)
        self.pending[self.pending.index(take)] = self._instead(push, pushed)

    def called_and_unpaid(self) -> Pay | None:
        """A big payout whose call has been made."""
        big = {each.spot for each in self.round.steps if isinstance(each, Call) and each.call is CallId.BIG_PAYOUT}
        unpaid = (each for each in self.pending if isinstance(each, Pay) and each.spot in big)
        return next((each for each in unpaid if not self.calls_for(each)), None)

    def pass_on(self, call: Call) -> bool:
        """A big payout's call that was taken to be for another hand was for this one, so it is still due there."""
        if call.call is not CallId.BIG_PAYOUT or (other := self.called_and_unpaid()) is None:
            return False
        self.done.append(PASSED_ON + self.id_of(call))
        self.pending.remove(call)
        moved = self._instead(call, replace(call, spot=other.spot, stage=other.stage))
        self.pending.insert(self.pending.index(other), moved)
        return True

    def redo(self, name: str) -> None:
        """Does again one entry of `done`."""
        step = self.find(name)
        if name.startswith(PUT_OFF) and isinstance(step, Pay):
            self.pay_later(step)
        elif name.startswith(SWAPPED) and isinstance(step, Push):
            self.swap(step)
        elif name.startswith(PASSED_ON) and isinstance(step, Call):
            self.pass_on(step)
        elif step:
            self.perform(step)

    def _at(self, stage: Stage, step: Step) -> Step:
        assert isinstance(step, Pay | Take | Push | Call)
        return self._instead(step, replace(step, stage=stage))

    def _instead(self, old: Step, new: Step) -> Step:
        self._ids.append((self.id_of(old), new))
        return new

    def view(self, marker: Spot | None) -> TableView:
        view = self.table.view(marker, self._request(marker) if isinstance(marker, Wager) else None)
        call = self.interruption
        return showing_incident(view, self.round, call.incident) if call and call.incident else view

    @property
    def due(self) -> Step:
        """The next step, past its calls."""
        return next((step for step in self.pending if not isinstance(step, Call)), self.pending[0])

    @property
    def interruption(self) -> Call | None:
        """An incident happens when all that comes before it has been done."""
        first = self.pending[0] if self.pending else None
        return first if isinstance(first, Call) and first.incident else None

    def calls_for(self, step: Step) -> list[Call]:
        """Those that are still to be made about this step."""
        if isinstance(step, Call):
            return []
        at = next(n for n, each in enumerate(self.pending) if each is step)
        before = takewhile(lambda each: isinstance(each, Call), reversed(self.pending[:at]))
        return [each for each in before if isinstance(each, Call) and not each.incident][::-1]

    def _request(self, marker: Wager) -> Request | None:
        """Every hand that has not had its turn signals when it is marked, whatever is due: silence would be a hint."""
        pile = self.table.pile(marker)
        if pile is None or pile.passed or self.table.players_done or not self.table.dealt:
            return None
        wager = marker
        for step in self.pending:
            if isinstance(step, Split) and step.spot.seat == wager.seat and step.spot.hand < wager.hand:
                wager = replace(wager, hand=wager.hand + 1)  # it will have moved along by its turn
            elif isinstance(step, TurnStep) and step.spot == wager:
                return step.request
        if pile.finished:  # the player waves as if nothing had happened, or that would give it away
            return usual_stand(held=False)
        seat = self.round.scenario.seat(marker.seat)
        unheard = seat.play[0] if seat.play and not is_blackjack(seat.cards) else ()
        return as_seen(unheard[0], pile.held) if unheard else usual_stand(pile.held)
