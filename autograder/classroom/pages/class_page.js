
// Sorts and filters the table of students.
(() => {
  const body = document.querySelector("#students tbody");
  const titles = [...document.querySelectorAll("#students thead th")];
  const rows = [...body.rows];
  const collator = new Intl.Collator(undefined, { numeric: true });

  function sortBy(title, column) {
    const sign = title.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of titles) other.removeAttribute("aria-sort");
    title.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyed = rows.map((row) => {
      const cell = row.cells[column];
      return { row, number: Number(cell.dataset.sort), words: cell.textContent };
    });
    keyed.sort((a, b) => sign * (a.number - b.number || collator.compare(a.words, b.words)));
    body.replaceChildren();
    for (const { row } of keyed) body.append(row);
  }

  const plain = (words) => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

  titles.forEach((title, column) => title.addEventListener("click", () => sortBy(title, column)));
  document.querySelector("#students input").addEventListener("input", (event) => {
    const wanted = plain(event.target.value.trim());
    for (const row of rows) row.hidden = !plain(row.textContent).includes(wanted);
  });
})();
