"""The answers to the warm-ups. They are never shipped."""
