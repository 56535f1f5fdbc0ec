"""Helpers that tests in several folders share."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def need(available, what):
    """Skip where something optional is missing, except in CI, which must have everything."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
