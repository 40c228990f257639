"use strict";

const VOLUME = 0.5, ATTACK_SECONDS = 0.002, BUZZ_MILLISECONDS = 60;

/** @typedef {{start: number, seconds: number, loudness: number, hertz: number, overtones: number[], brightness: number}} Note */

/** Makes the notes that the host sends. A browser allows that only after a tap or a key. */
class Speaker {
  constructor() {
    /** @type {AudioContext | null} */
    this.context = null;
  }

  wake() {
    this.context = this.context || (window.AudioContext ? new AudioContext() : null);
    if (this.context && this.context.state !== "running") this.context.resume().catch(() => {});
  }

  buzz() {
    if (this.context && navigator.vibrate) navigator.vibrate(BUZZ_MILLISECONDS);
  }

  /** @param {Note} note */
  play({ start, seconds, loudness, hertz, overtones, brightness }) {
    const context = this.context;
    if (!context || context.state !== "running") return;
    const rate = context.sampleRate, buffer = context.createBuffer(1, Math.ceil(seconds * rate), rate);
    const samples = buffer.getChannelData(0), whole = overtones.reduce((sum, part) => sum + part);
    let noise = 0;
    for (let at = 0; at < samples.length; at++) {
      const turn = (2 * Math.PI * hertz * at) / rate;
      noise += brightness * (2 * Math.random() - 1 - noise);
      const wave = hertz ? overtones.reduce((sum, part, n) => sum + part * Math.sin((n + 1) * turn), 0) / whole : noise;
      samples[at] = VOLUME * loudness * wave * Math.min(at / rate / ATTACK_SECONDS, 1) * (1 - at / samples.length) ** 3;
    }
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(context.destination);
    source.start(context.currentTime + start);
  }
}
