"""Plays and watches games that have more in them than one ball and one wall.

`screen` reads a game's frames, with a tracker for each role; `pilot` plays by what it shows.
"""
