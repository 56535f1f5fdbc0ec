"""Runs programs written for other courses' graphics libraries, unmodified, on our own model.

detection.py        which library a submission is written for; imports no adapter
hosting.py          puts an adapter in that library's place
campy, pgl, canvas  the adapters, each with its library's own rules
common              what they share
"""

from autograder.sandbox.adapters.detection import detect_library, is_bundled_library, preset_for

__all__ = ["detect_library", "is_bundled_library", "preset_for"]
