"""Correct games with animations and screens around the plain play."""

import math

from plain import *

from acmgraphics import Timer


class BallBobsWhileWaiting(Plain):
    def mouse_clicked(self, event):
        self.is_ready = True

    def get_ready(self):
        self.is_ready, frame = False, 0
        while not self.is_ready:
            frame += 1
            self.ball.y = (HEIGHT - SIZE) / 2 + 4 * math.sin(frame / 8)
            self.show()


class BallDropsIntoPlace(Plain):
    def place_ball(self):
        super().place_ball()
        for height in range(80, -1, -4):
            self.ball.y = (HEIGHT - SIZE) / 2 - height
            self.show()


class SpareBallGlidesToTheCentre(Plain):
    def decorate(self):
        self.spares = [solid(GOval(5 + 30 * i, 5, SIZE, SIZE)) for i in range(NTURNS)]
        for spare in self.spares:
            self.add(spare)

    def place_ball(self):
        self.ball = ball = self.spares.pop()
        dx, dy = (WIDTH - SIZE) / 2 - ball.x, (HEIGHT - SIZE) / 2 - ball.y
        for _ in range(30):
            ball.move(dx / 30, dy / 30)
            self.show()


class ScreenShakesAtAMiss(Plain):
    def clear_ball(self):
        super().clear_ball()
        for dx, dy in [(4, 3), (-4, -3)] * 4 if self.bricks else []:
            for shape in self:
                shape.move(dx, dy)
            self.show()


class LostLifeFallsAway(Plain):
    def decorate(self):
        self.lives = [solid(GOval(5 + 20 * i, 5, 14, 14), "red") for i in range(NTURNS)]
        for life in self.lives:
            self.add(life)

    def clear_ball(self):
        super().clear_ball()
        life = self.lives.pop()
        while self.bricks and life.y < HEIGHT:
            life.move(0, 15)
            self.show()
        self.remove(life)


class BallBouncesAboutAfterTheGame(Plain):
    def finish(self):
        self.remove_all()
        self.say("Thanks for playing")
        face = solid(GOval(170, 200, 50, 50), "yellow")
        self.add(face)
        for frame in range(600):
            face.y = 200 - 60 * abs(math.sin(frame / 15))
            self.show()


class WallCollapsesAfterALoss(Plain):
    def finish(self):
        for brick in self.bricks:
            self.remove(brick)
            self.pause(30)
        super().finish()


class RoundPointer(Plain):
    def decorate(self):
        self.pointer = GOval(-20, -20, 12, 12)
        self.add(self.pointer)

    def mouse_moved(self, event):
        self.pointer.set_location(event.x - 6, event.y - 6)
        super().mouse_moved(event)


class MoonRisesAndSets(Plain):
    def decorate(self):
        moon = solid(GOval(320, 250, 40, 40), "lightgray")
        self.add(moon)
        self.clock = 0

        def drift():
            self.clock += 1
            moon.y = 250 + 30 * math.sin(self.clock / 40)

        Timer(48, drift).start()


class BallSquashesAtABounce(Plain):
    def hit_paddle(self):
        super().hit_paddle()
        x, y = self.ball.get_location()
        self.ball.set_bounds(x - 3, y + 6, SIZE + 6, SIZE - 6)
        self.pause(40)
        self.ball.set_bounds(x, y, SIZE, SIZE)


class BallBurstsAtTheFloor(Plain):
    def is_missed(self):
        return self.ball.y + SIZE >= HEIGHT

    def clear_ball(self):
        super().clear_ball()
        bits = [solid(GOval(self.ball.x, self.ball.y, 6, 6)) for _ in range(2)]
        for frame in range(25):
            for side, bit in zip((-2, 2), bits, strict=True):
                self.add(bit)
                bit.move(side, frame / 2 - 6)
            self.show()
        for bit in bits:
            self.remove(bit)


class DeadBallRollsOut(Plain):
    def is_missed(self):
        return self.ball.y + SIZE >= HEIGHT

    def clear_ball(self):
        while self.bricks and -SIZE < self.ball.x < WIDTH:
            self.ball.move(2 * self.vx, 0)
            self.show()
        super().clear_ball()


class StartButton(Plain):
    def decorate(self):
        self.button, self.has_started = solid(GRect(140, 380, 120, 40), "green"), False
        self.add(self.button)
        label = self.say("START", 180, 405)
        while not self.has_started:
            self.show()
        self.remove(self.button)
        self.remove(label)

    def mouse_clicked(self, event):
        self.has_started = self.has_started or self.button.contains(event.x, event.y)

    def get_ready(self):
        self.pause(500)


class BallGathersSpeedFromRest(Plain):
    def launch(self):
        super().launch()
        self.throttle = 0

    def step(self):
        self.throttle = min(1, self.throttle + 0.02)
        self.ball.move(self.vx * self.throttle, self.vy * self.throttle)
        self.meet_walls()
        self.meet_things()


class PausesBetweenTheTwoAxes(Plain):
    def step(self):
        self.ball.move(self.vx, 0)
        self.pause(1)
        self.ball.move(0, self.vy)
        self.meet_walls()
        self.meet_things()


class MenuAfterEachMiss(Plain):
    def clear_ball(self):
        super().clear_ball()
        if self.bricks and self.turns > 1:
            self.remove_all()
            label = self.say("Missed! Click to go on")
            self.wait_for_click()
            self.remove(label)
            for shape in (*self.bricks, self.paddle):
                self.add(shape)
