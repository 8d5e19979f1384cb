import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and none of the settings that change how a screen looks."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(folder))
    for name in ("NO_COLOR", "TEXTUAL_THEME", "DEALER_TRAINER_ASCII", "DEALER_TRAINER_NO_MOTION"):
        monkeypatch.delenv(name, raising=False)
    return folder
