// Loads Pyodide and runs the program. Every message to the page is a JSON object.

const PYODIDE_BYTES = 12.2e6; // roughly; only the progress bar uses it
const HEARTBEAT = 400; // milliseconds between signs that the program still pauses
const WRITE_TIME = 0.1; // milliseconds that the page is allowed for each short piece of output
const OUTPUT_CREDIT = 500; // milliseconds that it may be behind
const MAX_OUTPUT = 30_000; // characters of one piece
const HOME = "/home/pyodide";

const tell = (message) => postMessage(JSON.stringify(message));
const inputs = [];
let wake = null;
let lastHeartbeat = 0;

onmessage = ({ data }) => {
  if (data.settings) return run(data).catch((error) => tell({ broken: String(error) }));
  inputs.push(data.input);
  wake?.();
};

async function run({ settings, mailbox }) {
  globalThis.fetch = watched(fetch);
  const [pyodide, archive] = await Promise.all([
    loadPython(settings.pyodide),
    fetch(`game.zip?${settings.version}`).then((response) => response.arrayBuffer()),
  ]);
  pyodide.setStdout(outputTo(false));
  pyodide.setStderr(outputTo(true));
  pyodide.unpackArchive(archive, "zip", { extractDir: "/" });
  pyodide.pyimport("sys").path.append("/site-packages");
  const { main } = pyodide.pyimport("acmgraphics.displays.browser.launch");
  const receive = (milliseconds) => {
    if (performance.now() - lastHeartbeat > HEARTBEAT) {
      lastHeartbeat = performance.now();
      tell({ pausing: true });
    }
    return mailbox ? readMailbox(mailbox, milliseconds) : awaitInput(milliseconds);
  };
  tell({ started: true });
  const parts = [settings.program, (message) => postMessage(message), receive];
  const wentWell = mailbox ? main(...parts) : await main.callPromising(...parts);
  tell({ ended: wentWell });
}

async function loadPython({ folder, loader, runtime }) {
  const indexURL = new URL(folder, location.href).href;
  const [{ loadPyodide }, module] = await Promise.all([
    import(indexURL + loader),
    runtime && import(indexURL + runtime),
  ]);
  return loadPyodide({ indexURL, createPyodideModule: module?.default, env: { HOME } });
}

// Pyodide reports neither its progress nor a failed download, and it needs a type for .wasm
// files that some hosts do not give. Watching its fetches mends all three.
function watched(realFetch) {
  let bytes = 0;
  return async (url, options) => {
    if (!/(\.wasm|python_stdlib\.zip|game\.zip\?\w+)$/.test(url)) return realFetch(url, options);
    try {
      const response = await realFetch(url, options);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      const reader = response.body.getReader();
      const chunks = [];
      for (let read; !(read = await reader.read()).done; ) {
        chunks.push(read.value);
        tell({ progress: (bytes += read.value.length) / PYODIDE_BYTES });
      }
      return new Response(new Blob(chunks), { headers: { "Content-Type": "application/wasm" } });
    } catch (error) {
      tell({ broken: `${url}: ${error.message}` });
      throw error;
    }
  };
}

// With JSPI, Python sleeps on this promise while the worker receives messages.
async function awaitInput(milliseconds) {
  if (!inputs.length) {
    let timer;
    await new Promise((resolve) => {
      wake = resolve;
      if (milliseconds) timer = setTimeout(resolve, Math.ceil(milliseconds));
      else nextTurn.port2.postMessage(null);
    });
    clearTimeout(timer);
  }
  return JSON.stringify(inputs.splice(0));
}

// A timer takes at least 4 ms, which a program that is behind its beat cannot spare.
const nextTurn = new MessageChannel();
nextTurn.port1.onmessage = () => wake?.();

// Without JSPI, Python sleeps in a request that mailbox.js answers.
function readMailbox(name, milliseconds) {
  const request = new XMLHttpRequest();
  request.open("GET", `mailbox.js?name=${name}&wait=${Math.ceil(milliseconds)}`, false);
  try {
    request.send();
  } catch {
    return "[]"; // the browser may restart a service worker at any time
  }
  if (request.responseText.startsWith("[")) return request.responseText;
  tell({ broken: "This browser cannot pass input to the game. Try an up-to-date Chrome or Edge." });
  return "[]";
}

// Output is sent at once, because the next line may be a loop that never ends. So that a flood
// cannot swamp the page, the program is made to wait, as it is by a slow terminal.
let outputDue = 0; // when the page will have had time for all that has been sent

function outputTo(isError) {
  const decoder = new TextDecoder();
  const write = (bytes) => {
    const text = decoder.decode(bytes, { stream: true }).slice(-MAX_OUTPUT);
    tell({ output: [[text, isError]] });
    outputDue = Math.max(outputDue, performance.now()) + WRITE_TIME * (1 + text.length / 500);
    while (performance.now() < outputDue - OUTPUT_CREDIT);
    return bytes.length;
  };
  return { write };
}
