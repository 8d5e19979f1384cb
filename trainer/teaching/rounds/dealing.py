"""Deals a draft by the procedure, to find which of its choices are in the round and which is needed next.

A card that is missing is dealt as one that was not seen, and a hand with a missing request stops there. So the rest of
the table is still dealt, and only the steps are cut short.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import count, takewhile

from trainer.formats.packs.departures import Flaw
from trainer.formats.packs.soundness import flaws, wager_and_card_flaws
from trainer.game.cards import UNSEEN, Card
from trainer.game.floor import Incident
from trainer.game.hands import Hand, first_hand
from trainer.game.house import House
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import closing_rule
from trainer.game.rounds import Departure, Round
from trainer.game.scenario import HIT_SIGNALS, Play, Request, Scenario, Seat, Signal, excess_card
from trainer.game.steps import Call, Draw, Pay, Peek, Reveal, Settlement, Stage, Step
from trainer.game.value import Value, replace
from trainer.game.wagers import Wager
from trainer.teaching.rounds.choices import AnyChoice, CardChoice, InsuranceChoice, RequestChoice, SuitChoice
from trainer.teaching.rounds.draft import DEALERS, UP_CARD, CardAt, Draft, HandAt, InsuranceAt, Place, RequestAt
from trainer.teaching.rounds.stakes import without_spare_stacks
from trainer.teaching.rounds.suits import suit_for_a_bonus, suits_for_the_deal, suits_for_the_dealer


class DealtDraft(Value):
    house: House
    draft: Draft
    choices: tuple[AnyChoice, ...] = ()  # in the order of play
    round: Round | None = None  # None until there is a seat
    flaws: tuple[Flaw, ...] = ()  # other than what is missing

    @property
    def needed(self) -> AnyChoice | None:
        return next((choice for choice in self.choices if choice.missing), None)

    @property
    def errors(self) -> list[Flaw]:
        return [flaw for flaw in self.flaws if not flaw.warning]

    @property
    def scenario(self) -> Scenario | None:
        """Only once it is whole and sound."""
        return self.round.scenario if self.round and not (self.needed or self.errors) else None

    @property
    def steps(self) -> tuple[Step, ...]:
        """As far as the first choice that is missing, and without the incident, which later cards can move."""
        if self.round is None or self.errors:
            return ()
        if not self.needed:
            return self.round.steps
        known = self.round.steps[: _steps_before(self.round, self.needed)]
        return tuple(step for step in known if not (isinstance(step, Call) and step.incident))

    def choice_at(self, place: Place) -> AnyChoice | None:
        return next((choice for choice in self.choices if choice.place == place), None)

    def has_left(self, card: Card, place: CardAt) -> bool:
        """Whether the decks hold it, besides the cards at other places."""
        others = (each for at, each in _cards(self.choices).items() if at != place)
        return excess_card(Scenario((*others, card), ()), self.house.decks) is None


def deal_draft(house: House, draft: Draft) -> DealtDraft:
    if not draft.seats:
        return DealtDraft(house, draft, flaws=tuple(_wager_flaws(house, Scenario((), (), before=draft.before))))
    # A card that this house's deck lacks is asked for again, and comes back with the house that has it.
    ranks = house.ranks
    dealing = _Dealing(
        house, replace(draft, cards={at: each for at, each in draft.cards.items() if each.rank in ranks})
    )
    # A card that has come back, or a house with fewer decks, can make one copy too many. The last is asked for again.
    while extra := excess_card(Scenario(tuple((cards := _cards(dealing.choices)).values()), ()), house.decks):
        *_, last = (at for at, each in cards.items() if each.rank == extra.rank and extra.suit in ("", each.suit))
        left = {at: each for at, each in dealing.draft.cards.items() if at != last}
        dealing = _Dealing(house, replace(draft, cards=left))
    round_ = dealing.round
    whole = not any(choice.missing for choice in dealing.choices)
    found = flaws(round_) if whole else _wager_flaws(house, round_.scenario)
    return DealtDraft(house, draft, tuple(dealing.choices), round_, tuple(found))


def can_happen(house: House, draft: Draft, incident: Incident) -> bool:
    found = _wager_flaws(house, Scenario((), draft.seats, incident=incident))
    return all(flaw.key != "incident" for flaw in found)


def _cards(choices: Sequence[AnyChoice]) -> dict[CardAt, Card]:
    return {each.place: each.card for each in choices if isinstance(each, CardChoice) and each.card}


def _wager_flaws(house: House, scenario: Scenario) -> list[Flaw]:
    def bare(seat: Seat) -> Seat:
        play = tuple(tuple(replace(request, cards=()) for request in part) for part in seat.play)
        return replace(seat, cards=(), play=play)

    without_cards = replace(scenario, dealer=(), seats=tuple(map(bare, scenario.seats)))
    return [flaw for flaw in wager_and_card_flaws(house, without_cards) if flaw.key != "cards"]


class _Dealing:
    def __init__(self, house: House, draft: Draft) -> None:
        self.house, self.draft = house, draft
        self.choices: list[AnyChoice] = []
        self._hands = {seat.number: [HandAt(seat.number)] for seat in draft.seats}
        self._calls: Counter[HandAt] = Counter()  # how often the procedure has asked what each hand does
        self._halves: dict[HandAt, tuple[Hand, int]] = {}  # that lack a second card, with the requests heard so far
        seats = [
            replace(seat, cards=tuple(self._card(CardAt(HandAt(seat.number), n)) for n in (0, 1)), play=())
            for seat in draft.seats
        ]
        self.up = self._card(UP_CARD)
        later = takewhile(lambda place: place in draft.cards, (CardAt(DEALERS, n) for n in count(1)))
        dealer = (self.up, *(draft.cards[place] for place in later))
        self.choices += [choice for seat in seats for choice in suits_for_the_deal(house, seat, dealer)]
        seats = [self._insured(seat) for seat in seats]
        if peeks := house.peeks_under(self.up):
            self._card(CardAt(DEALERS, 1))
        scenario = Scenario(dealer, tuple(seats), before=draft.before, incident=draft.incident)
        played = play_round(house, scenario, player=self._next_request)
        self._reach(None)
        short = any(note.departure is Departure.DEALER_SHORT for note in played.notes)
        for position in range(2 if peeks else 1, len(played.dealer) + short) if self.up != UNSEEN else ():
            self._card(CardAt(DEALERS, position))
        self._ask_for_suits(played)
        seats = [self._as_written(seat) for seat in played.scenario.seats]
        notes = tuple(note for note in played.notes if note.departure is not Departure.DEALER_SPARE)
        self.round = replace(played, scenario=replace(played.scenario, seats=tuple(seats)), notes=notes)

    def _card(self, place: CardAt, hand: Hand | None = None, heard: int = 0) -> Card:
        card = self.draft.cards.get(place)
        self.choices.append(CardChoice(place, card, hand, heard))
        return card or UNSEEN

    def _reach(self, at: HandAt | None) -> None:
        """Deals the split hands their second cards, as far as this hand.

        The procedure asks nothing of a hand that its second card has finished, so some may have been passed over.
        """
        for seat, hands in self._hands.items():
            for number, each in enumerate(hands, 1):
                if each in self._halves:
                    half, heard = self._halves.pop(each)
                    self._card(CardAt(each, 1), replace(half, wager=Wager(seat, number)), heard)
                if each == at:
                    return

    def _ask_for_suits(self, played: Round) -> None:
        """For a bonus, that is as soon as the hand is known to win."""
        for paid in (step for step in played.steps if isinstance(step, Pay) and step.spot.is_hand):
            at = self._hands[paid.hand.seat][paid.hand.number - 1]
            if choice := suit_for_a_bonus(self.house, paid, at):
                own = [n for n, each in enumerate(self.choices) if each.place.hand == at]
                self.choices.insert(own[-1] + 1 if paid.stage is Stage.PLAY else len(self.choices), choice)
        self.choices += suits_for_the_dealer(played)

    def _insured(self, seat: Seat) -> Seat:
        if UNSEEN in (*seat.cards, self.up):
            return seat
        place = InsuranceAt(HandAt(seat.number))
        choice = InsuranceChoice(place, first_hand(seat.number, seat.bet, seat.cards, held=False), self.up)
        asked = self.draft.insurance.get(place)
        fits = choice.marked(self.house, asked) == asked if asked else place in self.draft.insurance
        self.choices.append(replace(choice, asked=asked) if fits else replace(choice, missing=self.up.is_ace))
        return replace(seat, insurance=asked if fits else None)

    def _next_request(self, hand: Hand, hands: int, heard: Sequence[Request]) -> Request | None:
        at = self._hands[hand.seat][hand.number - 1]
        position = self._calls[at]
        self._calls[at] += 1
        self._reach(at)
        if UNSEEN in hand.cards:
            return None
        closed = closing_rule(self.house, hand, hands) is not None
        choice = RequestChoice(RequestAt(at, position), hand, hands, self.up, len(heard), closed)
        made = self.draft.requests.get(at, ())[position : position + 1]
        request = made[0] if made else None
        if request is None or choice.marked(self.house, request) != request:
            self.choices.append(replace(choice, missing=not closed and made != (None,)))
            return None
        self.choices.append(replace(choice, request=request))
        if request.refused or request.spoken:
            return request
        if request.signal is Signal.SPLIT:
            self._hands[hand.seat][hand.number - 1 : hand.number] = left, right = at.halves()
            self._halves[left] = replace(hand, cards=hand.cards[:1], split=True), len(heard) + 1
            self._halves[right] = replace(hand, cards=hand.cards[1:], split=True, free_bet=request.free), 0
            return replace(request, cards=tuple(self.draft.cards.get(CardAt(half, 1), UNSEEN) for half in at.halves()))
        if request.signal in HIT_SIGNALS or request.signal is Signal.DOUBLE:
            return replace(request, cards=(self._card(CardAt(at, len(hand.cards)), hand, len(heard) + 1),))
        return request

    def _as_written(self, seat: Seat) -> Seat:
        """A file may leave out the empty parts after a last split. Such a `play` is kept as it is."""
        written = next(each.play for each in self.draft.seats if each.number == seat.number)
        return without_spare_stacks(replace(seat, play=written) if _is_short_for(written, seat.play) else seat)


def _is_short_for(written: Play, play: Play) -> bool:
    return len(written) == 1 and written == play[:1] and written[0][-1].signal is Signal.SPLIT and not any(play[1:])


def _steps_before(round_: Round, needed: AnyChoice) -> int:
    steps = list(enumerate(round_.steps))
    if isinstance(needed, InsuranceChoice):
        later = [n for n, step in steps if (step.stage, step.spot.seat) >= (Stage.INSURING, needed.hand.seat)]
    elif isinstance(needed, SuitChoice):
        return _steps_before_suit(round_, needed)
    elif needed.hand:
        turn = (Stage.PLAY, needed.hand.wager)
        later = [n for n, step in steps if (step.stage, step.spot) == turn and not isinstance(step, Call)]
        later = later[needed.heard :]
    elif needed.place.hand == DEALERS and needed.place != UP_CARD:
        later = [n + 1 for n, step in steps if isinstance(step, Peek | Reveal | Draw) and step.cards == round_.dealer]
    else:
        later = [n for n, step in steps if step.stage > Stage.OPENING]
    return min(later, default=len(steps))


def _steps_before_suit(round_: Round, needed: SuitChoice) -> int:
    steps = round_.steps
    if needed.holds_up is None:
        return next((n for n, step in enumerate(steps) if step.stage > Stage.OPENING), len(steps))
    known = next(n for n, step in enumerate(steps) if isinstance(step, Settlement) and step.spot == needed.holds_up)
    while isinstance(steps[known - 1], Call):  # it may be made for the amount
        known -= 1
    return known
