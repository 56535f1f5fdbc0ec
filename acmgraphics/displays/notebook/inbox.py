"""Receives widget messages while a cell is still running.

A kernel reads one request at a time, so a cell that loops would never hear from the mouse. While
a game runs, this takes widget messages off the kernel's shell stream, and passes on everything
else in order. It is the only code that depends on the insides of ipykernel (6 and 7).
"""

from __future__ import annotations

import asyncio
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from math import ceil
from queue import Empty, SimpleQueue
from time import perf_counter
from typing import Any

Message = dict[str, Any]

RECEIPT_GAP = 0.25  # seconds
SENT_TOGETHER = timedelta(seconds=0.5)
BAD_MESSAGE = (ValueError, TypeError, LookupError, AttributeError)


class Inbox:
    def __init__(self, kernel: Any) -> None:
        """Raises AttributeError on a kernel that is built another way."""
        self.another_cell_was_run = False  # since this one began
        self.another_page_has_come = False  # as after a reload
        self._kernel = kernel
        self._cell = kernel.get_parent("shell")
        self._stream = kernel.shell_stream
        self._pass_on = self._stream._recv_callback
        # ipykernel 7 reads the stream on a thread of its own. In 6, that is left to us.
        self._is_read_for_us = getattr(kernel, "shell_channel_thread", None) is not None
        self._messages: SimpleQueue[Message] = SimpleQueue()
        self._unanswered: list[Message] = []
        self._next_receipts = 0.0
        self._stream._recv_callback = self._sort

    def deliver(self, timeout: float) -> None:
        """Wait up to `timeout` seconds for messages, and hand them to their widgets."""
        if not self._is_read_for_us:
            self._read_stream(timeout)
            timeout = 0
        with suppress(Empty):
            self._hand_over(self._messages.get(timeout=timeout))
        for _ in range(self._messages.qsize()):
            with suppress(Empty):  # a widget's callback may itself have paused
                self._hand_over(self._messages.get_nowait())
        if self._unanswered and perf_counter() >= self._next_receipts:
            self._send_receipts()

    def cells_are_waiting(self) -> bool:
        """Whether others were sent along with this one, as by Run All. Ask once they can be in."""
        with _interrupt_held_back():
            backlog = _backlog(self._kernel)
        for frames in backlog:
            with suppress(*BAD_MESSAGE):
                if self._is_another_cell(self._peek(frames)):
                    return True
        return False

    def close(self) -> None:
        self._stream._recv_callback = self._pass_on
        while not self._messages.empty():
            self._hand_over(self._messages.get())
        self._send_receipts()

    def _read_stream(self, timeout: float) -> None:
        socket = self._stream.socket
        waiting = socket.poll(ceil(timeout * 1000))
        while waiting:
            with _interrupt_held_back():
                self._sort(socket.recv_multipart(copy=False))
            waiting = socket.poll(0)

    def _sort(self, frames: list[Any]) -> Any:
        with suppress(*BAD_MESSAGE):  # the kernel reports those
            message = self._peek(frames)
            if message["header"]["session"] != self._cell["header"]["session"]:
                self.another_page_has_come = True
            if message["msg_type"] == "comm_msg" and message["content"]["comm_id"] in self._comms():
                session = self._kernel.session
                _, parts = session.feed_identities(frames, copy=False)
                self._messages.put(session.deserialize(parts, copy=False))
                return None
            if self._is_another_cell(message):
                delay = message["header"]["date"] - self._cell["header"]["date"]
                self.another_cell_was_run |= abs(delay) >= SENT_TOGETHER
        return self._pass_on(frames)

    def _peek(self, frames: list[Any]) -> Message:
        """This checks the signature but does not use it up, so the kernel can check it again."""
        session = self._kernel.session
        _, parts = session.feed_identities(frames, copy=False)
        message: Message = session.deserialize(parts, content=False, copy=False)
        return message | {"content": session.unpack(message["content"])}

    def _is_another_cell(self, message: Message) -> bool:
        header, content, own = message["header"], message["content"], self._cell["header"]
        return bool(
            header["msg_type"] == "execute_request"
            and header["msg_id"] != own["msg_id"]
            and header.get("subshell_id") == own.get("subshell_id")
            # Extensions send requests of their own, but keep them out of the history.
            and content.get("store_history", True)
            and not content.get("silent")
        )

    def _comms(self) -> dict[str, Any]:
        comms: dict[str, Any] = self._kernel.comm_manager.comms
        return comms

    def _hand_over(self, message: Message) -> None:
        self._unanswered.append(message)
        if message["content"].get("data", {}).get("method") == "update":
            self._next_receipts = 0  # a slider sends no more until it has its receipt
        if comm := self._comms().get(message["content"]["comm_id"]):
            # A widget knows the echo of its own change by the parent of the message.
            with self._replying_to(message):
                comm.handle_msg(message)

    @contextmanager
    def _replying_to(self, message: Message) -> Iterator[None]:
        ident = self._kernel._parent_ident["shell"]
        self._kernel.set_parent(ident, message, "shell")
        try:
            yield
        finally:
            self._kernel.set_parent(ident, self._cell, "shell")

    def _send_receipts(self) -> None:
        """The page remembers every message that it sent until the kernel says "idle" about it.

        Each round makes the page's busy light blink, which costs it time, so they go in batches.
        """
        if self._unanswered:
            for message in self._unanswered:
                self._kernel._publish_status("idle", "shell", message)
            self._kernel._publish_status("busy", "shell", self._cell)
            self._unanswered.clear()
        self._next_receipts = perf_counter() + RECEIPT_GAP


def _backlog(kernel: Any) -> list[Any]:
    """Return the requests that the kernel has taken off its stream, but not yet answered."""
    if hasattr(kernel, "msg_queue"):
        return [arguments[0] for _, _, arguments in kernel.msg_queue._queue if arguments]
    if threading.current_thread() is not threading.main_thread():
        return []
    # Each request lies in an inner socket, and then becomes a task. Merely polling that socket
    # would use up its one wake-up call, and leave the requests there for ever.
    if kernel.shell_channel_thread is not None:
        pair = kernel.shell_channel_thread.manager.get_shell_channel_to_subshell_pair(None)
        pair.to_stream.flush()
    requests = []
    for task in asyncio.all_tasks(kernel.io_loop.asyncio_loop):
        frame = getattr(task.get_coro(), "cr_frame", None)
        if frame is not None and frame.f_code.co_name == "shell_main":
            requests.append(frame.f_locals.get("msg"))
        elif frame is not None and frame.f_code.co_name == "run_in_context":
            requests += frame.f_locals.get("args", ())
    return requests


@contextmanager
def _interrupt_held_back() -> Iterator[None]:
    """An interrupt halfway through reading a message would lose it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if caught:
        raise KeyboardInterrupt
