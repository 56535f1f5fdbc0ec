"""Downloads, from a server that these tests run on this computer."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from solution.arcade.level_file import LevelError
from solution.arcade.rules.game import Game
from solution.arcade.rules.paddle import Controls
from solution.capstones.level_scripts import download
from solution.capstones.levels import load_level

LEVEL = b'grid = "GGGGGGGGGG"\r\nscript = "on start: add_points 7"\r\n'
OK = b"HTTP/1.0 200 OK\r\n"
MOVED = b"HTTP/1.0 302 Found\r\nLocation: %s\r\n\r\n"


@pytest.fixture
def serve(monkeypatch):
    """Give the address of a server that sends these bytes, and then `for_ever` again and again."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    pages, finished = {}, threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            start, for_ever, pause = pages[self.path]
            with contextlib.suppress(OSError):
                self.wfile.write(start)
                while for_ever and not finished.wait(pause):
                    self.wfile.write(for_ever)

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def add_page(start, for_ever=b"", pause=0):
        path = f"/{len(pages)}"
        pages[path] = start, for_ever, pause
        return f"http://127.0.0.1:{server.server_port}{path}"

    yield add_page
    finished.set()
    server.shutdown()
    server.server_close()


def test_a_classmates_level_brings_its_behaviour_with_it(serve):
    game = Game([load_level(serve(OK + b"\r\n" + LEVEL))])
    game.step(Controls())
    assert game.score == 7


def test_a_redirect_is_followed_without_reading_its_body(serve):
    level = serve(OK + b"\r\n" + LEVEL)
    assert download(serve(MOVED % level.encode(), b"x", pause=0.01)) == LEVEL


def test_the_size_limit_is_exact(serve):
    url = serve(OK + b"\r\n" + LEVEL)
    assert download(url, max_bytes=len(LEVEL)) == LEVEL
    with pytest.raises(LevelError, match="bytes"):
        download(url, max_bytes=len(LEVEL) - 1)


def test_a_file_with_no_end_is_cut_off(serve):
    with pytest.raises(LevelError, match="64,000 bytes"):
        download(serve(OK + b"\r\n", b"#" * 4096))


@pytest.mark.parametrize("start", [OK + b"\r\n", OK + b"X-Slow: "], ids=["body", "headers"])
def test_a_server_that_drips_runs_out_of_time(serve, start):
    with pytest.raises(LevelError, match="seconds"):
        download(serve(start, b"#", pause=0.02), max_seconds=0.2)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"HTTP/1.0 404 Not Found\r\n\r\n", "404"),
        (OK + b"Content-Length: 500\r\n\r\n" + LEVEL, "cut short"),
        (OK + b"\r\n<!doctype html>", "web page"),
        (MOVED % b"/0", "302"),
        (b"\x1b[2J nonsense", "cannot download"),
    ],
)
def test_a_bad_answer_gets_its_cause(serve, answer, cause):
    with pytest.raises(LevelError, match=cause) as caught:
        download(serve(answer))
    assert str(caught.value).isprintable()


def test_an_address_cannot_lead_to_a_file_on_this_computer(serve, tmp_path):
    private = tmp_path / "private.toml"
    private.write_bytes(LEVEL)
    for url in (private.as_uri(), serve(MOVED % private.as_uri().encode())):
        with pytest.raises(LevelError):
            download(url)
