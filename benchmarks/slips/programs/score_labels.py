"""Breakout, with the score and the lives on the screen."""

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect, MouseEvent, RandomGenerator

WIDTH = 400
HEIGHT = 600
PADDLE_WIDTH = 60
PADDLE_HEIGHT = 10
PADDLE_Y_OFFSET = 30
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_SEP = 4
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) // NBRICKS_PER_ROW
BRICK_HEIGHT = 8
BRICK_Y_OFFSET = 70
ROW_COLORS = ["red", "orange", "yellow", "green", "cyan"]
BALL_RADIUS = 10
NTURNS = 3
POINTS = 10


class Breakout(GraphicsProgram):
    def run(self) -> None:
        self.score = 0
        self.lives = NTURNS
        self.rgen = RandomGenerator.get_instance()
        self.add_labels()
        self.add_bricks()
        self.add_paddle()
        self.new_ball()
        playing = True
        while playing:
            self.ball.move(self.x_speed, self.y_speed)
            self.bounce()
            self.handle_hit()
            if self.score == POINTS * NBRICK_ROWS * NBRICKS_PER_ROW:
                self.show_message("You win!")
                playing = False
            elif self.ball.y + self.ball.height > HEIGHT:
                self.remove(self.ball)
                self.lives -= 1
                self.update_labels()
                if self.lives > 0:
                    self.new_ball()
                else:
                    self.show_message("Game over")
                    playing = False
            self.pause(10)

    def add_labels(self):
        self.score_label = GLabel("", 10, 25)
        self.lives_label = GLabel("", WIDTH - 80, 25)
        self.add(self.score_label)
        self.add(self.lives_label)
        self.update_labels()

    def update_labels(self):
        self.score_label.set_label("Score: " + str(self.score))
        self.lives_label.set_label("Lives: " + str(self.lives))

    def show_message(self, text):
        message = GLabel(text)
        message.set_font("SansSerif-bold-24")
        self.add(message, (WIDTH - message.width) / 2, HEIGHT / 2)

    def color_for(self, row):
        n = row % 10
        if n < 2:
            return ROW_COLORS[0]
        elif n < 4:
            return ROW_COLORS[1]
        elif n < 6:
            return ROW_COLORS[2]
        elif n < 8:
            return ROW_COLORS[3]
        else:
            return ROW_COLORS[4]

    def add_bricks(self):
        row_width = BRICK_WIDTH * NBRICKS_PER_ROW + BRICK_SEP * (NBRICKS_PER_ROW - 1)
        first_x = WIDTH / 2 - row_width / 2
        for row in range(NBRICK_ROWS):
            for column in range(NBRICKS_PER_ROW):
                brick_x = first_x + (BRICK_WIDTH + BRICK_SEP) * column
                brick_y = BRICK_Y_OFFSET + (BRICK_HEIGHT + BRICK_SEP) * row
                brick = GRect(brick_x, brick_y, BRICK_WIDTH, BRICK_HEIGHT)
                brick.set_filled(True)
                brick.set_color(self.color_for(row))
                self.add(brick)

    def add_paddle(self):
        y = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
        self.paddle = GRect((WIDTH - PADDLE_WIDTH) / 2, y, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle)

    def mouse_moved(self, event: MouseEvent) -> None:
        self.paddle.x = event.x - PADDLE_WIDTH / 2
        if self.paddle.x < 0:
            self.paddle.x = 0
        elif self.paddle.x + PADDLE_WIDTH > WIDTH:
            self.paddle.x = WIDTH - PADDLE_WIDTH

    def new_ball(self):
        self.ball = GOval(0, 0, BALL_RADIUS * 2, BALL_RADIUS * 2)
        self.ball.set_filled(True)
        self.add(self.ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
        self.y_speed = 3
        self.x_speed = self.rgen.next_double(1.0, 3.0)
        heads = self.rgen.next_boolean()
        if heads:
            self.x_speed = -self.x_speed
        self.wait_for_click()

    def bounce(self):
        hit_left = self.ball.x < 0
        hit_right = self.ball.x + self.ball.width > WIDTH
        if hit_left or hit_right:
            self.x_speed = -self.x_speed
        if self.ball.y < 0:
            self.y_speed = abs(self.y_speed)

    def is_label(self, shape):
        return shape is self.score_label or shape is self.lives_label

    def what_was_hit(self):
        for x in (self.ball.x, self.ball.x + self.ball.width):
            for y in (self.ball.y, self.ball.y + self.ball.height):
                shape = self.get_element_at(x, y)
                if shape is not None and not self.is_label(shape):
                    return shape
        return None

    def handle_hit(self):
        target = self.what_was_hit()
        if target is None:
            return
        if target is self.paddle:
            if self.y_speed > 0:
                self.y_speed = -self.y_speed
        else:
            self.remove(target)
            self.y_speed *= -1
            self.score += POINTS
            self.update_labels()


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
