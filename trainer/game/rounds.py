"""A round: a scenario played out under a house, and the places where what is written leaves the procedure."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto

from trainer.game.cards import Card
from trainer.game.hands import Hand, lammers_on
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.scenario import Request, Scenario
from trainer.game.steps import Call, RefuseBet, Settlement, Step
from trainer.game.value import Value
from trainer.game.wagers import Spot, Wager


class Departure(Enum):
    """A pack reports these as problems, a record as findings."""

    UNMARKED = auto()  # forbidden, so refused, but not marked `refused`
    CARRIED_OUT = auto()  # forbidden, yet it has cards
    CARD_ON_NO_SIGNAL = auto()  # a stand signal, or words alone, with cards
    WRONGLY_REFUSED = auto()  # allowed, yet marked `refused`
    NO_CARDS = auto()  # allowed, but its cards are missing
    SPARE_STAND = auto()  # a stand signal after the hand has finished
    AFTER_FINISH = auto()  # any other request after that
    WRONG_PARTS = auto()  # not one part of `play` for each hand
    NOT_REACHED = auto()  # a `play` for a seat that gets no turn
    INSURED_WITHOUT_ACE = auto()
    DEALER_SHORT = auto()
    DEALER_SPARE = auto()


class Note(Value):
    departure: Departure
    spot: Spot
    due: Step | None = None  # what the dealer should have done there
    request: Request | None = None  # as written, where it is about one
    position: int = 0  # of that request within its hand's part

    @property
    def seat(self) -> int:
        return self.spot.seat


class Round(Value):
    house: House
    scenario: Scenario
    steps: tuple[Step, ...]
    hands: Mapping[int, tuple[Hand, ...]]  # by seat, as they ended
    dealer: tuple[Card, ...]  # the cards that were due
    insurance: Mapping[int, Money]  # by seat: the bets that stood
    notes: tuple[Note, ...]

    @property
    def all_hands(self) -> list[Hand]:
        return [hand for hands in self.hands.values() for hand in hands]

    @property
    def peeks(self) -> bool:
        return self.house.peeks_under(self.dealer[0])

    def lammers(self, seat: int) -> int:
        return lammers_on(self.hands[seat])

    def settlement(self, wager: Spot) -> Settlement | None:
        return next((step for step in self.steps if isinstance(step, Settlement) and step.spot == wager), None)

    def net(self) -> dict[int, Money]:
        """Each seat's gain, with insurance and side bets. A toke is the dealer's."""
        net = dict.fromkeys(self.hands, 0)
        for step in self.steps:
            if isinstance(step, Settlement) and not step.spot.is_toke:
                net[step.spot.seat] += step.gain
        return net

    def step_ids(self) -> list[str]:
        """'hit 3.1', 'hit 3.1 #2', 'take 3 insurance', 'draw': what is done, to which wager, and which time.

        They are saved, so a new kind of step must change none of them.
        """
        seen: Counter[str] = Counter()
        ids = []
        for step in self.steps:
            name, spot = str(step.do), step.spot
            if isinstance(spot, Wager):
                name += f" {spot.seat}.{spot.hand}" if spot.is_hand else f" {spot.seat} {spot.kind}"
            if isinstance(step, Call | RefuseBet):
                name += f" {step.call if isinstance(step, Call) else 'bet'}"
            seen[name] += 1
            ids.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
        return ids
