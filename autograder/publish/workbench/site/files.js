// The tabs above the editor, and the ways in which files come and go.

import { announce, find, make } from "./page.js";
import { fromBase64, mediaFrom, parcelOf, toBase64 } from "./work.js";

const MAX_UPLOAD = 20e6; // bytes
const GOOD_NAME =
  /^([\p{L}\p{N}_][\p{L}\p{N}_ -]*\/){0,4}[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,80}\.\w+$/u;
const PICTURE = /\.(png|jpe?g|gif|bmp|webp)$/i;
const SOUND = /\.(wav|mp3|ogg|au)$/i;

export class Files {
  // `call` reaches the grader's Python.
  constructor(work, call) {
    Object.assign(this, { work, call });
    this.name = work.program; // of the file that is shown
    this.editor = null;
    this.show();
    work.addEventListener("replaced", () => this.show());
    this.loadEditor();

    const pick = (selector, action) => {
      find(selector).onchange = ({ target }) => {
        const chosen = [...target.files];
        target.value = "";
        if (chosen.length) this.attempt(() => action(chosen));
      };
      return () => find(selector).click();
    };
    find("#open").onclick = pick("#file-to-open", ([file]) => this.open(file));
    find("#upload").onclick = pick("#files-to-add", (chosen) => this.add(chosen));
    find("#download").onclick = () => this.attempt(() => this.download());
    find("#add-file").onclick = () => this.askForName(null);
    find("#rename-file").onclick = () => this.askForName(this.name);
    find("#remove-file").onclick = () => this.remove();
    find("#cancel-naming").onclick = () => find("#naming").close();
    // Left alone, a browser would leave the page to show a file that is dropped on it.
    for (const kind of ["dragover", "drop"]) {
      const onDrop = (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        if (kind !== "drop") return;
        const dropped = [...event.dataTransfer.files];
        const zip = dropped.find(({ name }) => /\.zip$/i.test(name));
        this.attempt(() => (zip ? this.open(zip) : this.add(dropped)));
      };
      addEventListener(kind, onDrop, { capture: true });
    }
  }

  // If CodeMirror cannot be fetched, the work can still be downloaded.
  async loadEditor() {
    try {
      const { Editor } = await import("./editor.js");
      const findError = async (source) =>
        (await this.call("files:syntax_error", { source }).over).answer;
      this.editor = new Editor(find("#editor"), this.work, findError);
      this.show();
    } catch (error) {
      const words = `The editor could not be loaded. Go online and reload the page. (${error.message})`;
      announce("editor", words, { isWarning: true });
    }
  }

  show(wanted = this.name) {
    const { files, program } = this.work;
    const name = (this.name = files.has(wanted) ? wanted : program);
    const hadFocus = find("#files").contains(document.activeElement);
    const tabs = [...files.keys()].map((each) => {
      const onclick = () => this.show(each);
      return make(
        "button",
        { className: "tab", ariaPressed: String(each === name), onclick },
        each,
      );
    });
    find("#files").replaceChildren(...tabs);
    if (hadFocus) find("#files [aria-pressed=true]").focus();
    find("#rename-file").hidden = find("#remove-file").hidden = name === program;
    const content = files.get(name);
    const isText = typeof content === "string";
    find("#editor").hidden = !isText;
    find("#preview").hidden = isText;
    URL.revokeObjectURL(find("#preview [src]")?.src);
    find("#preview").replaceChildren(...(isText ? [] : previewOf(name, content)));
    if (isText) this.editor?.show(name);
  }

  focus() {
    this.editor?.focus();
  }

  // Shows a line and marks it, or with no place clears the mark.
  mark(place) {
    const isThere = place && typeof this.work.files.get(place.file) === "string";
    if (isThere) this.show(place.file);
    this.editor?.mark(isThere ? place.line : null);
  }

  goTo(file, line) {
    this.show(file);
    if (this.name === file) this.editor?.goTo(line);
  }

  askForName(old) {
    const [input, problem] = [find("#naming input"), find("#naming .problem")];
    find("#naming h2").textContent = old ? `Rename ${old}` : "Add a file";
    find("#naming .primary").textContent = old ? "Rename" : "Make it";
    find("#upload").hidden = Boolean(old);
    [input.value, problem.textContent] = [old ?? "", ""];
    find("#naming form").onsubmit = (event) => {
      event.preventDefault();
      const name = input.value.trim().replace(/^[^.]+$/, "$&.py");
      problem.textContent = this.problemWith(name, old);
      if (problem.textContent) return;
      const entries = old ? [...this.work.files] : [...this.work.files, [name, ""]];
      const renamed = entries.map(([each, content]) => [each === old ? name : each, content]);
      this.attempt(() => {
        this.work.replace(new Map(renamed), `Before ${old ? "renaming" : "adding"} ${old ?? name}`);
        this.show(name);
        this.focus();
      });
    };
    find("#naming").showModal();
  }

  problemWith(name, old) {
    if (!GOOD_NAME.test(name)) return "Use letters, digits and _, with an ending such as .py";
    // On Windows and a Mac, names that differ only in their capitals are one file.
    const others = [...this.work.files.keys()].filter((each) => each !== old);
    const taken = others.find((each) => each.toLowerCase() === name.toLowerCase());
    return taken ? `You already have a file called ${taken}.` : "";
  }

  remove() {
    const { name, work } = this;
    work.replace(
      new Map([...work.files].filter(([each]) => each !== name)),
      `Before removing ${name}`,
    );
    announce("file", `Removed ${name}. History still has it.`);
    this.focus();
  }

  async add(chosen) {
    const named = await Promise.all(chosen.map(async (file) => [file.name, await contentOf(file)]));
    const added = await this.read("files:read_files", { files: Object.fromEntries(named) });
    const replaced = [...added.keys()].filter((name) => this.work.files.has(name));
    this.work.replace(new Map([...this.work.files, ...added]), "Before adding files");
    this.show(chosen.at(-1).name);
    if (replaced.length)
      announce("file", `Replaced ${replaced.join(", ")}. History has the old one.`);
  }

  async open(file) {
    const parameters = { name: file.name, data: await contentOf(file), program: this.work.program };
    this.work.replace(
      await this.read("files:read_work", parameters),
      `Before opening ${file.name}`,
    );
    this.show(this.work.program);
    announce("file", `Opened ${file.name}. What was here before is in History.`);
  }

  async read(name, parameters) {
    const { files, refusal } = await this.ask(name, parameters);
    if (refusal) throw new Error(refusal);
    const contentFrom = ({ text, base64 }) => text ?? mediaFrom(fromBase64(base64));
    return new Map(Object.entries(files).map(([each, found]) => [each, contentFrom(found)]));
  }

  // One file goes as it is, and needs no Python. Several go in a zip.
  async download() {
    const { files, program } = this.work;
    const isAlone = files.size === 1;
    const name = isAlone ? program : program.replace(/\.py$/, ".zip");
    const content = isAlone
      ? files.get(program)
      : fromBase64(await this.ask("files:make_zip", { files: parcelOf(files) }));
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60e3);
    announce("file", `Look for ${name} in your downloads. It is the file to hand in.`);
  }

  async ask(name, parameters) {
    const { python, activity } = document.body.dataset;
    if (python === "loading") announce("file", "This will happen once Python has loaded.");
    else if (activity === "checking") announce("file", "This will happen once the check is over.");
    const { answer, fault } = await this.call(name, parameters).over;
    announce("file", "");
    if (fault) throw new Error(`That did not work. ${fault.trim().split("\n").at(-1)}`);
    return answer;
  }

  async attempt(action) {
    find("#naming").close();
    announce("file", "");
    try {
      await action();
    } catch (error) {
      announce("file", `${error.message} Your work is unchanged.`, { isWarning: true });
    }
  }
}

async function contentOf(file) {
  if (file.size > MAX_UPLOAD) throw new Error(`${file.name} is over ${MAX_UPLOAD / 1e6} MB.`);
  return toBase64({ bytes: await file.arrayBuffer() });
}

function previewOf(name, { bytes, size }) {
  const src = () => URL.createObjectURL(new Blob([bytes]));
  const usage = (call) =>
    make("p", {}, "Use it with ", make("code", {}, `${call}(${JSON.stringify(name)})`));
  if (PICTURE.test(name)) return [make("img", { src: src(), alt: name }), usage("GImage")];
  if (SOUND.test(name)) return [make("audio", { src: src(), controls: true }), usage("SoundClip")];
  return [make("p", {}, `This file of ${size.toLocaleString("en")} bytes cannot be shown.`)];
}
