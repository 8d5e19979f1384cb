import itertools

import pytest

from trainer.trainee import plan_items


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(plan_items, "new_seed", itertools.count(1).__next__)
