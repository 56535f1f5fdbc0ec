"""What happened in a game of Breakout, once each track has its role.

story.py     follows a game as it is played, for the robot to steer by
balls.py     which journeys of a ball are play, each a Flight
wall.py      the bricks, each a place that empties for good
paddle.py    where the paddle was
log.py       what it all amounts to in hindsight, for the checks to read
"""
