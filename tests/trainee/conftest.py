import itertools

import pytest

from trainer.pages import plan, progress


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = itertools.count(1)
    for page in (plan, progress):
        monkeypatch.setattr(page, "new_seed", seeds.__next__)
