// The page's end of worker.js: one Python, which takes one call at a time.

const PATIENCE = 3000; // milliseconds for a call to stop by itself, before its worker is replaced

export class Python {
  // `setup` is a promise of {workerUrl, runtime, files, mailboxUrl}. `imports` names the modules
  // that every call finds ready.
  constructor(setup, imports) {
    Object.assign(this, { setup, imports });
    this.calls = 0;
    this.bytes = 0; // of memory
    this.queue = Promise.resolve();
    this.start();
  }

  start() {
    this.ready = this.setup.then(({ workerUrl, mailboxUrl, ...boot }) => {
      const worker = (this.worker = new Worker(workerUrl, { type: "module" }));
      const name = mailboxUrl && crypto.randomUUID();
      this.deliver = name
        ? (input) => navigator.serviceWorker.controller.postMessage({ name, input })
        : (letter) => worker.postMessage(letter);
      const mailbox = name && `${mailboxUrl}?name=${name}`;
      worker.postMessage({ boot: { ...boot, imports: this.imports, mailbox } });
      return new Promise((resolve, reject) => {
        worker.onerror = (event) => reject(new Error(event.message ?? "The worker did not load."));
        worker.onmessage = ({ data }) => (data.ready ? resolve() : reject(new Error(data.broken)));
      });
    });
  }

  // Calls "module:function" once earlier calls are over. `handlers` has a function for each key of
  // what Python tells. Returns {send, stop, over}. `over` is a promise of {answer}, of {fault}, or
  // of neither if the call was stopped or left by os._exit.
  call(name, parameters, handlers = {}) {
    const call = ++this.calls;
    const outcome = {};
    let finish = null; // set while the call is running
    let isStopped = false;
    let timer;

    const hear = ({ data }) => {
      if (data.over) {
        this.bytes = data.over.bytes;
        if (data.over.crash) outcome.fault = data.over.crash;
        return finish();
      }
      for (const [kind, value] of isStopped ? [] : Object.entries(JSON.parse(data.said))) {
        if (kind === "answer" || kind === "fault") outcome[kind] = value;
        else handlers[kind](value);
      }
    };

    const run = async () => {
      await this.ready;
      if (isStopped) return;
      this.worker.onmessage = hear;
      this.worker.postMessage({ call, first: [name, parameters] });
      handlers.begun?.();
      await new Promise((resolve) => (finish = resolve));
      finish = null;
      clearTimeout(timer);
    };

    const stop = (patience = PATIENCE) => {
      if (isStopped) return;
      isStopped = true;
      if (!finish) return;
      this.deliver({ call, stop: true });
      timer = setTimeout(() => {
        this.worker.onmessage = null;
        this.worker.terminate();
        this.start();
        finish();
      }, patience);
    };

    this.queue = this.queue.then(run).catch((error) => (outcome.fault = error.message));
    const send = (message) => finish && !isStopped && this.deliver({ call, message });
    return { send, stop, over: this.queue.then(() => outcome) };
  }
}
