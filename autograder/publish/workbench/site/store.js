// The student's work in IndexedDB. Format 1, which every later workbench must still open:
//
//   database   "workbench FOLDER PROGRAM", such as "workbench /cs1/ breakout.py"
//   state      "work": {revision, files};  "page", "passed", "edition": see work.js
//   history    {time, label, stage, files}; one with a stage is that stage's latest pass
//   media      by id: the ArrayBuffer of a picture or a sound, shared by all versions
//
// `files` is a Map from each name to its text, or to {id, size} for media.

const FORMAT = 1;
const MAX_VERSIONS = 60; // besides those of the stages

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const mediaOf = (files) => [...files.values()].filter((content) => typeof content !== "string");

export function areAlike(one, other) {
  const isSame = ([name, content]) =>
    (other.get(name)?.id ?? other.get(name)) === (content.id ?? content);
  return one.size === other.size && [...one].every(isSame);
}

export class Store {
  constructor(name) {
    this.name = name;
    this.database = null;
  }

  async open() {
    const request = indexedDB.open(this.name, FORMAT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("state");
      request.result.createObjectStore("history", { keyPath: "number", autoIncrement: true });
      request.result.createObjectStore("media");
    };
    const database = await resultOf(request);
    // A browser may close it at any time, and a later workbench may need to upgrade it.
    database.onclose = database.onversionchange = () => {
      database.close();
      this.database = null;
    };
    return database;
  }

  // All that `action` does happens, or none of it.
  async transact(mode, action) {
    this.database ??= await this.open();
    const names = ["state", "history", "media"];
    const transaction = this.database.transaction(names, mode);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    const acting = action(stores).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([acting, done]))[0];
  }

  get(key) {
    return this.transact("readonly", ({ state }) => resultOf(state.get(key)));
  }

  set(key, value) {
    return this.transact("readwrite", ({ state }) => resultOf(state.put(value, key)));
  }

  // Returns the files with the `bytes` of their media.
  fill(files) {
    return this.transact("readonly", async ({ media }) => {
      const filled = new Map(files);
      for (const [name, content] of files) {
        if (content.id)
          filled.set(name, { ...content, bytes: await resultOf(media.get(content.id)) });
      }
      return filled;
    });
  }

  // If the stored work is not the revision `basis`, another tab wrote it, and it goes into the
  // history instead of being lost. Returns whether that happened.
  save(files, revision, basis) {
    return this.transact("readwrite", async (stores) => {
      const before = await resultOf(stores.state.get("work"));
      const clashes = before && before.revision !== basis && !areAlike(before.files, files);
      if (clashes)
        stores.history.add({ time: Date.now(), label: "From another tab", files: before.files });
      stores.state.put({ revision, files: await putMedia(stores, files) }, "work");
      return clashes;
    });
  }

  versions() {
    return this.transact("readonly", ({ history }) => resultOf(history.getAll()));
  }

  addVersion(files, label, stage = null) {
    return this.transact("readwrite", async (stores) => {
      const { history, media, state } = stores;
      const versions = await resultOf(history.getAll());
      const same = versions.findLast((version) => stage === null || version.stage === stage);
      if (same && areAlike(same.files, files)) return;
      const added = { time: Date.now(), label, stage, files: await putMedia(stores, files) };
      history.add(added);
      if (stage !== null && same) history.put(Object.assign(same, { stage: null }));
      const dropped = versions.filter((version) => !version.stage).slice(0, -MAX_VERSIONS);
      if (!dropped.length) return;
      for (const { number } of dropped) history.delete(number);
      const now = await resultOf(state.get("work"));
      const kept = [now ?? added, added, ...versions.filter((one) => !dropped.includes(one))];
      const used = new Set(kept.flatMap((one) => mediaOf(one.files)).map(({ id }) => id));
      for (const id of await resultOf(media.getAllKeys())) if (!used.has(id)) media.delete(id);
    });
  }
}

// Returns the files as they are stored, without the bytes of their media.
async function putMedia({ media }, files) {
  for (const { id, bytes } of mediaOf(files)) {
    if (!(await resultOf(media.count(id)))) media.put(bytes, id);
  }
  const light = (content) => (content.id ? { id: content.id, size: content.size } : content);
  return new Map([...files].map(([name, content]) => [name, light(content)]));
}
