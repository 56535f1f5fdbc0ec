"""Plays Breakout programs and judges them."""
