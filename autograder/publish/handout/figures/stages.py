"""The figures of the five stages."""

from acmgraphics.scene.drawing import Drawing
from autograder.publish.handout.figures.court import WIDTH, Court, Place
from autograder.publish.handout.figures.ink import (
    BLACK,
    CRIMSON,
    GREY,
    NAVY,
    PALE,
    WHITE,
    Point,
    along,
    arrow,
    block,
    dot,
    picture,
    pointer,
    ring,
    span_across,
    span_down,
    trail,
    words,
)

SLANT = 0.75  # of a typical serve
CLOSE_UP = (0, 0, WIDTH, 190)


def opening(court: Court) -> list[Drawing]:
    return [*court.wall(), court.paddle(), court.ball(court.centre)]


def breaking_out(court: Court) -> list[Drawing]:
    radius, above = court.radius, court.length("BRICK_Y_OFFSET") - court.radius
    top = (WIDTH * 0.8, radius)
    rise = court.leg(top, -SLANT, court.paddle_top - radius)[::-1]
    gone = court.worn(0.45) | _swept(court, rise)
    path = rise
    if above > radius:  # there is room for the ball over the wall
        path = rise + court.leg(top, SLANT, above)[1:]
        turn = -SLANT if len(path) > len(rise) + 1 else SLANT
        path += court.leg(path[-1], turn, (above + radius) / 2)[1:]
        gone |= _swept(court, path[-2:-1], reach=1)
    return [*court.wall(gone), court.paddle(rise[0][0]), *trail(path), court.ball(path[-1])]


def first_brick(court: Court) -> list[Drawing]:
    place = court.lowest_brick(court.columns * 7 // 10)
    left, _, width, _ = court.box_at(place)
    hit = (left + width / 2, court.wall_bottom + court.radius)
    catch = court.paddle_top - court.radius
    rise = court.leg(hit, -SLANT, catch)[::-1]
    fall = court.leg(hit, SLANT, hit[1] + (catch - hit[1]) / 5)
    marks = [*court.wall({place}), court.paddle(rise[0][0]), *trail(rise + fall[1:])]
    return [*marks, court.ball(fall[-1])]


def serve(court: Court) -> list[Drawing]:
    """Off the left wall and the floor."""
    radius, (x, y) = court.radius, court.centre
    floor = court.height - radius
    slant = (x - radius) / (0.75 * max(1, floor - y))
    stops = [court.centre, (radius, y + 0.75 * (floor - y))]
    stops.append(court.leg(stops[-1], slant, floor)[-1])
    end = court.leg(stops[-1], slant, floor - 0.4 * (floor - y))[-1]
    rings = [ring(stop, radius) for stop in stops]
    return [*court.wall(), court.paddle(), *trail([*stops, end]), *rings, court.ball(end)]


def lost(court: Court) -> list[Drawing]:
    miss = (WIDTH - 2 * court.radius, court.height - court.radius)
    path = court.leg(miss, -SLANT, court.height * 0.7)
    marks = [*court.wall(court.worn(0.35)), court.paddle(WIDTH / 5), *trail(path)]
    return [*marks, ring(miss, court.radius), headline(court, "Game over")]


def won(court: Court) -> list[Drawing]:
    last = court.box_at((0, court.columns // 5))
    hit = (last[0] + last[2] / 2, last[1] + last[3] + court.radius)
    path = court.leg(hit, SLANT, max(hit[1], court.height * 0.38))
    marks = [block(last, None, GREY), court.paddle(WIDTH * 0.7), *trail(path)]
    return [*marks, ring(hit, court.radius), headline(court, "You win!")]


def headline(court: Court, text: str) -> Drawing:
    return words(text, (WIDTH / 2, court.height * 0.55 + 12), "SansSerif-bold-36", color=BLACK)


def _wall_in_window(court: Court) -> bytes:
    left, top, _, _ = court.box_at((0, 0))
    bottom, edge = court.wall_bottom, 26
    view = (-edge, -edge, WIDTH + 2 * edge, bottom + edge + 84)
    font = "SansSerif-16"
    marks = [block(view, PALE), block((0, 0, WIDTH, view[3]), WHITE, GREY), *court.wall()]
    marks += [dot((0, 0), 3, NAVY), words("(0, 0)", (0, -8), font), *span_down(0, top, 110)]
    level = top / 2 + 6 if top > 22 else -8
    marks.append(words(court.named("BRICK_Y_OFFSET"), (120, level), font, 0))
    counts = f"{court.rows} row{'s' * (court.rows != 1)} of {court.columns}"
    counts += " places" * (len(court.wall()) < court.rows * court.columns)
    marks.append(words(counts, (WIDTH / 2, bottom + 24), font))
    marks.append(words("the same space on each side", (WIDTH / 2, bottom + 68), font))
    for side in (-1, 1):
        space = WIDTH / 2 + side * (WIDTH - left) / 2
        marks += span_across(space - left / 2, space + left / 2, bottom + 10)
        marks.append(arrow((WIDTH / 2 + side * 110, bottom + 58), (space, bottom + 18), 1.2))
    return picture(marks, view)


def _brick_sizes(court: Court) -> bytes:
    """The top left corner of the wall, enlarged."""
    rows, columns = min(3, court.rows), min(2, court.columns)
    sizes = [court.value(name) for name in ("BRICK_WIDTH", "BRICK_HEIGHT", "BRICK_SEP")]
    zoom = min(215 / (2 * sizes[0] + sizes[2]), 120 / (3 * sizes[1] + 2 * sizes[2]))
    width, height, gap = (size * zoom for size in sizes)
    right, bottom = columns * (width + gap) - gap, rows * (height + gap) - gap
    marks = [
        court.brick(row, (column * (width + gap), row * (height + gap), width, height))
        for row in range(rows)
        for column in range(columns)
        if column in court.columns_in(row)
    ]
    marks += [
        block((column * (width + gap), row * (height + gap), width, height), None, PALE)
        for row in range(rows)
        for column in range(columns)
        if column not in court.columns_in(row)
    ]
    marks += [*span_across(0, width, -10), words(court.named("BRICK_WIDTH"), (0, -20), align=0)]
    marks += span_down(0, height, right + 10)
    marks.append(words(court.named("BRICK_HEIGHT"), (right + 20, height / 2 + 5), align=0))
    if rows > 1:
        middle = bottom - height - gap / 2
        marks += span_down(middle - gap / 2, middle + gap / 2, right + 10)
        level = max(middle, height / 2 + 16) + 5
        marks.append(words(court.named("BRICK_SEP"), (right + 20, level), align=0))
    if columns > 1:
        marks += span_across(width, width + gap, bottom + 10)
        marks.append(words(court.named("BRICK_SEP"), (max(50, width + gap / 2), bottom + 32)))
    return picture(marks, ((right + 165 - WIDTH) / 2, -48, WIDTH, bottom + 96))


def _paddle(court: Court) -> bytes:
    left, top, width, height = court.paddle_box(WIDTH / 2)
    floor, edge = court.height, 10
    view = (-edge, top - 96, WIDTH + 2 * edge, floor - top + 124)
    marks = [block(view, PALE), block((0, view[1] - 2, WIDTH, floor - view[1] + 2), WHITE, GREY)]
    marks += [block(court.paddle_box(x), PALE, GREY) for x in (0, WIDTH)]
    marks += [court.paddle(), pointer((WIDTH / 2, top - 76))]
    for side in (-1, 1):
        marks.append(arrow((WIDTH / 2 + side * 30, top - 66), (WIDTH / 2 + side * 110, top - 66)))
    marks += span_across(left, left + width, top - 9)
    marks.append(words(court.named("PADDLE_WIDTH"), (WIDTH / 2, top - 19)))
    marks += span_down(top + height, floor, WIDTH / 2)
    level = (top + height + floor) / 2 + 6 if floor - top - height > 20 else floor + 19
    marks.append(words(court.named("PADDLE_Y_OFFSET"), (WIDTH / 2 + 10, level), align=0))
    return picture(marks, view)


def _corners(court: Court) -> bytes:
    """The ball has just reached the bottom row."""
    r, (x, y) = 36, (WIDTH / 2, 118)
    zoom = r / court.radius
    left, _, width, height = court.box_at(court.lowest_brick((court.columns - 1) // 2))
    # Between two bricks, if it can touch both, and else with a corner in the middle of one.
    gap = court.length("BRICK_SEP")
    spans_gap = (
        len(court.columns_in(court.rows - 1)) == court.columns > 1
        and gap / 2 < court.radius < gap / 2 + width
    )
    middle = left + width + gap / 2 if spans_gap else left + width / 2 + court.radius
    sunk = court.wall_bottom - min(height / 2, court.radius / 5)
    marks, boxes = [], []
    for row, column in court.places():
        left, top, _, _ = court.box_at((row, column))
        box = (x + (left - middle) * zoom, y - r + (top - sunk) * zoom, width * zoom, height * zoom)
        if -box[2] < box[0] < WIDTH and box[1] > -box[3]:
            boxes.append(box)
            marks.append(court.brick(row, box))
    square = [(x - r, y - r), (x + r, y - r), (x + r, y + r), (x - r, y + r)]
    marks += [dot((x, y), r, BLACK), *(dot(at, 1, GREY) for at in along([*square, square[0]], 7))]
    for at, name in zip(square, ("x, y", "x + 2r, y", "x + 2r, y + 2r", "x, y + 2r"), strict=True):
        is_hit = any(0 <= at[0] - a <= c and 0 <= at[1] - b <= d for a, b, c, d in boxes)
        color, is_left = CRIMSON if is_hit else NAVY, at[0] < x
        beside = (at[0] + (-10 if is_left else 10), at[1] + (26 if at[1] < y else 6))
        marks += [dot(at, 6, WHITE), dot(at, 4.5, color)]
        marks.append(words(f"({name})", beside, "SansSerif-17", is_left, color))
    return picture(marks, CLOSE_UP)


def _side_hit(court: Court) -> bytes:
    sizes = [court.length(name) for name in ("BALL_RADIUS", "PADDLE_WIDTH", "PADDLE_HEIGHT")]
    zoom = min(34 / sizes[0], 200 / sizes[1], 45 / sizes[2])
    r, width, height = (size * zoom for size in sizes)
    right, top = 295, 120
    corner = (right - min(width / 2, 1.5 * r), top + min(height / 2, r))
    x, y = corner[0] + r, corner[1] - r
    marks = [block((right - width, top, width, height), BLACK), *trail([(x + 90, y - 110), (x, y)])]
    marks += [dot((x, y), r, "#9aa3afe0"), dot(corner, 6, WHITE), dot(corner, 4.5, CRIMSON)]
    level = top + height / 2
    marks.append(arrow((right - width - 75, level), (right - width - 15, level), 3))
    return picture(marks, CLOSE_UP)


def _swept(court: Court, path: list[Point], reach: float = 0.5) -> set[Place]:
    """The bricks that the ball's square meets on this path."""
    points = [at for at in (*along(path, 3), path[-1]) if at[1] < court.wall_bottom + court.radius]
    r = court.radius + reach
    boxes = {place: court.box_at(place) for place in court.places()}
    return {
        place
        for place, (left, top, width, height) in boxes.items()
        if any(-r < x - left < width + r and -r < y - top < height + r for x, y in points)
    }


FIGURES = {
    "opening": lambda court: picture(opening(court), court.window),
    "breaking_out": lambda court: picture(breaking_out(court), court.window),
    "wall": _wall_in_window,
    "brick_sizes": _brick_sizes,
    "paddle": _paddle,
    "path": lambda court: picture(serve(court), court.window),
    "first_brick": lambda court: picture(first_brick(court), court.window),
    "corners": _corners,
    "side_hit": _side_hit,
    "lost": lambda court: picture(lost(court), court.window),
    "won": lambda court: picture(won(court), court.window),
}
