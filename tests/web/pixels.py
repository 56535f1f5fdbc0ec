"""Reads what a canvas in Chromium shows."""

READ_PIXEL = """(canvas, [x, y, width]) => new Promise((done) => requestAnimationFrame(() => {
    const scale = canvas.width / width;
    done([...canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data]);
}))"""


def color_at(canvas, x, y, width=400):
    """Take a point in the coordinates of a game that is `width` wide."""
    return "#" + bytes(canvas.evaluate(READ_PIXEL, [x, y, width])[:3]).hex()
