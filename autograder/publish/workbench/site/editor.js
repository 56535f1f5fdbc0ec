// CodeMirror, with a state of its own for each file, so that each keeps its own undo.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  undo,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { forEachDiagnostic, linter } from "@codemirror/lint";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import * as view from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { completion } from "./completion.js";
import { find, make } from "./page.js";

const { Decoration, EditorView } = view;
const TOUCH_KEYS = { indentLess, indentMore, undo, openSearchPanel };
const LINT_DELAY = 700; // milliseconds after the last key

// The line that an error or a check points at. It stays marked until that line is edited.
const setMark = StateEffect.define();
const markedLine = StateField.define({
  create: () => null,
  update(position, { effects, changes, startState }) {
    const effect = effects.find((each) => each.is(setMark));
    if (effect) return effect.value;
    if (position === null) return null;
    const { from, to } = startState.doc.lineAt(position);
    return changes.touchesRange(from, to) ? null : changes.mapPos(position);
  },
  provide: (field) =>
    EditorView.decorations.from(field, (position) =>
      Decoration.set(position === null ? [] : Decoration.line({ class: "marked" }).range(position)),
    ),
});

// A long line wraps under its own start, so that Python's indentation still shows.
const hangingIndent = EditorView.decorations.of(({ state, viewport }) => {
  const decorations = [];
  for (let line, at = viewport.from; at <= viewport.to; at = line.to + 1) {
    line = state.doc.lineAt(at);
    const style = `--hang: ${Math.min(line.text.search(/[^ ]|$/), 32) + 2}ch`;
    decorations.push(Decoration.line({ attributes: { style } }).range(line.from));
  }
  return Decoration.set(decorations);
});

export class Editor {
  // `findError` takes a program, and returns a promise of Python's own syntax error in it, if any.
  constructor(parent, work, findError) {
    Object.assign(this, { work, findError });
    this.states = new Map(); // of the files that are not shown
    this.name = null;
    this.view = new EditorView({ parent });
    // A keyboard on the screen has no Tab or Ctrl, and would close if a button took the focus.
    find("#touch-keys").onmousedown = (event) => event.preventDefault();
    find("#touch-keys").onclick = ({ target }) => TOUCH_KEYS[target.dataset.command]?.(this.view);
  }

  show(name) {
    if (this.name) this.states.set(this.name, this.view.state);
    const text = this.work.files.get(name);
    const old = this.states.get(name);
    const isCurrent = old?.doc.toString() === text;
    if (isCurrent && name === this.name) return;
    this.name = name;
    const anchor = old?.selection.main.head ?? firstPlaceToWrite(text);
    const selection = { anchor: Math.min(anchor, text.length) };
    const extensions = this.extensionsFor(name);
    this.view.setState(isCurrent ? old : EditorState.create({ doc: text, selection, extensions }));
    this.reveal(this.view.state.selection.main.head);
  }

  focus() {
    this.view.focus();
  }

  mark(line) {
    for (const [name, state] of this.states) {
      this.states.set(name, state.update({ effects: setMark.of(null) }).state);
    }
    this.markedNumber = line;
    const position = line ? this.line(line).from : null;
    this.view.dispatch({ effects: setMark.of(position) });
    if (line) this.reveal(position);
  }

  goTo(number, position = null) {
    // The marked line may have moved since it was given this number.
    const { state } = this.view;
    position ??= number === this.markedNumber ? state.field(markedLine) : null;
    const { from, text } = position === null ? this.line(number) : state.doc.lineAt(position);
    this.view.dispatch({ selection: { anchor: from + text.search(/\S|$/) } });
    this.reveal(from);
    this.focus();
  }

  line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  reveal(position) {
    this.view.dispatch({ effects: EditorView.scrollIntoView(position, { y: "center" }) });
  }

  extensionsFor(name) {
    const forPython = [
      python(),
      completion,
      linter(({ state }) => this.diagnose(state.doc), { delay: LINT_DELAY }),
      view.showPanel.of(() => this.errorStrip()),
      closeBrackets(),
      bracketMatching(),
      indentOnInput(),
    ];
    return [
      name.endsWith(".py") ? forPython : [],
      view.keymap.of([
        { key: "Tab", run: indentMore, shift: indentLess },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...historyKeymap,
      ]),
      view.lineNumbers(),
      view.highlightActiveLineGutter(),
      view.highlightSpecialChars(),
      history(),
      search({ top: true }),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      markedLine,
      EditorView.lineWrapping,
      hangingIndent,
      EditorView.contentAttributes.of({
        "aria-label": `${name}. To leave, press Escape and then Tab.`,
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.work.type(name, state.doc.toString());
      }),
    ];
  }

  // An underline explains itself only to a mouse, so the words also stand under the code.
  errorStrip() {
    const dom = make("button", { className: "syntax-error", hidden: true });
    const update = ({ state }) => {
      dom.hidden = true;
      forEachDiagnostic(state, ({ message }, from) => {
        const { number } = state.doc.lineAt(from);
        const onclick = () => this.goTo(number, from);
        Object.assign(dom, { hidden: false, textContent: `Line ${number}: ${message}`, onclick });
      });
    };
    return { dom, update };
  }

  async diagnose(doc) {
    const error = await this.findError(doc.toString());
    if (!error) return [];
    const positionOf = ([number, column]) => {
      const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
      return Math.min(line.from + Math.max(0, column - 1), line.to);
    };
    const from = positionOf(error.start);
    const to = Math.max(from, positionOf(error.end));
    return [{ from, to, severity: "error", message: error.message }];
  }
}

// The starter opens with constants. The student's own part begins under a method's first comment.
function firstPlaceToWrite(text) {
  const comment = /(\n +#.*)+/.exec(text);
  return comment ? comment.index + comment[0].length : 0;
}
