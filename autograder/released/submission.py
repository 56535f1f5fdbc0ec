"""Reads a program."""

from autograder.data.submission import Submission, load_submission

__all__ = ["Submission", "load_submission"]
