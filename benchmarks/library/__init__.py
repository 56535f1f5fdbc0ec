"""The library beside its peers, and beside bare pygame."""
