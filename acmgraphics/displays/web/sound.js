// Plays what Messages.sound describes (see messages.py).

class Speaker {
  constructor() {
    this.audio = null;
    this.sounds = new Map(); // by number: a promise of the decoded file
    this.playing = new Map(); // by clip: its latest source
  }

  // Browsers allow sound only after a click or key press. Call this from any input.
  wake() {
    if (this.audio?.state === "suspended") this.audio.resume().catch(() => {});
  }

  async play({ action, clip, sound, data, volume }) {
    this.stop(clip);
    if (action === "stop" || !globalThis.AudioContext) return;
    const audio = (this.audio ??= new AudioContext());
    if (data !== undefined) {
      const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
      // A sound that cannot be played must not end the game.
      this.sounds.set(sound, audio.decodeAudioData(bytes.buffer).catch(() => null));
    }
    const loop = action === "loop";
    // Sounds from before the first click would otherwise all burst out at that click.
    if (!loop && navigator.userActivation?.hasBeenActive === false) return;
    const source = new AudioBufferSourceNode(audio, { loop });
    this.playing.set(clip, source);
    const buffer = await this.sounds.get(sound);
    if (!buffer || this.playing.get(clip) !== source) return;
    source.buffer = buffer;
    source.onended = () => this.playing.get(clip) === source && this.playing.delete(clip);
    source.connect(new GainNode(audio, { gain: volume })).connect(audio.destination);
    source.start();
  }

  stop(clip) {
    const source = this.playing.get(clip);
    this.playing.delete(clip);
    if (source?.buffer) source.stop();
  }

  stopLoops() {
    for (const [clip, source] of this.playing) if (source.loop) this.stop(clip);
  }

  close() {
    this.playing.clear();
    this.audio?.close();
    this.audio = null;
  }
}
