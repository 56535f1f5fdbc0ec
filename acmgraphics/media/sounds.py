"""Reads WAV and AU files as 16-bit samples, writes WAV, and makes tones."""

from __future__ import annotations

import struct
import sys
from array import array
from math import sin, tau
from typing import NamedTuple

RATE = 22050
LOUDEST = 32767
FADE = 0.005  # seconds at each end of a tone, or it would click
PCM, FLOAT, MU_LAW, EXTENSIBLE = 1, 3, 7, 0xFFFE  # encodings, as WAV numbers them
AU_ENCODINGS = {1: (MU_LAW, 1), 2: (PCM, 1), 3: (PCM, 2), 4: (PCM, 3), 5: (PCM, 4), 6: (FLOAT, 4)}

# How the files begin that a display plays as they are: Ogg, FLAC, AIFF and MP3.
MP3_FRAMES = (b"\xff\xfb", b"\xff\xfa", b"\xff\xf3", b"\xff\xf2", b"\xff\xe3")
COMPRESSED = (b"OggS", b"fLaC", b"FORM", b"ID3", *MP3_FRAMES)


class Samples(NamedTuple):
    rate: int
    channels: int
    values: array[int]  # one for each channel in turn


def read(data: bytes) -> Samples | None:
    """Return None for a compressed sound, and raise ValueError for what is no sound at all."""
    try:
        if data[:4] == b"RIFF" and data[8:12] == b"WAVE":
            return _read_wav(data)
        if data[:4] == b".snd":
            start, size, encoding, rate, channels = struct.unpack_from(">5I", data, 4)
            kind, width = AU_ENCODINGS[encoding]
            return _samples(rate, channels, _decode(data[start : start + size], kind, width, ">"))
    except (struct.error, KeyError):
        raise ValueError from None
    if data.startswith(COMPRESSED):
        return None
    raise ValueError


def wav_of(samples: Samples) -> bytes:
    rate, channels, values = samples
    if sys.byteorder == "big":
        values = values[:]
        values.byteswap()
    body = values.tobytes()
    form = struct.pack("<IHHIIHH", 16, PCM, channels, rate, rate * channels * 2, channels * 2, 16)
    size, whole = struct.pack("<I", len(body)), struct.pack("<I", len(body) + 36)
    return b"RIFF" + whole + b"WAVEfmt " + form + b"data" + size + body


def tone(hertz: float, milliseconds: float) -> Samples:
    count = round(RATE * milliseconds / 1000)
    step, peak = tau * hertz / RATE, LOUDEST / 2
    values = array("h", [int(peak * sin(step * n)) for n in range(count)])
    fade = min(round(RATE * FADE), count // 2)
    for n in range(fade):
        values[n], values[-1 - n] = values[n] * n // fade, values[-1 - n] * n // fade
    return Samples(RATE, 1, values)


def _read_wav(data: bytes) -> Samples | None:
    chunks: dict[bytes, bytes] = {}
    at = 12
    while at + 8 <= len(data) and not {b"fmt ", b"data"} <= chunks.keys():
        name, size = struct.unpack_from("<4sI", data, at)
        if not any(name):
            break
        chunks[name] = data[at + 8 : at + 8 + size]
        at += 8 + size + size % 2
    kind, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", chunks[b"fmt "])
    if kind == EXTENSIBLE:
        [kind] = struct.unpack_from("<H", chunks[b"fmt "], 24)
    if (kind, bits) not in (
        (PCM, 8),
        (PCM, 16),
        (PCM, 24),
        (PCM, 32),
        (FLOAT, 32),
        (FLOAT, 64),
        (MU_LAW, 8),
    ):
        return None
    return _samples(rate, channels, _decode(chunks[b"data"], kind, bits // 8, "<"))


def _samples(rate: int, channels: int, values: array[int]) -> Samples:
    if not (0 < rate <= 1_000_000 and 0 < channels <= 16):
        raise ValueError
    return Samples(rate, channels, values[: len(values) - len(values) % channels])


def _decode(body: bytes, kind: int, width: int, order: str) -> array[int]:
    count = len(body) // width
    if kind == MU_LAW:
        table = [_from_mu_law(byte) for byte in range(256)]
        return array("h", [table[byte] for byte in body])
    if kind == FLOAT:
        floats = struct.unpack_from(f"{order}{count}{'f' if width == 4 else 'd'}", body)
        return array("h", [round(LOUDEST * max(-1, min(1, value))) for value in floats])
    # Keep the top two bytes of each sample.
    body = body[: count * width]
    high, low = (width - 1, width - 2) if order == "<" else (0, 1)
    pairs = bytearray(2 * count)
    pairs[1::2] = body[high::width]
    if width > 1:
        pairs[::2] = body[low::width]
    elif order == "<":  # in a WAV, one-byte samples have no sign
        pairs[1::2] = body.translate(bytes(byte ^ 0x80 for byte in range(256)))
    values = array("h", bytes(pairs))
    if sys.byteorder == "big":
        values.byteswap()
    return values


def _from_mu_law(byte: int) -> int:
    """The telephone encoding (G.711) of old .au files, such as the original bounce.au."""
    byte ^= 0xFF
    size = ((((byte & 0x0F) << 3) + 0x84) << (byte >> 4 & 7)) - 0x84
    return -size if byte & 0x80 else size
