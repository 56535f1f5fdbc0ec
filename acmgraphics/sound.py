"""Sounds, from files or made in code."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING, Any

from acmgraphics.displays.base import Audio
from acmgraphics.files import FilePath, read_media, save
from acmgraphics.mistakes.arguments import mistake, need_between, need_whole_numbers, refusal
from acmgraphics.mistakes.attributes import spell_checked
from acmgraphics.runtime import session

if TYPE_CHECKING:
    from acmgraphics.media.sounds import Samples

MAX_TONE = 60_000  # milliseconds
LOUDEST = 32767

_clip_ids = count(1)


@spell_checked
class SoundClip:
    """A sound to play, such as SoundClip("bounce.wav") or SoundClip.tone(440)."""

    _made_by_init = "_id"

    def __init__(
        self, source: FilePath | Iterable[int] | int = 1, right: Iterable[int] | None = None
    ) -> None:
        """Load a sound from a WAV, AU, OGG or MP3 file.

        Samples will do too (or left and right samples), each from -32768 to 32767. With nothing,
        or a number of channels, the sound starts empty.
        """
        from array import array

        from acmgraphics.media import sounds

        self._id = next(_clip_ids)
        self._name = "Untitled"
        self._volume = 1.0
        self._frame_index = 0
        self._file: bytes | None = None  # what a display is sent; made when it is first needed
        self._samples: Samples | None  # None for a compressed file
        if isinstance(source, (str, os.PathLike)):
            self._name = os.fspath(source)
            data = read_media("SoundClip", source, "sounds")
            try:
                self._samples = sounds.read(data)
            except ValueError:
                raise mistake(
                    ValueError,
                    f"SoundClip needs a WAV, AU, OGG or MP3 file, but {self._name!r} is damaged "
                    "or is not one.",
                ) from None
            self._file = data if self._samples is None else None
        elif isinstance(source, int):
            if source not in (1, 2):
                hint = " For a beep, use SoundClip.tone(hertz, milliseconds)."
                raise refusal("SoundClip", "1 or 2 channels", source, hint, ValueError)
            self._samples = sounds.Samples(sounds.RATE, source, array("h"))
        else:
            self._samples = sounds.Samples(sounds.RATE, 1 if right is None else 2, array("h"))
            self._append("SoundClip", source, right)

    @staticmethod
    def tone(hertz: float, milliseconds: float = 100) -> SoundClip:
        """Make a beep. The A above middle C is 440 hertz, and 0 is a silence."""
        need_between("tone", 0, 11025, hertz=hertz)
        need_between("tone", 0, MAX_TONE, milliseconds=milliseconds)
        clip = SoundClip()
        clip._samples, clip._file = _tone(hertz, milliseconds)
        return clip

    def play(self) -> None:
        """Start the sound, or start it again. The program carries on meanwhile."""
        self._send("play")

    def loop(self) -> None:
        """Play the sound over and over, until stop."""
        self._send("loop")

    def stop(self) -> None:
        """Stop the sound if it is playing."""
        session.waiting.pop(self, None)
        if session.current is not None:
            session.current.display.play(Audio("stop", self._id))

    def get_volume(self) -> float:
        """Return the volume, from 0 (silent) to 1."""
        return self._volume

    def set_volume(self, volume: float) -> None:
        """Choose a volume from 0 (silent) to 1. It counts from the next play or loop."""
        need_between("set_volume", 0, 1, volume=volume)
        self._volume = volume

    def get_name(self) -> str:
        """Return the sound's name: that of its file, unless set_name has changed it."""
        return self._name

    def set_name(self, name: str) -> None:
        """Give the sound a name. No file is changed."""
        self._name = str(name)

    def get_frame_index(self) -> int:
        """Return the frame at which playing starts."""
        return self._frame_index

    def set_frame_index(self, index: int) -> None:
        """Choose the frame at which playing starts."""
        need_between("set_frame_index", 0, self.get_frame_count(), index=index)
        self._frame_index, self._file = int(index), None

    def rewind(self) -> None:
        """Make the sound play from its beginning next time."""
        if self._frame_index:
            self.set_frame_index(0)

    def get_frame_count(self) -> int:
        """Return the length in frames. A frame is one sample for each channel."""
        _, channels, values = self._need_samples("get_frame_count")
        return len(values) // channels

    def get_frame_rate(self) -> int:
        """Return how many frames are played in a second."""
        return self._need_samples("get_frame_rate").rate

    def get_duration(self) -> float:
        """Return the length in seconds."""
        rate, channels, values = self._need_samples("get_duration")
        return len(values) / channels / rate

    def get_channel_count(self) -> int:
        """Return 1 for a mono sound, and 2 for stereo."""
        return self._need_samples("get_channel_count").channels

    def is_stereo(self) -> bool:
        """Return True if the sound has a left and a right channel."""
        return self._need_samples("is_stereo").channels == 2

    def get_sample_data(self, channel: int = 0) -> list[int]:
        """Return one channel's samples, as a list of numbers from -32768 to 32767."""
        _, channels, values = self._need_samples("get_sample_data")
        need_between("get_sample_data", 0, channels - 1, channel=channel)
        return values[int(channel) :: channels].tolist()

    def add_sample_data(self, samples: Iterable[int], right: Iterable[int] | None = None) -> None:
        """Make the sound longer, by adding samples at its end."""
        self._append("add_sample_data", samples, right)

    @staticmethod
    def sample_to_intensity(sample: int) -> float:
        """Turn a sample, from -32768 to 32767, into a number from -1 to 1."""
        [sample] = need_whole_numbers("sample_to_intensity", sample=sample)
        return max(-1.0, sample / LOUDEST)

    @staticmethod
    def intensity_to_sample(intensity: float) -> int:
        """Turn a number from -1 to 1 into a sample."""
        need_between("intensity_to_sample", -1, 1, intensity=intensity)
        return round(intensity * LOUDEST)

    def save(self, path: FilePath) -> None:
        """Save the sound in a file that ends in .wav."""
        from acmgraphics.media.sounds import wav_of

        if not str(path).lower().endswith(".wav"):
            raise refusal("save", "a name ending in .wav", path, kind=ValueError)
        save("save", path, wav_of(self._need_samples("save")))

    def _need_samples(self, call: str) -> Samples:
        if self._samples is None:
            raise mistake(
                ValueError,
                f"{call} needs a plain WAV or AU file, but {self._name!r} is compressed.",
            )
        return self._samples

    def _append(self, call: str, left: Any, right: Any) -> None:
        from array import array

        samples = self._need_samples(call)
        try:
            sides = [array("h", map(round, side)) for side in (left, right) if side is not None]
            values = [
                n for frame in zip(*(sides * 16)[: samples.channels], strict=True) for n in frame
            ]
        except (TypeError, ValueError, OverflowError):
            sides = []
        if not 0 < len(sides) <= samples.channels:
            need = "a file name, or for each channel as many samples from -32768 to 32767"
            raise refusal(call, need, left)
        self._samples = samples._replace(values=samples.values + array("h", values))
        self._file = None

    def _send(self, action: str) -> None:
        if self._file is None:
            from acmgraphics.media.sounds import wav_of

            samples = self._need_samples(action)
            rest = samples.values[self._frame_index * samples.channels :]
            self._file = wav_of(samples._replace(values=rest))
        audio = Audio(action, self._id, self._file, self._volume)
        if session.current is not None:
            session.current.display.play(audio)
        elif action == "loop":  # music that is started before the program is
            session.when_running(self, lambda run: run.display.play(audio))


@lru_cache(maxsize=64)
def _tone(hertz: float, milliseconds: float) -> tuple[Samples, bytes]:
    """Remembered, because games make the same beep at every bounce."""
    from acmgraphics.media import sounds

    samples = sounds.tone(hertz, milliseconds)
    return samples, sounds.wav_of(samples)


class MediaTools:
    """Ready-made sounds, as the original Java handout gets them."""

    @staticmethod
    def load_audio_clip(name: FilePath) -> SoundClip:
        """Load a sound from a file, just as SoundClip(name) does."""
        return SoundClip(name)

    @staticmethod
    def beep() -> None:
        """Play a short beep."""
        SoundClip.tone(880, 120).play()
