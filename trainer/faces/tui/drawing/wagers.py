"""The chips at a seat, as a list of labelled wagers, and how each is written in a seat's few columns."""

from collections.abc import Sequence

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Look, Span, width_of
from trainer.faces.tui.drawing.cards import flow
from trainer.faces.tui.drawing.chips import as_notes, tokens
from trainer.game.chips import Stack, cut, in_order, value_of
from trainer.game.house import House
from trainer.game.money import Money, decimal
from trainer.game.steps import StepName
from trainer.game.value import Value, replace
from trainer.game.view import ExchangeView, HandView, SeatView, Settled, TableView, WagerView
from trainer.game.wagers import SideBet, Spot, Wager
from trainer.text.cards import with_pips
from trainer.text.places import short_name
from trainer.text.side_bets import bet_name

Lines = list[list[Span]]
_GAP: Span = (" ", palette.ON_FELT)


class Label(Value):
    name: str  # under a stack in the close-up
    tag: str  # before the chips at a seat
    mark: str  # in place of the tag, where every column counts


BET, DOUBLE, PAID = Label("Bet", "bet ", ""), Label("Double", "dbl ", "d"), Label("Paid", "+", "+")
_INSURANCE, _TOKE = Label("Insurance", "ins ", "i"), Label("Toke", "toke ", "t")
_CASH, _CHIPS = Label("Cash", "cash ", "cash "), Label("Chips", "chips ", "chips ")


class Labelled(Value):
    label: Label
    stack: Stack
    at_stake: bool = True  # it has yet to be settled
    wager: Wager | None = None  # where it has a place of its own

    @property
    def amount(self) -> Money:
        return value_of(self.stack)


def _paid(settled: Settled | None) -> Money:
    return settled.amount if settled and settled.do is StepName.PAY else 0


def on_hand(table: TableView, hand: HandView) -> list[Labelled]:
    settled = hand.settled
    taken = settled.amount if settled and settled.do in (StepName.TAKE, StepName.SURRENDER) else 0
    wagers = [
        Labelled(BET, table.stack(hand.wager, max(hand.bet - taken, 0)), at_stake=not settled),
        Labelled(DOUBLE, table.stack(hand.wager, hand.doubled if taken <= hand.bet else 0), at_stake=not settled),
        Labelled(PAID, cut(_paid(settled), table.house.chips), at_stake=False),
    ]
    return [wager for wager in wagers if wager.stack]


def on_hands(table: TableView, hands: Sequence[HandView]) -> list[Labelled]:
    """Split hands carry the same bet, so it is listed once. A double is tagged with its hand's number."""
    if len(hands) == 1:
        return on_hand(table, hands[0])
    live = [hand for hand in hands if not hand.settled]
    paid = cut(sum(_paid(hand.settled) for hand in hands), table.house.chips)
    wagers = [Labelled(BET, table.stack(hands[0].wager, hands[0].bet))] if live else []
    wagers += [
        Labelled(
            replace(DOUBLE, tag=f"d{hand.wager.hand}: ", mark=f"d{hand.wager.hand}:"),
            table.stack(hand.wager, hand.doubled),
        )
        for hand in live
        if hand.doubled
    ]
    return [*wagers, Labelled(PAID, paid, at_stake=False)] if paid else wagers


def at_its_place(table: TableView, lying: WagerView) -> list[Labelled]:
    """A wager that has been taken or pushed is gone, and one that has won lies with its winnings."""
    label, stack = _label(table.house, lying), table.stack(lying.wager, lying.amount)
    if lying.settled is None:
        return [Labelled(label, stack, wager=lying.wager)]
    if not (paid := _paid(lying.settled)):
        return []
    won = Label(PAID.name, f"{label.tag}+", f"{label.mark}+")
    return [
        Labelled(label, stack, at_stake=False, wager=lying.wager),
        Labelled(won, cut(paid, table.house.chips), at_stake=False, wager=lying.wager),
    ]


def _label(house: House, lying: WagerView) -> Label:
    bet = lying.wager.kind
    if not isinstance(bet, SideBet):
        return _TOKE if lying.wager.is_toke else _INSURANCE
    name, short = bet_name(house.pay_table(bet)), short_name(house, bet)
    if lying.cards:
        return Label(name, with_pips(lying.cards).replace(" ", "") + " ", "".join(card.rank for card in lying.cards))
    return Label(name, f"{short.word} ", short.letters)


def put_down(exchange: ExchangeView) -> Labelled:
    label = _CASH if exchange.notes else _CHIPS
    return Labelled(label, exchange.stack or as_notes(exchange.notes), wager=exchange.wager)


def on_the_side(table: TableView, seat: SeatView) -> list[Labelled]:
    """All that belongs to the seat rather than to one of its hands, in the order in which the marker comes to it."""
    in_turn = sorted(seat.wagers, key=lambda lying: lying.wager.is_side_bet)
    # Of one that has been paid, the winnings are enough.
    return [each for lying in in_turn for each in at_its_place(table, lying)[-1:]] + list(map(put_down, seat.exchanges))


class _Form(Value):
    lines: Lines
    is_figure: bool


class Writer(Value):
    """Writes a wager whole or not at all: in chips where they fit, and otherwise as a figure."""

    house: House
    look: Look
    width: int
    working: bool  # amounts are printed anyway
    marker: Spot | None = None

    def fit(self, wagers: Sequence[Labelled], rows: int) -> list[Lines] | None:
        """The lines of each wager, or None if they cannot all be had in `rows`."""
        if len(wagers) > rows:
            return None
        forms = [self._forms(wager) for wager in wagers]
        if not all(forms) or sum(len(each[-1].lines) for each in forms) > rows:
            return None

        def cost(n: int) -> tuple[bool, int]:
            # Reading chips is part of the job, so a stake is the last thing to be spelt out.
            return forms[n][1].is_figure and wagers[n].at_stake, -len(forms[n][0].lines)

        while sum(len(each[0].lines) for each in forms) > rows:
            forms[min((n for n, each in enumerate(forms) if len(each) > 1), key=cost)].pop(0)
        return [each[0].lines for each in forms]

    def briefly(self, wager: Labelled) -> list[Span]:
        """In the fewest columns, to share a line."""
        chips = tokens(wager.stack, self.look._replace(colour=True))
        if wager.wager and wager.wager.is_exchange:
            return [self._lead(wager, wager.label.mark.strip())]
        amount = chips[0] if len(chips) == 1 else [(self.figures(wager.amount)[1], palette.ON_FELT)]
        return [self._lead(wager, wager.label.mark), *amount]

    def figures(self, amount: Money) -> tuple[str, str]:
        """As it is usually written, and at its shortest."""
        return self.house.money(amount), decimal(amount).removesuffix(".00")

    def _forms(self, wager: Labelled) -> list[_Form]:
        """The best first, and each shorter than the one before."""
        leads = [self._lead(wager, text) for text in (wager.label.tag, wager.label.mark)]
        to_count = wager.wager is not None and wager.wager.is_exchange
        forms = []
        if to_count or not self.working:
            for stack in dict.fromkeys((wager.stack, in_order(wager.stack))):
                for look in dict.fromkeys((self.look, self.look._replace(colour=True))):  # in brackets, and without
                    chips = tokens(stack, look)
                    forms += [_Form(self._lines(lead, chips), is_figure=False) for lead in leads]
        if to_count:  # its sum is the answer, and the close-up has room for it all
            forms.append(_Form([self.briefly(wager)], is_figure=True))
        else:
            figures = [[[(figure, palette.ON_FELT)]] for figure in self.figures(wager.amount)]
            forms += [_Form(self._lines(lead, figure), is_figure=True) for lead in leads for figure in figures]
        kept: list[_Form] = []
        for form in forms:
            if (not kept or len(form.lines) < len(kept[-1].lines)) and max(map(width_of, form.lines)) <= self.width:
                kept.append(form)
        return kept

    def _lead(self, wager: Labelled, text: str) -> Span:
        marked = wager.at_stake and wager.wager is not None and wager.wager == self.marker
        return text, palette.marker_ink(self.look) if marked else palette.HEADLINE

    def _lines(self, label: Span, pieces: Lines) -> Lines:
        """Only the first line has a label, so a stack that runs on is not taken for another wager."""
        if width_of([label, *pieces[0]]) > self.width:
            return [[label], *flow(pieces, _GAP, self.width)]
        return flow([[label, *pieces[0]], *pieces[1:]], _GAP, self.width)
