"""Arcade Breakout. `rules` decides what happens, `view` shows it, and `robot` can play it."""
