"""What can be seen at a seat."""

from typing import NamedTuple

from trainer.game.chips import value_of
from trainer.game.hands import lammers_on
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.table.boxes import Pile, SeatBox
from trainer.game.value import replace
from trainer.game.view import Asks, HandView, Laid, SeatView, WagerView
from trainer.game.wagers import SETTLED_LAST, AnyKind, SideBet, Wager, WagerKind


class Visibility(NamedTuple):
    """How far the round has got, as far as that decides what is face up."""

    round: Round
    dealt: bool
    players_done: bool
    to_read: list[Wager]  # side bets whose seats are showing their cards

    def seat_view(self, box: SeatBox, *, shown: Pile | None, marked: tuple[Pile | None, ...]) -> SeatView:
        number, hands = box.number, []
        all_shown = box.asks is Asks.EVEN_MONEY or any(wager.seat == number for wager in self.to_read)
        for position, pile in enumerate(box.piles, 1):
            cards = self._visible(pile, shown=all_shown or pile is shown, marked=pile in marked)
            hand, wager = pile.hand, Wager(number, position)
            hands.append(
                HandView(
                    wager,
                    cards,
                    hand.bet,
                    hand.doubled,
                    pile.settled,
                    free_bet=hand.free_bet,
                    free_double=hand.free_double,
                )
            )
        wagers = [self._marked(box, each) for each in box.wagers.values() if each.amount]
        if not self.dealt:
            hands = [replace(each, cards=(), bet=box.put_out.get(each.wager, each.bet)) for each in hands]
            wagers = [replace(each, amount=box.put_out.get(each.wager, each.amount)) for each in wagers]
        # Only stacks that are on the table: one that is written for a double or for insurance would foretell it.
        lying: set[tuple[AnyKind, Money]] = {
            (WagerKind.HAND, amount) for each in hands for amount in (each.bet, each.doubled)
        }
        lying |= {(each.wager.kind, each.amount) for each in wagers}
        written = self.round.scenario.seat(number).stacks if hands else ()
        stacks = tuple((kind, stack) for kind, stack in written if (kind, value_of(stack)) in lying)
        exchanges = tuple(box.exchanges.values())
        return SeatView(number, tuple(hands), tuple(wagers), box.asks, exchanges=exchanges, stacks=stacks)

    def _marked(self, box: SeatBox, lying: WagerView) -> WagerView:
        wager, piles = lying.wager, box.piles
        if wager.kind is SideBet.POT_OF_GOLD:
            return replace(lying, lammers=lammers_on(pile.hand for pile in piles))
        if not wager.is_side_bet or wager.kind in SETTLED_LAST or lying.settled:
            return lying
        # With the hand, it is marked only once the cards have been turned up, and then parted or cleared.
        with_hand = self.round.house.side_bets_settled == "with-hand"
        marked = (len(piles) > 1 or piles[0].settled) if with_hand else wager not in self.to_read
        return replace(lying, cards=self.round.scenario.seat(wager.seat).cards) if marked else lying

    def _visible(self, pile: Pile, *, shown: bool, marked: bool) -> tuple[Laid, ...]:
        hand, last = pile.hand, len(pile.hand.cards) - 1
        one_card_only = hand.split_ace and not self.round.house.hit_split_aces
        sideways = (1 if one_card_only else None, last if hand.doubled and not hand.face_down else None)
        cards = [Laid(card, index in sideways) for index, card in enumerate(hand.cards)]
        # Everything is turned up with the dealer's second card. Any later, the moment would hint at the result.
        if self.players_done:
            return tuple(cards)
        if pile.waiting and not marked:
            return (cards[0],)
        hidden = (0, 1) if pile.held and not shown else (last,) if hand.face_down and not pile.finished else ()
        return tuple(Laid(None) if index in hidden else laid for index, laid in enumerate(cards))
