"""Turns a game into a static web site, for `breakout export web`."""
