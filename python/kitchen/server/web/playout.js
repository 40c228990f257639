"use strict";

// How many of the latest messages the lag is judged by, and how many of them may come too late.
const LAG_SAMPLES = 60, LATE_SHARE = 0.1;
// The most that a message is held back.
const MOST_HELD = 0.06;

/** Shows the host's frames a steady time after they were drawn, however unevenly they come.
 * So the page knows what moment of the game is on show, and can stamp a tap with it.
 * Times are in seconds. */
class Playout {
  constructor() {
    /** @type {{time: number, show: () => void}[]} */
    this.queue = [];
    /** @type {number[]} */
    this.trips = [];
    // The page's clock less the host's, with the journey and the wait here included.
    this.lag = 0;
    this.shown = 0;
    this.isAwaitingFrame = false;
  }

  /** @param {number} time by the host's clock @param {() => void} show */
  add(time, show) {
    this.trips = [...this.trips.slice(1 - LAG_SAMPLES), performance.now() / 1000 - time];
    const sorted = [...this.trips].sort((one, other) => one - other);
    this.lag = Math.min(sorted[Math.floor((sorted.length - 1) * (1 - LATE_SHARE))], sorted[0] + MOST_HELD);
    this.queue.push({ time, show });
    this.showDue();
  }

  showDue() {
    // A hidden page gets no animation frames, so it holds nothing back.
    while (this.queue.length && (document.hidden || this.queue[0].time + this.lag <= performance.now() / 1000)) {
      this.shown = this.queue[0].time;
      this.queue.splice(0, 1)[0].show();
    }
    if (this.queue.length && !this.isAwaitingFrame) {
      this.isAwaitingFrame = true;
      requestAnimationFrame(() => {
        this.isAwaitingFrame = false;
        this.showDue();
      });
    }
  }

  /** When an event happened, by the host's clock as the player saw it.
   * @param {Event} event */
  stamp(event) {
    return Math.max(event.timeStamp / 1000 - this.lag, this.shown);
  }
}
