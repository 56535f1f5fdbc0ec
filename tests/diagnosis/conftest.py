import pytest


@pytest.fixture(autouse=True)
def raise_our_own_errors(monkeypatch):
    monkeypatch.setenv("BREAKOUT_DEBUG", "1")
