from board import Board
from campy.gui.events.timer import pause

NUM_LIVES = 3


def main():
    board = Board()
    lives = NUM_LIVES
    while lives and board.bricks_left:
        pause(1000 / 120)
        if board.dy:
            board.step()
            if board.ball.y > board.window.height:
                lives -= 1
                board.reset_ball()


if __name__ == "__main__":
    main()
