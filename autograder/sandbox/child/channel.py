"""The child's line to the parent."""

import json
import os
from typing import Any


class Channel:
    """Takes over standard input and output, so that nothing the program prints can reach them."""

    def __init__(self) -> None:
        self._from_parent = os.fdopen(os.dup(0), "rb")
        self._to_parent = os.fdopen(os.dup(1), "wb")
        self._encode = json.JSONEncoder(separators=(",", ":"), default=float).encode
        self._decode = json.JSONDecoder().decode
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)

    def send(self, message: object) -> None:
        self._to_parent.write(self._encode(message).encode() + b"\n")
        self._to_parent.flush()

    def receive(self) -> Any:
        """Return the next message, or None if the parent has gone."""
        return self._decode(self._from_parent.readline().decode() or "null")
