"""Turns a moment into a replay."""

from autograder.diagnosis.evidence import replay_of

__all__ = ["replay_of"]
