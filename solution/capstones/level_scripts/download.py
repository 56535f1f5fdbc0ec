"""Fetches a classmate's level, from a server that may be slow, broken or unkind."""

from http.client import HTTPException
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from urllib import request
from urllib.error import HTTPError, URLError

from ...arcade.level_file import MAX_BYTES, LevelError

MAX_SECONDS = 10.0


def download(url: str, *, max_bytes: int = MAX_BYTES, max_seconds: float = MAX_SECONDS) -> bytes:
    """Return the file at an http or https address, or raise LevelError."""
    # A socket's timeout starts afresh with every byte, and does not cover looking up the
    # name. Only a clock outside the download can limit the whole of it.
    outcome: SimpleQueue[bytes | str] = SimpleQueue()
    Thread(target=lambda: outcome.put(_try(url, max_bytes, max_seconds)), daemon=True).start()
    try:
        result = outcome.get(timeout=max_seconds)
    except Empty:
        result = _too_slow(max_seconds)
    if isinstance(result, str):
        raise LevelError(url, None, result)
    return result


def _try(url: str, max_bytes: int, max_seconds: float) -> bytes | str:
    """Return the file, or what went wrong."""
    deadline = monotonic() + max_seconds
    data = b""
    try:
        with _web_only_opener().open(url, timeout=max_seconds) as response:
            while chunk := response.read1(max_bytes + 1 - len(data)):
                data += chunk
                if len(data) > max_bytes:
                    return f"a level file can have at most {max_bytes:,} bytes."
                if monotonic() > deadline:
                    return _too_slow(max_seconds)
            if response.length:
                return "the download was cut short."
    except HTTPError as error:
        error.close()
        return f"the server answered with error {error.code}."
    except (OSError, HTTPException, ValueError) as error:
        reason = error.reason if isinstance(error, URLError) else error
        if isinstance(reason, TimeoutError):
            return _too_slow(max_seconds)
        return f"cannot download it ({ascii(str(reason))[1:-1][:100]})."
    if data.lstrip()[:1] == b"<":
        return "this is a web page, not a level file. Use the address of the raw file."
    return data


def _too_slow(seconds: float) -> str:
    return f"the download took more than {seconds:g} seconds."


class _Redirects(request.HTTPRedirectHandler):
    max_redirections = 5

    def redirect_request(self, req, fp, *details):  # type: ignore[no-untyped-def]
        fp.close()  # or urllib would read the whole of its body, however long
        return super().redirect_request(req, fp, *details)


def _web_only_opener() -> request.OpenerDirector:
    """The usual opener also speaks file: and ftp:, and follows a redirect to the second."""
    opener = request.OpenerDirector()
    for handler in (
        request.ProxyHandler(),
        request.HTTPHandler(),
        request.HTTPSHandler(),
        _Redirects(),
        request.HTTPErrorProcessor(),
        request.HTTPDefaultErrorHandler(),
        request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    return opener
