"""Finds, by experiment, which things are the ball, the paddle and the bricks.

way_in.py    tries buttons and keys until something is served
leads.py     what might be the ball
paddle.py    what follows the mouse
wall.py      what stands in rows
cast.py      puts those to the test in a game, and says how sure it is of each
"""
