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
const HELD = { key: "hold" };

// Calls send([kind, x, y, key, button]), and returns a function that stops listening. Options,
// each of which is the canvas unless it is given:
//   keyTarget     keys are heard while it has the focus
//   touchTarget   fingers and clicks are heard anywhere on it, as if at the canvas's nearest edge
//   hoverTarget   and so are the mouse's moves
function listenForInput(renderer, send, { keyTarget, touchTarget, hoverTarget } = {}) {
  const { canvas } = renderer;
  const stop = new AbortController();
  const on = (target, name, handler) =>
    target.addEventListener(name, handler, { signal: stop.signal });
  const sendAt = (kind, event, { button = 1, key = "" } = {}) => {
    const box = canvas.getBoundingClientRect();
    let x = Math.floor(((event.clientX - box.left) * renderer.width) / box.width);
    let y = Math.floor(((event.clientY - box.top) * renderer.height) / box.height);
    // As in a window, only a drag with the mouse goes beyond the edge.
    if (event.pointerType === "touch" || event.target !== canvas) {
      x = Math.max(0, Math.min(x, renderer.width - 1));
      y = Math.max(0, Math.min(y, renderer.height - 1));
    }
    if (Number.isFinite(x + y)) send([kind, x, y, key, button]);
  };
  canvas.tabIndex = 0;
  on(canvas, "pointerdown", () => canvas.focus({ preventScroll: true }));
  on(touchTarget ?? canvas, "contextmenu", (event) => event.preventDefault());
  listenToMouse(canvas, touchTarget ?? canvas, hoverTarget ?? canvas, on, sendAt);
  listenToFingers(touchTarget ?? canvas, on, sendAt);
  listenToKeys(keyTarget ?? canvas, on, (kind, key) => send([kind, 0, 0, key, 1]));
  return () => stop.abort();
}

function listenToMouse(canvas, clickTarget, hoverTarget, on, sendAt) {
  for (const [target, name, kind] of [
    [hoverTarget, "pointermove", "move"],
    [clickTarget, "pointerdown", "press"],
    [clickTarget, "pointerup", "release"],
    [canvas, "pointerenter", "enter"],
    [canvas, "pointerleave", "leave"],
  ]) {
    on(target, name, (event) => {
      if (event.pointerType === "touch" || event.button > 2) return;
      if (kind === "press") event.target.setPointerCapture(event.pointerId);
      sendAt(kind, event, { button: Math.max(0, event.button) + 1 });
    });
  }
}

// A phone has no hovering, yet a paddle follows mouse_moved. So a sliding finger moves the
// mouse with its button up, and a tap clicks. A finger that rests first holds the button down,
// if the program has a use for that (see runtime/dispatch.py).
function listenToFingers(target, on, sendAt) {
  const fingers = new Map();
  let steering = null; // the latest finger to set off; any other only taps
  const onTouch = (name, handler) =>
    on(target, name, (event) => event.pointerType === "touch" && handler(event));
  const letGo = (finger) => {
    clearTimeout(finger.timer);
    if (finger.state === "holding") sendAt("release", finger.latest, HELD);
    Object.assign(finger, { state: "sliding", anchor: finger.latest });
  };
  target.style.touchAction = "none";
  onTouch("pointerdown", (event) => {
    const finger = { anchor: event, latest: event, state: "resting" };
    fingers.set(event.pointerId, finger);
    if (steering) return;
    steering = finger;
    sendAt("move", event);
    finger.timer = setTimeout(() => {
      finger.state = "holding";
      sendAt("press", finger.latest, HELD);
    }, HOLD_TIME);
  });
  onTouch("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    finger.latest = event;
    const { clientX, clientY } = finger.anchor;
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > TAP_WOBBLE) {
      if (finger.state === "resting") letGo(finger);
      if (steering && steering !== finger) letGo(steering);
      steering = finger;
    }
    if (steering === finger) sendAt("move", event, finger.state === "holding" ? HELD : {});
  });
  for (const name of ["pointerup", "pointercancel"]) {
    onTouch(name, (event) => {
      const finger = fingers.get(event.pointerId);
      if (!fingers.delete(event.pointerId)) return;
      if (finger.state === "resting" && name === "pointerup") {
        sendAt("press", event);
        sendAt("release", event);
      }
      letGo(finger);
      if (steering === finger) steering = [...fingers.values()].at(-1) ?? null;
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
