"""Keeps students' text from acting on a terminal."""

import unicodedata


def printable(text: str) -> str:
    """Show control characters, escape codes among them, in place of obeying them."""
    return "".join(
        repr(character)[1:-1]
        if character != "\n" and unicodedata.category(character) in ("Cc", "Cf", "Cs")
        else character
        for character in text
    )
