// The page of an exported site. It only shows and listens: the program runs in worker.js, so
// nothing that the program does can freeze the tab. The export puts the scripts of displays/web
// in front of this one.

const STUCK_SECONDS = 4;
const MAX_OUTPUT = 30_000; // characters kept
const [REPEAT_DELAY, REPEAT_GAP] = [400, 33]; // milliseconds; a held button repeats as a key does
const KEY_FACES = { left: "←", up: "↑", down: "↓", right: "→" };

const find = (selector) => document.querySelector(selector);
const settings = JSON.parse(document.body.dataset.settings);
const canvas = find("canvas");
const speaker = new Speaker();
const renderer = new Renderer(canvas, {
  ownSize: false,
  fontUrl: (family, style) => `fonts/${family}-${style}.ttf`,
});
let worker = null;
let deliver = () => {};
let silentSeconds = 0;
const unshown = [];

// One of loading, running, stuck, ended and failed.
function setState(state, notice = "") {
  document.body.dataset.state = state;
  find("#loading").hidden = state !== "loading";
  find("#notice").hidden = !notice;
  find("#notice button").textContent = state === "ended" ? "Play again" : "Start again";
  find("#again").hidden = state !== "running";
  find("#notice p").textContent = notice;
  if (state === "ended" || state === "failed") {
    worker?.terminate();
    deliver = () => {};
    speaker.stopLoops();
    find("form").hidden = true;
  }
  flushOutput();
}

// The button is always there, since some games never come to rest. At the end it speaks up.
function offerAgain(isOver) {
  find("#again").classList.toggle("over", isOver);
  find("#again").ariaLabel = find("#again").title = isOver ? "Play again" : "Restart";
}

function refuse(reason) {
  setState("failed", reason);
  find("#notice button").hidden = true;
}

const MESSAGE_HANDLERS = {
  progress(share) {
    if (share < 1) return (find("progress").value = share);
    find("progress").removeAttribute("value");
    find("#step").textContent = "Starting…";
  },
  started: () => setState("running"),
  pausing() {
    silentSeconds = 0;
    if (document.body.dataset.state === "stuck") setState("running");
  },
  frame(frame) {
    renderer.update(frame);
    if ("over" in frame) offerAgain(frame.over);
    if (!frame.size) return;
    document.title = frame.title || document.title;
    canvas.style.setProperty("--shape", renderer.width / renderer.height);
    if (!canvas.hidden) return;
    canvas.hidden = false;
    canvas.focus();
  },
  sound: (sound) => speaker.play(sound),
  output: (pieces) => pieces.forEach((piece) => showOutput(...piece)),
  ask() {
    find("#terminal").hidden = find("form").hidden = false;
    find("input").focus();
  },
  async decode(data) {
    try {
      const image = await decodeImage(data);
      const { width, height } = image;
      const context = Object.assign(canvas.cloneNode(), { width, height }).getContext("2d");
      context.drawImage(image, 0, 0);
      const reader = new FileReader();
      reader.onload = () => deliver(["answer", width, height, reader.result.split(",")[1], 1]);
      reader.readAsDataURL(new Blob([context.getImageData(0, 0, width, height).data]));
    } catch {
      deliver(["answer", 0, 0, "", 1]);
    }
  },
  ended(wentWell) {
    if (wentWell) setState("ended", "The program has ended.");
    else setState("failed", "The program stopped with an error.");
  },
  broken(reason) {
    const isLoading = document.body.dataset.state === "loading";
    const what = isLoading ? "The game could not be loaded. Are you online?" : "Python has crashed.";
    showOutput(`${reason}\n`, true);
    setState("failed", what);
  },
};

function onMessage({ data }) {
  for (const [kind, value] of Object.entries(JSON.parse(data))) MESSAGE_HANDLERS[kind](value);
}

// Pieces wait a moment here, since showing each by itself would be too slow for a flood.
function showOutput(text, isError) {
  if (!unshown.length) setTimeout(flushOutput, 20);
  if (unshown.at(-1)?.isError !== isError) unshown.push({ text: "", isError });
  unshown.at(-1).text += text;
}

function flushOutput() {
  const output = find("#output");
  for (const { text, isError } of unshown.splice(0)) {
    find("#terminal").hidden = false;
    const className = isError ? "error" : "";
    if (output.lastChild?.className !== className) {
      output.append(Object.assign(document.createElement("span"), { className }));
    }
    output.lastChild.textContent = (output.lastChild.textContent + text).slice(-MAX_OUTPUT);
  }
  let excess = output.textContent.length - MAX_OUTPUT;
  while (excess > 0) excess -= output.removeChild(output.firstChild).textContent.length;
  output.scrollTop = output.scrollHeight;
}

function send(input) {
  speaker.wake();
  deliver(input);
}

// A phone has no keyboard, so it gets a button for each key that the program names.
function addKeyButtons() {
  for (const key of settings.keys) {
    const button = document.createElement("button");
    button.textContent = KEY_FACES[key] ?? key;
    button.ariaLabel = key;
    let repeater = null;
    const press = (delay) => {
      send(["key_down", 0, 0, key, 1]);
      clearTimeout(repeater);
      repeater = setTimeout(press, delay, REPEAT_GAP);
    };
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      press(REPEAT_DELAY);
    };
    button.onlostpointercapture = () => {
      clearTimeout(repeater);
      send(["key_up", 0, 0, key, 1]);
    };
    button.oncontextmenu = button.onmousedown = (event) => event.preventDefault();
    find("#keys").append(button);
  }
}

// Without JSPI a running program cannot receive messages, so its input goes by way of mailbox.js.
async function openMailbox() {
  const { serviceWorker } = navigator;
  await serviceWorker.register("mailbox.js");
  const { active } = await serviceWorker.ready;
  if (!serviceWorker.controller) {
    active.postMessage("claim");
    await new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
  }
  const name = crypto.randomUUID();
  deliver = (input) => serviceWorker.controller.postMessage({ name, input });
  return name;
}

async function start() {
  if (location.protocol === "file:") {
    return refuse(
      "A browser cannot run this game straight from a folder. Put the folder on a web site, " +
        "or preview it by adding --serve to the command that exported it.",
    );
  }
  let mailbox = null;
  try {
    if (globalThis.WebAssembly.Suspending) deliver = (input) => worker.postMessage({ input });
    else mailbox = await openMailbox();
  } catch {
    return refuse(
      "This browser cannot run the game. Open it in an up-to-date Chrome or Edge, or at an " +
        "https address in a window that is not private.",
    );
  }
  worker = new Worker(`worker.js?${settings.version}`, { type: "module" });
  worker.onmessage = onMessage;
  worker.onerror = (event) => MESSAGE_HANDLERS.broken(event.message ?? "worker.js did not load.");
  worker.postMessage({ settings, mailbox });
  addKeyButtons();
  listenForInput(renderer, (input) => canvas.hidden || send(input), {
    keyTarget: window,
    touchTarget: find("#stage"),
    hoverTarget: document,
  });
}

find("#notice button").onclick = find("#again").onclick = () => location.reload();
find("form").onsubmit = (event) => {
  event.preventDefault();
  const { value } = find("input");
  showOutput(`${value}\n`, false);
  send(["answer", 0, 0, value, 1]);
  event.target.reset();
  event.target.hidden = true;
  canvas.focus();
};
// Ticks are counted, not time, or a computer that had been asleep would look stuck.
setInterval(() => {
  if (document.body.dataset.state !== "running" || ++silentSeconds < STUCK_SECONDS) return;
  setState(
    "stuck",
    "The program has run for a while without pausing, so nothing new can be drawn. " +
      "Is it in a loop that never calls pause?",
  );
}, 1000);
start();
