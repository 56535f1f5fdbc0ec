"""The limit: bare pygame, repainting only the rectangle around the ball."""

from time import perf_counter, sleep

import pygame

from benchmarks.library.course import BALL, CORNERS, DELAY, HEIGHT, WIDTH, Flight, bricks

pygame.display.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
boxes = [pygame.Rect(brick[:4]) for brick in bricks()]
sprites = [pygame.Surface(box.size) for box in boxes]  # a small blit is quicker than a fill
for sprite, brick in zip(sprites, bricks(), strict=True):
    sprite.fill(brick[4])
background, disc = screen.copy(), pygame.Surface((BALL, BALL), pygame.SRCALPHA)
background.fill("white")
pygame.draw.ellipse(disc, "black", disc.get_rect())
flight, ball, stale, due = (
    Flight(),
    pygame.Rect(0, 0, BALL, BALL),
    screen.get_rect(),
    perf_counter(),
)
while True:
    x, y = ball.topleft = flight.step()
    for dx, dy in CORNERS:
        pygame.Rect(x + dx, y + dy, 1, 1).collidelist(boxes)
    area = stale.union(ball)
    screen.set_clip(area)
    screen.blit(background, area, area)
    for index in area.collidelistall(boxes):
        screen.blit(sprites[index], boxes[index])
    screen.blit(disc, ball)
    pygame.display.update(area)
    pygame.event.get()
    stale = ball.copy()
    if DELAY:
        due = max(due + DELAY / 1000, perf_counter() - 0.05)
        sleep(max(0, due - perf_counter()))
