// Turns mouse, touch and keys into the fields of an Input (see displays/base.py).

const KEY_NAMES = {
  " ": "space",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Control: "ctrl",
  Meta: "command",
  AltGraph: "alt",
  Dead: "unknown",
  Unidentified: "unknown",
};
const TAP_WOBBLE = 10; // CSS pixels that a finger may slip and still tap
const HOLD_TIME = 500; // milliseconds that a finger rests before it holds the button down

// Calls send([kind, x, y, key, button]). Keys are heard while `keyTarget` has the focus, and
// fingers anywhere on `touchTarget`. Returns a function that stops listening.
function listenForInput(renderer, send, { keyTarget, touchTarget } = {}) {
  const { canvas } = renderer;
  const stop = new AbortController();
  const on = (target, name, handler) =>
    target.addEventListener(name, handler, { signal: stop.signal });
  const sendAt = (kind, event, button = 1) => {
    const box = canvas.getBoundingClientRect();
    let x = Math.floor(((event.clientX - box.left) * renderer.width) / box.width);
    let y = Math.floor(((event.clientY - box.top) * renderer.height) / box.height);
    if (event.pointerType === "touch") {
      x = Math.max(0, Math.min(x, renderer.width - 1));
      y = Math.max(0, Math.min(y, renderer.height - 1));
    }
    if (Number.isFinite(x + y)) send([kind, x, y, "", button]);
  };
  canvas.tabIndex = 0;
  on(canvas, "pointerdown", () => canvas.focus({ preventScroll: true }));
  on(canvas, "contextmenu", (event) => event.preventDefault());
  listenToMouse(canvas, on, sendAt);
  listenToFingers(touchTarget ?? canvas, on, sendAt);
  listenToKeys(keyTarget ?? canvas, on, (kind, key) => send([kind, 0, 0, key, 1]));
  return () => stop.abort();
}

function listenToMouse(canvas, on, sendAt) {
  const kinds = { move: "move", down: "press", up: "release", enter: "enter", leave: "leave" };
  for (const [name, kind] of Object.entries(kinds)) {
    on(canvas, `pointer${name}`, (event) => {
      if (event.pointerType === "touch" || event.button > 2) return;
      if (kind === "press") canvas.setPointerCapture(event.pointerId);
      sendAt(kind, event, Math.max(0, event.button) + 1);
    });
  }
}

// A phone has no hovering, yet a paddle follows mouse_moved. So a sliding finger moves the
// mouse with its button up, a tap clicks, and a finger that rests first drags.
function listenToFingers(target, on, sendAt) {
  const fingers = new Map();
  const onTouch = (name, handler) =>
    on(target, name, (event) => event.pointerType === "touch" && handler(event));
  target.style.touchAction = "none";
  onTouch("pointerdown", (event) => {
    const finger = { start: event, state: "resting" };
    fingers.set(event.pointerId, finger);
    if (!event.isPrimary) return; // a second finger only taps, so the first keeps steering
    sendAt("move", event);
    finger.timer = setTimeout(() => {
      finger.state = "holding";
      sendAt("press", event);
    }, HOLD_TIME);
  });
  onTouch("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const { clientX, clientY } = finger.start;
    const slip = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    if (slip > TAP_WOBBLE && finger.state === "resting") {
      clearTimeout(finger.timer);
      finger.state = "sliding";
    }
    if (event.isPrimary) sendAt("move", event);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    onTouch(name, (event) => {
      const finger = fingers.get(event.pointerId);
      if (!fingers.delete(event.pointerId)) return;
      clearTimeout(finger.timer);
      const isTap = finger.state === "resting" && name === "pointerup";
      if (isTap) sendAt("press", event);
      if (isTap || finger.state === "holding") sendAt("release", event);
    });
  }
}

function listenToKeys(target, on, sendKey) {
  const held = new Map(); // a key keeps the name it went down with, even if Shift is let go
  on(target, "keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (event.target.closest?.("button, input, a")) return;
    if (isShortcut && event.key !== "Control" && event.key !== "Meta") return;
    if (!held.has(event.code)) held.set(event.code, keyName(event.key));
    sendKey("key_down", held.get(event.code));
    // Tab and the function keys stay with the browser, so that the keyboard is never trapped.
    if (event.key === "Tab" || /^F\d+$/.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  });
  const release = (code) => {
    if (held.has(code)) sendKey("key_up", held.get(code));
    held.delete(code);
  };
  on(target, "keyup", (event) => release(event.code));
  on(target, "blur", () => [...held.keys()].forEach(release));
}

function keyName(key) {
  if (KEY_NAMES[key]) return KEY_NAMES[key];
  return [...key].length === 1 ? key : key.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
}
