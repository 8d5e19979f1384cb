"""Writing rounds out as a pack."""

from collections.abc import Iterable, Iterator

import yaml

from trainer.formats.houses.reader import built_in_name
from trainer.formats.houses.settings import write_house
from trainer.formats.packs.scenarios import write_scenario
from trainer.game.house import House
from trainer.game.scenario import Scenario
from trainer.game.skills import TABLE_SKILLS


def pack_text(title: str, house: House, rounds: Iterable[tuple[Scenario, tuple[str, ...]]]) -> Iterator[str]:
    """Each round comes with the skills to grade in it. A house that is not built in is written out in place."""
    head = {"title": title, "house": built_in_name(house) or write_house(house)}
    yield yaml.safe_dump(head, sort_keys=False, allow_unicode=True)
    yield "scenarios:\n"
    for number, (scenario, skills) in enumerate(rounds, 1):
        written = write_scenario(scenario, house.chips)
        yield f"  - title: Round {number}\n"
        if skills != TABLE_SKILLS:
            yield f"    skills: {', '.join(skills)}\n"
        if "before" in written:
            yield "    before:\n"
            yield from (f"      - {_on_one_line(each)}\n" for each in written["before"])
        if "incident" in written:
            yield f"    incident: {_on_one_line(written['incident'])}\n"
        yield f"    dealer: {written['dealer']}\n    seats:\n"
        for seat in written["seats"]:  # the notation holds nothing that YAML would need quoted
            yield "      - " + "        ".join(f"{key}: {value}\n" for key, value in seat.items())


def _on_one_line(keys: dict[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in keys.items()) + "}"
