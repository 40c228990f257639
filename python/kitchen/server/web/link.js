"use strict";

// The host is heard from twice a second. After this long without that, the line is taken for dead.
const SILENCE_MILLISECONDS = 1200, CHECK_MILLISECONDS = 100;
// How often a lost host is knocked for, and how long a knock or a new socket has to get through.
const KNOCK_MILLISECONDS = 400, ANSWER_MILLISECONDS = 2000, OPENING_MILLISECONDS = 4000;
// The host may make a page wait for up to 8 s before it answers a first message, twice over.
const ADMISSION_MILLISECONDS = 17000;

/** A WebSocket to the host that keeps coming back until it is told to stop.
 * A browser tries one socket at a time, and slows down after failures. So while the host is
 * lost, plain requests knock for it, and a socket is opened only when one of those is answered. */
class Link {
  /** @param {() => object} hello @param {(message: any) => void} onMessage @param {() => void} onLost */
  constructor(hello, onMessage, onLost) {
    this.hello = hello;
    this.onMessage = onMessage;
    this.onLost = onLost;
    this.folder = `//${location.host}${location.pathname.replace(/\/?$/, "/")}`;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isWanted = false;
    // When the socket is given up, and when the next knock is due.
    this.deadline = this.nextKnock = 0;
    setInterval(() => this.check(), CHECK_MILLISECONDS);
  }

  start() {
    this.stop();
    this.isWanted = true;
    this.connect();
  }

  stop() {
    this.isWanted = false;
    this.hangUp();
  }

  hangUp() {
    const socket = this.socket;
    this.socket = null;
    if (socket) socket.close();
  }

  /** @param {number} [rest] how long to wait before the first knock */
  lose(rest) {
    this.hangUp();
    this.nextKnock = Math.max(this.nextKnock, performance.now() + (rest || 0));
    this.onLost();
  }

  /** @param {object} message */
  send(message) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  check() {
    const now = performance.now();
    if (!this.isWanted || document.hidden) return;
    if (this.socket && now > this.deadline) this.lose();
    if (!this.socket && now >= this.nextKnock) {
      const request = new AbortController();
      this.nextKnock = now + KNOCK_MILLISECONDS;
      setTimeout(() => request.abort(), ANSWER_MILLISECONDS);
      fetch(`${this.folder}knock?${now}`, { signal: request.signal }).then(
        (answer) => answer.ok && this.isWanted && !this.socket && this.connect(),
        () => {},
      );
    }
  }

  connect() {
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}${this.folder}table`);
    [this.socket, this.deadline] = [socket, performance.now() + OPENING_MILLISECONDS];
    socket.onopen = () => {
      this.deadline = performance.now() + ADMISSION_MILLISECONDS;
      this.send(this.hello());
    };
    socket.onmessage = (event) => {
      if (socket !== this.socket) return;
      this.deadline = performance.now() + SILENCE_MILLISECONDS;
      this.onMessage(JSON.parse(event.data));
    };
    socket.onclose = () => socket === this.socket && this.lose();
  }
}
