"""Whatever is pressed, the editor goes on, and its file gets only what `lint` accepts."""

import os
from random import Random

import pytest

from tests.support.every_setting import any_house
from tests.support.round_editor import AtEditor
from tests.support.teaching import parts_of
from trainer.formats.houses.reader import load_house
from trainer.game.value import replace

HOUSES = ("main-floor", "hand-held", "european", "uk", "australian", "spanish-21", "free-bet")
LEAVING = ("Back", "Use the pack's house")


def _house(seed):
    if seed < len(HOUSES):
        return load_house(HOUSES[seed])
    return replace(any_house(Random(seed)), decks=1 + seed % 2, remedies=())


def _offered(data):
    buttons = (each for each in parts_of(data) if isinstance(each, dict) and "press" in each)
    return [each for each in buttons if not each["off"] and each["label"] not in LEAVING]


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "10"))))
def test_a_monkey_meets_no_dead_end_and_saves_only_sound_rounds(tmp_path, seed):
    rng, editor = Random(seed), AtEditor(tmp_path, _house(seed))
    for _ in range(120):
        picker, lot = editor.picker, rng.random()
        assert _offered(picker["rows"]) or picker["cancel"], editor.question
        if picker["entered"] and lot < 0.7:
            editor.keys(rng.choice(("5", "10", "25", "12.5", "1", "6000", "3r", "1b2g", "23r", "r")) + "⏎")
        else:
            among = picker["rows"] if lot < 0.7 else picker["tools"] if lot < 0.85 else editor.screen["blocks"]
            editor.send(rng.choice(_offered(among) or _offered(picker))["press"])
        if editor.answer["status"] == "This round is saved.":
            assert editor.answer["ending"]
            assert editor.slot.saves
        else:
            assert editor.answer["notes"]
    assert editor.slot.saves
