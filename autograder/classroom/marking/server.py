"""Serves the marking page to this computer alone, at an address that nobody can guess."""

import logging
import secrets
import threading
from importlib.resources import files
from typing import Any

from flask import Flask, abort, g, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.serving import BaseWSGIServer, make_server
from werkzeug.wrappers import Response

from autograder.classroom.decisions.marks import file_of
from autograder.classroom.grades import Grade
from autograder.classroom.marking.marker import Marker
from autograder.classroom.marking.view import progress_of, student_page
from autograder.data.errors import UsageError
from autograder.reports import viewer
from autograder.reports.page import POLICY

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 5_000_000
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; script-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
PLAIN = {"Content-Type": "text/plain; charset=utf-8"}


def open_server(marker: Marker, port: int = 0) -> tuple[BaseWSGIServer, str]:
    """Return a server that is listening, and the page's address."""
    token = secrets.token_urlsafe(24)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its log would show the token
    server = make_server(HOST, port, make_app(marker, token), threaded=True)
    return server, f"http://{HOST}:{server.server_port}/{token}/"


def make_app(marker: Marker, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    folder, turn = marker.folder, threading.Lock()

    @app.before_request
    def admit() -> ResponseReturnValue | None:
        if not secrets.compare_digest(request.path.split("/")[1].encode(), token.encode()):
            return "Open the address that `breakout mark` printed.", 403, PLAIN
        g.has_turn = turn.acquire()  # one request at a time
        folder.refresh()
        return None

    @app.teardown_request
    def leave(_: BaseException | None) -> None:
        if g.pop("has_turn", False):
            turn.release()

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(UsageError)
    @app.errorhandler(OSError)
    def explain(error: Exception) -> ResponseReturnValue:
        return str(error), 409, PLAIN

    def chosen() -> Grade:
        return folder.grades.get(request.args.get("student", "")) or abort(404)

    def page() -> str:
        folder.grade_chosen_file(chosen().student)
        return student_page(marker, chosen(), request.args.get("file", ""))

    @app.get(f"/{token}/")
    def show() -> ResponseReturnValue:
        if request.args.get("student") in folder.grades:
            return page()
        first = min(folder.grades.values(), key=lambda grade: progress_of(grade) == "done")
        return redirect(url_for("show", student=first.student.key))

    @app.post(f"/{token}/")
    def act() -> ResponseReturnValue:
        try:
            answer = _act(marker, chosen(), **request.get_json())
        except (TypeError, AttributeError):
            abort(400)
        return answer if "go" in answer else answer | {"page": page()}

    @app.get(f"/{token}/page.js")
    def script() -> ResponseReturnValue:
        own = [
            files(__package__).joinpath(f"assets/{name}.js")
            for name in ("morph", "page", "comments", "keys")
        ]
        text = "\n".join([viewer.script(), *(path.read_text("utf-8") for path in own)])
        return text, {"Content-Type": "text/javascript; charset=utf-8"}

    @app.get(f"/{token}/sent")
    def sent() -> ResponseReturnValue:
        kept = folder.store.sent_files(chosen().student.key)
        path = kept.get(request.args.get("file", "")) or abort(404)
        return send_file(path.resolve(), "application/octet-stream", as_attachment=True)

    @app.get(f"/{token}/marks")
    def marks() -> ResponseReturnValue:
        path = file_of(folder.path, marker.name)
        if not path.exists():
            raise UsageError("You have marked nothing yet.")
        return send_file(path.resolve(), "application/octet-stream", as_attachment=True)

    return app


def _act(marker: Marker, grade: Grade, /, action: str, seen: Any, **details: Any) -> dict[str, str]:
    """Return what to tell the marker, and where to go if that is another student's page."""
    if action in ("undo", "redo"):
        identity, said = marker.undo(again=action == "redo")
        other = [
            key for key, each in marker.folder.grades.items() if each.student.identity == identity
        ]
        is_elsewhere = other and identity != grade.student.identity
        return {"said": said} | ({"go": url_for("show", student=other[0])} if is_elsewhere else {})
    if action == "update":
        is_done, said = marker.folder.update_grades()
        if not is_done:
            raise UsageError(said)
        marker.has_news = False
        marker.folder.refresh()
        return {"said": "The sheets, reports and feedback are up to date."}
    if action not in ("set", "comment", "reword", "settle", "finish"):
        abort(400)
    getattr(marker, action)(grade.student, seen, **details)
    return {"said": "Saved."}
