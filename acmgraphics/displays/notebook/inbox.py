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


class Inbox:
    def __init__(self, kernel: Any) -> None:
        """Raises AttributeError on a kernel that is built another way."""
        self.another_cell_was_run = False  # since this one began
        self.cells_are_waiting = _has_backlog(kernel)  # sent along with this one, as by Run All
        self._backlog_is_in_doubt = True
        self._opened_at = perf_counter()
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
        if self._backlog_is_in_doubt:
            # The kernel's other thread may have had a request in hand when we first looked.
            self.cells_are_waiting |= _has_backlog(self._kernel) and self._backlog_is_in_doubt
            self._backlog_is_in_doubt &= perf_counter() < self._opened_at + 1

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
        session = self._kernel.session
        try:
            _, parts = session.feed_identities(frames, copy=False)
            # This checks the signature but does not use it up, so the kernel can check it again.
            message = session.deserialize(parts, content=False, copy=False)
            content = session.unpack(message["content"])
            if message["msg_type"] == "comm_msg" and content["comm_id"] in self._comms():
                self._messages.put(session.deserialize(parts, copy=False))
                return None
            if message["msg_type"] == "execute_request":
                self._note_request(message["header"], content)
        except (ValueError, TypeError, KeyError, AttributeError):
            pass  # the kernel reports bad messages
        self._backlog_is_in_doubt = False  # from now on it holds more than cells
        return self._pass_on(frames)

    def _note_request(self, header: Message, content: Message) -> None:
        # Extensions send requests of their own, but keep them out of the history.
        is_cell = content.get("store_history", True) and not content.get("silent")
        cell_header = self._cell["header"]
        if not is_cell or header.get("subshell_id") != cell_header.get("subshell_id"):
            return
        if abs(header["date"] - cell_header["date"]) < SENT_TOGETHER:
            self.cells_are_waiting = True
        else:
            self.another_cell_was_run = True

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


def _has_backlog(kernel: Any) -> bool:
    """Say whether the kernel has already taken further requests off its stream."""
    if hasattr(kernel, "msg_queue"):
        return bool(kernel.msg_queue.qsize())
    if threading.current_thread() is not threading.main_thread():
        return False
    # Each request becomes a task, this cell's included. Before that it lies in an inner socket.
    tasks = asyncio.all_tasks(kernel.io_loop.asyncio_loop)
    names = [getattr(task.get_coro(), "__name__", "") for task in tasks]
    if names.count("shell_main") > 1 or names.count("run_in_context") > 1:
        return True
    if kernel.shell_channel_thread is None:
        return False
    pair = kernel.shell_channel_thread.manager.get_shell_channel_to_subshell_pair(None)
    return bool(pair.to_socket.poll(0))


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
