"""Turns frames into tracks: what each thing looked like, and where it went. It knows no game.

screen.py    the window, the clock, sounds and problems
scene.py     every track, and the scenery that need not be sent
tracks.py    one thing through time
paths.py     the steps and bounces of something that moves
casting.py   knows a thing again in another game
labels.py    the text that a player could read
"""
