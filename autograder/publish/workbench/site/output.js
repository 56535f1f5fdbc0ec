// What a program prints, as a terminal shows it, with a link wherever it names one of its lines.

import { find, make, showPanel } from "./page.js";

const MAX_OUTPUT = 30_000; // characters kept
const PLACE = /File "\/work\/([^"\n]+)", line (\d+)/g;

const output = find("#output");
let pieces = []; // [text, isError]
let request = 0;
let hasShown = false;

export function clearOutput() {
  [pieces, hasShown] = [[], false];
  output.replaceChildren();
  find("#ask").hidden = find("#show-output").hidden = true;
  if (!find("#terminal").hidden) showPanel(null);
}

export function print(text, isError = false) {
  if (pieces.at(-1)?.[1] === isError) text = pieces.pop()[0] + text;
  pieces.push([text.slice(-MAX_OUTPUT), isError]);
  let length = pieces.reduce((sum, [each]) => sum + each.length, 0);
  while (length > MAX_OUTPUT) length -= pieces.shift()[0].length;
  // A student who hides the panel from a chatty program still sees its error.
  if (!hasShown || isError) showPanel("output");
  hasShown = true;
  request ||= requestAnimationFrame(draw);
}

// The last of the student's lines that an error names: where it happened.
export function placeOfError() {
  const errors = pieces.findLast(([, isError]) => isError)?.[0] ?? "";
  const [, file, line] = [...errors.matchAll(PLACE)].at(-1) ?? [];
  return file && { file, line: Number(line) };
}

function draw() {
  request = 0;
  const spans = pieces.map(([text, isError]) =>
    isError ? make("span", { className: "error" }, ...linked(text)) : text,
  );
  output.replaceChildren(...spans);
  output.scrollTop = output.scrollHeight;
}

function linked(text) {
  const [first, ...rest] = text.split(PLACE);
  const parts = [first];
  while (rest.length) {
    const [file, line, after] = rest.splice(0, 3);
    const link = make("button", { className: "link" }, `File "${file}", line ${line}`);
    Object.assign(link.dataset, { file, line });
    parts.push(link, after);
  }
  return parts;
}
