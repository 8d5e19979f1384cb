"""The shift's table: one shoe, one scale of bets, and each round following from the one before."""

import itertools
import random
from collections.abc import Iterator, Sequence

from trainer.formats.standards import BetRange
from trainer.game.cards import is_blackjack
from trainer.game.floor import NEEDS_A_PLAYER, Incident, Mishap
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.rounds import Round
from trainer.game.scenario import Request, Scenario, Seat, Signal
from trainer.game.steps import Refuse
from trainer.game.value import replace
from trainer.game.wagers import AnyKind, WagerKind
from trainer.practice.drills.generator import CardShoe, EmptyShoe, deal_out
from trainer.practice.drills.search import deals_for_a_bonus, pays_a_bonus
from trainer.practice.drills.shift.patrons import Bankroll, Patron
from trainer.practice.drills.shift.seating import Seating
from trainer.practice.drills.stakes import Stakes
from trainer.practice.items import SHIFT_KEY, RoundItem
from trainer.text.drills import round_title

_BEHIND_THE_CUT_CARD = 0.25  # of the shoe
_CARDS_A_HAND = 4  # more than a hand takes on average, so that a round seldom runs the shoe out
# By level: the chance in each round
_MISJUDGED_BET = {1: 0.05, 2: 0.1, 3: 0.15}
_HIGH_ROLLER = {1: 0, 2: 0.04, 3: 0.08}  # where a place is free
_INCIDENT = {1: 0.03, 2: 0.07, 3: 0.12}


def shift_rounds(house: House, seed: int, *, level: int, seats: int, bets: BetRange | None) -> Iterator[RoundItem]:
    """Endless. Nothing in it depends on the trainee's answers, as every mistake is put right at the table."""
    table = ShiftTable(house, random.Random(f"shift {seed}"), level=level, seats=seats, bets=bets)
    for number in itertools.count(1):
        round_ = table.deal()
        yield RoundItem(key=f"{SHIFT_KEY}{seed}-{number}", title=round_title(number), round=round_, notice=table.news)


class ShiftTable:
    def __init__(self, house: House, rng: random.Random, *, level: int, seats: int, bets: BetRange | None) -> None:
        self.house, self.rng, self.level = house, rng, level
        self.keeps_to_its_scale = bool(bets and bets.under(house))
        self.seating = Seating(Stakes(house, rng, level, bets), rng, seats)
        self.shoe = CardShoe(house, rng)
        self.rounds = 0
        self.shuffled = False  # for this round

    def deal(self) -> Round:
        self.rounds += 1
        self.seating.between_rounds(first=self.rounds == 1)
        laid = {patron: seats for patron in self.seating.patrons if (seats := patron.lay())}
        before = tuple(sorted(self.seating.put_down.values()))
        round_ = self._deal_cards(Scenario((), self._seats(laid), before=before), laid)
        for patron, seats in laid.items():
            patron.collect(seats, round_.net())
        if self.rng.random() >= _INCIDENT[self.level]:
            return round_
        empty = [seat for seat in self.seating.empty_seats() if seat not in round_.hands]
        return play_round(self.house, replace(round_.scenario, incident=an_incident(round_, empty, self.rng)))

    @property
    def news(self) -> str:
        """What a dealer would know of the latest round, and the felt does not show."""
        seating = self.seating
        seated = (each for each in seating.patrons if self.rounds == 1 and each not in seating.came)
        parts = [
            *(f"The player at {_seats(patron.seats)} is leaving." for patron in seating.left),
            *(f"A new player takes {_seats(patron.seats)}." for patron in seating.came),
            *(f"One player has {_seats(patron.seats)}." for patron in seated if len(patron.seats) > 1),
        ]
        return " ".join([*parts, "The cards have been shuffled."] if self.shuffled else parts)

    def _seats(self, laid: dict[Patron, list[Seat]]) -> tuple[Seat, ...]:
        seats = {seat.number: seat for own in laid.values() for seat in own}
        if self.rng.random() < _MISJUDGED_BET[self.level]:
            tried = [
                _misjudged(self.house, seat, patron.bankroll, self.rng) for patron in laid for seat in laid[patron]
            ]
            if outside := [seat for seat in tried if seat.put_out]:
                seat = self.rng.choice(outside)
                seats[seat.number] = seat
        empty = self.seating.empty_seats()
        has_room = empty and len(seats) < self.seating.size and not self.keeps_to_its_scale
        passes_by = has_room and self.rng.random() < _HIGH_ROLLER[self.level]
        if passes_by and (roller := _high_roller(self.house, self.rng.choice(empty), self.rng)):
            seats[roller.number] = roller
        return tuple(seats.values())

    def _deal_cards(self, begun: Scenario, laid: dict[Patron, list[Seat]]) -> Round:
        """A deal is tried again where a player would put up more chips than they have."""
        habits = {seat: patron.habits for patron in laid for seat in patron.seats}
        full = len(self.house.one_deck) * self.house.decks
        reserve = max(full * _BEHIND_THE_CUT_CARD, _CARDS_A_HAND * (len(begun.seats) + 1))
        self.shuffled = False
        if len(self.shoe.cards) < reserve:
            self._shuffle()
        deals_left = deals_for_a_bonus(self.house, self.rng)
        while True:
            deals_left -= 1
            cards = list(self.shoe.cards)
            try:
                round_ = deal_out(self.house, begun, self.shoe, level=self.level, habits=habits)
            except EmptyShoe:
                self._shuffle()
                continue
            wanted = deals_left < 0 or pays_a_bonus(round_)
            if wanted and all(_put_up_later(round_, laid[patron]) <= patron.bankroll.value for patron in laid):
                return round_
            self.shoe.cards = cards

    def _shuffle(self) -> None:
        self.shoe, self.shuffled = CardShoe(self.house, self.rng), True


def _put_up_later(round_: Round, seats: list[Seat]) -> Money:
    """Insurance, doubles and splits at these seats, with the chips of a request that is refused."""
    numbers = [seat.number for seat in seats]
    dealt = [round_.scenario.seat(number) for number in numbers]
    insurance = sum(seat.insurance.put_up(round_.house, seat.bet) for seat in dealt if seat.insurance)
    riding = sum(hand.stake for number in numbers for hand in round_.hands[number])
    refused = (
        step.request.amount or step.hand.bet
        for step in round_.steps
        if isinstance(step, Refuse) and step.spot.seat in numbers and _comes_with_chips(step.request)
    )
    return insurance + riding - sum(seat.bet for seat in seats) + max(refused, default=0)


def _comes_with_chips(request: Request) -> bool:
    return request.signal in (Signal.DOUBLE, Signal.SPLIT) and not request.free


def _misjudged(house: House, seat: Seat, spare: Bankroll, rng: random.Random) -> Seat:
    """The seat with one wager first put out beyond its limit, if its player's chips make a believable one."""
    slips: list[tuple[AnyKind, Money]] = []
    for kind, stack in seat.stacks:
        if kind is WagerKind.TOKE or kind is WagerKind.INSURANCE or kind is WagerKind.EXCHANGE:
            continue
        if kind is WagerKind.HAND:
            amount, least, most = seat.bet, house.min_bet, house.max_bet
        else:
            table, amount = house.pay_table(kind), dict(seat.side_bets)[kind]
            least, most = table.least or 0, table.most_beside(seat.bet) or 0
        chips = Bankroll(house.chips, spare.chips + stack)
        beyond = _just_beyond(house, amount, least=least, most=most)
        slips += [(kind, each) for each in beyond if chips.stack_for(each)]
    # A main bet under a side bet that is held to it would be two things to put right.
    held = max((amount for kind, amount in seat.side_bets if house.pay_table(kind).up_to_bet), default=0)
    slips = [(kind, each) for kind, each in slips if kind is not WagerKind.HAND or each >= held]
    return replace(seat, put_out=(rng.choice(slips),)) if slips else seat


def _just_beyond(house: House, amount: Money, *, least: Money, most: Money) -> list[Money]:
    """A chip or a few under a bet that is near the minimum, or over one that is at the maximum."""
    steps = [chip.value * n for chip in house.chips if chip.value % 100 == 0 for n in (1, 2, 3)]
    steps = [step for step in steps if step % house.round_to == 0]
    under = [least - step for step in steps if least / 5 <= step < least] if amount <= 2 * least else []
    return under + ([most + step for step in steps if most / 20 <= step <= most / 2] if amount == most else [])


def _high_roller(house: House, number: int, rng: random.Random) -> Seat | None:
    """A passer-by's one bet: the maximum, and more often than not something over it."""
    over = _just_beyond(house, house.max_bet, least=0, most=house.max_bet)
    if not over or house.max_bet % house.round_to:
        return None
    put_out = ((WagerKind.HAND, rng.choice(over)),) if rng.random() < 0.7 else ()
    return Seat(number, house.max_bet, (), put_out=put_out)


def an_incident(round_: Round, empty_seats: list[int], rng: random.Random) -> Incident:
    """One that could happen in this round."""
    house, net = round_.house, round_.net()
    playing = [seat.number for seat in round_.scenario.seats if not is_blackjack(seat.cards)]
    places = dict.fromkeys(sorted(NEEDS_A_PLAYER), playing) | {
        Mishap.CARD_EXPOSED: [0],
        Mishap.CARD_FACE_UP: [0],
        Mishap.HOLE_CARD_EXPOSED: [0],
        Mishap.LATE_BET: empty_seats,
        Mishap.DISPUTE: [seat for seat in playing if net[seat] <= 0],  # nobody objects to a win
    }
    what = rng.choice([what for what, seats in places.items() if seats and house.can_have(what)])
    return Incident(what, rng.choice(places[what]))


def _seats(seats: Sequence[int]) -> str:
    return f"seat {seats[0]}" if len(seats) == 1 else f"seats {seats[0]} and {seats[1]}"
