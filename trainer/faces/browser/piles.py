"""Chips and cash as data for the page: which piles lie at a place, and what each is made of.

What is drawn may be shared between screens, so it is never changed afterwards.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from trainer.game.chips import LOOSE, Stack, cut, value_of
from trainer.game.house import Chip, House
from trainer.game.money import Money, decimal
from trainer.game.steps import StepName
from trainer.game.value import Value, replace
from trainer.game.view import ExchangeView, HandView, Settled, TableView, WagerView
from trainer.reports.chip_colours import chip_inks
from trainer.text.side_bets import wager_name

Drawn = dict[str, Any]


@lru_cache(256)
def chip_picture(house: House, chip: Chip, *, by_colour: bool = False) -> Drawn:
    """For the page's `chipNode`. Loose change has no colour to be known by, so it keeps its figure."""
    colour, ink = chip_inks(chip)
    if by_colour and chip.colour != LOOSE:
        return {"colour": colour, "ink": ink, "figure": "", "name": chip.colour}
    figure = decimal(chip.value).removesuffix(".00").removeprefix("0")
    return {"colour": colour, "ink": ink, "figure": figure, "name": f"{chip.colour} {house.money(chip.value)}"}


def stack_picture(house: House, stack: Stack, *, by_colour: bool = False) -> list[Drawn]:
    """For the page's `stackNode`: the runs of one colour, from the bottom up."""
    return [{"chip": chip_picture(house, chip, by_colour=by_colour), "number": number} for chip, number in stack]


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


class Piles(Value):
    table: TableView
    shows_working: bool
    by_colour: bool

    def of(self, role: str, label: str, stack: Stack) -> list[Drawn]:
        """One pile, or none where there are no chips. The role tells the page where it comes from."""
        if not stack:
            return []
        house = self.table.house
        by_colour = self.by_colour and len({chip_inks(chip) for chip in house.chips}) == len(house.chips)
        runs = stack_picture(house, stack, by_colour=by_colour)
        words = " and ".join(f"{run['number']} {run['chip']['name']}" for run in runs)
        return [self._pile(role, label, value_of(stack), words) | {"stack": runs}]

    def on_hand(self, hand: HandView) -> list[Drawn]:
        settled = hand.settled
        taken = settled.amount if settled and settled.do in (StepName.TAKE, StepName.SURRENDER) else 0
        bet, doubled = max(hand.bet - taken, 0), max(hand.doubled - max(taken - hand.bet, 0), 0)
        return [
            *self.of("bet", "Bet", self.table.stack(hand.wager, bet)),
            *self.of("added", "Double", self.table.stack(hand.wager, doubled)),
            *self._paid(settled),
        ]

    def at_its_place(self, lying: WagerView) -> list[Drawn]:
        """A wager that has been taken or pushed is gone, and one that has won lies with its winnings."""
        if lying.settled and lying.settled.do is not StepName.PAY:
            return []
        label = capitalised(wager_name(self.table.house, lying.wager))
        return self.of("side", label, self.table.stack(lying.wager, lying.amount)) + self._paid(lying.settled)

    def put_down(self, exchange: ExchangeView) -> list[Drawn]:
        if not exchange.notes:
            return self.of("heap", "Chips", exchange.stack)
        notes = self._notes(exchange.notes)
        words = " and ".join(
            f"{each['figure']} in coin" if each["coin"] else f"{each['number']} of {each['figure']}" for each in notes
        )
        return [self._pile("heap", "Cash", sum(exchange.notes), words) | {"notes": notes}]

    def due(self, payout: Money) -> list[Drawn]:
        return replace(self, shows_working=True).of("paid", "Due", cut(payout, self.table.house.chips))

    def _paid(self, settled: Settled | None) -> list[Drawn]:
        amount = settled.amount if settled and settled.do is StepName.PAY else 0
        return self.of("paid", "Paid", cut(amount, self.table.house.chips))

    def _notes(self, notes: Sequence[Money]) -> list[Drawn]:
        money = self.table.house.money
        return [
            {"figure": money(note), "number": len(list(run)), "coin": note % 100 != 0} for note, run in groupby(notes)
        ]

    def _pile(self, role: str, label: str, amount: Money, words: str) -> Drawn:
        figure = self.table.house.money(amount) if self.shows_working else ""
        name = f"{label}: {words}" + f", making {figure}" * bool(figure)
        return {"role": role, "label": label, "figure": figure, "name": name, "stack": [], "notes": []}
