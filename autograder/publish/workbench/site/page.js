// What every part of the page needs: its settings, its elements, and its ways to tell the student.

export const settings = JSON.parse(document.body.dataset.settings);
export const FOLDER = new URL(".", location.href).pathname;

const PASSING_TIME = 10_000; // milliseconds

export const find = (selector) => document.querySelector(selector);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

// A line across the top of the page. A new one replaces the last on its topic; no words remove it.
export function announce(topic, words, { isWarning = false } = {}) {
  const old = find(`#notices [data-topic="${topic}"]`);
  if (words && old?.firstChild.textContent === words) return;
  old?.remove();
  if (!words) return;
  const notice = make("p", { className: isWarning ? "warning" : "" }, make("span", {}, words));
  notice.dataset.topic = topic;
  const onclick = () => notice.remove();
  notice.append(make("button", { className: "quiet", ariaLabel: "Dismiss", onclick }, "✕"));
  find("#notices").append(notice);
  if (topic !== "file" || isWarning) return;
  notice.className = "passing"; // it only confirms what the student has just done
  setTimeout(onclick, PASSING_TIME);
}

export function setStatus(words) {
  find("#status").textContent = words;
}

// Under the editor: "output", "verdict", or null for neither.
export function showPanel(name) {
  find("#panel").hidden = !name;
  for (const [each, part] of [
    ["output", "#terminal"],
    ["verdict", "#checking"],
  ]) {
    const tab = find(`#show-${each}`);
    tab.hidden &&= each !== name;
    tab.ariaPressed = String(each === name);
    find(part).hidden = each !== name;
  }
}

// Beside the editor: "canvas", "#replay" or "#idle".
export function showOnScreen(selector) {
  for (const part of find("#screen").children) part.hidden = !part.matches(selector);
  if (selector !== "#replay") find("#replay").replaceChildren();
  if (selector !== "#idle") document.body.dataset.side = "game"; // for a narrow screen
}
