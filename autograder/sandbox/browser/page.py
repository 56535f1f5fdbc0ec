"""The line between Python and the page. worker.js is its other end.

Python writes a request into a file and calls `fsync` on it. The worker takes that call over,
and returns from it once it has put the answer in the same file.
"""

import json
import os
import traceback
from collections import deque
from importlib import import_module
from typing import Any

POST_BOX = "/post-box"
LONG_WAIT = 5_000  # milliseconds; a browser stops a service worker that is asked to wait long

_open = os.open  # a graded program gets a stand-in
_unread: deque[Any] = deque()
_is_exchanging = False


def serve() -> None:
    """Make the call that the page asks for, and tell it the answer."""
    name, arguments = receive()
    module, _, function = name.partition(":")
    try:
        tell(answer=getattr(import_module(module), function)(**arguments))
    except Exception:
        tell(fault=traceback.format_exc())


def tell(**message: object) -> None:
    say(json.dumps(message))


def say(message: str) -> None:
    """Send a JSON object, each of whose keys names something for the page to do."""
    _exchange(say=message)


def receive() -> Any:
    """Wait for the page's next message."""
    while not _unread:
        listen(LONG_WAIT)
    return _unread.popleft()


def receive_all(milliseconds: float) -> list[Any]:
    """Return the messages so far, after waiting at most this long for one."""
    listen(0 if _unread else milliseconds)
    return [_unread.popleft() for _ in range(len(_unread))]


def listen(milliseconds: float = 0) -> None:
    """Let messages arrive. If the page has asked for the call to stop, this never returns."""
    _exchange(wait=milliseconds)


def is_busy() -> bool:
    """A signal's handler must keep off the line while the code that it interrupted is on it."""
    return _is_exchanging


def _exchange(**request: object) -> None:
    global _is_exchanging
    _is_exchanging = True
    box = _open(POST_BOX, os.O_RDWR | os.O_CREAT | os.O_TRUNC)
    try:
        os.write(box, json.dumps(request).encode())
        os.fsync(box)
        _unread.extend(json.loads(os.pread(box, os.fstat(box).st_size, 0)))
    finally:
        os.close(box)
        _is_exchanging = False
