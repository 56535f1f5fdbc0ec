"""Breakout with five extensions: sound, messages, steering, the kicker and a score."""

import math

from acmgraphics import (
    GLabel,
    GObject,
    GOval,
    GraphicsProgram,
    GRect,
    MouseEvent,
    RandomGenerator,
    SoundClip,
)

# The window, in pixels
WIDTH = 400
HEIGHT = 600

# The paddle, and how far it sits above the bottom of the window
PADDLE_WIDTH = 60
PADDLE_HEIGHT = 10
PADDLE_Y_OFFSET = 30

# The wall of bricks, and how far it sits below the top of the window
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_SEP = 4
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) // NBRICKS_PER_ROW
BRICK_HEIGHT = 8
BRICK_Y_OFFSET = 70
ROW_COLORS = ["red", "orange", "yellow", "green", "cyan"]  # two rows of each

# The ball, and how many of them the player gets
BALL_RADIUS = 10
NTURNS = 3

BALL_SIZE = 2 * BALL_RADIUS
DELAY = 10  # milliseconds between frames

# Angles are in degrees, measured from straight up or straight down.
MIN_SERVE_ANGLE = 20
MAX_SERVE_ANGLE = 45
MAX_BOUNCE_ANGLE = 60  # off the very end of the paddle

SLOW_SPEED = 3.0  # pixels in each frame
FAST_SPEED = 4.5
KICKER_BOUNCE = 7  # the bounce off the paddle that changes slow to fast

POINTS_PER_ROW = 10  # the bottom row is worth this, the next twice as much, and so on

WALL_SOUND = SoundClip.tone(220, 40)  # pitch in hertz, length in milliseconds
PADDLE_SOUND = SoundClip.tone(440, 60)
BRICK_SOUND = SoundClip.tone(880, 40)


class Brick(GRect):
    """A rectangle that knows what it is worth."""

    def __init__(self, row: int) -> None:
        super().__init__(BRICK_WIDTH, BRICK_HEIGHT)
        self.set_filled(True)
        self.set_color(ROW_COLORS[row // 2 % len(ROW_COLORS)])
        self.points = POINTS_PER_ROW * (NBRICK_ROWS - row)


class Breakout(GraphicsProgram):
    def run(self) -> None:
        self.add_score()
        self.add_bricks()
        self.add_paddle()
        self.bricks_left = NBRICK_ROWS * NBRICKS_PER_ROW
        turns_left = NTURNS
        self.prompt(
            "Breakout",
            "Move the mouse to slide the paddle.",
            "Aim with its ends. Higher bricks score more.",
            "Click to serve.",
        )
        while True:
            self.play_turn()
            turns_left -= 1
            if turns_left == 0 or self.bricks_left == 0:
                break
            self.prompt(f"Balls left: {turns_left}", "Click to serve.")
        self.announce("You win!" if self.bricks_left == 0 else "Game over")

    def add_score(self) -> None:
        self.score = 0
        self.score_label = GLabel("Score: 0")
        self.score_label.set_font("SansSerif-bold-16")
        self.add(self.score_label, 8, HEIGHT - 8)

    def add_bricks(self) -> None:
        wall_width = NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) - BRICK_SEP
        left = (WIDTH - wall_width) / 2
        for row in range(NBRICK_ROWS):
            for column in range(NBRICKS_PER_ROW):
                x = left + column * (BRICK_WIDTH + BRICK_SEP)
                y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
                self.add(Brick(row), x, y)

    def add_paddle(self) -> None:
        self.paddle = GRect(PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle, (WIDTH - PADDLE_WIDTH) / 2, HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT)

    def mouse_moved(self, event: MouseEvent) -> None:
        # A quick flick can land the mouse anywhere, so stop at the wall; don't ignore the move.
        x = event.x - PADDLE_WIDTH / 2
        self.paddle.x = max(0, min(x, WIDTH - PADDLE_WIDTH))

    def play_turn(self) -> None:
        self.serve()
        while self.ball.y + BALL_SIZE < HEIGHT and self.bricks_left > 0:
            self.ball.move(self.vx, self.vy)
            self.bounce_off_walls()
            self.bounce_off_objects()
            self.pause(DELAY)
        self.remove(self.ball)

    def serve(self) -> None:
        self.ball = GOval(BALL_SIZE, BALL_SIZE)
        self.ball.set_filled(True)
        self.add(self.ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
        self.paddle_bounces = 0
        rgen = RandomGenerator.get_instance()
        angle = rgen.next_double(MIN_SERVE_ANGLE, MAX_SERVE_ANGLE)
        if rgen.next_boolean():
            angle = -angle
        self.vx = SLOW_SPEED * math.sin(math.radians(angle))
        self.vy = SLOW_SPEED * math.cos(math.radians(angle))
        self.pause(DELAY)  # show the ball in the centre before it moves

    def bounce_off_walls(self) -> None:
        # Only a ball that is heading outward bounces, so each bounce makes one sound.
        at_left = self.ball.x <= 0 and self.vx < 0
        at_right = self.ball.x + BALL_SIZE >= WIDTH and self.vx > 0
        if at_left or at_right:
            self.vx = -self.vx
            WALL_SOUND.play()
        if self.ball.y <= 0 and self.vy < 0:
            self.vy = -self.vy
            WALL_SOUND.play()

    def bounce_off_objects(self) -> None:
        collider = self.get_colliding_object()
        # A rising ball may still overlap the paddle, but it has had its bounce.
        if collider is self.paddle and self.vy > 0:
            self.bounce_off_paddle()
        elif isinstance(collider, Brick):
            self.clear_brick(collider)

    def bounce_off_paddle(self) -> None:
        self.paddle_bounces += 1
        speed = SLOW_SPEED if self.paddle_bounces < KICKER_BOUNCE else FAST_SPEED
        # The place of the hit: -1 at the paddle's left end, 0 in its middle, 1 at its right end.
        offset = (self.ball.x + BALL_RADIUS) - (self.paddle.x + PADDLE_WIDTH / 2)
        place = max(-1, min(offset / (PADDLE_WIDTH / 2), 1))
        angle = place * MAX_BOUNCE_ANGLE
        self.vx = speed * math.sin(math.radians(angle))
        self.vy = -speed * math.cos(math.radians(angle))
        PADDLE_SOUND.play()

    def clear_brick(self, brick: Brick) -> None:
        self.remove(brick)
        self.bricks_left -= 1
        self.vy = -self.vy
        self.score += brick.points
        self.score_label.set_label(f"Score: {self.score}")
        BRICK_SOUND.play()

    def get_colliding_object(self) -> GObject | None:
        # The corners of the ball's box lie outside the ball, so it never finds itself.
        for y in (self.ball.y, self.ball.y + BALL_SIZE):
            for x in (self.ball.x, self.ball.x + BALL_SIZE):
                collider = self.get_element_at(x, y)
                if collider is not None and collider is not self.score_label:
                    return collider
        return None

    def prompt(self, headline: str, *lines: str) -> None:
        """Show a message until the player clicks."""
        labels = self.announce(headline, *lines)
        self.wait_for_click()
        for label in labels:
            self.remove(label)

    def announce(self, headline: str, *lines: str) -> list[GLabel]:
        labels = [self.add_centred(headline, "SansSerif-bold-36", HEIGHT / 2)]
        for number, line in enumerate(lines):
            labels.append(self.add_centred(line, "SansSerif-16", HEIGHT / 2 + 40 + 24 * number))
        return labels

    def add_centred(self, text: str, font: str, y: float) -> GLabel:
        label = GLabel(text)
        label.set_font(font)
        self.add(label, (WIDTH - label.width) / 2, y)
        return label


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
