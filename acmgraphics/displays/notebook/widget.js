// The page's end of live play (see live.py). It runs after the scripts of displays/web.

const INPUT_GAP = 12; // milliseconds between messages while the mouse keeps moving

function render({ model, el }) {
  const { box, canvas, stopButton } = buildGameBox();
  el.append(box);
  const renderer = new Renderer(canvas);
  const speaker = new Speaker();

  const receive = ({ frame, sound, ping }) => {
    if (frame) renderer.update(frame);
    if (frame?.title !== undefined) canvas.setAttribute("aria-label", frame.title);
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
  // Otherwise a player who steers with "a" and "d" would be adding and deleting cells.
  canvas.addEventListener("pointerenter", () => {
    const focused = document.activeElement;
    const isTyping = focused?.isContentEditable || focused?.matches("input, textarea");
    if (!isTyping) canvas.focus({ preventScroll: true });
  });
  model.send({ hello: true });

  return () => {
    model.off("msg:custom", receive);
    stopListening();
    renderer.dispose();
    speaker.close();
  };
}

function buildGameBox() {
  const box = document.createElement("div");
  box.className = "acmgraphics-game";
  box.dataset.lmSuppressShortcuts = "true";
  box.innerHTML = `
    <canvas role="application"></canvas>
    <div><button type="button">Stop</button> Click the picture to use the keys.</div>`;
  return { box, canvas: box.querySelector("canvas"), stopButton: box.querySelector("button") };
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
