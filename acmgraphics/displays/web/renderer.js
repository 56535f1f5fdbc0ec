// Keeps a canvas in step with a drawing list (see scene/drawing.py). It follows the rules of
// painting/sprites.py: a shape sits on whole pixels, and its outline adds one to its size.

// After our own fonts come those with the same widths, so a page can do without font files.
const FONT_STACKS = {
  Serif: '"Classroom Serif", "Liberation Serif", "Times New Roman", serif',
  SansSerif: '"Classroom SansSerif", "Liberation Sans", Arial, Helvetica, sans-serif',
  Monospaced: '"Classroom Monospaced", "Liberation Mono", "Courier New", monospace',
};
// Whether the first letter is from a script such as Hebrew or Arabic.
const STARTS_RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
const MAX_STRETCH = 1.15; // text that is narrower still is centred
const MAX_CANVAS_PIXELS = 16e6; // Safari refuses more
const MAX_STALE_AREAS = 12; // with more, painting everything is quicker
const SPARE_IMAGES = 64; // decoded images kept although nothing shows them

class Renderer {
  // The canvas takes the scene's size, or less if its parent is narrower. Options:
  //   ownSize: false   leave the canvas's size on the page to the caller's CSS
  //   fontUrl          (family, style) => where to fetch one of our font files
  //   overlay          (context, scale) => draws on top, in the scene's coordinates
  constructor(canvas, { ownSize = true, fontUrl = null, overlay = null } = {}) {
    Object.assign(this, { canvas, ownSize, fontUrl, overlay });
    this.context = canvas.getContext("2d");
    this.width = this.height = this.scale = 1;
    this.background = "#ffffff";
    this.drawings = new Map();
    this.backToFront = null;
    this.staleAreas = null; // null means the whole canvas
    this.images = new Map();
    this.fonts = new Set();
    this.loading = new Set();
    this.paintCount = 0;
    this.request = 0;
    this.observer = new ResizeObserver(() => this.paint());
    this.observer.observe(canvas);
    // Moving to a denser screen changes no CSS size, so the observer misses it.
    this.paintSoon = this.paintSoon.bind(this);
    addEventListener("resize", this.paintSoon);
  }

  // Every field is optional. A change is [id] to remove, [id, x, y] to move, or
  // [id, x, y, depth, look]. The canvas catches up at the next animation frame.
  update({ size, background, clear, changes = [] }) {
    if (size) this.resize(...size);
    if (background) this.background = background;
    if (clear) this.drawings.clear();
    if (size || background || clear) this.staleAreas = this.backToFront = null;
    for (const [id, x, y, depth, look] of changes) {
      let drawing = this.drawings.get(id);
      if (drawing) this.markStale(drawing);
      if (x === undefined) {
        if (this.drawings.delete(id)) this.backToFront = null;
      } else if (drawing || look) {
        if (look && (!drawing || compareDepths(drawing.depth, depth))) this.backToFront = null;
        if (!drawing) this.drawings.set(id, (drawing = {}));
        drawing.x = x;
        drawing.y = y;
        if (look) {
          const [kind, width, height, outline, fill, detail = []] = look;
          const margin = 2 + (kind === "text" ? detail[3] / 3 : 0); // for slant and accents
          Object.assign(drawing, { depth, kind, width, height, outline, fill, detail, margin });
          if (kind === "image") this.loadImage(detail[0]);
          if (kind === "text") this.loadFont(detail[1], detail[2]);
        }
        this.markStale(drawing);
      }
    }
    this.paintSoon();
  }

  // Resolves once images and fonts have loaded and been painted.
  async settled() {
    while (this.loading.size) await Promise.all(this.loading);
    this.paint();
  }

  dispose() {
    cancelAnimationFrame(this.request);
    removeEventListener("resize", this.paintSoon);
    this.observer.disconnect();
  }

  paintSoon() {
    this.request ||= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.matchScreen();
    const { canvas, context, scale } = this;
    const areas = (!this.overlay && this.staleAreas) || [[0, 0, canvas.width, canvas.height]];
    this.staleAreas = [];
    if (!areas.length) return;
    this.backToFront ||= [...this.drawings.values()].sort((a, b) => compareDepths(a.depth, b.depth));
    for (const area of areas) this.paintArea(...area);
    if (this.overlay) {
      context.save();
      context.scale(scale, scale);
      this.overlay(context, scale);
      context.restore();
    }
    this.paintCount += 1;
  }

  resize(width, height) {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    const { style } = this.canvas;
    style.aspectRatio = `${this.width} / ${this.height}`;
    if (this.ownSize) Object.assign(style, { width: `${this.width}px`, maxWidth: "100%" });
  }

  // One pixel of the canvas for each pixel of the screen keeps the picture sharp.
  matchScreen() {
    const { canvas, width, height } = this;
    const wanted = ((canvas.clientWidth || width) * devicePixelRatio) / width;
    const scale = Math.min(wanted, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
    const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    if (across === canvas.width && down === canvas.height && scale === this.scale) return;
    Object.assign(canvas, { width: across, height: down });
    this.scale = scale;
    this.staleAreas = null;
  }

  markStale({ x, y, width, height, margin }) {
    const { staleAreas: areas, scale, canvas } = this;
    if (!areas) return;
    const left = Math.max(0, Math.floor((x - margin) * scale) - 1);
    const top = Math.max(0, Math.floor((y - margin) * scale) - 1);
    const right = Math.min(canvas.width, Math.ceil((x + width + margin) * scale) + 2);
    const bottom = Math.min(canvas.height, Math.ceil((y + height + margin) * scale) + 2);
    if (!(left < right && top < bottom)) return;
    const near = areas.find(([l, t, r, b]) => l <= right && left <= r && t <= bottom && top <= b);
    if (near) {
      [near[0], near[1]] = [Math.min(near[0], left), Math.min(near[1], top)];
      [near[2], near[3]] = [Math.max(near[2], right), Math.max(near[3], bottom)];
    } else if (areas.push([left, top, right, bottom]) > MAX_STALE_AREAS) {
      this.staleAreas = null;
    }
  }

  paintArea(left, top, right, bottom) {
    const { context, scale } = this;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    for (const color of new Set(["#ffffff", this.background])) {
      context.fillStyle = color;
      context.fill();
    }
    context.lineJoin = context.lineCap = "round";
    context.lineWidth = Math.max(1, scale);
    for (const drawing of this.backToFront) {
      const { width, height } = drawing;
      const x = Math.round(drawing.x * scale);
      const y = Math.round(drawing.y * scale);
      const margin = drawing.margin * scale + 2;
      if (width < 0 || height < 0 || x - margin > right || y - margin > bottom) continue;
      if (x + width * scale + margin < left || y + height * scale + margin < top) continue;
      LOOK_PAINTERS[drawing.kind]?.(context, drawing, x, y, scale, this.images);
    }
    context.restore();
  }

  loadImage(data) {
    if (this.images.has(data)) return;
    if (this.images.size > SPARE_IMAGES + this.drawings.size) {
      const shown = new Set([...this.drawings.values()].map(({ detail }) => detail[0]));
      for (const key of this.images.keys()) if (!shown.has(key)) this.images.delete(key);
    }
    this.images.set(data, null);
    const image = decodeImage(data).catch(() => "damaged");
    this.repaintAfter(image.then((bitmap) => this.images.set(data, bitmap)));
  }

  loadFont(family, style) {
    if (!this.fontUrl || this.fonts.has(family + style)) return;
    this.fonts.add(family + style);
    const url = `url("${this.fontUrl(family, style)}")`;
    const face = new FontFace(`Classroom ${family}`, url, fontTraits(style));
    document.fonts.add(face);
    this.repaintAfter(face.load().catch(() => {})); // the rest of the stack stands in
  }

  repaintAfter(promise) {
    const done = promise.then(() => {
      this.loading.delete(done);
      this.staleAreas = null;
      this.paintSoon();
    });
    this.loading.add(done);
  }
}

// Each takes the top left of the box in the canvas's own pixels.
const LOOK_PAINTERS = {
  rect(context, { width, height, outline, fill, detail }, x, y, scale) {
    if (detail[0] && detail[1]) {
      const rx = (Math.min(Math.abs(detail[0]), width) * scale) / 2;
      const ry = (Math.min(Math.abs(detail[1]), height) * scale) / 2;
      const shift = outline ? context.lineWidth / 2 : 0;
      context.beginPath();
      context.roundRect(x + shift, y + shift, width * scale, height * scale, { x: rx, y: ry });
      return inkPath(context, outline, fill);
    }
    const edge = outline ? Math.max(1, Math.round(scale)) : 0;
    const [w, h] = [Math.round(width * scale) + edge, Math.round(height * scale) + edge];
    if (!outline || outline === fill || Math.min(w, h) <= 2 * edge) {
      context.fillStyle = outline || fill || "transparent";
      return context.fillRect(x, y, w, h);
    }
    context.fillStyle = fill || "transparent";
    context.fillRect(x + edge, y + edge, w - 2 * edge, h - 2 * edge);
    context.fillStyle = outline;
    context.fillRect(x, y, w, edge);
    context.fillRect(x, y + h - edge, w, edge);
    context.fillRect(x, y + edge, edge, h - 2 * edge);
    context.fillRect(x + w - edge, y + edge, edge, h - 2 * edge);
  },

  oval(context, { width, height, outline, fill }, x, y, scale) {
    const edge = outline ? Math.max(1, Math.round(scale)) : 0;
    const rx = (Math.round(width * scale) + edge) / 2;
    const ry = (Math.round(height * scale) + edge) / 2;
    const isRing = outline && outline !== fill && Math.min(rx, ry) > context.lineWidth;
    const inset = isRing ? context.lineWidth / 2 : 0;
    context.beginPath();
    context.ellipse(x + rx, y + ry, rx - inset, ry - inset, 0, 0, 2 * Math.PI);
    if (isRing) inkPath(context, outline, fill);
    else inkPath(context, null, outline || fill);
  },

  path(context, { outline, fill, detail: [closed, numbers] }, x, y, scale) {
    const shift = outline ? context.lineWidth / 2 : 0;
    context.beginPath();
    for (let index = 0; index + 1 < numbers.length; index += 2) {
      context.lineTo(x + shift + numbers[index] * scale, y + shift + numbers[index + 1] * scale);
    }
    if (closed) context.closePath();
    inkPath(context, outline, fill);
  },

  text(context, { width, outline, detail: [text, family, style, size, ascent] }, x, y, scale) {
    const traits = fontTraits(style);
    const stack = FONT_STACKS[family] ?? FONT_STACKS.SansSerif;
    context.save();
    context.font = `${traits.style} ${traits.weight} ${size * scale}px ${stack}`;
    context.fontKerning = "none";
    context.textRendering = "geometricPrecision";
    context.direction = STARTS_RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
    context.textAlign = "center";
    context.fillStyle = outline || "#000000";
    // Whichever font the browser found, the text fits the width that the program measured.
    const natural = context.measureText(text).width;
    const stretch = Math.abs(natural - width * scale) > scale / 2 ? (width * scale) / natural : 1;
    const [across, down] = [Math.min(stretch, MAX_STRETCH), Math.min(stretch, 1)];
    const middle = x + (stretch === 1 ? natural : width * scale) / 2;
    context.setTransform(across, 0, 0, down, middle, y + ascent * scale);
    if (natural) context.fillText(text, 0, 0);
    context.restore();
  },

  image(context, { width, height, detail: [data] }, x, y, scale, images) {
    const image = images.get(data);
    const [w, h] = [Math.round(width * scale), Math.round(height * scale)];
    if (image === "damaged") {
      context.fillStyle = "#bebebe";
      context.fillRect(x, y, w, h);
    } else if (image) {
      // Pixel art stays crisp when it is enlarged a lot.
      context.imageSmoothingEnabled = Math.max(image.width / w, image.height / h) > 0.5;
      context.imageSmoothingQuality = image.width > 2 * w ? "high" : "low";
      context.drawImage(image, x, y, w, h);
    }
  },
};

// The window shows a file's pixels as they are stored. A browser would turn a photograph as its
// Exif data says, and adjust its colours, so the one is hidden from it and the other switched off.
async function decodeImage(base64) {
  let file = atob(base64);
  if (file.startsWith("\xff\xd8")) file = file.replace(/(\xff\xe1..)Exif\0/s, "$1None\0");
  const bytes = Uint8Array.from(file, (character) => character.charCodeAt(0));
  return createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
}

function inkPath(context, outline, fill) {
  if (fill) {
    context.fillStyle = fill;
    context.fill("evenodd");
  }
  if (outline) {
    context.strokeStyle = outline;
    context.stroke();
  }
}

function fontTraits(style) {
  return {
    style: style.endsWith("italic") ? "italic" : "normal",
    weight: style.startsWith("bold") ? "bold" : "normal",
  };
}

function compareDepths(a, b) {
  for (let index = 0; index < a.length && index < b.length; index += 1) {
    if (a[index] !== b[index]) return a[index] - b[index];
  }
  return a.length - b.length;
}
