"use strict";

// The host is heard from twice a second. After this long without that, the line is taken for dead.
const SILENCE_MILLISECONDS = 1500, CHECK_MILLISECONDS = 250;
// A try that hangs is joined by another after this long, since the network may have changed.
const RETRY_MILLISECONDS = 1000, MOST_TRIES = 3;
// The host may make a page wait for up to 8 s before it answers a first message, twice over.
const ADMISSION_MILLISECONDS = 17000;

/** A WebSocket to the host that keeps coming back until it is told to stop. */
class Link {
  /** @param {() => object} hello @param {(message: any) => void} onMessage @param {() => void} onLost */
  constructor(hello, onMessage, onLost) {
    this.hello = hello;
    this.onMessage = onMessage;
    this.onLost = onLost;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {WebSocket[]} */
    this.tries = [];
    this.isWanted = this.isAnswered = false;
    this.heardAt = this.triedAt = -Infinity;
    setInterval(() => this.check(), CHECK_MILLISECONDS);
  }

  start() {
    this.stop();
    this.isWanted = true;
    this.triedAt = -Infinity;
    this.check();
  }

  stop() {
    this.isWanted = false;
    this.hangUp();
  }

  hangUp() {
    const sockets = [...this.tries, this.socket];
    [this.tries, this.socket] = [[], null];
    sockets.forEach((socket) => socket && socket.close());
  }

  /** @param {object} message */
  send(message) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  check() {
    const now = performance.now(), patience = this.isAnswered ? SILENCE_MILLISECONDS : ADMISSION_MILLISECONDS;
    if (!this.isWanted || document.hidden) return;
    if (this.socket && now > this.heardAt + patience) this.lose();
    if (!this.socket && now > this.triedAt + (this.tries.length ? RETRY_MILLISECONDS : 2 * CHECK_MILLISECONDS - 50)) this.connect();
  }

  lose() {
    this.hangUp();
    this.onLost();
  }

  connect() {
    const folder = location.pathname.replace(/\/?$/, "/");
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${folder}table`);
    this.triedAt = performance.now();
    this.tries.push(socket);
    if (this.tries.length > MOST_TRIES) this.tries.splice(0, 1)[0].close();
    socket.onopen = () => {
      this.tries = this.tries.filter((other) => other !== socket);
      this.hangUp();
      [this.socket, this.isAnswered, this.heardAt] = [socket, false, performance.now()];
      this.send(this.hello());
    };
    socket.onmessage = (event) => {
      if (socket !== this.socket) return;
      [this.isAnswered, this.heardAt] = [true, performance.now()];
      this.onMessage(JSON.parse(event.data));
    };
    socket.onclose = () => {
      const wasTry = this.tries.includes(socket);
      this.tries = this.tries.filter((other) => other !== socket);
      if (socket === this.socket) this.lose();
      else if (wasTry) this.onLost();
    };
  }
}
