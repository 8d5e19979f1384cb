"""An item is one thing to practise: a round, a single step of one, or a question. It can be saved whole."""

import json
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from trainer.formats.houses import house_at, write_house
from trainer.formats.packs.scenarios import read_scenario, write_scenario
from trainer.formats.problems import CONTROL, Problems
from trainer.formats.yaml.fields import Fields
from trainer.formats.yaml.tree import Node
from trainer.game.procedure import play_round
from trainer.game.rounds import Round
from trainer.game.scenario import with_suits
from trainer.game.skills import TABLE_SKILLS, Skill
from trainer.game.wagers import DEALER, Spot, Wager, WagerKind
from trainer.grading.answers import Action, Answer

VERSION = 2  # of a saved item. Version 1 held its step's index, which holds for as long as its house gives those steps
Reply = Answer | int  # a step at the table, the index of an option, or a typed figure


class Kind(StrEnum):
    ROUND = "round"
    STEP = "step"  # one step, without its amount
    PAYOUT = "payout"  # one payment's amount
    TOTAL = "total"
    STACK = "stack"
    MOST_INSURANCE = "most-insurance"
    WATCH = "watch"  # the program deals, and may go wrong
    QUESTION = "question"


@dataclass(frozen=True)
class Item:
    kind: Kind
    key: str  # unique within its plan, and stable between runs
    title: str = ""
    round: Round | None = None
    skills: tuple[Skill, ...] = TABLE_SKILLS
    strict: bool = False
    note: str = ""  # shown afterwards
    notice: str = ""  # shown meanwhile
    step: int | None = None  # the step that is asked for, or at which the program goes wrong
    wrong: Answer | None = None  # what it does there
    ask: str = ""
    options: tuple[str, ...] = ()
    right: int = 0  # the index of the right option


_TEXTS = ("key", "title", "note", "notice", "ask")


def suited(round_: Round) -> Round:
    return play_round(round_.house, with_suits(round_.scenario))


def write_reply(reply: Reply) -> Any:
    return reply if isinstance(reply, int) else [reply.action, reply.spot.seat, _hand_or_kind(reply.spot), reply.amount]


def read_reply(data: Any) -> Reply:
    if isinstance(data, int):
        return data
    action, seat, hand, amount = data
    wager = Wager(int(seat), kind=WagerKind(hand)) if isinstance(hand, str) else Wager(int(seat), int(hand))
    return Answer(Action(action), wager if seat else DEALER, None if amount is None else int(amount))


def _hand_or_kind(spot: Spot) -> int | str:
    return spot.kind if isinstance(spot, Wager) and not spot.is_hand else spot.hand


def write_item(item: Item) -> str:
    """With its house's every setting, so that it can be shown again whatever becomes of its pack."""
    data: dict[str, Any] = {name: getattr(item, name) for name in ("kind", *_TEXTS, "strict", "options", "right")}
    step = item.round.step_ids()[item.step] if item.round and item.step is not None else None
    data |= {"version": VERSION, "skills": item.skills, "step": step, "wrong": item.wrong and write_reply(item.wrong)}
    if item.round:
        data |= {"house": write_house(item.round.house), "scenario": write_scenario(item.round.scenario)}
    return json.dumps(data, separators=(",", ":"))


def read_item(text: str) -> Item:
    """Raises ValueError on anything that `write_item` would not have written."""
    try:
        data = json.loads(text)
        wrong = read_reply(data["wrong"]) if data["wrong"] else None
        key, title, note, notice, ask = (CONTROL.sub("", data[name]) for name in _TEXTS)
        round_, step, version = _read_round(data) if "house" in data else None, data["step"], data.get("version", 1)
        if version > VERSION:
            raise ValueError("saved by a later release")
        if round_ and step is not None and version > 1:
            step = round_.step_ids().index(step)
        item = Item(
            Kind(data["kind"]), key, title, round_,
            tuple(map(Skill, data["skills"])), bool(data["strict"]), note, notice,
            None if step is None else int(step), wrong if isinstance(wrong, Answer) else None,
            ask, tuple(CONTROL.sub("", option) for option in data["options"]), int(data["right"]),
        )  # fmt: skip
    except (KeyError, TypeError, AttributeError, RecursionError, OverflowError) as error:
        raise ValueError("not a saved item") from error
    steps = range(len(item.round.steps)) if item.round else range(0)
    asks_step = item.step is not None or item.kind in (Kind.STEP, Kind.PAYOUT)
    whole = item.right in range(len(item.options)) if item.kind is Kind.QUESTION else bool(steps)
    if not whole or (asks_step and item.step not in steps):
        raise ValueError("not a saved item")
    return item


def _read_round(data: dict[str, Any]) -> Round:
    problems = Problems("")
    settings = {name: value for name, value in data["house"].items() if name != "based_on"}
    house = house_at(_tree(settings), Path(), problems)
    written = read_scenario(Fields(_tree(data["scenario"]), "a scenario", ("dealer", "seats"), problems), "")
    if house is None or written is None:
        raise ValueError("not a saved round")
    return play_round(house, written.scenario)


def _tree(data: Any) -> Node:
    if isinstance(data, list):
        return Node([_tree(each) for each in data], 0)
    if not isinstance(data, dict):
        return Node(CONTROL.sub("", str(data)), 0)
    children = {name: _tree(value) for name, value in data.items()}
    for name, child in children.items():
        child.key = Node(name, 0)
    return Node(children, 0)
