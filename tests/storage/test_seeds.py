"""A drill is kept as its seed, so a seed must go on dealing what it dealt.

If one of these fails, an attempt that is under way at an upgrade gets other rounds. Commit c55e11a gave the digests.
"""

import hashlib
import json
from pathlib import Path

import pytest

from trainer.formats.houses.reader import load_house
from trainer.formats.packs.scenarios import write_scenario
from trainer.formats.standards import BetRange, Standards
from trainer.game.steps import amount_of
from trainer.game.wagers import SideBet
from trainer.practice.drills.drill import Drill, audition_plan
from trainer.storage.items import write_reply

DIGESTS = Path(__file__).parent / "samples" / "seeds.json"
# With neither side bets nor calls, with each alone and with both; with and without a hole card, and hand-held.
LEVELS = {"shoe": 2, "european": 1, "hand-held": 3, "double-deck": 2, "uk": 3, "australian": 2, "main-floor": 3}


def plan_named(name, house, level):
    """Such as `totals`, `side-bets 21+3` or `audition shift`."""
    drill, _, option = name.partition(" ")
    if drill == "audition":
        standards = Standards(rounds=5, seats=4, level=level, shift=option == "shift", bets=BetRange(2500, 9500))
        return audition_plan(house, standards, 11)
    bet = SideBet(option) if option else None
    return Drill(drill, house, 7, level=level, bet=bet).plan(20 if drill == "shift" else 8)


def described(item):
    """What is dealt and what is due, without the words, which may change."""
    facts = [item.kind, *(getattr(item, name, None) for name in ("step", "right", "amount"))]
    if wrong := getattr(item, "wrong", None):
        facts.append(write_reply(wrong))
    if round_ := item.round or (item.shown and item.shown.round):
        house = round_.house
        lent = [table.bet for table in house.side_bets], house.calls, house.approvals
        facts += [lent, write_scenario(round_.scenario, house.chips), round_.step_ids()]
        facts += map(amount_of, round_.steps)
    return facts


def digest(name, house):
    items = plan_named(name, load_house(house), LEVELS[house]).items()
    return hashlib.sha256(json.dumps(list(map(described, items)), sort_keys=True).encode()).hexdigest()[:10]


@pytest.mark.parametrize("house", LEVELS)
def test_a_seed_deals_what_it_dealt(house):
    was = json.loads(DIGESTS.read_text(encoding="utf-8"))[house]
    assert {name: digest(name, house) for name in was} == was
