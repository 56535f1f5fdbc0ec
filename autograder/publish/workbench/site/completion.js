// Offers the library's names (see completions.py), each with its line of help.

import * as suggest from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { download, settings } from "./page.js";

const { names, members } = await (await download(settings.files["app/completions.json"])).json();

// For a name that the program does not show being made. Anything else is taken for a shape.
const USUAL_KINDS = [
  [/^(e|ev|evt|event)$/, ["MouseEvent", "KeyEvent"]],
  [/^(rgen|rng)$/, ["RandomGenerator"]],
];
const SHAPES = ["GRect", "GOval", "GLabel"];

const optionsFrom = (entries) =>
  Object.entries(entries).map(([label, [type, detail, info]]) => ({ label, type, detail, info }));

const membersOf = (kinds) => Object.assign({}, ...kinds.toReversed().map((kind) => members[kind]));

function kindsOf(owner, source) {
  if (Object.hasOwn(members, owner)) return [owner];
  if (new RegExp(`^\\s*import .*\\b${owner}\\b`, "m").test(source)) return []; // a module
  const made = new RegExp(`\\b${owner} *= *(?:([A-Z]\\w*)[.(]|[[{"'\\d])`).exec(source);
  if (made) return Object.hasOwn(members, made[1]) ? [made[1]] : [];
  return USUAL_KINDS.find(([pattern]) => pattern.test(owner))?.[1] ?? SHAPES;
}

function membersOfSelf(source) {
  const own = [...source.matchAll(/self\.(\w+) *=[^=]|def (\w+)\(self/g)];
  const entries = own.map(([, field, method]) => [
    field ?? method,
    [field ? "property" : "method"],
  ]);
  return { ...Object.fromEntries(entries), ...members.GraphicsProgram };
}

function complete(context) {
  const typed = context.matchBefore(/(\w*\.)?\w*/);
  const [, owner, word] = /(?:(\w*)\.)?(\w*)/.exec(typed.text);
  const from = context.pos - word.length;
  const validFor = /^\w*$/;
  if (owner === undefined) {
    return word || context.explicit ? { from, options: optionsFrom(names), validFor } : null;
  }
  if (!/^[a-z_]/i.test(owner)) return null; // a number, or the end of a call
  const source = context.state.doc.toString();
  const entries = owner === "self" ? membersOfSelf(source) : membersOf(kindsOf(owner, source));
  return { from, options: optionsFrom(entries), validFor };
}

// At the end of `total = n`, Enter means a new line, and not `name` or `next`.
function acceptIfMeant(view) {
  const { state } = view;
  const { head } = state.selection.main;
  const [, dot, word] = /(\.?)(\w*)$/.exec(state.sliceDoc(state.doc.lineAt(head).from, head));
  const label = suggest.selectedCompletion(state)?.label ?? word;
  const finishesIt = (dot || word.length > 2) && label !== word && label.startsWith(word);
  return (
    (finishesIt || suggest.selectedCompletionIndex(state) > 0) && suggest.acceptCompletion(view)
  );
}

const KEYS = [
  { key: "Enter", run: acceptIfMeant },
  { key: "Tab", run: suggest.acceptCompletion },
  ...suggest.completionKeymap.filter(({ key }) => key !== "Enter"),
];

export const completion = [
  suggest.autocompletion({ icons: false, defaultKeymap: false }),
  Prec.highest(keymap.of(KEYS)),
  pythonLanguage.data.of({
    autocomplete: suggest.ifNotIn(["String", "FormatString", "Comment"], complete),
  }),
];
