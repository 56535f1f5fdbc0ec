// Check: has the real grader play the program, and shows the one thing to fix next.

import { find, make, setStatus, showOnScreen, showPanel } from "./page.js";
import { Relay } from "./relay.js";
import { parcelOf } from "./work.js";
import "./viewer.js";

const [progress, verdict] = [find("#progress"), find("#verdict")];

export class Checker {
  // `call` reaches the grader's Python, and `player` is the program's.
  constructor(work, files, handout, call, player) {
    Object.assign(this, { work, files, handout, call, player });
    this.grading = this.relay = null;
    this.result = null; // the latest, as `breakout check --json` gives it
    this.checked = null; // the files that the result on show is of
    for (const change of ["typed", "replaced"]) work.addEventListener(change, () => this.showAge());
  }

  showAge() {
    const { checked, work } = this;
    const isSame = ([name, content]) => work.files.get(name) === content;
    find("#outdated").hidden =
      !checked || (checked.size === work.files.size && [...checked].every(isSame));
  }

  async check(stage = this.handout.stage) {
    const { work } = this;
    const checked = new Map(work.files); // the student may type on meanwhile
    work.keep("Check");
    this.begin();
    const relay = (this.relay = new Relay(this.player, (answer) => grading.send(answer)));
    const parameters = { files: parcelOf(checked), program: work.program, stage };
    const grading = (this.grading = this.call("checking:check", parameters, {
      start: (game) => relay.start(game),
      forward: (message) => relay.forward(message),
      progress({ done, total, title }) {
        find("#progress progress").value = (done + 0.5) / total;
        // After the last check comes the search for a fault's cause, which may take as long again.
        const words = done + 1 < total ? `${done + 1} of ${total}: ${title}` : "Looking closer…";
        find("#progress span").textContent = words;
      },
    }));
    const { answer, fault } = await grading.over;
    if (this.grading !== grading) return;
    if (answer?.result) this.show(answer, checked, stage);
    else if (answer) this.end(make("p", {}, answer.refusal));
    else
      this.end(
        make("p", {}, "The check could not be run. This is no fault of your program’s."),
        make("pre", {}, fault),
      );
  }

  stop() {
    if (!this.grading) return;
    this.grading.stop();
    this.end(make("p", {}, "The check was cancelled."));
  }

  begin() {
    document.body.dataset.activity = "checking";
    find("#stop").disabled = progress.hidden = false;
    find("#progress progress").removeAttribute("value");
    const isLoading = document.body.dataset.python === "loading";
    find("#progress span").textContent = isLoading ? "Waiting for Python to load." : "";
    verdict.replaceChildren();
    this.checked = null;
    this.showAge();
    this.files.mark(null);
    if (!find("#replay").hidden) showOnScreen("#idle");
    showPanel("verdict");
    setStatus("");
  }

  end(...parts) {
    const hadFocus = [find("#stop"), find("#cancel")].includes(document.activeElement);
    this.relay.close();
    this.grading = null;
    find("#stop").disabled = progress.hidden = true;
    verdict.replaceChildren(...parts);
    showPanel("verdict");
    if (hadFocus) find("#check").focus();
    document.body.dataset.activity = "none";
  }

  show({ result, html, place, replay }, checked, stage) {
    Object.assign(this, { result, checked });
    this.showAge();
    this.end(...make("div", { innerHTML: html }).children);
    this.tick(result.checks, checked);
    // If the file has changed since, the line's number may now belong to an innocent line.
    if (place && checked.get(place.file) === this.work.files.get(place.file))
      this.files.mark(place);
    if (replay) this.playReplay(replay);
    const onward = verdict.querySelector(".onward");
    if (!onward) return;
    const next = stage && this.handout.pageAfter(this.handout.pageOf(stage));
    onward.textContent = next ? `Go on to ${next.name}` : "Download";
    onward.onclick = () => {
      if (!next) return find("#download").click();
      this.handout.turnTo(next);
      showPanel(null);
      find("#handout").focus();
    };
  }

  tick(checks, checked) {
    const { work } = this;
    const tried = new Set(checks.map(({ stage }) => stage));
    const passed = [...tried].filter((stage) =>
      checks.every((check) => check.stage !== stage || check.status === "pass"),
    );
    // A stage's version is the program that first passed it, or that was checked for it alone.
    for (const stage of passed) {
      if (work.passed.includes(stage) && stage !== Math.max(...tried)) continue;
      work.keep(`${this.handout.pageOf(stage)?.name ?? "Checks"} passed`, stage, checked);
    }
    // Later stages keep their ticks, unless an earlier one has just been found broken.
    const later =
      passed.length === tried.size ? work.passed.filter((stage) => !tried.has(stage)) : [];
    work.setPassed([...passed, ...later]);
  }

  async playReplay(html) {
    showOnScreen("#replay");
    find("#replay").innerHTML = html;
    setStatus("A replay of what the robot saw.");
    const viewer = find("#replay").firstChild;
    await viewer.unpacking;
    if (!viewer.renderer) return; // something else is on the screen by now
    // The picture gets the height that the controls and the program's variables leave.
    const under = viewer.offsetHeight - viewer.renderer.canvas.offsetHeight;
    viewer.style.setProperty("--under-canvas", `${under + 4}px`);
    const isWelcome = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (viewer.clip.last && isWelcome) viewer.play();
  }
}
