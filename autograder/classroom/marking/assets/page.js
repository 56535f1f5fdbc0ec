// Saves each change, in order, and moves between students.

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const state = () => JSON.parse($("#roster").dataset.state);
const isOpen = (link) => !link.classList.contains("done");

let saving = Promise.resolve(true);
let unsaved = 0;

function say(words, isTrouble = false) {
  $("#said").textContent = words;
  $("#said").classList.toggle("trouble", isTrouble);
}

// Resolves to whether it was saved.
function send(action, details = {}, meanwhile = "Saving…") {
  unsaved += 1;
  return (saving = saving.then(async () => {
    say(meanwhile);
    try {
      const response = await fetch(location.href, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ action, seen: state().seen, ...details }),
      });
      if (!response.ok) throw new Error(await response.text());
      show(await response.json());
      return true;
    } catch (error) {
      const isGone = error instanceof TypeError;
      say(`Not saved. ${isGone ? "Is breakout mark still running?" : error.message}`, true);
      return false;
    } finally {
      unsaved -= 1;
    }
  }));
}

function show({ said, page, go }) {
  say(said);
  if (go) {
    sessionStorage.said = said;
    document.body.inert = true;
    setTimeout(() => location.assign(go));
    return;
  }
  const fresh = new DOMParser().parseFromString(page, "text/html");
  for (const part of $$("[data-live]")) morph(part, fresh.getElementById(part.id));
  if (document.activeElement === document.body) focusLine();
}

async function saveField(field) {
  if (field.value === field.lastSent || field.value === field.defaultValue) return;
  field.lastSent = field.value;
  const isSaved = await send("set", { what: field.dataset.what, text: field.value });
  field.lastSent = undefined;
  if (!isSaved) field.setAttribute("aria-invalid", "true");
}

// Stays where it is, once, if the last change was not saved. Meanwhile the page takes no keys,
// since they are meant for the next student.
async function leaveFor(findLink) {
  document.activeElement.blur();
  document.body.inert = true;
  const link = (await saving) && (await findLink());
  saving = saving.then(() => true);
  // With unsaved work the browser asks, and the marker may stay.
  document.body.inert = Boolean(link) && !hasUnsavedWork();
  if (link) location.assign(link.href);
  else focusLine();
}

// The others that the search leaves on show, from the next one round to the one before.
function others() {
  const links = $$("#roster a");
  const here = links.findIndex((link) => link.hasAttribute("aria-current"));
  return [...links.slice(here + 1), ...links.slice(0, here)].filter((a) => !a.parentNode.hidden);
}

// Gives the link to the next student who is not done.
async function finish() {
  if (!(await send("finish"))) return null;
  const next = others().find(isOpen);
  const isLeftOpen = isOpen($("#roster [aria-current]"));
  const about = `${$("h1").textContent} is ${isLeftOpen ? "not final yet" : "done"}.`;
  if (!next) return say(`${about} There is nobody else to mark.`, isLeftOpen);
  sessionStorage.said = about;
  return next;
}

function sift() {
  const plain = (words) => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain((sessionStorage.search = $("#search").value).trim());
  for (const link of $$("#roster a")) {
    const words = `${link.querySelector("span").textContent} ${link.dataset.words}`;
    link.parentNode.hidden = !plain(words).includes(wanted);
  }
}

let line = 1;
function focusLine(wanted = line) {
  line = Math.max(1, Math.min(wanted, $$(".line").length));
  const element = $(`#L${line}`) ?? $("#source");
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}

function jumpTo(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target?.matches(".line")) {
    target.scrollIntoView({ block: "center" });
    focusLine(Number(target.id.slice(1)));
  } else if (target?.matches("details")) {
    target.open = true;
    target.firstElementChild.focus();
  }
  return target;
}

document.addEventListener("focusout", ({ target }) => target.dataset?.what && saveField(target));
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".line")) line = Number(target.id.slice(1));
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a:not([download])");
  const button = event.target.closest("button");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    const file = new URL(link.href).searchParams.get("file");
    const isHere = link.getAttribute("href")[0] === "#" || file === state().file;
    if (!(link.hash && isHere && jumpTo(link.hash))) leaveFor(() => link);
  } else if (button?.dataset.set) {
    const meanwhile = button.dataset.set === "file" ? "The robot is playing…" : undefined;
    send("set", { what: button.dataset.set, text: button.value }, meanwhile);
  } else if (button?.dataset.settle) {
    send("settle", { what: button.dataset.settle, choice: Number(button.value) });
  }
});
$("#search").addEventListener("input", sift);

// Text is also saved during a pause in typing, in case the tab is closed.
let pause;
document.addEventListener("input", ({ target }) => {
  clearTimeout(pause);
  if (target.matches("textarea[data-what]")) pause = setTimeout(() => saveField(target), 2000);
});
const typedFields = () =>
  $$("[data-what]:not([aria-invalid])").filter((field) => field.value.trim() !== field.defaultValue);
const hasUnsavedWork = () =>
  Boolean(unsaved || typedFields().length || (!$("#composer").hidden && $("#composer").text.value));
addEventListener("beforeunload", (event) => {
  if (hasUnsavedWork()) event.preventDefault();
  typedFields().forEach(saveField);
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

$("#search").value = sessionStorage.search ?? "";
sift();
if (sessionStorage.said) say(sessionStorage.said);
delete sessionStorage.said;
$("#roster [aria-current]").scrollIntoView({ block: "center" });
if (!jumpTo(location.hash)) focusLine();
