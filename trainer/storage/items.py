"""Items and replies as they are saved.

An item is saved field by field, so a new kind needs only a line in `_READERS` for each field that no other kind has.
"""

import json
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, get_args

from trainer.formats.houses.reader import house_at
from trainer.formats.houses.settings import write_house
from trainer.formats.packs.scenarios import DEALT_KEYS, read_scenario, write_scenario
from trainer.formats.problems import CONTROL, Problems
from trainer.formats.values import name_of
from trainer.formats.yaml.fields import Fields
from trainer.formats.yaml.tree import Node
from trainer.game.chips import ChipGroup
from trainer.game.floor import CallId, Mishap
from trainer.game.house import Chip, House
from trainer.game.procedure import play_round
from trainer.game.rounds import Round
from trainer.game.scenario import Scenario
from trainer.game.skills import Skill
from trainer.game.steps import Exchange, Pay
from trainer.game.wagers import DEALER, Wager, WagerKind, kind_named
from trainer.grading.answers import Action, Answer
from trainer.practice import items
from trainer.practice.items import Item, Reply, ShownRound

# Of a saved item. Version 1 held its step's index, which holds for as long as its house gives those steps.
# Only a question that shows a round is saved as version 3, so every other item keeps its text and its hash.
# A new id needs no version here: the file that holds the item has one for it.
VERSION, _WITHOUT_SHOWN = 3, 2


def write_reply(reply: Reply) -> Any:
    """Version 1 had only the first four values."""
    if isinstance(reply, int):
        return reply
    spot = reply.spot
    more = {
        "kind": spot.kind if isinstance(spot, Wager) and not spot.is_hand else None,
        "chips": [[chip.value, chip.colour, number] for chip, number in reply.chips],
        "call": reply.call,
        "mishap": reply.mishap,
    }
    given = {name: value for name, value in more.items() if value}
    usual = [reply.action, spot.seat, spot.hand, reply.amount]
    return [*usual, given] if given else usual


def read_reply(data: Any) -> Reply:
    return data if isinstance(data, int) else _read_answer(data)


def _read_answer(data: Any) -> Answer:
    action, seat, hand, amount, more = data if len(data) > 4 else (*data, {})
    chips = (ChipGroup(Chip(int(value), _read_text(colour)), int(n)) for value, colour, n in more.get("chips", ()))
    return Answer(
        Action(action),
        Wager(int(seat), int(hand), kind_named(more.get("kind", WagerKind.HAND))) if seat else DEALER,
        None if amount is None else int(amount),
        chips=tuple(chips),
        call=CallId(more["call"]) if "call" in more else None,
        mishap=Mishap(more["mishap"]) if "mishap" in more else None,
    )


def _read_text(data: Any) -> str:
    return CONTROL.sub("", data)


_KINDS: dict[str, type[Item]] = {each.kind: each for each in get_args(Item)}
# All but `round` and `step`, which are read together, and `shown`, which holds them.
_READERS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("key", "title", "note", "notice", "ask", "answer"), _read_text),
    "skills": lambda names: tuple(map(Skill, names)),
    "strict": bool,
    "options": lambda options: tuple(map(_read_text, options)),
    "right": int,
    "amount": int,
    "wrong": lambda data: _read_answer(data) if data else None,
}


def write_item(item: Item) -> str:
    """With its house's every setting, so that it can be shown again whatever becomes of its pack."""
    data: dict[str, Any] = {"version": _WITHOUT_SHOWN, "kind": item.kind}
    for name in item.__struct_fields__:
        value = getattr(item, name)
        if name == "round":
            data |= _write_round(value.house, value.scenario)
        elif name == "step" and item.round:
            data["step"] = _write_step(value, item.round)
        elif name == "shown":
            data |= {"version": VERSION, "shown": _write_shown(value)} if value else {}
        else:
            data[name] = write_reply(value) if isinstance(value, Answer) else value
    return json.dumps(data, separators=(",", ":"))


def _write_step(step: int | None, round_: Round) -> str | None:
    return None if step is None else round_.step_ids()[step]


def _write_shown(shown: ShownRound) -> dict[str, Any]:
    moment = {"step": _write_step(shown.step, shown.round), "seat": shown.seat}
    return _write_round(shown.round.house, shown.round.scenario) | moment


@lru_cache(maxsize=1024)  # a class is dealt the same pack
def _write_round(house: House, scenario: Scenario) -> dict[str, Any]:
    return {"house": write_house(house), "scenario": write_scenario(scenario, house.chips)}


def item_hash(body: str) -> str:
    """What an item is kept under."""
    import hashlib  # it loads OpenSSL, which can wait for the first answer

    return hashlib.sha256(body.encode()).hexdigest()[:20]


def read_item(text: str) -> Item:
    """Raises ValueError on anything that `write_item` would not have written."""
    try:
        item = _read_item(json.loads(text))
    except (KeyError, TypeError, AttributeError, RecursionError, OverflowError) as error:
        raise ValueError("not a saved item") from error
    if not _is_whole(item):
        raise ValueError("not a saved item")
    return item


def _read_item(data: dict[str, Any]) -> Item:
    version = data.get("version", 1)
    if version > VERSION:
        raise ValueError("saved by a later release")
    kind = _KINDS[data["kind"]]
    read: dict[str, Any] = {}
    for name in kind.__struct_fields__:
        if name == "round":
            read["round"] = _read_round(data)
        elif name == "step":
            read["step"] = _read_step(data["step"], read["round"], version)
        elif name == "shown":
            read["shown"] = _read_shown(data["shown"]) if version > _WITHOUT_SHOWN else None
        else:
            read[name] = _READERS[name](data[name])
    return kind(**read)


def _is_whole(item: Item) -> bool:
    if (item.round and not item.round.steps) or (isinstance(item, items.AtOneStep) and item.step is None):
        return False
    if isinstance(item, items.SideBetItem):
        return bool(item.round.scenario.seats[0].side_bets)
    if isinstance(item, items.ExchangeItem):
        return isinstance(item.round.steps[item.step], Exchange)
    if isinstance(item, items.ConversionItem):
        return isinstance(item.round.steps[item.step], Pay)
    if isinstance(item, items.QuestionItem) or (isinstance(item, items.WatchItem) and item.wrong):
        return item.right in range(len(item.options))
    return True


def _read_step(saved: Any, round_: Round, version: int) -> int | None:
    if saved is None:
        return None
    return round_.step_ids().index(saved) if version > 1 else range(len(round_.steps)).index(saved)


def _read_shown(data: dict[str, Any]) -> ShownRound:
    round_ = _read_round(data)
    return ShownRound(round_, _read_step(data["step"], round_, VERSION), int(data.get("seat", 0)))


def _read_round(data: dict[str, Any]) -> Round:
    house = read_house(json.dumps(data["house"]))
    written = read_scenario(Fields(_tree(data["scenario"]), "a scenario", DEALT_KEYS, Problems("")), house)
    if written is None:
        raise ValueError("not a saved round")
    return play_round(house, written.scenario)


@lru_cache(maxsize=32)  # a run's items each have a copy of the same one
def read_house(text: str) -> House:
    """From the JSON of `write_house`."""
    settings = {name: value for name, value in json.loads(text).items() if name != "based_on"}
    if (house := house_at(_tree(settings), Path(), Problems(""))) is None:
        raise ValueError("not a saved house")
    return house


def _tree(data: Any) -> Node:
    if isinstance(data, list):
        return Node([_tree(each) for each in data], 0)
    if not isinstance(data, dict):
        return Node(CONTROL.sub("", str(data)), 0)
    children = {name: _tree(value) for name, value in data.items()}
    for name, child in children.items():
        child.key = Node(name, 0)
    return Node({name_of(name): child for name, child in children.items()}, 0)
