"""Finds the size of a picture file, and writes PNG."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Callable

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
JPEG_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}

# Set by a host without pygame. From a file to its RGBA bytes, width and height, or ValueError.
decoder: Callable[[bytes], tuple[bytes, int, int]] | None = None


def size_of(data: bytes) -> tuple[int, int] | None:
    """Return the width and height of a PNG, GIF or JPEG, or None for any other file."""
    try:
        if data.startswith(PNG_SIGNATURE):
            return struct.unpack_from(">II", data, 16) if b"IEND" in data else None
        if data.startswith((b"GIF87a", b"GIF89a")):
            return struct.unpack_from("<HH", data, 6)
        if at := _jpeg_frame(data):
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
    except struct.error:
        pass
    return None


def is_cmyk(data: bytes) -> bool:
    """Say whether this is a JPEG in the four inks of a printer."""
    at = _jpeg_frame(data)
    return at is not None and data[at + 9 : at + 10] == b"\x04"


def _jpeg_frame(data: bytes) -> int | None:
    """Find the part of a JPEG that describes its pixels."""
    at = 2
    while data.startswith(b"\xff\xd8") and at + 4 <= len(data) and data[at] == 0xFF:
        if data[at + 1] in JPEG_FRAME_MARKERS:
            return at
        is_padding = data[at + 1] == 0xFF
        at += 1 if is_padding else 2 + struct.unpack_from(">H", data, at + 2)[0]
    return None


def png_of(rgba: bytes, width: int, height: int) -> bytes:
    stride = 4 * width
    rows = b"".join(b"\0" + rgba[start : start + stride] for start in range(0, len(rgba), stride))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 3),
        b"IEND",
    )
    return PNG_SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def rgba_of(pixels: list[int]) -> bytes:
    """Turn 0xAARRGGBB numbers, which in Java may be negative, into bytes."""
    turned = [(pixel & 0xFFFFFF) << 8 | (pixel >> 24) & 0xFF for pixel in pixels]
    return struct.pack(f">{len(turned)}I", *turned)


def pixels_of(rgba: bytes) -> list[int]:
    return [n >> 8 | (n & 0xFF) << 24 for n in struct.unpack(f">{len(rgba) // 4}I", rgba)]
