// Passes messages between runner.py, in the grader's worker, and player.py in the program's.
// It reads none of them, and holds the deadline that no program can escape.

const PLAY = "autograder.sandbox.browser.player:play";
const SILENT_SECONDS = 60;

export class Relay {
  // `answer` is given {reply} or {lost}, once for each `start` or `forward`.
  constructor(python, answer) {
    Object.assign(this, { python, answer });
    this.game = null;
    this.silence = null; // seconds for which a reply has been owed
    // Ticks are counted, not time, or a computer that had been asleep would look stuck.
    this.clock = setInterval(() => {
      if (this.silence === null || ++this.silence < SILENT_SECONDS) return;
      this.game.stop();
      this.settle({ lost: "stuck" });
    }, 1000);
  }

  start(parameters) {
    this.game?.stop(SILENT_SECONDS * 1000); // it is only waiting, however busy this computer is
    const game = (this.game = this.python.call(PLAY, parameters, {
      begun: () => (this.silence = 0),
      reply: (reply) => this.settle({ reply }),
    }));
    this.isOwed = true;
    game.over.then(() => {
      if (this.game !== game) return;
      this.game = null;
      this.settle({ lost: "died" });
    });
  }

  forward(message) {
    [this.isOwed, this.silence] = [true, 0];
    if (this.game) this.game.send(message);
    else this.settle({ lost: "died" });
  }

  settle(answer) {
    if (!this.isOwed) return;
    [this.isOwed, this.silence] = [false, null];
    this.answer(answer);
  }

  close() {
    clearInterval(this.clock);
    this.isOwed = false;
    this.game?.stop();
  }
}
