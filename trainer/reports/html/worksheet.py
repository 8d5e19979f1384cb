"""A worksheet's page. A drill that asks for figures is a page of short sums, and any other is set out as a pack is."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from trainer.formats.packs.reader import Pack, PackRound
from trainer.game.cards import Card
from trainer.game.chips import Stack
from trainer.game.house import House
from trainer.game.steps import Pay, Settlement
from trainer.game.wagers import SETTLED_LAST
from trainer.grading.answers import PLAYS, Action
from trainer.practice import exercises
from trainer.practice.drills.drill import Drill
from trainer.practice.exercises.questions import TypingFigure
from trainer.practice.items import (
    Item,
    MostInsuranceItem,
    PayoutItem,
    RoundItem,
    StackItem,
    StepItem,
    TotalItem,
    WholeStepItem,
    skills_of,
    suited,
)
from trainer.reports.html.render import Document, render
from trainer.reports.paper import needs_working, worksheet
from trainer.text import controls as words
from trainer.text.bonuses import bonus_rows
from trainer.text.cards import dealer_in_words, hand_in_words
from trainer.text.felt import BONUSES, felt, money_lines, rounding_line
from trainer.text.instructions import instruction
from trainer.text.rulebook import rulebook
from trainer.text.working import working

# What to do, on the page of each drill that asks for a figure.
_LEADS = {
    "totals": "Write each hand's best total.",
    "blackjacks": "Each bet has a blackjack. Write what you pay: the winnings alone.",
    "insurance": "Write the most insurance that a bet may take, or what winning insurance is paid.",
    "chips": "Write what each stack is worth.",
    "bonuses": "Each hand has won, unless it has bust. Write what you pay: the winnings alone. For a bust, write Take.",
}
NOT_ON_PAPER = ("conversions", "errors")  # each needs a table that answers back
_TO_A_PAGE = {"totals": 50, "blackjacks": 50, "insurance": 50, "chips": 35, "bonuses": 24}  # as many as fit
_ROUNDS = 10
_ONE_REQUEST = ("free-bets",)  # of a round: what the player does next would show how it was answered


class Sum(NamedTuple):
    answer: str
    ask: str = ""
    cards: tuple[Card, ...] = ()
    stack: Stack = ()
    working: str = ""


def _labels(house: House) -> dict[Action, str]:
    labels = {action: control.label for action, control in words.CONTROLS.items() if action in PLAYS}
    labels[Action.REFUSE] = "Refuse"  # the table's own label is too long for a tick box
    return labels | {Action.SURRENDER: "Surrender or rescue"} if house.rescue else labels


def pack_page(
    pack: Pack, *, with_work: bool = True, with_key: bool = True, chosen: Mapping[str, int] | None = None
) -> str:
    return render(
        "worksheet.html",
        sheet=worksheet(pack, chosen),
        with_work=with_work,
        with_key=with_key,
        labels=_labels,
        settled_last=SETTLED_LAST,
        words=words,
        felt=felt,
        bonuses=BONUSES,
        instruction=instruction,
        rulebook=rulebook,
        working=working,
        needs_working=needs_working,
        dealer_in_words=dealer_in_words,
        hand_in_words=hand_in_words,
    )


def drill_page(drill: Drill, count: int | None) -> str:
    """The same drill always gives the same sheet, with the items that it would deal at the table."""
    count = count or _TO_A_PAGE.get(drill.name, _ROUNDS)
    items = [drill.item(number) for number in range(1, count + 1)]
    terms = f"Level {drill.level}, seed {drill.seed}. {drill.lent}".strip()
    if drill.name in _LEADS and not any(isinstance(item, RoundItem) for item in items):
        return _page_of_sums(drill, list(map(_sum, items)), terms)
    entries = [PackRound(item.key, item.title, item.round, skills=skills_of(item)) for item in items if item.round]
    key = f"{drill.name} {drill.seed}"
    chosen = {item.key: item.step for item in items if isinstance(item, StepItem) and drill.name in _ONE_REQUEST}
    return pack_page(Pack(Path(drill.name), drill.title, key=key, intro=terms, entries=entries), chosen=chosen)


def _page_of_sums(drill: Drill, sums: list[Sum], terms: str) -> str:
    house, of_hands = drill.house, any(each.working for each in sums)
    printed = money_lines(house) if any(each.ask for each in sums) else []
    if of_hands:
        house = drill.dealt_house()
        printed = [*felt(house).features, rounding_line(house)]
    return render(
        "sums.html",
        Document.WORKSHEET,
        title=drill.title,
        house=house,
        lead=_LEADS[drill.name],
        terms=terms,
        sums=sums,
        of_hands=of_hands,
        printed=printed,
        bonuses=bonus_rows(house) if of_hands else (),
    )


def _hand_to_settle(item: WholeStepItem) -> Sum:
    """The dealer's hand is left out, as an unfinished one would hint at a 21 or a bust."""
    round_ = suited(item.round)
    step, money = round_.steps[item.step], round_.house.money
    assert isinstance(step, Settlement)
    hand = step.hand
    stake = f"{money(hand.bet)} + {money(hand.doubled)} double" if hand.doubled else money(hand.bet)
    answer = money(step.amount) if isinstance(step, Pay) else "Take"
    return Sum(answer, f"{stake}, split hand" if hand.split else stake, hand.cards, working=working(round_, step))


def _sum(item: Item) -> Sum:
    if isinstance(item, WholeStepItem):
        return _hand_to_settle(item)
    if isinstance(item, PayoutItem):
        paid, money = item.round.steps[item.step], item.round.house.money
        assert isinstance(paid, Pay)
        stake = money(paid.stake)
        return Sum(money(paid.amount), f"Insurance of {stake} wins" if paid.spot.is_insurance else stake)
    figure = exercises.start(item)
    assert isinstance(figure, TypingFigure)
    hand, money = figure.hand, figure.house.money
    if isinstance(item, TotalItem):
        return Sum(str(figure.right), cards=hand.cards)
    if isinstance(item, StackItem):
        return Sum(money(figure.right), stack=figure.table().stack(hand.wager, hand.bet))
    assert isinstance(item, MostInsuranceItem)
    return Sum(money(figure.right), f"Most insurance on {money(hand.bet)}")
