"""Works out every file of a workbench."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from acmgraphics.displays import web
from autograder.data.assignment import Assignment
from autograder.grading.grader import checks_for
from autograder.publish.handout.assignment_file import assignment_files
from autograder.publish.handout.document import compose
from autograder.publish.handout.student_folder import student_files
from autograder.publish.website.contents import LIBRARY
from autograder.publish.website.contents import SITE as GAME_SITE
from autograder.publish.workbench.completions import completions
from autograder.publish.workbench.kit import kit_zip
from autograder.publish.workbench.packages import Packages
from autograder.publish.workbench.pages import pages_of
from autograder.reports import viewer
from autograder.reports.templates import render_template
from autograder.sandbox import browser

SITE = Path(__file__).with_name("site")
SERVICE_WORKER = "offline.js"  # a service worker sees only its own folder, so it goes at the top
FOLDERS = ("app", "editor", "fonts", "pyodide")
BUTTONS = {"Play it": "Run", "Check it": "Check"}

Files = dict[str, bytes]  # by their path in the site, with forward slashes


def site_files(assignment: Assignment, packages: Packages) -> Files:
    site = _page_files() | packages.files
    site["app/completions.json"] = json.dumps(completions()).encode()
    site["app/kit.zip"] = kit_zip(assignment_files(assignment.without_wording()))
    site["index.html"] = _index(site, packages, assignment).encode()
    scripts = (GAME_SITE / "mailbox.js", SITE / SERVICE_WORKER)
    return site | {SERVICE_WORKER: b"\n".join(script.read_bytes() for script in scripts)}


def _given(assignment: Assignment) -> dict[str, str]:
    """What the student starts from. The starter's commands to type become buttons to press."""
    files = student_files(assignment)
    program = next(iter(files))
    source = files[program].decode()
    for label, button in BUTTONS.items():
        source = re.sub(rf"(?m)^({label}: +).*", rf"\1press {button}", source)
    return {"program": program, "starter": source, "edition": _checksum(b"".join(files.values()))}


def _page_files() -> Files:
    paths = [*SITE.glob("*.js"), *SITE.glob("*.css"), *Path(browser.__path__[0]).glob("*.js")]
    files = {f"app/{p.name}": p.read_bytes() for p in sorted(paths) if p.name != SERVICE_WORKER}
    shared = web.script("renderer", "input", "sound")
    exports = "export { Renderer, Speaker, decodeImage, listenForInput };\n"
    files["app/display.js"] = (shared + exports).encode()
    files["app/viewer.js"] = viewer.script().encode()
    for font in sorted((LIBRARY / "text" / "fonts").iterdir()):
        if font.suffix in (".ttf", ".txt"):
            files[f"fonts/{font.name}"] = font.read_bytes()
    return files


def _index(site: Files, packages: Packages, assignment: Assignment) -> str:
    # A file's address changes with its content, so a browser never mixes two exports.
    addresses = {name: f"./{name}?{_checksum(content)}" for name, content in site.items()}
    python = {key: addresses.get(where, where) for key, where in packages.python.items()}
    editor = {key: addresses.get(where, where) for key, where in packages.editor.items()}
    modules = {f"./{name}": addresses[name] for name in site if re.fullmatch(r"app/.*\.js", name)}
    import_map = json.dumps({"imports": editor | modules})
    remote = [url for url in (*python.values(), *editor.values()) if urlsplit(url).netloc]
    used = {name: url for name, url in addresses.items() if not name.endswith(".txt")}
    settings: dict[str, Any] = {"files": used, "python": python, "remote": remote}
    handout = compose(assignment)
    return render_template(
        "publish/workbench/site/index.html",
        handout=handout,
        pages=pages_of(handout, {check.stage for check in checks_for(assignment)}),
        settings=json.dumps(settings | _given(assignment)),
        addresses=addresses,
        import_map=import_map,
        import_map_digest=b64encode(sha256(import_map.encode()).digest()).decode(),
        hosts=" ".join(sorted({"://".join(urlsplit(url)[:2]) for url in remote})),
    )


def _checksum(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]
