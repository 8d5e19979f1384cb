"""Why the amount of a 21 may not be known, though its cards' ranks are."""

from trainer.audit.findings import TAKE, Paid
from trainer.audit.payouts import gain_of
from trainer.game.cards import UNSEEN, card
from trainer.game.hands import Hand
from trainer.game.pay_tables import with_any_suits
from trainer.game.procedure.results import bonus_rests_on_suits, may_win_a_super_bonus, pay_winner
from trainer.game.rounds import Round
from trainer.game.steps import Pay
from trainer.game.value import replace

_SUPER_BONUS = "Three suited sevens against a seven may win a super bonus, which the trainer does not know."
_TOO_LITTLE = "Even without that, the player was paid too little."
_SUITS = "The bonus depends on a suit that is not written."
_NO_SUITS_FIT = "What was paid is wrong whatever the suits were. Write them to find out by how much."


def doubt_of_bonus(round_: Round, hand: Hand, paid: Paid) -> str | None:
    house = round_.house
    if not house.bonuses or hand.total != 21:
        return None
    due, sevens = round_.settlement(hand.wager), _may_be_super(round_, hand)
    if not isinstance(due, Pay):
        return _SUPER_BONUS if sevens else None
    if not bonus_rests_on_suits(house, hand):
        too_little = isinstance(paid, int) and paid < due.amount
        return (f"{_SUPER_BONUS} {_TOO_LITTLE}" if too_little or paid == TAKE else _SUPER_BONUS) if sevens else None
    suited = (replace(hand, cards=cards) for cards in with_any_suits(hand.cards, house.decks))
    possible = {pay_winner(house, each, due.basis).amount for each in suited}
    gain = gain_of(paid, hand)
    may_be_right = paid is None or gain in possible or (sevens and gain > min(possible))
    return _SUITS if may_be_right else f"{_SUITS} {_NO_SUITS_FIT}"


def _may_be_super(round_: Round, hand: Hand) -> bool:
    up = round_.dealer[0]
    return may_win_a_super_bonus(round_.house, hand, card("7") if up == UNSEEN else up)
