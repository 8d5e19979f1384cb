import os
import re
import sys
from collections import Counter

import pytest

from trainer.faces import collector

_FOLDERS = Counter()


def pytest_configure():
    collector.for_a_terminal()  # with Python's own setting, the tests would be scanned for garbage again and again


def pytest_collection_finish():
    collector.for_a_terminal()


@pytest.fixture(scope="session", autouse=True)
def compiled_once(tmp_path_factory):
    """Where Python may not save bytecode beside the source, each program that a test starts would compile it again."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            base = tmp_path_factory.getbasetemp()
            shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(shared / "bytecode"))
        yield


@pytest.fixture
def tmp_path(request, tmp_path_factory):
    """Named much as pytest's own is, which finds its number by listing all of the earlier folders."""
    name = re.sub(r"\W", "_", request.node.name)[:30]
    _FOLDERS[name.lower()] += 1
    return tmp_path_factory.mktemp(f"{name}-{_FOLDERS[name.lower()]}", numbered=False)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and none of the settings that change how a screen looks."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(folder))
    for name in ("NO_COLOR", "TEXTUAL_THEME", "DEALER_TRAINER_ASCII", "DEALER_TRAINER_NO_MOTION"):
        monkeypatch.delenv(name, raising=False)
    return folder
