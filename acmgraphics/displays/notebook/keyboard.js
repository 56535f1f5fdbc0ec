// Shares the keyboard between a game and the notebook around it.
//
// The game needs the keys, or a player who steers with "a" and "d" would add and delete cells.
// The notebook must keep its place and its ways of running a cell, or a lecture could not go on.

const QUIET_TIME = 1000; // milliseconds without a key, after which the player has stopped

const runsCell = (event) =>
  event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);

// Returns a function to call when the game has ended.
function shareKeyboard(box, canvas) {
  const stop = new AbortController();
  const first = (name, handler) =>
    window.addEventListener(name, handler, { capture: true, signal: stop.signal });
  let lender = null; // what had the keys before the game
  let notebook = null;
  let hasKeys = false; // still true when the canvas has gone, and left the keys with nobody
  let lastKeyTime = 0;
  let hasEnded = false;

  const giveBack = () => {
    const cell = notebook?.querySelector(".jp-Cell.jp-mod-active");
    (cell ?? lender)?.focus({ preventScroll: true });
    return !hasKeys;
  };

  box.dataset.lmSuppressShortcuts = "true";
  canvas.addEventListener("pointerenter", () => {
    const focused = document.activeElement;
    const isTyping = focused?.isContentEditable || focused?.matches("input, textarea");
    if (!isTyping && !hasEnded) canvas.focus({ preventScroll: true });
  });
  // JupyterLab would select the game's cell on either of these, and then run it again.
  first("mousedown", (event) => box.contains(event.target) && event.stopPropagation());
  first("focusin", (event) => {
    hasKeys = box.contains(event.target);
    if (hasKeys) {
      event.stopPropagation();
      notebook = box.closest(".jp-Notebook");
      if (!box.contains(event.relatedTarget)) lender = event.relatedTarget ?? lender;
    } else if (hasEnded) {
      stop.abort();
    }
  });
  first("keydown", (event) => {
    if (!hasKeys) return;
    const isQuiet = event.timeStamp - lastKeyTime > QUIET_TIME;
    lastKeyTime = event.timeStamp;
    const movesOn = hasEnded && isQuiet && ["Escape", "ArrowUp", "ArrowDown"].includes(event.key);
    if ((runsCell(event) || movesOn) && giveBack()) {
      event.preventDefault();
      event.stopImmediatePropagation();
      document.activeElement.dispatchEvent(new KeyboardEvent(event.type, event));
    }
  });
  box.querySelector("button").addEventListener("click", giveBack);

  return () => {
    hasEnded = true;
    if (!hasKeys) stop.abort();
  };
}
