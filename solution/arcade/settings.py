"""The sizes that the rules and the view share. Distances are in pixels and times in seconds."""

WIDTH = 400
HEIGHT = 600
FRAME_SECONDS = 1 / 60

NTURNS = 3

PADDLE_WIDTH = 60
PADDLE_HEIGHT = 10
PADDLE_TOP = HEIGHT - 40

BALL_RADIUS = 6

# The wall is a grid of cells, and a brick fills its cell apart from a narrow gap.
COLUMNS = 10
CELL_WIDTH = WIDTH / COLUMNS
CELL_HEIGHT = 17
BRICK_GAP = 3
WALL_TOP = 70
