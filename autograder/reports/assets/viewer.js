// The <breakout-replay> element: play, scrub, step and slow motion.

const LEAD_IN = 400; // milliseconds between the frame that a replay opens on and its moment
const MOMENT_HOLD = 900; // how long playing lingers on the moment
const SLOW_SPEED = 0.2;

class ReplayViewer extends HTMLElement {
  async connectedCallback() {
    for (const entry of Object.entries(JSON.parse(this.dataset.images))) sharedImages.set(...entry);
    this.clip = await (this.unpacking ??= Clip.unpack(this.dataset.clip));
    if (!this.isConnected || this.renderer) return;
    if (!this.shadowRoot) this.build();
    const canvas = this.part("canvas");
    const overlay = (context) => {
      const unit = this.clip.size[0] / (canvas.clientWidth || this.clip.size[0]);
      drawEvidence(context, this.clip, this.index, unit);
    };
    this.renderer = new Renderer(canvas, { ownSize: false, overlay });
    this.renderer.update({ size: this.clip.size, background: this.clip.background });
    this.show(this.index);
  }

  // A whole game, unlike a deduction, has no one moment to look at.
  get isWholeGame() {
    return "wholeGame" in this.dataset;
  }

  // A notebook takes outputs off the page and puts them back as it scrolls.
  disconnectedCallback() {
    if (!this.renderer) return;
    this.pause();
    this.renderer.dispose();
    this.renderer = null;
  }

  part(selector) {
    return this.shadowRoot.querySelector(selector);
  }

  build() {
    const { clip } = this;
    this.attachShadow({ mode: "open" }).innerHTML = `<style>${VIEWER_STYLE}</style>${VIEWER_HTML}`;
    this.style.setProperty("--shape", clip.size[0] / clip.size[1]);
    this.style.setProperty("--moment", clip.moment / (clip.last || 1));
    this.dataset.lmSuppressShortcuts = "true"; // JupyterLab leaves our keys to us
    this.index = clip.indexAt(clip.showTimes[clip.moment] - LEAD_IN);
    // With no flight to follow, the moment itself says the most.
    if (!clip.paths.length) this.index = Math.max(this.index, clip.moment - 1);
    this.part("#marks").hidden = !clip.marks.length;
    this.part("#paths").hidden = !clip.paths.length;
    this.part("#inputs").hidden = !clip.playerAt(clip.last).pointer;
    for (const name of [".track", ".when", ".buttons"]) this.part(name).hidden = !clip.last;
    for (const name of ["#moment", ".tick"]) this.part(name).hidden = this.isWholeGame;
    const slider = this.part("input");
    slider.max = clip.last;
    slider.oninput = () => this.goTo(slider.valueAsNumber);
    const slow = this.part("#slow");
    const actions = {
      play: () => (this.request ? this.pause() : this.play()),
      back: () => this.goTo(this.index - 1),
      forward: () => this.goTo(this.index + 1),
      moment: () => this.goTo(clip.moment),
      slow: () => slow.setAttribute("aria-pressed", (this.isSlow = !this.isSlow)),
    };
    for (const [name, action] of Object.entries(actions)) this.part(`#${name}`).onclick = action;
    this.part("canvas").onclick = () => {
      this.part("#play").focus({ preventScroll: true });
      actions.play();
    };
    const keys = { " ": "play", arrowleft: "back", arrowright: "forward", m: "moment", s: "slow" };
    this.shadowRoot.addEventListener("keydown", (event) => {
      const action = actions[keys[event.key.toLowerCase()]];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === " " && event.target !== slider) return; // it presses the button
      event.preventDefault();
      action();
    });
  }

  goTo(index) {
    this.pause();
    this.show(index);
  }

  play() {
    const { clip } = this;
    if (this.index === clip.last) this.show(0);
    let time = clip.showTimes[this.index];
    let before = performance.now();
    const advance = (now) => {
      if (now > before) {
        time += Math.min(now - before, 100) * (this.isSlow ? SLOW_SPEED : 1);
        before = now;
        if (this.index < clip.moment && time >= clip.showTimes[clip.moment]) {
          time = clip.showTimes[clip.moment];
          before += MOMENT_HOLD;
        }
        this.show(clip.indexAt(time));
      }
      if (this.index === clip.last) this.pause();
      else this.request = requestAnimationFrame(advance);
    };
    this.request = requestAnimationFrame(advance);
    this.part("#play").textContent = "Pause";
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.part("#play").textContent = "Play";
  }

  show(index) {
    const { clip } = this;
    this.index = index = Math.max(0, Math.min(index, clip.last));
    this.renderer.update({ clear: true, changes: clip.drawingsAt(index) });
    this.showValues(index);
    const { keys, clicked } = clip.playerAt(index);
    const doing = keys.size ? ` · holding ${[...keys].join(", ")}` : clicked ? " · click" : "";
    const when = this.describe(index) + doing;
    this.part("input").value = index;
    this.part("input").setAttribute("aria-valuetext", when);
    this.part("#when").textContent = when;
    this.part("#when").classList.toggle("now", index === clip.moment && !this.isWholeGame);
    this.part("#frame").textContent = `frame ${(clip.firstFrame + index).toLocaleString("en")}`;
  }

  showValues(index) {
    const before = this.clip.valuesAt(Math.max(0, index - 1));
    const rows = this.clip.valuesAt(index).map(([name, value], row) => {
      const pair = document.createElement("div");
      pair.appendChild(document.createElement("dt")).textContent = name;
      pair.appendChild(document.createElement("dd")).textContent = value ?? "–";
      pair.classList.toggle("changed", value !== before[row][1]);
      return pair;
    });
    this.part(".values").replaceChildren(...rows);
    this.part(".values").hidden = !rows.length;
  }

  describe(index) {
    const { moment, gameTimes } = this.clip;
    if (this.isWholeGame) return `${Math.floor(gameTimes[index] / 1000)} s`;
    if (index === moment) return "This is the moment";
    const seconds = Math.abs(gameTimes[index] - gameTimes[moment]) / 1000;
    const steps = Math.abs(index - moment);
    const gap = seconds >= 0.01 ? `${seconds.toFixed(2)} s` : `${steps} step${steps > 1 ? "s" : ""}`;
    return `${gap} ${index < moment ? "before" : "after"} the moment`;
  }
}

customElements.define("breakout-replay", ReplayViewer);
