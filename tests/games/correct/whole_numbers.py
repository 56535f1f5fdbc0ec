"""Integers only, with the constants in the class. One click starts it; later balls serve alone.

Probes just outside the middle of each side of the ball, and lifts it clear of the paddle.
"""

from acmgraphics import GOval, GraphicsProgram, GRect, RandomGenerator


class BrickBreaker(GraphicsProgram):
    NBRICK_ROWS = 10
    NBRICKS_PER_ROW = 10
    PADDLE_WIDTH = 60
    BALL_RADIUS = 10
    NTURNS = 3

    def colorOfRow(self, row):
        row = row % 10
        if row < 2:
            return "red"
        elif row < 4:
            return "orange"
        elif row < 6:
            return "yellow"
        elif row < 8:
            return "green"
        return "cyan"

    def setUpBoard(self):
        stride = 404 // self.NBRICKS_PER_ROW
        firstX = (404 - stride * self.NBRICKS_PER_ROW) // 2
        self.numBlocks = 0
        for row in range(self.NBRICK_ROWS):
            for x in range(firstX, firstX + stride * self.NBRICKS_PER_ROW, stride):
                block = GRect(x, 70 + 12 * row, stride - 4, 8)
                block.set_filled(True)
                block.set_fill_color(self.colorOfRow(row))
                self.add(block)
                self.numBlocks += 1
        self.slider = GRect(200 - self.PADDLE_WIDTH // 2, 560, self.PADDLE_WIDTH, 10)
        self.slider.set_filled(True)
        self.add(self.slider)

    def mouse_moved(self, e):
        newX = min(max(e.get_x() - self.PADDLE_WIDTH // 2, 0), 400 - self.PADDLE_WIDTH)
        self.slider.move(newX - self.slider.get_x(), 0)

    def run(self):
        self.setUpBoard()
        r = self.BALL_RADIUS
        rgen = RandomGenerator.get_instance()
        puck = GOval(2 * r, 2 * r)
        puck.set_filled(True)
        self.add(puck, 200 - r, 300 - r)
        self.wait_for_click()
        livesUsed = 0
        while livesUsed != self.NTURNS and self.numBlocks != 0:
            puck.set_location(200 - r, 300 - r)
            self.xVel, self.yVel = rgen.next_int(2, 4), 5
            if rgen.next_int(2) == 0:
                self.xVel = -self.xVel
            while puck.get_y() + 2 * r <= 600 and self.numBlocks != 0:
                self.pause(18)
                puck.move(self.xVel, self.yVel)
                self.doBounces(puck, r)
            livesUsed += 1
        self.remove(puck)

    def doBounces(self, puck, r):
        if puck.get_bounds().intersects(self.slider.get_bounds()) and self.yVel > 0:
            puck.set_location(puck.get_x(), 560 - 2 * r)
            self.yVel = -self.yVel
        midX, midY = puck.get_x() + r, puck.get_y() + r
        aheadX = midX + (r + 1 if self.xVel > 0 else -r - 1)
        aheadY = midY + (r + 1 if self.yVel > 0 else -r - 1)
        # The pairs of probes are wider apart than the gaps between the blocks.
        if self.knockOut(midX - 3, aheadY) or self.knockOut(midX + 3, aheadY):
            self.yVel = -self.yVel
        elif self.knockOut(aheadX, midY - 3) or self.knockOut(aheadX, midY + 3):
            self.xVel = -self.xVel
        if midX <= r:
            self.xVel = abs(self.xVel)
        if midX >= 400 - r:
            self.xVel = -abs(self.xVel)
        if midY <= r:
            self.yVel = abs(self.yVel)

    def knockOut(self, x, y):
        block = self.get_element_at(x, y)
        if block is None or block is self.slider:
            return False
        self.remove(block)
        self.numBlocks -= 1
        return True


if __name__ == "__main__":
    BrickBreaker().start(400, 600)
