"""What lies at each place of the table, and what is shown large. The terminal and the browser both draw from this.

It is made from the view alone, so it tells nothing more.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from trainer.game.chips import ChipGroup, Stack, cut, value_of
from trainer.game.house import Chip, House
from trainer.game.money import Money, decimal
from trainer.game.steps import StepName
from trainer.game.value import Value, replace
from trainer.game.view import ExchangeView, HandView, Laid, Movement, SeatView, Settled, TableView, WagerView
from trainer.game.wagers import AnyKind, SideBet, Spot, Wager
from trainer.grading.answers import Action
from trainer.practice.scene import Review, Scene
from trainer.reports.chip_colours import chip_inks
from trainer.text.controls import ASKS, FIRST_BET, lammers_given, movement, shown_total, speech
from trainer.text.felt import BONUSES, Sign
from trainer.text.pit import ASKING_FOR, sight_words
from trainer.text.side_bets import deciders, short_name, wager_name

CASH = "cash"  # the colour of a note, which is listed like a chip
_RESULTS = {StepName.PAY: "paid", StepName.TAKE: "taken", StepName.PUSH: "push", StepName.SURRENDER: "gave up"}

# A reminder is not staked where it is shown, but that place's result rests on it.
Role = Literal["bet", "added", "paid", "side", "heap", "reminder"]


class Shown(Value):
    table: TableView
    working: bool = False  # totals and amounts are printed
    payout: Money = 0  # chips to set beside the close-up's bet
    close_up: Spot | None = None  # where the marker is on no seat
    lesson_actions: tuple[Action, ...] = ()  # the felt leaves out rules that these cannot need


class ShownPile(Value):
    spot: Spot
    role: Role
    label: str
    stack: Stack
    figure: str  # the amount in writing, where it may be shown
    lammers: int = 0  # in place of chips

    @property
    def amount(self) -> Money:
        return value_of(self.stack)


class ShownPlace(Value):
    """A hand, a wager that lies apart from it, or what a player has put down to be exchanged."""

    spot: Spot
    label: str
    short: str  # the label, where there is little room
    piles: tuple[ShownPile, ...] = ()
    cards: Sequence[Laid] = ()
    result: str = ""  # empty while it is at stake
    total: str = ""
    says: str = ""

    @property
    def cleared(self) -> bool:
        """Whether its bet, or the lammer in place of it, has gone to the rack."""
        return self.result in ("taken", "lost", "rescued")


class CloseUp(Value):
    """One place, with whatever else is needed to judge it."""

    place: ShownPlace
    caption: str
    says: str
    piles: tuple[ShownPile, ...]
    cards: Sequence[Laid]
    against: Sequence[Laid] = ()  # the dealer's cards that share in deciding a side bet
    against_label: str = ""


def shown_in(scene: Scene) -> Shown | None:
    if scene.table is None:
        return None
    payout = scene.feedback[-1].payout if scene.feedback else 0
    return Shown(scene.table, scene.shows_working, payout, scene.close_up, scene.lesson_actions)


def shown_again(review: Review) -> Shown | None:
    table = review.feedback.table
    return Shown(table, review.shows_working, review.feedback.payout) if table else None


def chip_figure(chip: Chip) -> str:
    """As it is printed on the chip."""
    return decimal(chip.value).removesuffix(".00").removeprefix("0")


def colours_differ(house: House) -> bool:
    """Only then may chips be drawn without their figures."""
    return len({chip_inks(chip) for chip in house.chips}) == len(house.chips)


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def is_whole(table: TableView) -> bool:
    """Rather than the one hand or stack that a drill asks about."""
    return bool(table.dealer) or not table.dealt


def one_seat(shown: Shown, number: int) -> Shown:
    """Without the rest of the table, so that a seat's drawing can be kept for as long as the seat is the same."""
    table, seat = shown.table, shown.table.seat(number)
    marker = table.marker if table.marker and table.marker.seat == number else None
    sight = table.sight if table.sight and table.sight.seat == number else None
    return Shown(TableView(table.house, (seat,) if seat else (), (), marker, sight=sight), shown.working)


def in_reading_order(signs: Sequence[Sign], table: TableView | None) -> list[Sign]:
    """Pay tables are read in a hurry, so they come first: the marked side bet's, or else the bonuses, at their head."""
    limits, *pay_tables, calls = signs
    offered: list[AnyKind] = [each.bet for each in table.house.side_bets] if table else []
    if table and isinstance(table.marker, Wager) and table.marker.kind in offered:
        pay_tables.insert(0, pay_tables.pop(offered.index(table.marker.kind)))
    else:
        pay_tables.sort(key=lambda sign: sign.heading != BONUSES)
    return [*pay_tables, limits, calls]


def late_bet(table: TableView, number: int) -> Stack:
    """Chips that are being put down at an empty seat."""
    sight = table.sight
    is_late = sight and sight.movement is Movement.CHIPS_GO_DOWN and sight.seat == number
    return cut(sight.chips, table.house.chips) if sight and is_late else ()


def seen_and_heard(table: TableView) -> tuple[str, str]:
    """Of an incident, or else of the marked hand's signal: what moves, in words, and what is said."""
    if sight := table.sight:
        described = sight_words(table.house, sight)
        return ("", described) if sight.movement is Movement.PLAYER_OBJECTS else (described, "")
    return (movement(table.gesture), speech(table.gesture)) if table.gesture else ("", "")


def shows_no_chips(table: TableView) -> bool:
    """Whether the marked hand's signal is one that chips usually come with, and none do."""
    return bool(table.gesture and table.gesture.free and not table.gesture.spoken and not table.sight)


def signals_over_a_lammer(table: TableView) -> bool:
    """Whether a lammer lies under the player's moving hand, in place of the bet's chips."""
    hand = table.hand(table.marker) if table.marker and not table.sight else None
    return bool(hand and hand.free_bet)


def places_at(shown: Shown, seat: SeatView) -> list[ShownPlace]:
    """In the order in which the marker comes to them."""
    return [
        *(_hand(shown, seat, hand) for hand in seat.hands),
        *(_wager(shown, lying) for lying in sorted(seat.wagers, key=lambda lying: lying.wager.is_side_bet)),
        *(_exchange(shown, exchange) for exchange in seat.exchanges),
    ]


def close_up(shown: Shown) -> CloseUp | None:
    table = shown.table
    spot = table.marker if isinstance(table.marker, Wager) else shown.close_up
    seat = table.seat(spot.seat) if spot else None
    places = places_at(shown, seat) if seat else []
    place = next((each for each in places if each.spot == spot), None)
    if not (seat and place and isinstance(spot, Wager)):
        return None
    says = place.says or (ASKS[seat.asks] if seat.asks else "")
    near = CloseUp(place, f"Seat {seat.number}", says, place.piles, place.cards)
    lying = table.wager(spot)
    if hand := table.hand(spot):
        added = table.gesture.chips if table.gesture and not table.sight and spot == table.marker else 0
        piles = place.piles + _pile(shown, spot, "added", "Added", table.stack(spot, added))
        piles += tuple(pile for each in places if each.spot.is_insurance for pile in each.piles)
        if hand.free_bet and place.piles:
            piles += _pile(shown, spot, "reminder", FIRST_BET, table.stack(spot, hand.bet))
        caption = f"{near.caption}, hand {spot.hand}" if len(seat.hands) > 1 else near.caption
        near = replace(near, piles=piles, caption=caption if is_whole(table) else "")
    elif lying and spot.kind is SideBet.POT_OF_GOLD:
        given = ShownPile(spot, "reminder", lammers_given(lying.lammers), (), "", lying.lammers)
        near = replace(near, piles=(*place.piles, given) if table.dealt else place.piles)
    elif lying and isinstance(spot.kind, SideBet):
        own, dealers, label = deciders(table, lying, spot.kind)
        near = replace(near, cards=own, against=dealers, against_label=label)
    elif lying:  # insurance and a toke go with the first hand
        near = replace(near, cards=places[0].cards, piles=places[0].piles + place.piles)
    due = _pile(replace(shown, working=True), spot, "paid", "Due", cut(shown.payout, table.house.chips))
    return replace(near, piles=near.piles + due)


def _pile(shown: Shown, spot: Spot, role: Role, label: str, stack: Stack) -> tuple[ShownPile, ...]:
    """One pile, or none where there are no chips."""
    figure = shown.table.house.money(value_of(stack)) if shown.working else ""
    return (ShownPile(spot, role, label, stack, figure),) if stack else ()


def _paid(shown: Shown, spot: Spot, settled: Settled | None) -> tuple[ShownPile, ...]:
    if settled is None or settled.do is not StepName.PAY:
        return ()
    return _pile(shown, spot, "paid", "Paid", cut(settled.amount, shown.table.house.chips))


def result_of(hand: HandView) -> str:
    """Empty while it is at stake."""
    if hand.settled is None:
        return ""
    if hand.settled.do is StepName.SURRENDER and hand.doubled:
        return "rescued"
    return "lost" if hand.settled.do is StepName.TAKE and not any(hand.money) else _RESULTS[hand.settled.do]


def _stakes(shown: Shown, hand: HandView) -> tuple[ShownPile, ...]:
    """What is left of them. Lammers go back to the rack, but those that have won lie with their winnings."""
    spot, settled, (bet, doubled) = hand.wager, hand.settled, hand.money
    taken = settled.amount if settled and settled.do in (StepName.TAKE, StepName.SURRENDER) else 0

    def stake(role: Role, label: str, left: Money, *, free: bool) -> tuple[ShownPile, ...]:
        if free and (settled is None or settled.do is StepName.PAY):
            return (ShownPile(spot, role, label, (), "", lammers=1),)
        return _pile(shown, spot, role, label, shown.table.stack(spot, max(left, 0)))

    double = "Returned" if result_of(hand) == "rescued" else "Double"
    return (
        *stake("bet", "Bet", bet - taken, free=hand.free_bet),
        *stake("added", double, doubled - max(taken - bet, 0), free=hand.free_double),
    )


def _hand(shown: Shown, seat: SeatView, hand: HandView) -> ShownPlace:
    spot, settled, split = hand.wager, hand.settled, len(seat.hands) > 1
    label = f"Hand {spot.hand}" if split else "Hand" if hand.cards else "Bet"
    return ShownPlace(
        spot,
        label,
        short=str(spot.hand) if split else label,
        piles=_stakes(shown, hand) + _paid(shown, spot, settled),
        cards=hand.cards,
        result=result_of(hand),
        total=shown_total(hand.cards, split=split) if shown.working else "",
    )


def _wager(shown: Shown, lying: WagerView) -> ShownPlace:
    """One that has been taken or pushed is gone, and one that has won lies with its winnings."""
    table, spot, settled = shown.table, lying.wager, lying.settled
    label = short = capitalised(wager_name(table.house, spot))
    if isinstance(spot.kind, SideBet):
        short = short_name(table.house, spot.kind)
    elif spot.is_insurance:
        short = "Ins"
    paid = _paid(shown, spot, settled)
    piles = _pile(shown, spot, "side", label, table.stack(spot, lying.amount)) if paid or not settled else ()
    result = _RESULTS[settled.do] if settled else ""
    return ShownPlace(spot, label, short, piles + paid, tuple(map(Laid, lying.cards)), result)


def _exchange(shown: Shown, exchange: ExchangeView) -> ShownPlace:
    notes = tuple(ChipGroup(Chip(note, CASH), len(list(run))) for note, run in groupby(exchange.notes))
    label = "Cash" if notes else "Chips"
    piles = _pile(shown, exchange.wager, "heap", label, notes or exchange.stack)
    return ShownPlace(exchange.wager, label, label, piles, says=ASKING_FOR[exchange.work])
