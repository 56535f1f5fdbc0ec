"""Correct games with unusual things on the screen."""

from plain import *

from acmgraphics import Color, G3DRect, GCompound, GLine, GPolygon, GRoundRect


class TrailOfBalls(Plain):
    def decorate(self):
        self.trail = []

    def step(self):
        self.trail.append(solid(GOval(self.ball.x, self.ball.y, SIZE, SIZE), "#dddddd"))
        self.add(self.trail[-1])
        if len(self.trail) > 4:
            self.remove(self.trail.pop(0))
        self.ball.send_to_front()
        super().step()


class ShadowUnderTheBall(Plain):
    def decorate(self):
        self.shadow = solid(GOval(-50, -50, SIZE, SIZE), "gray")
        self.add(self.shadow)

    def show(self):
        self.shadow.set_location(self.ball.x + 4, self.ball.y + 4)
        super().show()


class SpareBallsAreServed(Plain):
    def decorate(self):
        self.spares = [solid(GOval(5 + 30 * i, 575, SIZE, SIZE)) for i in range(NTURNS)]
        for spare in self.spares:
            self.add(spare)

    def make_ball(self):
        return self.spares.pop()


class LivesLookLikeBricks(Plain):
    def decorate(self):
        self.lives = [solid(GRect(10 + 44 * i, 12, 36, 8), "red") for i in range(NTURNS)]
        for life in self.lives:
            self.add(life)

    def clear_ball(self):
        super().clear_ball()
        if self.bricks:
            self.remove(self.lives.pop())


class LivesLookLikePaddles(LivesLookLikeBricks):
    def decorate(self):
        self.lives = [solid(GRect(5 + 65 * i, 585, 60, 10)) for i in range(NTURNS)]
        for life in self.lives:
            self.add(life)


class Sparks(Plain):
    def decorate(self):
        self.sparks = []

    def make_spark(self, brick):
        return solid(GOval(brick.x + 15, brick.y, 6, 6), "orange")

    def hit_brick(self, brick):
        super().hit_brick(brick)
        for dx in (-2, 0, 2):
            self.sparks.append([self.make_spark(brick), dx, 12])
            self.add(self.sparks[-1][0])

    def show(self):
        for spark in self.sparks:
            spark[0].move(spark[1], 2)
            spark[2] -= 1
            if not spark[2]:
                self.remove(spark[0])
        self.sparks = [spark for spark in self.sparks if spark[2]]
        super().show()


class FloatingPoints(Sparks):
    def make_spark(self, brick):
        return GLabel("+10", brick.x, brick.y)


class BricksTumble(Sparks):
    def hit_brick(self, brick):
        self.vy = -self.vy
        self.sparks.append([brick, 0, 40])

    def finish(self):
        while self.sparks:
            self.show()


class BricksFlashFirst(Sparks):
    def hit_brick(self, brick):
        self.vy = -self.vy
        brick.color = "gray"
        self.sparks.append([brick, 0, 8])

    def show(self):
        for spark in self.sparks:
            spark[2] = spark[2] - 1 if self.bricks else 0
            if not spark[2]:
                self.remove(spark[0])
        self.sparks = [spark for spark in self.sparks if spark[2]]
        self.pause(16)


class BricksShrink(Plain):
    def hit_brick(self, brick):
        for _ in range(3):
            brick.set_bounds(brick.x + 4, brick.y + 1, brick.width - 8, brick.height - 2)
            self.pause(10)
        super().hit_brick(brick)


class BricksAreHidden(Plain):
    def hit_brick(self, brick):
        brick.visible = False
        self.vy = -self.vy


class BricksAreMovedAway(Plain):
    def hit_brick(self, brick):
        brick.set_location(-100, -100)
        self.vy = -self.vy


class Confetti(Plain):
    def finish(self):
        pieces = [solid(GOval(40 * i, -15 * i, SIZE, SIZE), COLORS[i % 5]) for i in range(10)]
        for piece in pieces:
            self.add(piece)
        while True:
            for piece in pieces:
                piece.move(0, 5 if piece.y < HEIGHT else -HEIGHT)
            self.pause(20)


class TiledBackground(Plain):
    def decorate(self):
        for i in range(150):
            self.add(solid(GRect(i % 10 * 40, i // 10 * 40, 40, 40), ("#eeeeee", "white")[i % 2]))


class DriftingClouds(Plain):
    def decorate(self):
        self.clouds = [solid(GOval(90 * i, 220 + 90 * i, 70, 24), "#eeeeff") for i in range(4)]
        for cloud in self.clouds:
            self.add(cloud)

    def show(self):
        for cloud in self.clouds:
            cloud.move(0.5 if cloud.x < WIDTH else -WIDTH - 70, 0)
        super().show()


class Snow(Plain):
    def decorate(self):
        self.flakes = [solid(GOval(70 * i, 110 * i, 5, 5), "cyan") for i in range(5)]
        for flake in self.flakes:
            self.add(flake)

    def get_ready(self):
        for _ in range(40):
            self.show()

    def show(self):
        for flake in self.flakes:
            flake.move(0, 1 if flake.y < HEIGHT else -HEIGHT)
        super().show()


class RoundedPieces(Plain):
    def make_brick(self, color):
        return solid(GRoundRect(BRICK_WIDTH, 8), color)

    def make_paddle(self):
        return solid(GRoundRect(PADDLE_WIDTH, 10))


class RaisedPieces(Plain):
    def make_brick(self, color):
        return solid(G3DRect(BRICK_WIDTH, 8), color)

    def make_paddle(self):
        return solid(G3DRect(PADDLE_WIDTH, 10), "gray")


class GlossyPieces(Plain):
    def glossy(self, body, shine):
        piece = GCompound()
        piece.add(body)
        piece.add(solid(shine, "white"))
        return piece

    def make_brick(self, color):
        return self.glossy(super().make_brick(color), GRect(2, 1, BRICK_WIDTH - 4, 2))

    def make_paddle(self):
        return self.glossy(super().make_paddle(), GRect(3, 2, PADDLE_WIDTH - 6, 2))

    def make_ball(self):
        return self.glossy(super().make_ball(), GOval(4, 4, 6, 6))


class BallIsAPolygon(Plain):
    def make_ball(self):
        ball = GPolygon()
        for x, y in ((1, 0), (2, 0), (3, 1), (3, 2), (2, 3), (1, 3), (0, 2), (0, 1)):
            ball.add_vertex(x * SIZE / 3, y * SIZE / 3)
        return solid(ball)


class ColoursRubOff(Plain):
    def hit_brick(self, brick):
        super().hit_brick(brick)
        self.ball.color = self.paddle.color = brick.color


class OtherShades(Plain):
    def make_brick(self, color):
        shades = ["#e74c3c", "#e67e22", "#f1c40f", "#2ecc71", "#3498db"]
        brick = super().make_brick("black")
        brick.fill_color = shades[COLORS.index(color)]
        return brick


class ScoreBarIsTheCeiling(Plain):
    def decorate(self):
        self.add(GLine(0, 30, WIDTH, 30))
        self.score = self.say("100 to go", 10, 20)

    def meet_walls(self):
        super().meet_walls()
        if self.ball.y < 30:
            self.vy = abs(self.vy)

    def hit_brick(self, brick):
        super().hit_brick(brick)
        self.remove(self.score)
        self.score = self.say(f"{len(self.bricks)} to go", 10, 20)


class BallBlinksWhileWaiting(Plain):
    def get_ready(self):
        for _ in range(6):
            self.ball.visible = not self.ball.visible
            self.pause(250)


class BallGrowsIntoPlace(Plain):
    def get_ready(self):
        for size in range(2, SIZE + 1, 2):
            self.ball.set_bounds((WIDTH - size) / 2, (HEIGHT - size) / 2, size, size)
            self.pause(40)


class PaddleRecoils(Plain):
    def hit_paddle(self):
        super().hit_paddle()
        self.paddle.y = 563

    def show(self):
        super().show()
        self.paddle.y = max(560, self.paddle.y - 1)


class WallShimmers(Plain):
    frames = 0

    def get_ready(self):
        for _ in range(20):
            self.show()

    def make_brick(self, color):
        brick = super().make_brick(color)
        brick.shade = brick.color
        return brick

    def show(self):
        self.frames += 1
        for brick in self.bricks if self.frames < 45 else []:
            shade = brick.shade
            red, green, blue = shade.get_red(), shade.get_green(), shade.get_blue()
            brick.color = Color(red, green, blue, 255 - self.frames % 40)
        super().show()


class NewBallTakesEachBricksColour(Plain):
    def launch(self):
        self.vx, self.vy = random.uniform(1, 3) * random.choice((-1, 1)), 3

    def hit_brick(self, brick):
        super().hit_brick(brick)
        old, self.ball = self.ball, solid(self.make_ball(), brick.color)
        self.remove(old)
        self.add(self.ball, old.x, old.y)
