// The student's files, saved at every change. Every open tab follows the one that is typed in.

import { FOLDER, announce, find, settings } from "./page.js";
import { Store } from "./store.js";

const MAX_FILES = 200;
const MAX_BYTES = 20e6;
const VERSION_GAP = 5 * 60e3; // milliseconds of editing between versions, with no Run or Check
const BIG_CUT = 400; // characters; deleting more at a stroke makes a version first

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const mediaFrom = (bytes) => ({ id: newId(), size: bytes.byteLength, bytes });

// Sends "replaced" when its files change other than by typing, and "ticked" when `passed` does.
export class Work extends EventTarget {
  static async open() {
    const work = new Work(settings);
    await work.guarded(async () => {
      await work.load();
      work.page = await work.store.get("page");
      const edition = await work.store.get("edition");
      if (work.revision && edition && edition !== settings.edition) {
        const words = "Your instructor has updated the assignment. Your code is as you left it.";
        announce("edition", `${words} The new starter is in History.`);
      }
      await work.store.set("edition", settings.edition);
    });
    return work;
  }

  constructor({ program, starter }) {
    super();
    this.program = program;
    this.starter = new Map([[program, starter]]);
    this.files = new Map(this.starter); // by name: text, or {id, size, bytes}
    this.passed = []; // stages
    this.page = null; // of the handout
    this.revision = null; // what the store held when we last read or wrote it
    this.isSafe = true;
    this.changes = this.savedChanges = this.lastVersionTime = 0;
    this.isSaving = false;
    this.store = new Store(`workbench ${FOLDER} ${program}`);
    this.tabs = new BroadcastChannel(this.store.name);
    this.tabs.onmessage = () => this.guarded(() => this.load());
    addEventListener("pageshow", ({ persisted }) => persisted && this.tabs.onmessage());
    addEventListener("beforeunload", (event) => this.hasUnsaved && event.preventDefault());
  }

  get hasUnsaved() {
    return this.changes !== this.savedChanges;
  }

  async load() {
    const { changes } = this;
    const saved = await this.store.get("work");
    const files = saved && saved.revision !== this.revision && (await this.store.fill(saved.files));
    if (files && !this.hasUnsaved && changes === this.changes) {
      Object.assign(this, { files, revision: saved.revision });
      this.dispatchEvent(new Event("replaced"));
    }
    this.passed = (await this.store.get("passed")) ?? [];
    this.dispatchEvent(new Event("ticked"));
  }

  type(name, text) {
    if (this.files.get(name).length - text.length > BIG_CUT) this.keep("Before a big deletion");
    else if (Date.now() - this.lastVersionTime > VERSION_GAP) this.keep("While you worked");
    this.files.set(name, text);
    this.dispatchEvent(new Event("typed"));
    this.save();
  }

  // `label` names the version that keeps the files as they are now.
  replace(files, label) {
    const sizes = [...files.values()].map((content) => content.size ?? content.length);
    if (files.size > MAX_FILES || sizes.reduce((sum, size) => sum + size) > MAX_BYTES) {
      throw new Error(`The workbench holds at most ${MAX_FILES} files, and ${MAX_BYTES / 1e6} MB.`);
    }
    this.keep(label);
    this.files = new Map(files);
    this.dispatchEvent(new Event("replaced"));
    this.save();
  }

  keep(label, stage = null, files = new Map(this.files)) {
    this.lastVersionTime = Date.now();
    if (stage === null && !this.revision && !this.changes) return; // History has the starter
    this.guarded(() => this.store.addVersion(files, label, stage));
  }

  setPassed(stages) {
    this.passed = stages;
    this.dispatchEvent(new Event("ticked"));
    this.guarded(() => this.store.set("passed", stages).then(() => this.tabs.postMessage("")));
    // Asks the browser not to clear the store when it is short of space.
    if (stages.length) navigator.storage?.persist?.().catch(() => {});
  }

  setPage(page) {
    this.guarded(() => this.store.set("page", page));
  }

  async save() {
    this.changes += 1;
    if (this.isSaving) return;
    this.isSaving = true;
    await this.guarded(async () => {
      while (this.hasUnsaved) {
        const [changes, revision] = [this.changes, newId()];
        if (await this.store.save(new Map(this.files), revision, this.revision)) {
          announce(
            "tabs",
            "Another tab changed your work at the same time. Its version is in History.",
          );
        }
        Object.assign(this, { revision, savedChanges: changes });
        this.tabs.postMessage("");
      }
      this.setSafe(true);
    });
    this.isSaving = false;
  }

  async guarded(action) {
    try {
      await action();
    } catch (error) {
      const cause =
        error?.name === "QuotaExceededError" ? "storage is full" : "storage cannot be used";
      const words = `This browser’s ${cause}, so your work is not being saved.`;
      this.setSafe(false, `${words} Press Download before you close the page.`);
    }
  }

  setSafe(isSafe, warning = "") {
    this.isSafe = isSafe;
    announce("store", warning, { isWarning: true });
    find("#saved").textContent = isSafe ? "Saved in this browser only" : "Not saved";
    find("#saved").classList.toggle("problem", !isSafe);
  }
}

export function toBase64(content) {
  const bytes = content.bytes ? new Uint8Array(content.bytes) : new TextEncoder().encode(content);
  const pieces = [];
  for (let at = 0; at < bytes.length; at += 8192) {
    pieces.push(String.fromCharCode.apply(null, bytes.subarray(at, at + 8192)));
  }
  return btoa(pieces.join(""));
}

export const fromBase64 = (data) => Uint8Array.from(atob(data), (one) => one.charCodeAt(0)).buffer;

// As folders.py takes them.
export const parcelOf = (files) =>
  Object.fromEntries([...files].map(([name, content]) => [name, toBase64(content)]));
