"""Games with one fault each. `fails` names the check that must catch it."""

from plain import *


class PaddleLeavesCopies(Plain):
    fails = "paddle_follows"

    def move_paddle(self, x):
        self.paddle = self.make_paddle()
        self.add(self.paddle, x, 560)


class PaddleIsTooHigh(Plain):
    fails = "paddle_follows"

    def move_paddle(self, x):
        self.paddle.set_location(x, 480)


class PaddleIsBesideThePointer(Plain):
    fails = "paddle_follows"

    def mouse_moved(self, event):
        self.move_paddle(max(0, min(event.x + 25, WIDTH - PADDLE_WIDTH)))


class PaddleFreezesAtTheWall(Plain):
    fails = "paddle_clamped"

    def mouse_moved(self, event):
        if 0 <= self.paddle.x <= WIDTH - PADDLE_WIDTH:
            self.move_paddle(event.x - PADDLE_WIDTH / 2)


class NoPauseInTheLoop(Plain):
    fails = "serve"

    def show(self):
        pass

    def launch(self):
        self.vx, self.vy = 1, 3


class LaterServesStartWhereTheBallFell(Plain):
    fails = "serve"

    def place_ball(self):
        x = self.ball.x if self.ball else (WIDTH - SIZE) / 2
        super().place_ball()
        self.ball.x = x


class OnlyTheFirstServeIsSafe(Plain):
    fails = "serve"

    def launch(self):
        super().launch()
        if self.turns < NTURNS:
            self.vx = random.randint(-2, 2)


class WallsReverseBothWays(Plain):
    fails = "wall_bounce"

    def meet_walls(self):
        vx = self.vx
        super().meet_walls()
        if vx != self.vx and self.ball.y < 400:
            self.vy = -self.vy


class BallSlidesAlongTheWall(Plain):
    fails = "wall_bounce"

    def meet_walls(self):
        self.ball.x = max(0, self.ball.x)
        super().meet_walls()


class RightWallIsTooNear(Plain):
    fails = "wall_bounce"

    def meet_walls(self):
        super().meet_walls()
        if self.ball.x + SIZE > WIDTH - 40:
            self.vx = -abs(self.vx)


class CeilingEndsTheTurn(Plain):
    fails = "wall_bounce"

    def is_missed(self):
        return not 0 <= self.ball.y <= HEIGHT


class CeilingIsTheTopOfTheWall(Plain):
    fails = "wall_bounce"

    def meet_walls(self):
        super().meet_walls()
        if self.ball.y < 50:
            self.vy = abs(self.vy)


class PaddleIsAsWideAsTheWindow(Plain):
    fails = "paddle_bounce"

    def meet_things(self):
        if self.ball.y + SIZE > self.paddle.y:
            self.vy = -abs(self.vy)
        super().meet_things()


class PaddleIsAlsoTakenForABrick(Plain):
    fails = "only_bricks_removed"

    def hit_paddle(self):
        self.remove(self.paddle)


class RightHalfOfThePaddleIsAir(Plain):
    fails = "paddle_bounce"

    def hit_paddle(self):
        if self.ball.x < self.paddle.x + PADDLE_WIDTH / 2:
            super().hit_paddle()


class BricksAlwaysSendTheBallDown(Plain):
    fails = "brick_removed_and_bounce"

    def hit_brick(self, brick):
        self.remove(brick)
        self.vy = abs(self.vy)


class BricksTurnTheBallSideways(Plain):
    fails = "brick_removed_and_bounce"

    def hit_brick(self, brick):
        self.remove(brick)
        self.vx = -self.vx


class GoneBricksStillBounce(Plain):
    fails = "brick_removed_and_bounce"

    def hit_brick(self, brick):
        super().hit_brick(brick)
        self.bricks.append(brick)


class TheWrongBrickGoes(Plain):
    fails = "brick_removed_and_bounce"

    def hit_brick(self, brick):
        self.bricks.append(brick)
        super().hit_brick(self.bricks.pop(0))


class EveryBrickIsDrawnTwice(Plain):
    fails = "brick_removed_and_bounce"

    def build_wall(self):
        super().build_wall()
        super().build_wall()


class LabelVanishesWithoutABounce(Plain):
    fails = "only_bricks_removed"

    def decorate(self):
        self.title = self.say("Breakout, by a student", 130, 420)

    def meet_things(self):
        super().meet_things()
        if self.title.get_bounds().intersects(self.ball.get_bounds()):
            self.remove(self.title)


class FloorIsAtTheWidth(Plain):
    fails = "three_turns"

    def is_missed(self):
        return self.ball.y > WIDTH


class BallFallsForEver(Plain):
    fails = "three_turns"

    def is_missed(self):
        return False


class WallComesBackEachTurn(Plain):
    fails = "three_turns"

    def place_ball(self):
        for brick in self.bricks:
            self.remove(brick)
        self.bricks = []
        self.build_wall()
        super().place_ball()


class AMissCostsTwoTurns(Plain):
    fails = "three_turns"

    def clear_ball(self):
        super().clear_ball()
        self.turns = max(1, self.turns - 1)


class CountStartsAfreshEachTurn(Plain):
    fails = "win_ends_game"

    def play_turn(self):
        self.wanted = NBRICK_ROWS * NBRICKS_PER_ROW
        self.bricks = [brick for brick in self.bricks if brick.x >= 0]
        self.bricks += [GRect(-99, 0, 1, 1)] * (self.wanted - len(self.bricks))
        super().play_turn()


class ReachingTheCeilingWins(Plain):
    fails = "win_ends_game"

    def meet_walls(self):
        if self.ball.y < 0:
            self.bricks = []
        super().meet_walls()


class ClickCostsATurn(Plain):
    fails = "click_midflight_harmless"

    def mouse_clicked(self, event):
        if self.ball.y != (HEIGHT - SIZE) / 2 and self.turns > 1:
            self.turns -= 1


class ClickAddsABall(Plain):
    fails = "click_midflight_harmless"

    def mouse_clicked(self, event):
        if self.ball.y != (HEIGHT - SIZE) / 2 and self.turns:
            self.add(self.make_ball(), (WIDTH - SIZE) / 2, (HEIGHT - SIZE) / 2)


class ClickIsKeptForTheNextServe(Plain):
    fails = "click_midflight_harmless"
    has_clicked = False

    def mouse_clicked(self, event):
        self.has_clicked = True

    def get_ready(self):
        while not self.has_clicked:
            self.pause(20)
        self.has_clicked = False


class BricksAreAlways36Wide(Plain):
    fails = "follows_constants"

    def make_brick(self, color):
        return solid(GRect(36, 8), color)

    def build_wall(self):
        super().build_wall()
        for index, brick in enumerate(self.bricks):
            brick.x = 2 + 40 * (index % NBRICKS_PER_ROW)


class BallIsTwiceTheSize(Plain):
    fails = "serve"

    def make_ball(self):
        return solid(GOval(2 * SIZE, 2 * SIZE))


class LaterServesAllGoRight(Plain):
    fails = "serve"

    def launch(self):
        super().launch()
        if self.turns < NTURNS:
            self.vx = abs(self.vx)


class EachNewBallPloughsOn(Plain):
    fails = "brick_removed_and_bounce"

    def hit_brick(self, brick):
        self.remove(brick)
        old, self.ball = self.ball, solid(self.make_ball(), brick.color)
        self.remove(old)
        self.add(self.ball, old.x, old.y)
