// The handout, a page at a time (see pages.py), and the row of stages that turns its pages.

import { find, make } from "./page.js";

export class Handout {
  constructor(work) {
    this.work = work;
    this.pages = [...document.querySelectorAll("template[data-name]")].map((template) => {
      const { name, stage } = template.dataset;
      const page = { name, stage: Number(stage) || null, content: template.content };
      const number = /^Stage (\d+)/.exec(name)?.[1];
      const className = number ? "stage" : "";
      page.button = make("button", { className, onclick: () => this.turnTo(page) }, number ?? name);
      return page;
    });
    find("#stages").append(...this.pages.map(({ button }) => button));
    work.addEventListener("ticked", () => this.tick());
    this.tick();
    // How far Check goes, or null for all the way. Looking something up does not change it.
    this.stage = this.pages.find(({ stage }) => stage && !work.passed.includes(stage))?.stage;
    this.show(this.pages.find(({ name }) => name === work.page) ?? this.pages[0]);
  }

  pageOf(stage) {
    return this.pages.find((page) => page.stage === stage);
  }

  pageAfter(page) {
    return page.name === "Hand in" ? null : this.pages[this.pages.indexOf(page) + 1];
  }

  turnTo(page) {
    this.show(page);
    this.work.setPage(page.name);
    document.body.dataset.side = "handout"; // for a narrow screen
  }

  show(page) {
    this.stage = ["Extensions", "Hand in"].includes(page.name)
      ? null
      : (page.stage ?? this.stage ?? null);
    find("#check").textContent = this.stage ? `Check stage ${this.stage}` : "Check all";
    for (const each of this.pages) each.button.ariaCurrent = each === page ? "step" : null;
    const pane = find("#handout");
    if (this.page) this.page.scrollTop = pane.scrollTop;
    this.page = page;
    const next = this.pageAfter(page);
    const onclick = () => {
      this.turnTo(next);
      pane.focus();
    };
    const onward = next ? make("button", { className: "onward", onclick }, `${next.name} →`) : "";
    pane.replaceChildren(page.content.cloneNode(true), onward);
    pane.scrollTop = page.scrollTop ?? 0;
  }

  tick() {
    const { passed } = this.work;
    const hasStages = this.pages.some(({ stage }) => stage); // a warm-up is all one
    for (const { button, name, stage } of this.pages) {
      const hasPassed = hasStages
        ? passed.includes(stage)
        : name === "Hand in" && passed.length > 0;
      button.classList.toggle("passed", hasPassed);
      button.title = button.ariaLabel = hasPassed ? `${name}, passed` : name;
    }
  }
}
