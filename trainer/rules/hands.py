"""A player's hand, and which requests the house allows on it."""

from trainer.rules.cards import Card, count, is_blackjack
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.rules.scenario import HIT_SIGNALS, STAND_SIGNALS, Request, Signal

_DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
_TOUCHING = frozenset({Signal.TUCK, Signal.SCRAPE})
_USUAL = {Signal.HIT: (Signal.SCRATCH, Signal.SCRAPE), Signal.STAND: (Signal.WAVE, Signal.TUCK)}  # face up, held
_WAVE, _TUCK = Request(Signal.WAVE), Request(Signal.TUCK)


class Hand:
    __slots__ = (
        "bet", "cards", "doubled", "finished", "gain", "held", "natural", "number", "seat", "soft", "split",
        "spoiled", "total",
    )  # fmt: skip

    def __init__(self, seat: int, bet: Money, cards: tuple[Card, ...], *, held: bool, split: bool = False) -> None:
        self.seat = seat
        self.number = 1  # within the seat, left to right; final once its turn has begun
        self.bet = bet
        self.doubled: Money = 0  # the chips added by a double
        self.split = split
        self.natural = not split and is_blackjack(cards)
        self.held = held and not self.natural
        self.finished = False
        self.spoiled = False  # a departure from the procedure has made its right result unknowable
        self.gain: Money | None = None  # the player's, once it is settled
        self.cards = cards
        self.total, self.soft = count(cards)

    def lay(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        self.natural = False
        self.total, self.soft = count(cards)

    @property
    def stake(self) -> Money:
        return self.bet + self.doubled

    @property
    def split_ace(self) -> bool:
        return self.split and self.cards[0].value == 1

    @property
    def stiff(self) -> bool:
        return self.total >= 12 and not self.soft


def as_seen(request: Request, held: bool) -> Request:
    """Turns `hit` and `stand` into the motion that is usual for the way the cards lie."""
    if request.signal in _USUAL and not request.spoken:
        return Request(_USUAL[request.signal][held], *request[1:])
    return request


def usual_stand(held: bool) -> Request:
    return _TUCK if held else _WAVE


def no_card_rule(house: House, hand: Hand) -> str | None:
    """The rule under which this hand gets no more cards, if there is one."""
    if hand.natural:
        return "natural-closed"
    if hand.doubled:
        return "double-one-card"
    if hand.split and hand.split_ace and not house.hit_split_aces:
        return "split-aces"
    if hand.total == 21 and not hand.held:
        return "twenty-one-closed"
    return None


def closing_rule(house: House, hand: Hand, hands: int) -> str | None:
    """The rule that closes this hand, if it is closed. A split ace that may be split again is still open."""
    rule = no_card_rule(house, hand)
    if rule == "split-aces" and _split_refusal(house, hand, hands, None) is None:
        return None
    return rule


def refusal(house: House, hand: Hand, hands: int, request: Request) -> str | None:
    """The rule that forbids this request, or None if it is allowed. `hands` counts the seat's hands."""
    signal = request.signal
    if request.spoken:
        return "words-alone"
    if signal in _TOUCHING and house.game == "shoe":
        return "no-touching"
    if signal in STAND_SIGNALS:
        return None
    if signal in HIT_SIGNALS:
        return no_card_rule(house, hand)
    if signal is Signal.DOUBLE:
        return no_card_rule(house, hand) or _double_refusal(house, hand, request.amount)
    if signal is Signal.SPLIT:
        return _split_refusal(house, hand, hands, request.amount)
    if not house.surrender or hand.split or len(hand.cards) > 2:
        return "surrender"
    return no_card_rule(house, hand)


def _double_refusal(house: House, hand: Hand, amount: Money | None) -> str | None:
    if len(hand.cards) > 2:
        return "double"
    if hand.split and not house.double_after_split:
        return "double-after-split"
    if house.double_on != "any" and (hand.soft or hand.total not in _DOUBLE_TOTALS[house.double_on]):
        return "double-on"
    if amount is not None and (amount > hand.bet or (amount < hand.bet and not house.double_for_less)):
        return "double-amount"
    return None


def _split_refusal(house: House, hand: Hand, hands: int, amount: Money | None) -> str | None:
    first, second = hand.cards[:2]
    paired = first.rank == second.rank if house.split_by == "rank" else first.value == second.value
    if len(hand.cards) > 2 or not paired:
        return "split-pair"
    if hand.split_ace and not house.resplit_aces:
        return "resplit-aces"
    if hands >= house.max_hands:
        return "max-hands"
    if amount is not None and amount != hand.bet:
        return "split-amount"
    return None
