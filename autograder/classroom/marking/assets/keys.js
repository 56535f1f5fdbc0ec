// What each key and each button of the bar does.

const noteHere = () => $$(`.note[data-line="${line}"]`).at(-1);

function focusOn(selector) {
  $(selector)?.focus();
  $(selector)?.select?.();
}

const ACTIONS = {
  next: () => leaveFor(() => others()[0]),
  previous: () => leaveFor(() => others().at(-1)),
  done: () => leaveFor(finish),
  looked: () => send("finish"),
  undo: () => send("undo"),
  redo: () => send("redo"),
  update: () => send("update", {}, "Updating…"),
  down: () => focusLine(line + 1),
  up: () => focusLine(line - 1),
  comment: () => compose(),
  edit: (button) => (button || noteHere()) && compose(button?.closest(".note") ?? noteHere()),
  remove: () => noteHere() && send("set", { what: noteHere().id, text: "" }),
  files: () => focusOn("#files a, #files summary"),
  marks: () => focusOn("#marks [data-what]"),
  findings: () => focusOn("#problems button, #findings summary"),
  scores: () => focusOn("#scores input"),
  search: () => focusOn("#search"),
  help: () => $("#help").showModal(),
  escape: () => ($("#help").open ? $("#help").close() : closeComposer()),
};
const KEYS = {
  n: "next", p: "previous", d: "done", u: "undo", U: "redo", j: "down", k: "up", c: "comment",
  e: "edit", x: "remove", f: "files", g: "marks", r: "findings", s: "scores", "/": "search",
  "?": "help",
};
const STRIDES = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20, End: 1e9, Home: -1e9 };

function actionFor({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (document.body.inert) return null;
  if (key === "Escape") return ACTIONS.escape;
  if ($("#help").open || altKey) return null;
  if (target.id === "search" && key === "Enter") {
    return () => leaveFor(() => $("#roster li:not([hidden]) a"));
  }
  if (target.dataset.what && key === "Enter" && !shiftKey) return () => focusLine();
  if (target.closest("input, textarea, select, #composer")) return null;
  if (ctrlKey || metaKey) return key.toLowerCase() === "z" && ACTIONS[shiftKey ? "redo" : "undo"];
  if (target.matches(".line, #source")) {
    if (key === "Enter") return ACTIONS.comment;
    if (key in STRIDES) return () => focusLine(line + STRIDES[key]);
  }
  return ACTIONS[KEYS[key]];
}

document.addEventListener("keydown", (event) => {
  const action = !event.defaultPrevented && !event.isComposing && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-do]");
  if (button) ACTIONS[button.dataset.do](button);
});
