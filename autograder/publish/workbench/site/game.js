// Run: shows the student's program, and passes on the mouse and the keys.

import { Renderer, Speaker, decodeImage, listenForInput } from "./display.js";
import { clearOutput, placeOfError, print } from "./output.js";
import { find, setStatus, settings, showOnScreen, showPanel } from "./page.js";
import { parcelOf, toBase64 } from "./work.js";

const POINTER_SPEED = 0.45; // pixels a millisecond, while Shift and an arrow are held
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const RUNNING = "Running.";
const RUNNING_BY_KEYS = "Running. Shift and an arrow move the mouse.";

const canvas = find("canvas");

export class Game {
  // `call` reaches the program's Python.
  constructor(work, files, call) {
    Object.assign(this, { work, files, call });
    this.program = null;
    this.speaker = new Speaker();
    const fontUrl = (family, style) => settings.files[`fonts/${family}-${style}.ttf`];
    this.renderer = new Renderer(canvas, { ownSize: false, fontUrl });
    const send = (input) => {
      this.speaker.wake();
      this.program?.send(input);
    };
    pointWithKeys(this.renderer, send);
    listenForInput(this.renderer, send, { hoverTarget: document });
    find("#ask").onsubmit = (event) => {
      event.preventDefault();
      const { value } = find("#ask input");
      print(`${value}\n`);
      send(["answer", 0, 0, value, 1]);
      event.target.reset();
      event.target.hidden = true;
      canvas.focus();
    };
  }

  async run() {
    const { work, files } = this;
    work.keep("Run");
    files.mark(null);
    clearOutput();
    this.hasDrawn = false;
    this.startedFrom = document.activeElement;
    if (!find("#replay").hidden) showOnScreen("#idle");
    document.body.dataset.activity = "running";
    find("#stop").disabled = false;
    if (document.body.dataset.python === "loading")
      setStatus("It will start once Python has loaded.");
    const parameters = { files: parcelOf(work.files), program: work.program };
    const program = (this.program = this.call("running:run", parameters, this.handlers()));
    const { answer: wentWell = true, fault } = await program.over;
    if (this.program !== program) return;
    if (fault) print(`${fault}\n`, true);
    if (!this.hasDrawn) showOnScreen("#idle");
    if (!wentWell) files.mark(placeOfError());
    this.end(
      wentWell && !fault ? "Your program has ended." : "Your program stopped with an error.",
    );
  }

  stop() {
    if (!this.program) return;
    this.program.stop();
    this.end("Stopped.");
  }

  end(words) {
    const hadFocus = [canvas, find("#stop"), find("#ask input")].includes(document.activeElement);
    this.program = null;
    this.speaker.close();
    this.speaker = new Speaker();
    find("#ask").hidden = find("#stop").disabled = true;
    document.body.dataset.activity = "none";
    setStatus(words);
    if (hadFocus) this.startedFrom.focus({ preventScroll: true });
  }

  handlers() {
    const { renderer, files } = this;
    return {
      begun: () => setStatus(RUNNING),
      frame: (frame) => {
        renderer.update({ ...frame, clear: !this.hasDrawn });
        canvas.style.setProperty("--shape", renderer.width / renderer.height);
        canvas.style.setProperty("--width", `${renderer.width}px`);
        if (this.hasDrawn) return;
        this.hasDrawn = true;
        showOnScreen("canvas");
        canvas.focus({ preventScroll: true });
        if (canvas.matches(":focus-visible")) setStatus(RUNNING_BY_KEYS);
      },
      sound: (sound) => this.speaker.play(sound),
      output: (pieces) => pieces.forEach((piece) => print(...piece)),
      ask() {
        showPanel("output");
        find("#ask").hidden = false;
        find("#ask input").focus();
      },
      decode: async (data) => {
        const { program } = this;
        program.send(["answer", ...(await pixelsOf(data).catch(() => [0, 0, ""])), 1]);
      },
      stuck(place) {
        const [path, line] = place ?? [];
        const where = place ? `  File "${path}", line ${line}\nThis loop` : "Your program";
        const advice =
          "If it is an animation, call self.pause(10) inside it. If not, what should end it?";
        print(`${where} keeps running without a pause, so the game is frozen. ${advice}\n`, true);
        files.mark(placeOfError());
        setStatus(place ? `Stuck in the loop at line ${line}. Press Stop.` : "Stuck. Press Stop.");
      },
      unstuck() {
        files.mark(null);
        setStatus(RUNNING);
      },
    };
  }
}

async function pixelsOf(data) {
  const image = await decodeImage(data);
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  return [
    width,
    height,
    toBase64({ bytes: context.getImageData(0, 0, width, height).data.buffer }),
  ];
}

// A paddle follows the mouse, so the keyboard needs a way to be one.
function pointWithKeys(renderer, send) {
  let [x, y, direction, request] = [null, null, null, 0];
  const sendAt = (kind) => send([kind, Math.round(x), Math.round(y), "", 1]);
  const glide = (before) => (now) => {
    const step = Math.max(0, Math.min(now - before, 50)) * POINTER_SPEED;
    x = Math.max(0, Math.min(x + direction[0] * step, renderer.width - 1));
    y = Math.max(0, Math.min(y + direction[1] * step, renderer.height - 1));
    sendAt("move");
    request = requestAnimationFrame(glide(now));
  };
  const halt = () => cancelAnimationFrame(request);
  canvas.addEventListener("keydown", (event) => {
    if (!event.shiftKey || !(event.key in ARROWS || event.key === "Enter")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    [x, y] = [x ?? renderer.width / 2, y ?? renderer.height / 2];
    if (event.key === "Enter") return ["press", "release"].forEach(sendAt);
    halt();
    direction = ARROWS[event.key];
    glide(0)(performance.now());
  });
  canvas.addEventListener("keyup", ({ key }) => ARROWS[key] === direction && halt());
  canvas.addEventListener("blur", halt);
}
