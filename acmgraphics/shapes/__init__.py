"""The shapes that a program adds to its canvas."""
