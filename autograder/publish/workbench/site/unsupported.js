// A plain script, for where the page's modules cannot even start.

const reason =
  location.protocol === "file:"
    ? "A browser cannot run the workbench straight from a folder. Put the folder on a web site, " +
      "or preview it by adding --serve to the command that exported it."
    : !(HTMLScriptElement.supports?.("importmap") && [].toReversed) &&
      "This browser is too old for the workbench. Update it, or try another.";

if (reason) {
  const notice = Object.assign(document.createElement("p"), { className: "warning" });
  notice.append(reason);
  document.querySelector("#notices").append(notice);
  document.querySelector("main").hidden = true;
}
