// The dialog that lists earlier versions, and goes back to one.

import { announce, find, make } from "./page.js";

const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export function setUpHistory(work) {
  const list = find("#history select");
  let versions = [];

  function preview() {
    const { files } = versions[list.value];
    const shown = [...files].map(([name, content]) => [
      files.size > 1 ? make("b", {}, `${name}\n`) : "",
      typeof content === "string" ? `${content}\n` : "\n",
    ]);
    const pane = find("#history pre");
    pane.replaceChildren(...shown.flat());
    // Every version opens alike, so go to where this one differs from the program as it is now.
    const [then, now] = [files, work.files].map((each) => each.get(work.program).split("\n"));
    const first = then.findIndex((line, index) => line !== now[index]);
    pane.scrollTop = (first - 4) * parseFloat(getComputedStyle(pane).lineHeight);
  }

  find("#show-history").onclick = async () => {
    const saved = await work.store.versions().catch(() => []);
    versions = [...saved.reverse(), { label: "The starter", files: work.starter }];
    const options = versions.map(({ label, time, stage }, index) => {
      const words = [stage ? `✓ ${label}` : label, time && WHEN.format(time)].filter(Boolean);
      return make("option", { value: index, className: stage ? "pass" : "" }, words.join(" · "));
    });
    list.replaceChildren(...options);
    list.value = 0;
    find("#history").showModal();
    preview();
  };
  list.onchange = preview;

  find("#restore").onclick = async () => {
    const { files, time } = versions[list.value];
    work.replace(time ? await work.store.fill(files) : files, "Before going back");
    announce("file", "You have gone back. What you had before is in History.");
  };
}
