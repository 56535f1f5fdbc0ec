
// Sorts and filters the table of students. The browser's history keeps both, for Back.
(() => {
  const body = document.querySelector("#students tbody");
  const filter = document.querySelector("#students input");
  const count = document.querySelector("#students output");
  const titles = [...document.querySelectorAll("#students thead th")];
  const rows = [...body.rows];
  const everyone = count.textContent;
  const collator = new Intl.Collator(undefined, { numeric: true });
  const view = { column: null, sign: 1, wanted: "", ...history.state };

  function plain(words) {
    const bare = words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    return bare.replaceAll("\u2212", "-").replace(/[\s_]+/g, " ").trim();
  }

  function wordsOf(row) {
    const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
    const words = [];
    while (walker.nextNode()) words.push(walker.currentNode.data);
    return plain(`${words.join(" ")} ${row.dataset.words}`);
  }

  function sort() {
    const { column, sign } = view;
    for (const title of titles) title.removeAttribute("aria-sort");
    titles[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyed = rows.map((row) => {
      const cell = row.cells[column];
      return { row, number: Number(cell.dataset.sort), words: cell.textContent };
    });
    keyed.sort((a, b) => sign * (a.number - b.number || collator.compare(a.words, b.words)));
    body.replaceChildren();
    for (const { row } of keyed) body.append(row);
  }

  // The whole phrase if any row has it, or else its words in any order.
  const texts = rows.map(wordsOf);
  function sift() {
    const phrase = plain(view.wanted);
    const parts = texts.some((text) => text.includes(phrase)) ? [phrase] : phrase.split(" ");
    rows.forEach((row, n) => (row.hidden = !parts.every((part) => texts[n].includes(part))));
    const shown = rows.filter((row) => !row.hidden).length;
    count.textContent = phrase ? `${shown.toLocaleString("en")} of ${everyone}` : everyone;
  }

  function change(changes, show) {
    history.replaceState(Object.assign(view, changes), "");
    show();
  }

  titles.forEach((title, column) =>
    title.addEventListener("click", () => {
      change({ column, sign: view.column === column ? -view.sign : 1 }, sort);
    }),
  );
  filter.addEventListener("input", () => change({ wanted: filter.value }, sift));
  filter.value = view.wanted;
  if (view.column !== null) sort();
  sift();
})();
