"""The chips at a seat, as a list of labelled wagers, and how each is written in a seat's few columns."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Look, Span, width_of
from trainer.faces.tui.drawing.cards import flow
from trainer.faces.tui.drawing.chips import tokens
from trainer.game.house import House
from trainer.game.money import Money, decimal
from trainer.game.steps import Do
from trainer.game.view import HandView, SeatView

Lines = list[list[Span]]
_GAP: Span = (" ", palette.ON_FELT)


class Label(NamedTuple):
    name: str  # under a stack in the close-up
    tag: str  # before the chips at a seat
    mark: str  # in place of the tag, where every column counts


BET, DOUBLE, PAID = Label("Bet", "bet ", ""), Label("Double", "dbl ", "d"), Label("Paid", "+", "+")
INSURANCE, INSURANCE_PAID = Label("Insurance", "ins ", "i"), Label("Paid", "ins+", "i+")


class Labelled(NamedTuple):
    label: Label
    amount: Money
    at_stake: bool = True  # it has yet to be settled


def on_hand(hand: HandView) -> list[Labelled]:
    settled = hand.settled
    taken = settled.amount if settled and settled.do in (Do.TAKE, Do.SURRENDER) else 0
    wagers = [
        Labelled(BET, max(hand.bet - taken, 0), at_stake=not settled),
        Labelled(DOUBLE, hand.doubled if taken <= hand.bet else 0, at_stake=not settled),
        Labelled(PAID, settled.amount if settled and settled.do is Do.PAY else 0, at_stake=False),
    ]
    return [wager for wager in wagers if wager.amount]


def on_hands(hands: Sequence[HandView]) -> list[Labelled]:
    """Split hands carry the same bet, so it is listed once. A double is tagged with its hand's number."""
    if len(hands) == 1:
        return on_hand(hands[0])
    live = [hand for hand in hands if not hand.settled]
    paid = sum(wager.amount for hand in hands for wager in on_hand(hand) if wager.label is PAID)
    wagers = [Labelled(BET, hands[0].bet)] if live else []
    wagers += [
        Labelled(DOUBLE._replace(tag=f"d{hand.wager.hand}: ", mark=f"d{hand.wager.hand}:"), hand.doubled)
        for hand in live
        if hand.doubled
    ]
    return [*wagers, Labelled(PAID, paid, at_stake=False)] if paid else wagers


def on_the_side(seat: SeatView) -> list[Labelled]:
    """The wagers that belong to the seat rather than to one of its hands."""
    stacks = []
    for _, amount, settled, _ in seat.wagers:
        if settled is None:
            stacks.append(Labelled(INSURANCE, amount))
        elif settled.do is Do.PAY:
            stacks += [
                Labelled(INSURANCE, amount, at_stake=False),
                Labelled(INSURANCE_PAID, settled.amount, at_stake=False),
            ]
    return stacks


class _Form(NamedTuple):
    lines: Lines
    is_figure: bool


class Writer(NamedTuple):
    """Writes a wager whole or not at all: in chips where they fit, and otherwise as a figure."""

    house: House
    look: Look
    width: int
    working: bool  # amounts are printed anyway

    def fit(self, wagers: Sequence[Labelled], rows: int) -> list[Lines] | None:
        """The lines of each wager, or None if they cannot all be had in `rows`."""
        forms = [self._forms(wager) for wager in wagers]
        if not all(forms) or sum(len(each[-1].lines) for each in forms) > rows:
            return None

        def cost(n: int) -> tuple[bool, int]:
            # Reading chips is part of the job, so a stake is the last thing to be spelt out.
            return forms[n][1].is_figure and wagers[n].at_stake, -len(forms[n][0].lines)

        while sum(len(each[0].lines) for each in forms) > rows:
            forms[min((n for n, each in enumerate(forms) if len(each) > 1), key=cost)].pop(0)
        return [each[0].lines for each in forms]

    def figures(self, amount: Money) -> tuple[str, str]:
        """As it is usually written, and at its shortest."""
        return self.house.money(amount), decimal(amount).removesuffix(".00")

    def _forms(self, wager: Labelled) -> list[_Form]:
        """The best first, and each shorter than the one before."""
        tag, mark = wager.label.tag, wager.label.mark
        forms = []
        if not self.working:
            chips = tokens(wager.amount, self.house, self.look)
            unbracketed = tokens(wager.amount, self.house, self.look._replace(colour=True))
            ways = ((tag, chips), (mark, chips), (tag, unbracketed), (mark, unbracketed))
            forms += [_Form(self._lines(lead, pieces), is_figure=False) for lead, pieces in ways]
        forms += [
            _Form(self._lines(lead, [[(figure, palette.ON_FELT)]]), is_figure=True)
            for lead in (tag, mark)
            for figure in self.figures(wager.amount)
        ]
        kept: list[_Form] = []
        for form in forms:
            if max(map(width_of, form.lines)) <= self.width and (not kept or len(form.lines) < len(kept[-1].lines)):
                kept.append(form)
        return kept

    def _lines(self, lead: str, pieces: Lines) -> Lines:
        """Only the first line has a label, so a stack that runs on is not taken for another wager."""
        label: Span = (lead, palette.HEADLINE)
        if width_of([label, *pieces[0]]) > self.width:
            return [[label], *flow(pieces, _GAP, self.width)]
        return flow([[label, *pieces[0]], *pieces[1:]], _GAP, self.width)
