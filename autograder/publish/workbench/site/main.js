// Puts the workbench together. The page only shows and listens: Python runs in two workers, one
// for the student's program and one for the grader, so nothing that a program does can freeze it.

import { Checker } from "./checker.js";
import { Files } from "./files.js";
import { Game } from "./game.js";
import { Handout } from "./handout.js";
import { setUpHistory } from "./history.js";
import { keepForOffline, loadPython } from "./loading.js";
import { announce, find, setStatus, showPanel } from "./page.js";
import { Python } from "./python.js";
import { Work } from "./work.js";

const IN_BROWSER = "autograder.publish.workbench.in_browser";

const setup = loadPython();
export const player = new Python(setup, `${IN_BROWSER}.running, autograder.sandbox.browser.player`);
export const grader = new Python(setup, `${IN_BROWSER}.checking, ${IN_BROWSER}.files`);
const callOn =
  (python) =>
  (name, ...rest) =>
    python.call(`${IN_BROWSER}.${name}`, ...rest);

export const work = await Work.open();
const files = new Files(work, callOn(grader));
const handout = new Handout(work);
export const game = new Game(work, files, callOn(player));
export const checker = new Checker(work, files, handout, callOn(grader), player);
setUpHistory(work);

function stop() {
  game.stop();
  checker.stop();
}

const ACTIONS = {
  run() {
    stop();
    game.run();
  },
  check() {
    stop();
    checker.check();
  },
  stop,
  cancel: stop,
  "show-output": () => showPanel("output"),
  "show-verdict": () => showPanel("verdict"),
  "show-game": () => (document.body.dataset.side = "game"),
  "show-keys": () => find("#keys").showModal(),
  "close-panel"() {
    showPanel(null);
    files.focus();
  },
  skip(event) {
    event.preventDefault();
    files.focus();
  },
};
for (const [id, action] of Object.entries(ACTIONS)) find(`#${id}`).onclick = action;

function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || find("dialog[open]")) return;
  const action = {
    Enter: event.shiftKey ? ACTIONS.check : ACTIONS.run,
    ".": stop,
    s: () => work.isSafe && announce("file", "Your work is saved as you type, in this browser."),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) action();
}
addEventListener("keydown", onShortcut, { capture: true });

// A traceback and a verdict both link to lines.
find("#panel").addEventListener("click", ({ target }) => {
  const link = target.closest("[data-line]");
  if (link) files.goTo(link.dataset.file, Number(link.dataset.line));
});
find("#panel").addEventListener(
  "toggle",
  ({ target }) => target.scrollIntoView({ block: "nearest" }),
  true,
);

try {
  await Promise.all([player.ready, grader.ready]);
  document.body.dataset.python = "ready";
  if (document.body.dataset.activity === "none") setStatus("");
  await keepForOffline();
} catch (error) {
  document.body.dataset.python = "broken";
  setStatus("Python could not be loaded.");
  const words = `Python could not be loaded, so Run and Check will not work. ${error.message}`;
  announce("python", words, { isWarning: true });
}
