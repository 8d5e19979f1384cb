import pytest


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Files are named as a user would name them: from the working folder."""
    monkeypatch.chdir(tmp_path)
