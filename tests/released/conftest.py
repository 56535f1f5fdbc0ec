import tarfile
from pathlib import Path

import pytest


@pytest.fixture
def released(tmp_path, monkeypatch):
    """A current folder full of what release 0.1 made. make_archive.sh says what is there."""
    with tarfile.open(Path(__file__).with_name("0.1.tar.xz")) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path
