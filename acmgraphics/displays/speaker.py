"""Plays sound through pygame, or stays silent where there is nothing to play it on."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO

from acmgraphics.displays.base import Audio
from acmgraphics.painting.toolkit import pygame

CHANNELS = 32


class Speaker:
    def __init__(self) -> None:
        self._works: bool | None = None  # unknown until the first sound
        self._clip_ids: dict[int, int] = {}  # by channel: the clip that it played last
        self._decode = lru_cache(maxsize=64)(lambda data: pygame.mixer.Sound(file=BytesIO(data)))

    def play(self, audio: Audio) -> None:
        if self._works is None:
            self._works = open_audio()
        if not self._works:
            return
        for number, clip_id in self._clip_ids.items():
            if clip_id == audio.clip_id:
                pygame.mixer.Channel(number).stop()
        idle = (n for n in range(CHANNELS) if not pygame.mixer.Channel(n).get_busy())
        if audio.action == "stop" or (free := next(idle, None)) is None:
            return
        with suppress(pygame.error):  # a sound that cannot be played must not end the game
            channel = pygame.mixer.Channel(free)
            channel.play(self._decode(audio.data), loops=-1 if audio.action == "loop" else 0)
            channel.set_volume(audio.volume)
            self._clip_ids[free] = audio.clip_id

    def close(self) -> None:
        if self._works:
            self._decode.cache_clear()
            pygame.mixer.quit()
        self._works = None


def open_audio() -> bool:
    try:
        with _stderr_muted():
            pygame.mixer.init(buffer=512)
        pygame.mixer.set_num_channels(CHANNELS)
    except (pygame.error, NotImplementedError):
        return False
    return True


@contextmanager
def _stderr_muted() -> Iterator[None]:
    """Hide the complaints that ALSA writes, from C, when there is no sound card."""
    try:
        saved = os.dup(2)
    except OSError:  # there is no stderr, as under pythonw
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
