// A replay (see replay.py), unpacked so that any of its frames can be shown.

const LONGEST_FRAME = 700; // milliseconds; a longer pause is cut short
const INPUT_FRAME = 40; // for a frame that took no time, as when a program waits for the mouse
const SPECK = 10; // pixels; a shorter path would look like dirt on the ball
const sharedImages = new Map(); // a page carries each picture once, however many replays show it

class Clip {
  static async unpack(packed) {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Clip(await new Response(stream).json());
  }

  // Here a frame is known by its index, which counts from the start of the clip.
  constructor({ inputs, moment, paths, ...parts }) {
    Object.assign(this, { values: [] }, parts);
    const { firstFrame, frames } = this;
    this.inputs = inputs.map(([frame, ...rest]) => [frame - firstFrame, ...rest]);
    this.paths = paths
      .filter((path) => path.some(([, x, y]) => Math.hypot(x - path[0][1], y - path[0][2]) > SPECK))
      .map((path) => path.map(([frame, x, y]) => [frame - firstFrame, x, y]));
    this.gameTimes = [0];
    this.showTimes = [0];
    for (const [repeats, milliseconds] of frames) {
      const shown = Math.min(milliseconds, LONGEST_FRAME) || INPUT_FRAME;
      for (let count = 0; count < repeats; count += 1) {
        this.gameTimes.push(this.gameTimes.at(-1) + milliseconds);
        this.showTimes.push(this.showTimes.at(-1) + shown);
      }
    }
    this.last = this.gameTimes.length - 1;
    this.moment = Math.max(0, Math.min(moment - firstFrame, this.last));
  }

  indexAt(showTime) {
    return Math.max(0, this.showTimes.findLastIndex((time) => time <= showTime));
  }

  // The paths of the balls in play, and of the one that the moment is about. Others are clutter.
  pathsAt(index) {
    const spans = (path, at) => path[0][0] <= at && at <= path.at(-1)[0];
    const latest = this.paths.findLast((path) => path[0][0] <= this.moment);
    return this.paths.filter(
      (path) => path === latest || spans(path, index) || spans(path, this.moment),
    );
  }

  // Returns every drawing, as changes for Renderer.update.
  drawingsAt(index) {
    const drawings = new Map(this.drawings.map((drawing) => [drawing[0], [...drawing]]));
    for (const [repeats, , moves, changes] of this.frames) {
      const count = Math.min(repeats, index);
      if (count <= 0) break;
      index -= count;
      for (const [id, dx, dy] of moves) {
        const drawing = drawings.get(id);
        if (drawing) drawing.splice(1, 2, drawing[1] + dx * count, drawing[2] + dy * count);
      }
      for (const change of changes) {
        if (change.length > 1) drawings.set(change[0], [...change]);
        else drawings.delete(change[0]);
      }
    }
    for (const drawing of drawings.values()) {
      const look = drawing[4];
      if (look[0] === "image") drawing[4] = [...look.slice(0, 5), [sharedImages.get(look[5][0])]];
    }
    return [...drawings.values()];
  }

  // Each variable's name and its value, which is undefined until the program has used it.
  valuesAt(index) {
    const frame = this.firstFrame + index;
    return this.values.map(([name, story]) => [name, story.findLast(([at]) => at <= frame)?.[1]]);
  }

  // What the player's hands were doing. A frame shows the effect of the inputs before it.
  playerAt(index) {
    const player = { pointer: null, clicked: false, keys: new Set() };
    for (const [at, kind, x, y, key] of this.inputs) {
      if (at >= index) break;
      if (kind === "key_down") player.keys.add(key);
      else if (kind === "key_up") player.keys.delete(key);
      else if (kind !== "close") player.pointer = [x, y];
      if (kind === "press" && at >= 0) {
        player.clicked = this.showTimes[index] - this.showTimes[at + 1] < 300;
      }
    }
    return player;
  }
}
