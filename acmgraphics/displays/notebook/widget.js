// The page's end of live play (see live.py). It runs after the scripts of displays/web.

const INPUT_GAP = 12; // milliseconds between messages while the mouse keeps moving

function render({ model, el }) {
  let stopPlaying = model.get("last_picture") ? null : play(model, el);
  // The kernel replaces this view with a picture, but cannot do so on a page that was reloaded.
  const showEnd = () => {
    if (!model.get("last_picture")) return;
    stopPlaying?.();
    stopPlaying = null;
    el.innerHTML = `
      <div class="acmgraphics-game">
        <div>The game has ended. To play, run the cell again.</div>
        <img alt="The game's last picture" src="data:image/png;base64,${model.get("last_picture")}">
      </div>`;
  };
  model.on("change:last_picture", showEnd);
  showEnd();
  return () => {
    model.off("change:last_picture", showEnd);
    stopPlaying?.();
  };
}

function play(model, el) {
  const { box, canvas, stopButton } = buildGameBox();
  el.append(box);
  const renderer = new Renderer(canvas);
  const speaker = new Speaker();

  const receive = ({ frame, sound, ping }) => {
    if (frame) renderer.update(frame);
    if (frame?.title !== undefined) canvas.setAttribute("aria-label", frame.title);
    if (frame?.size) canvas.style.maxWidth = widthThatFits(...frame.size);
    if (frame?.clear) requestAnimationFrame(() => bringIntoView(box));
    if (sound) speaker.play(sound);
    if (ping) model.send({});
  };
  model.on("msg:custom", receive);

  const send = batched((inputs) => model.send({ inputs }));
  const stopListening = listenForInput(renderer, (input) => {
    speaker.wake();
    send(input);
  });
  stopButton.onclick = () => send(["close", 0, 0, "", 1]);
  const leaveKeyboard = shareKeyboard(box, canvas);
  model.send({ hello: true });

  return () => {
    model.off("msg:custom", receive);
    leaveKeyboard();
    stopListening();
    renderer.dispose();
    speaker.close();
  };
}

function buildGameBox() {
  const box = document.createElement("div");
  box.className = "acmgraphics-game";
  box.innerHTML = `
    <span class="acmgraphics-top"></span>
    <canvas role="application"></canvas>
    <div><button type="button">Stop</button> Click the picture to use the keys. Shift+Enter goes on.</div>`;
  return { box, canvas: box.querySelector("canvas"), stopButton: box.querySelector("button") };
}

// A projector's screen is seldom as tall as Breakout. The margin is for JupyterLab's own bars.
function widthThatFits(width, height) {
  return `min(100%, max(300px, 100vh - 165px) * ${width / height})`;
}

// The cell's whole output, sliders and all; failing that the game; failing that its top.
function bringIntoView(box) {
  box.closest(".jp-OutputArea")?.scrollIntoView({ block: "nearest" });
  box.scrollIntoView({ block: "nearest" });
  box.querySelector(".acmgraphics-top").scrollIntoView({ block: "nearest" });
}

// The first input goes at once. Those close behind it travel together, in order.
function batched(sendAll) {
  let waiting = [];
  let timer = null;
  const flush = () => {
    timer = waiting.length ? setTimeout(flush, INPUT_GAP) : null;
    if (waiting.length) sendAll(waiting);
    waiting = [];
  };
  return (input) => {
    waiting.push(input);
    if (timer === null) flush();
  };
}

export default { render };
