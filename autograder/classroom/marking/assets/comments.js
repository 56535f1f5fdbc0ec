// The form in which a comment on a line is written, reused or changed.

const composer = $("#composer");
const EARLIER_SHOWN = 30;
let draft = null; // the line, and for an edit, the comment

const students = (count) => `${count} student${count === 1 ? "" : "s"}`;

function compose(note) {
  const wording = note && state().wordings.find(({ name }) => name === note.dataset.wording);
  if (!wording && !$(".line")) return;
  // Words that were typed for another line come along.
  if (wording || composer.hidden || draft.wording) composer.reset();
  draft = { line: note ? Number(note.dataset.line) : line, what: note?.id, wording };
  if (wording) {
    composer.text.value = wording.text;
    composer.deduction.value = wording.deduction || "";
    composer.elements.part.value = wording.part;
  }
  const isShared = wording?.uses > 1;
  $("#composer-title").textContent = wording
    ? `Edit this comment, which is on ${students(wording.uses)}`
    : `Comment on line ${line}`;
  $("#composer-save").textContent = !wording ? "Add" : isShared ? "Change for everyone" : "Change";
  $("#only-here").hidden = !wording || !draft.line;
  composer.hidden = false;
  offerEarlier();
  choose($(`#L${draft.line}`));
  composer.text.focus();
}

function choose(element) {
  $(".line.chosen")?.classList.remove("chosen");
  element?.classList.add("chosen");
  element?.scrollIntoView({ block: "nearest" });
}

function closeComposer() {
  composer.hidden = true;
  choose(null);
  focusLine();
}

function offerEarlier() {
  const words = composer.text.value.toLowerCase().split(/\s+/);
  const fits = ({ text }) => words.every((word) => text.toLowerCase().includes(word));
  const found = draft.wording ? [] : state().wordings.filter(fits).slice(0, EARLIER_SHOWN);
  const piece = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const buttons = found.map(({ name, text, deduction, uses }) => {
    const button = Object.assign(document.createElement("button"), { name: "earlier", value: name });
    const cost = deduction ? `\u2212${deduction}` : "";
    button.append(piece("span", text), piece("b", cost), piece("small", students(uses)));
    return button;
  });
  $("#earlier").replaceChildren(...buttons);
}

composer.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { text, deduction, part } = composer.elements;
  const words = { text: text.value, deduction: deduction.value, part: part.value };
  const place = { file: state().file, line: draft.line };
  const pressed = event.submitter;
  closeComposer(); // at once, so that the next keys are the marker's again
  const isSaved = await (pressed?.name === "earlier"
    ? send("comment", { ...place, wording: pressed.value })
    : draft.wording && pressed?.id !== "only-here"
      ? send("reword", { wording: draft.wording.name, ...words })
      : send("comment", { ...place, wording: "", instead: draft.what ?? "", ...words }));
  if (!isSaved) {
    composer.hidden = false;
    text.focus();
  }
});

composer.text.addEventListener("input", offerEarlier);
composer.addEventListener("keydown", (event) => {
  const stops = [composer.text, ...$("#earlier").children];
  const at = stops.indexOf(event.target);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter" && at === 0 && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    composer.requestSubmit();
  } else if (at >= 0 && stops[at + step]) {
    event.preventDefault();
    stops[at + step].focus();
  }
});

$("#program").addEventListener("click", ({ target }) => {
  // Dragging over some code is to copy it.
  if (target.closest(".line") && getSelection().isCollapsed) compose();
});
