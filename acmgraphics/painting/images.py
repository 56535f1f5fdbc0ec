"""Between the bytes of an image file and its pixels."""

from __future__ import annotations

from io import BytesIO

from acmgraphics.media.pictures import is_cmyk
from acmgraphics.painting.toolkit import pygame


def decode(data: bytes) -> pygame.Surface:
    """Return a surface with 32 bits a pixel, or raise ValueError."""
    try:
        loaded = pygame.image.load(BytesIO(data))
    except pygame.error as error:
        raise ValueError(str(error)) from None
    if loaded.get_masks()[3] and is_cmyk(data):
        return _from_inks(loaded)
    surface = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    if loaded.get_masks()[3]:
        surface.blit(loaded, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)  # an exact copy
    elif loaded.get_colorkey() is None:  # a palette may have see-through entries
        surface = pygame.image.frombytes(rgba_bytes(loaded), loaded.get_size(), "RGBA")
    else:
        surface.blit(loaded, (0, 0))
    return surface


def _from_inks(loaded: pygame.Surface) -> pygame.Surface:
    """SDL_image passes off the light that C, M, Y and K let through as B, G, R and alpha."""
    size, light = loaded.get_size(), pygame.image.tobytes(loaded, "BGRA")
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill("black")
    picture.blit(pygame.image.frombytes(light, size, "RGBA"), (0, 0))  # K lets the black through
    return picture


def rgba_bytes(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def encode(surface: pygame.Surface, suffix: str = ".png") -> bytes:
    file = BytesIO()
    pygame.image.save(surface, file, "picture" + suffix)
    return file.getvalue()


def convert(data: bytes, suffix: str) -> bytes:
    if suffix == ".png" and data.startswith(b"\x89PNG"):
        return data
    return encode(decode(data), suffix)
