"""A pack that has been read, written as YAML that needs no other file and has none of its author's comments."""

from typing import Any

import yaml

from trainer.formats.houses.reader import built_in_name, load_house
from trainer.formats.houses.settings import settings_that_differ, write_setting
from trainer.formats.packs.notation import write_amount
from trainer.formats.packs.reader import Pack, PackQuestion, PackRound
from trainer.formats.packs.scenarios import write_scenario
from trainer.game.house import House
from trainer.game.skills import TABLE_SKILLS


def write_pack(pack: Pack) -> str:
    """Two packs that mean the same have the same text, however they were typed."""
    house, example = pack.house or load_house(), pack.example
    written = _given(
        title=pack.title,
        id=pack.key != pack.title and pack.key,
        intro=pack.intro,
        house=house != load_house() and _house(house),
        pass_mark=pack.pass_mark is not None and f"{pack.pass_mark:g}",
        strict=pack.strict and "yes",
        example=example and _given(caption=example.note, at=str(pack.example_at or ""), **_dealt(example)),
        scenarios=[_round(entry) for entry in pack.entries],
        questions=[_question(question, house) for question in pack.questions],
    )
    return yaml.safe_dump(written, sort_keys=False, allow_unicode=True, width=float("inf"))


def _given(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def _house(house: House) -> str | dict[str, Any]:
    """Only what differs from the house that every other is based on, to keep a link short."""
    differing = ["name", *settings_that_differ(house, load_house())]
    return built_in_name(house) or {name: write_setting(house, name) for name in differing}


def _dealt(entry: PackRound) -> dict[str, Any]:
    house = entry.round.house
    return {"house": entry.own_house and _house(house), **write_scenario(entry.round.scenario, house.chips)}


def _round(entry: PackRound) -> dict[str, Any]:
    return _given(
        title=entry.title,
        id=entry.key != entry.title and entry.key,
        note=entry.note,
        skills=entry.skills != TABLE_SKILLS and ", ".join(entry.skills),
        **_dealt(entry),
    )


def _question(question: PackQuestion, house: House) -> dict[str, Any]:
    shown = question.round
    own_house = shown and shown.house != house and _house(shown.house)
    return _given(
        ask=question.ask,
        id=question.key != question.ask and question.key,
        amount=question.amount and write_amount(question.amount),
        answer=not question.amount and question.answer,
        wrong=not question.true_or_false and list(question.wrong),
        explain=question.explain,
        rule=str(question.rule),
        round=shown and _given(house=own_house, **write_scenario(shown.scenario, shown.house.chips)),
        at=question.at,
    )
