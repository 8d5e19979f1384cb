import itertools

import pytest

from trainer.desk import plan_offers


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(plan_offers, "new_seed", itertools.count(1).__next__)
