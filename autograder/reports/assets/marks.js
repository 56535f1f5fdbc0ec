// Draws the evidence over a frame: the ball's path, the culprit and the robot's mouse.

// The same as in picture.py and rings.py.
const MARK_COLOR = "#e0007a";
const PATH_COLOR = "#1a5fe0";
const MARK_GAP = 6;

// `unit` is one pixel of the page in the game's pixels: marks keep their weight on a phone.
function drawEvidence(context, clip, index, unit) {
  const stroke = (color, width, { dashes = [], alpha = 1 } = {}) => {
    context.globalAlpha = alpha;
    context.setLineDash(dashes.map((length) => length * unit));
    // A white edge shows up on any background.
    for (const [style, extra] of [["#ffffff", 2], [color, 0]]) {
      context.strokeStyle = style;
      context.lineWidth = (width + extra) * unit;
      context.stroke();
    }
    context.beginPath();
  };
  context.lineJoin = context.lineCap = "round";
  context.beginPath();
  const paths = clip.pathsAt(index).map((path) => splitPath(path, index));
  for (const [, ahead] of paths) {
    // From its far end, so that the dots stay still while the ball moves.
    for (const [, x, y] of ahead.reverse()) context.lineTo(x, y);
    stroke(PATH_COLOR, 2, { dashes: [0.1, 6], alpha: 0.7 });
  }
  for (const [behind] of paths) {
    for (const [, x, y] of behind) context.lineTo(x, y);
    stroke(PATH_COLOR, 1.5);
  }
  const [width, height] = clip.size;
  for (const [left, top, right, bottom] of clip.marks) {
    const [x, across] = within(left - MARK_GAP, right + MARK_GAP, width);
    const [y, down] = within(top - MARK_GAP, bottom + MARK_GAP, height);
    context.roundRect(x, y, across, down, MARK_GAP);
    stroke(MARK_COLOR, index === clip.moment ? 3.5 : 2);
  }
  const { pointer, clicked } = clip.playerAt(index);
  if (!pointer) return;
  const [x, y] = pointer;
  if (clicked) {
    context.arc(x, y, 13 * unit, 0, 2 * Math.PI);
    stroke("#222222", 1.5);
  }
  const side = x > width - 11 * unit ? -1 : 1; // at the right wall it would be out of sight
  for (const [dx, dy] of [[0, 0], [0, 15], [4, 11.5], [10.5, 11]]) {
    context.lineTo(x + side * dx * unit, y + dy * unit);
  }
  context.closePath();
  const coversCulprit = clip.marks.some(
    ([left, top, right, bottom]) => left < x + 11 && x < right && top < y + 15 && y < bottom,
  );
  const alpha = (context.globalAlpha = coversCulprit ? 0.3 : 1);
  context.fillStyle = "#ffffff";
  context.fill();
  stroke("#222222", 1.2, { alpha });
}

// A path may list only its corners, so the ball can be between two of its points.
function splitPath(path, index) {
  const behind = path.filter(([at]) => at <= index);
  const ahead = path.slice(behind.length);
  if (behind.length && ahead.length) {
    const [from, to] = [behind.at(-1), ahead[0]];
    const share = (index - from[0]) / (to[0] - from[0]);
    const here = from.map((value, axis) => value + share * (to[axis] - value));
    behind.push(here);
    ahead.unshift(here);
  }
  return [behind, ahead];
}

// A culprit outside the window is marked at the nearest edge. Returns a start and a length.
function within(low, high, side) {
  const least = 2 * MARK_GAP;
  const start = Math.max(2, Math.min(side - least - 2, low));
  return [start, Math.min(side - 2, Math.max(least + 2, high)) - start];
}
