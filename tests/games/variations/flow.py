"""Correct games that begin, change turns or end in an unusual way."""

import sys

from plain import *

from acmgraphics import Timer


class InstructionsComeFirst(Plain):
    def decorate(self):
        for page in ("Welcome to Breakout", "Move the mouse to steer"):
            label = self.say(page)
            self.wait_for_click()
            self.remove(label)


class WallGoesUpBrickByBrick(Plain):
    def make_brick(self, color):
        self.pause(20)
        return super().make_brick(color)


class WallSlidesIn(Plain):
    def build_wall(self):
        super().build_wall()
        for dy in (-200, *[20] * 10):
            for brick in self.bricks:
                brick.move(0, dy)
            self.pause(20)


class CountsDownFromTen(Plain):
    def get_ready(self):
        for number in range(10, 0, -1):
            label = self.say(str(number))
            self.pause(1000)
            self.remove(label)


class ClickThenCountdown(Plain):
    def get_ready(self):
        self.wait_for_click()
        self.pause(3000)


class BallAppearsOnTheClick(Plain):
    def place_ball(self):
        self.wait_for_click()
        super().place_ball()

    def get_ready(self):
        pass


class ServesOnTheSpaceBar(Plain):
    def key_pressed(self, event):
        self.is_ready = True

    def get_ready(self):
        self.is_ready = False
        while not self.is_ready:
            self.pause(20)


class ServesOnAPress(ServesOnTheSpaceBar):
    def key_pressed(self, event):
        pass

    def mouse_pressed(self, event):
        self.is_ready = True


class ClickToGoOnThenClickToServe(Plain):
    def clear_ball(self):
        super().clear_ball()
        label = self.say("Click to go on")
        self.wait_for_click()
        self.remove(label)


class OneBallIsPutBackAtOnce(Plain):
    def place_ball(self):
        if self.ball is None:
            super().place_ball()

    def get_ready(self):
        pass

    def clear_ball(self):
        self.ball.set_location((WIDTH - SIZE) / 2, (HEIGHT - SIZE) / 2)


class BallGlidesBackToTheCentre(OneBallIsPutBackAtOnce):
    def get_ready(self):
        self.wait_for_click()

    def clear_ball(self):
        dx, dy = (WIDTH - SIZE) / 2 - self.ball.x, (HEIGHT - SIZE) / 2 - self.ball.y
        for _ in range(15 if self.bricks else 0):
            self.ball.move(dx / 15, dy / 15)
            self.pause(16)


class DeadBallsLieOnTheFloor(Plain):
    def is_missed(self):
        return self.ball.y + SIZE >= HEIGHT

    def clear_ball(self):
        self.ball.color = "gray"


class ScreenFlashesAtAMiss(Plain):
    def clear_ball(self):
        flash = solid(GRect(0, 0, WIDTH, HEIGHT), "red")
        self.add(flash)
        self.pause(100)
        self.remove(flash)
        super().clear_ball()


class ClosesItsWindow(Plain):
    def finish(self):
        super().finish()
        self.pause(2000)
        self.exit()


class LeavesPythonAtOnce(Plain):
    def finish(self):
        print("Game over" if self.bricks else "You win")
        sys.exit()


class AsksForANameAtTheEnd(Plain):
    def finish(self):
        super().finish()
        input("Your name for the table of scores? ")


class WipesTheScreen(Plain):
    def finish(self):
        self.remove_all()
        super().finish()


class TakesTheWallDown(Plain):
    def finish(self):
        for brick in self.bricks:
            self.remove(brick)
            self.pause(30)


class StartsAgainByItself(Plain):
    def run(self):
        while True:
            super().run()
            self.pause(3000)
            self.remove_all()


class StartsAgainWithNoBreak(Plain):
    def run(self):
        while True:
            super().run()
            self.remove_all()


class KeepsABestScoreInAFile(Plain):
    def finish(self):
        with open("scores.txt", "a") as file:
            print(len(self.bricks), file=file)
        with open("scores.txt") as file:
            self.say(f"Fewest left: {min(map(int, file))}")


class RowsAreSharedAmongTheColours(Plain):
    def make_brick(self, color):
        row = len(self.bricks) // NBRICKS_PER_ROW
        return super().make_brick(COLORS[row // (NBRICK_ROWS // 5)])


class RunsOnATimer(Plain):
    def play_turn(self):
        self.place_ball()
        self.timer, self.turns = Timer(16, self.tick), 0
        self.balls = NTURNS

    def finish(self):
        pass

    def mouse_clicked(self, event):
        if self.balls and self.bricks and not self.timer.is_running():
            self.launch()
            self.timer.start()

    def tick(self):
        self.step()
        if self.is_missed() or not self.bricks:
            self.timer.stop()
            self.balls -= 1
            self.clear_ball()
            self.place_ball()
