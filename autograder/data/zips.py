"""Writes zips: the same bytes for the same files, and a seal that shows any later edit."""

import io
from collections.abc import Collection, Iterable
from hashlib import sha256
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

FORMAT = 1
UNIX = 3  # from any other system, a member's permissions are ignored
# Release 0.1 put this on a Gradescope zip in place of a seal, and gave no member a date.
UNSEALED, NO_DATE = b"Breakout autograder for Gradescope", (1980, 1, 1, 0, 0, 0)


def write_zip(
    file: Path | IO[bytes], members: Iterable[tuple[str, bytes]], runnable: Collection[str] = ()
) -> None:
    """Members are taken one at a time, so they need not all be in memory."""
    with ZipFile(file, "w") as archive:
        for name, content in members:
            member = ZipInfo(name, date_time=(2020, 1, 1, 0, 0, 0))
            member.create_system = UNIX
            member.external_attr = (0o100755 if name in runnable else 0o100644) << 16
            archive.writestr(member, content, ZIP_DEFLATED)
        archive.comment = _seal(archive)


def zipped(files: dict[str, bytes], runnable: Collection[str] = ()) -> bytes:
    content = io.BytesIO()
    write_zip(content, files.items(), runnable)
    return content.getvalue()


def is_sealed(path: Path) -> bool:
    """Whether this is a zip of ours, as we left it."""
    try:
        with ZipFile(path) as archive:
            if archive.comment == UNSEALED:
                return all(member.date_time == NO_DATE for member in archive.infolist())
            return archive.comment == _seal(archive)
    except (OSError, BadZipFile, ValueError, NotImplementedError):
        return False


def _seal(archive: ZipFile) -> bytes:
    listing = repr([(member.filename, member.CRC) for member in archive.infolist()])
    return f"Breakout kit, format {FORMAT}, {sha256(listing.encode()).hexdigest()[:16]}".encode()
