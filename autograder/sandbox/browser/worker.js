// Makes a worker behave as a process that forks. It loads Python, imports some modules and keeps
// a copy of Python's memory. Each call from the page starts from that copy, so nothing that one
// program patches, imports or leaves half done is there for the next. page.py is the other end.
//
//   from the page   {boot}, then for each call {call, first}, any {call, message}, {call, stop}
//   to the page     {ready} or {broken}, then for each call any {said}, and {over}

const TICK = 20; // milliseconds between signals, as in ticks.py
const SIGALRM = 14;
const MAX_MEMORY = 512 * 2 ** 20;
const POST_BOX = "/post-box";
const SERVE = "import autograder.sandbox.browser.page as page; page.serve()";

// Python can reach whatever JavaScript can. Without these it cannot reach the saved work, the
// offline copy, other tabs or the network, nor start a worker that could.
const FORBIDDEN = `indexedDB caches navigator Worker SharedWorker BroadcastChannel Notification
  fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts FontFace
  webkitRequestFileSystem webkitRequestFileSystemSync postMessage close`.split(/\s+/);

const tell = postMessage.bind(self);
const BlockingRequest = XMLHttpRequest;
const inbox = [];
let python = null; // Emscripten's module
let mailbox = null; // its name, in a browser without JSPI
let current = 0; // the number of the call that is running
let wake = null;
let fork = null;

onmessage = ({ data }) => {
  if (data.boot) return boot(data.boot).catch((error) => tell({ broken: String(error) }));
  inbox.push(data);
  if (data.first) fork(data.call);
  else wake?.();
};

async function boot({ runtime, files, imports, ...options }) {
  mailbox = options.mailbox;
  // The page has fetched the large files, once for both workers.
  globalThis.fetch = async (url) => {
    const file = files[String(url).split("/").at(-1)];
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  // Pyodide would later free Python objects, at addresses that may by then hold others.
  globalThis.FinalizationRegistry = class {
    register() {}
    unregister() {}
  };
  const [{ loadPyodide }, { default: createModule }] = await Promise.all(
    [runtime.loader, runtime.module].map((url) => import(url)),
  );
  const pyodide = await loadPyodide({
    indexURL: new URL(".", runtime.loader).href,
    env: { PYTHONHASHSEED: "0" },
    createPyodideModule: (settings) => createModule(withOurFsync(settings)),
  });
  pyodide.unpackArchive(await files["kit.zip"].arrayBuffer(), "zip", { extractDir: "/" });
  pyodide.runPython(`
import gc, sys
sys.path.append("/site-packages")
sys.dont_write_bytecode = False
import autograder.sandbox.browser.page, ${imports}
del sys.modules["__main__"].autograder
gc.collect()
gc.freeze()`);
  pyodide.setInterruptBuffer(ticker());
  python = pyodide._module;
  fork = prepareToFork();
  confine();
  tell({ ready: true });
}

function prepareToFork() {
  const { FS } = python;
  const code = python.stringToNewUTF8(SERVE);
  const run = python._PyRun_SimpleString;
  const serve = mailbox ? run : WebAssembly.promising(run);
  const memory = python.HEAPU8.slice(0, python._sbrk(0));
  const stack = python.stackSave();
  const streams = [...FS.streams];
  return async (call) => {
    current = call;
    let crash = null;
    try {
      await serve(code);
    } catch (error) {
      if (error !== STOPPED && error?.name !== "ExitStatus") crash = String(error);
    }
    python.HEAPU8.set(memory);
    python.stackRestore(stack);
    FS.streams.splice(0, Infinity, ...streams);
    FS.chdir("/");
    tell({ over: { crash, bytes: python.HEAPU8.length } });
  };
}

// Python asks this, very often, whether a signal has come.
function ticker() {
  let due = 0;
  return {
    get 0() {
      const now = Date.now();
      if (now < due && now > due - 2 * TICK) return 0;
      due = now + TICK;
      return SIGALRM;
    },
    set 0(_) {},
  };
}

function confine() {
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of FORBIDDEN) delete scope[name];
  }
  // A program that hoards gets a MemoryError, before the browser ends the whole tab.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MAX_MEMORY) throw new RangeError("too much");
    return grow.call(this, pages);
  };
}

// The one call in which Python can wait. With JSPI it is suspended on a promise. Without, it
// makes a request that the service worker holds open.

const STOPPED = Symbol("stopped");

function withOurFsync(settings) {
  const { instantiateWasm } = settings;
  settings.instantiateWasm = (imports, done) => {
    const fsync = mailbox ? exchangeByMailbox : new WebAssembly.Suspending(exchangeByMessage);
    imports.wasi_snapshot_preview1.fd_sync = fsync;
    return instantiateWasm(imports, done);
  };
  return settings;
}

async function exchangeByMessage(descriptor) {
  const wait = takeRequest(descriptor);
  if (wait === null) return 0;
  if (!inbox.some(({ call }) => call === current)) {
    let timer;
    await new Promise((resolve) => {
      wake = resolve;
      if (wait) timer = setTimeout(resolve, Math.ceil(wait));
      else nextTurn.port2.postMessage(null);
    });
    clearTimeout(timer);
  }
  return answer();
}

// A timer takes at least 4 ms, which a program that is behind its beat cannot spare.
const nextTurn = new MessageChannel();
nextTurn.port1.onmessage = () => wake?.();

function exchangeByMailbox(descriptor) {
  const wait = takeRequest(descriptor);
  if (wait === null) return 0;
  if (!inbox.some(({ call }) => call === current)) {
    const request = new BlockingRequest();
    request.open("GET", `${mailbox}&wait=${Math.ceil(wait)}`, false);
    try {
      request.send();
      inbox.push(...JSON.parse(request.responseText));
    } catch {
      // The browser may restart a service worker at any time.
    }
  }
  return answer();
}

// Returns how long to wait for a message, or null if Python is not waiting for one.
function takeRequest(descriptor) {
  if (python.FS.getStream(descriptor)?.path !== POST_BOX) return null;
  const { say, wait = null } = JSON.parse(python.FS.readFile(POST_BOX, { encoding: "utf8" }));
  if (say) tell({ said: say });
  python.FS.writeFile(POST_BOX, "[]");
  return wait;
}

function answer() {
  const letters = inbox.splice(0).filter(({ call }) => call === current);
  if (letters.some(({ stop }) => stop)) throw STOPPED; // no `except` can catch this
  python.FS.writeFile(POST_BOX, JSON.stringify(letters.map((one) => one.first ?? one.message)));
  return 0;
}
