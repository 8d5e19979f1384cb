"""Choices that the instructor leaves to chance."""

from random import Random

from trainer.game.cards import SUITS, Card, card
from trainer.game.scenario import Request, Signal
from trainer.teaching.rounds.choices import CardChoice, InsuranceChoice, RequestChoice, SuitChoice
from trainer.teaching.rounds.dealing import DealtDraft, deal_draft
from trainer.teaching.rounds.draft import Draft

_STANDS_ON = 17


def any_card(dealt: DealtDraft, choice: CardChoice | SuitChoice, chance: Random) -> Card | None:
    """None if the decks have run out."""
    if isinstance(choice, SuitChoice):
        cards = [card(choice.card.rank, suit) for suit in SUITS]
    else:
        cards = [card(rank) for rank in dealt.house.ranks]
    left = [each for each in cards if dealt.has_left(each, choice.place)]
    return chance.choice(left) if left else None


def finished(dealt: DealtDraft, chance: Random) -> Draft:
    """With any cards, and players who decline insurance and hit to 17."""
    while needed := dealt.needed:
        if isinstance(needed, InsuranceChoice):
            draft = dealt.draft.with_insurance(needed.place, None)
        elif isinstance(needed, RequestChoice):
            hits = needed.hand.total < _STANDS_ON and not needed.forbidden(dealt.house, Request(Signal.HIT))
            draft = dealt.draft.with_request(needed.place, Request(Signal.HIT if hits else Signal.STAND))
        elif drawn := any_card(dealt, needed, chance):
            draft = dealt.draft.with_card(needed.place, drawn)
        else:
            break
        dealt = deal_draft(dealt.house, draft)
    return dealt.draft
