"""Which requests the house allows on a hand. `hands` is always the number of hands that the seat has."""

from trainer.game.cards import Card
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rules import Rule
from trainer.game.scenario import HIT_SIGNALS, STAND_SIGNALS, Request, Signal
from trainer.game.value import replace

_TOUCHING = frozenset({Signal.TUCK, Signal.SCRAPE})
_USUAL = {Signal.HIT: (Signal.SCRATCH, Signal.SCRAPE), Signal.STAND: (Signal.WAVE, Signal.TUCK)}  # face up, held
_WAVE, _TUCK = Request(Signal.WAVE), Request(Signal.TUCK)


def as_seen(request: Request, held: bool) -> Request:
    """Turns `hit` and `stand` into the motion that is usual for the way the cards lie."""
    if request.signal in _USUAL and not request.spoken:
        return replace(request, signal=_USUAL[request.signal][held])
    return request


def usual_stand(held: bool) -> Request:
    return _TUCK if held else _WAVE


def no_card_rule(house: House, hand: Hand) -> Rule | None:
    """The rule under which this hand gets no more cards, if there is one."""
    if hand.natural:
        return Rule.NATURAL_CLOSED
    if hand.doubled:
        return Rule.DOUBLE_ONE_CARD
    if hand.split_ace and not house.hit_split_aces:
        return Rule.SPLIT_ACES
    if not hand.held and hand.total == 21:
        return Rule.TWENTY_ONE_CLOSED
    return None


def closing_rule(house: House, hand: Hand, hands: int) -> Rule | None:
    """The rule that closes this hand, if it is closed. A split ace that may be split again is still open.

    So is a double that may be rescued, unless it has made 21, which nobody gives up.
    """
    rule = no_card_rule(house, hand)
    if rule is Rule.DOUBLE_ONE_CARD and house.rescue and hand.total < 21:
        return None
    if rule is Rule.SPLIT_ACES and _split_refusal(house, hand, hands, None) is None:
        return None
    return rule


def refusal(house: House, hand: Hand, hands: int, request: Request, up: Card) -> Rule | None:
    """The rule that forbids this request, or None if it is allowed."""
    signal = request.signal
    if request.spoken:
        return Rule.WORDS_ALONE
    if signal in _TOUCHING and house.game == "shoe":
        return Rule.NO_TOUCHING
    if signal in STAND_SIGNALS:
        return None
    if signal in HIT_SIGNALS:
        return no_card_rule(house, hand)
    if signal is Signal.DOUBLE:
        forbidden = no_card_rule(house, hand) or _double_refusal(house, hand, request.amount)
        return forbidden or (Rule.FREE_DOUBLE if request.free and not doubles_free(house, hand) else None)
    if signal is Signal.SPLIT:
        forbidden = _split_refusal(house, hand, hands, request.amount)
        return forbidden or (Rule.FREE_SPLIT if request.free and not splits_free(house, hand) else None)
    if house.rescue and hand.doubled:
        return None
    if not house.surrender or hand.split or len(hand.cards) > 2 or (up.is_ace and house.surrender_against == "not-ace"):
        return Rule.SURRENDER
    return no_card_rule(house, hand)


def doubles_free(house: House, hand: Hand) -> bool:
    """Whether the hand qualifies, if it may double at all."""
    return len(hand.cards) == 2 and not hand.soft and hand.total in house.free_double_totals


def splits_free(house: House, hand: Hand) -> bool:
    """Whether the hand qualifies, if it may split at all."""
    return house.free_splits == "any" or (house.free_splits == "not-tens" and hand.cards[0].value != 10)


def _double_refusal(house: House, hand: Hand, amount: Money | None) -> Rule | None:
    if not house.doubles_with(len(hand.cards)):
        return Rule.DOUBLE
    if hand.split and not house.double_after_split:
        return Rule.DOUBLE_AFTER_SPLIT
    if (totals := house.double_totals) and (hand.soft or hand.total not in totals):
        return Rule.DOUBLE_ON
    if amount is not None and (amount > hand.bet or (amount < hand.bet and not house.double_for_less)):
        return Rule.DOUBLE_AMOUNT
    return None


def _split_refusal(house: House, hand: Hand, hands: int, amount: Money | None) -> Rule | None:
    first, second = hand.cards[:2]
    paired = first.rank == second.rank if house.split_by == "rank" else first.value == second.value
    if len(hand.cards) > 2 or not paired:
        return Rule.SPLIT_PAIR
    if hand.split_ace and not house.resplit_aces:
        return Rule.RESPLIT_ACES
    if hands >= house.max_hands:
        return Rule.MAX_HANDS
    if amount is not None and amount != hand.bet:
        return Rule.SPLIT_AMOUNT
    return None
