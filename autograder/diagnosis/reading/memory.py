"""Thousands of edits ask the same few questions of a program."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar

Owner = TypeVar("Owner")
Key = TypeVar("Key", bound=Hashable)
Answer = TypeVar("Answer")


def remembered(method: Callable[[Owner, Key], Answer]) -> Callable[[Owner, Key], Answer]:
    """Unlike functools.cache, it lets the answers go when their object does."""
    slot = f"_answers_of_{method.__name__}"

    @wraps(method)
    def recall(owner: Owner, key: Key) -> Answer:
        answers: dict[Key, Answer] = vars(owner).setdefault(slot, {})
        if key not in answers:
            answers[key] = method(owner, key)
        return answers[key]

    return recall
