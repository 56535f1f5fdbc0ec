"""Packs the installed kit into a wheel again, which needs no checkout, build tool or network."""

import csv
import io
import re
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib import metadata
from pathlib import Path

import acmgraphics
import autograder
from autograder.data import warm_ups
from autograder.data.errors import UsageError
from autograder.data.files import shipped_folder
from autograder.data.zips import zipped
from autograder.publish.download.archive import files_below

DISTRIBUTION = "breakout-classroom"
LEFT_OUT = "autograder/publish/nbgrader/template/"  # it has the answers to the warm-ups
WHEEL = "Wheel-Version: 1.0\nGenerator: breakout\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def students_wheel(handed_out: bytes = b"") -> tuple[str, bytes]:
    """Return the wheel's file name and its content.

    pip will not install a version twice, so the version ends in a checksum of the kit and of
    what is handed out with it.
    """
    try:
        installed = metadata.distribution(DISTRIBUTION)
    except metadata.PackageNotFoundError:
        raise UsageError("To make a wheel, the kit must be installed: pip install .") from None
    files = package_files()
    checksum = sha256(_record(files, "") + handed_out).hexdigest()[:8]
    version = f"{installed.version.partition('+')[0]}+c{checksum}"
    stem = f"{DISTRIBUTION.replace('-', '_')}-{version}"
    files |= {f"{stem}.dist-info/{name}": data for name, data in _about(installed, version).items()}
    record = f"{stem}.dist-info/RECORD"
    files[record] = _record(files, record)
    return f"{stem}-py3-none-any.whl", zipped(files)


def package_files() -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for package in (acmgraphics, autograder):
        files |= files_below(Path(package.__path__[0]), package.__name__)
    files |= files_below(shipped_folder("handout"), "autograder/handout")
    # Nothing else of this folder: an instructor may have been trying things out there.
    for name in (f"{program}.py" for program in ("breakout", *warm_ups.NAMES)):
        files[f"autograder/starter/{name}"] = (shipped_folder("starter") / name).read_bytes()
    return {name: data for name, data in files.items() if not name.startswith(LEFT_OUT)}


def _about(installed: metadata.Distribution, version: str) -> dict[str, bytes]:
    description = installed.read_text("METADATA") or installed.read_text("PKG-INFO") or ""
    description = re.sub(r"(?m)^Version: .*", f"Version: {version}", description, count=1)
    checkouts_licence = Path(autograder.__path__[0]).with_name("LICENSE")
    about = {
        "METADATA": description.partition("\n\n")[0] + "\n",  # the README is for instructors
        "WHEEL": WHEEL,
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
        "licenses/LICENSE": installed.read_text("licenses/LICENSE")
        or checkouts_licence.read_text(encoding="utf-8"),
    }
    return {name: text.encode() for name, text in about.items()}


def _record(files: dict[str, bytes], own_name: str) -> bytes:
    rows = io.StringIO()
    writer = csv.writer(rows, lineterminator="\n")
    for name, data in files.items():
        digest = urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
        writer.writerow([name, f"sha256={digest}", len(data)])
    writer.writerow([own_name, "", ""])
    return rows.getvalue().encode()
