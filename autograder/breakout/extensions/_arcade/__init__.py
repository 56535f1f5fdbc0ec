"""What the shared watcher and robot need besides, for games with more than one ball and one wall.

story.py     the Story of such a game, which adds to it:
balls.py       extra balls, and one that is held on the paddle
bricks.py      the colours of each brick, and drops of the wall
fallers.py     capsules, shots and bombs
ufo.py         the boss, and its health
readouts.py    numbers and bars
pilot.py     a Player with tactics

The rest plays the games that the five checks need, and holds their rules.
"""
