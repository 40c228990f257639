"use strict";

// The host asks this to learn the delay, and the page answers as a terminal would.
const PROBE = "\x1b[6n", PROBE_ANSWER = "\x1b[1;1R";
const READING_MILLISECONDS = 200;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const hasButtons = matchMedia("(pointer: coarse)").matches || innerWidth < 600;
const [code, givenWords] = location.hash.slice(1).split(".");
const cells = new CellScreen(/** @type {HTMLCanvasElement} */ (byId("cells")));
const speaker = new Speaker();
const pad = new Pad(byId("pad"), (button, event) => link.send({ kind: "pressed", button, at: playout.stamp(event) }));
const link = new Link(hello, hear, () => tell("Looking for the table…"));
let playout = new Playout();

/** Reads or writes one thing in a store, which a private window may forbid.
 * @param {"sessionStorage" | "localStorage"} store @param {string} key @param {string} [value] */
function stored(store, key, value) {
  try {
    if (value !== undefined) window[store].setItem(key, value);
    return window[store].getItem(key) || "";
  } catch (forbidden) {
    return "";
  }
}

// This tab's own words lead back to its seat. Another tab's do only if that one has gone.
let words = givenWords || stored("sessionStorage", "words"), onlyIfAway = !words;
words = words || stored("localStorage", "words");

function hello() {
  const { columns, rows } = cells;
  return { kind: "hello", code, words, onlyIfAway, name: words ? null : nameField.value, columns, rows, hasButtons };
}

/** @param {string} news @param {boolean} [mayReturn] */
function tell(news, mayReturn) {
  byId("news").textContent = news;
  byId("notice").hidden = !news;
  byId("return").hidden = !mayReturn;
}

/** @param {string} complaint */
function askName(complaint) {
  link.stop();
  words = stored("sessionStorage", "words", "");
  tell("");
  byId("complaint").textContent = complaint;
  nameField.value = nameField.value || stored("localStorage", "name");
  [byId("door").hidden, byId("table").hidden] = [false, true];
  nameField.focus();
}

function fit() {
  const glass = byId("glass");
  if (glass.clientWidth && cells.fit(glass.clientWidth, glass.clientHeight)) {
    link.send({ kind: "resized", columns: cells.columns, rows: cells.rows });
  }
}

function enter() {
  nameField.blur();
  [byId("door").hidden, byId("table").hidden] = [true, false];
  fit();
  tell("Looking for the table…");
  link.start();
}

/** @param {any} message */
function hear(message) {
  if (message.words) {
    [words, onlyIfAway, playout] = [message.words, false, new Playout()];
    stored("sessionStorage", "words", words);
    stored("localStorage", "words", words);
    tell("");
  }
  if (message.screen === PROBE) link.send({ kind: "typed", text: PROBE_ANSWER });
  if (message.screen) playout.add(message.time, () => cells.write(message.screen));
  if (message.pad) playout.add(message.time, () => pad.show(message.pad));
  if (message.notes) message.notes.forEach((/** @type {Note} */ note) => speaker.play(note));
  if (message.buzz) speaker.buzz();
  if (message.tryAgain) link.lose(KNOCK_MILLISECONDS);
  if ("askName" in message) askName(message.askName);
  if ("goodbye" in message) {
    link.stop();
    playout.queue = [];
    pad.show([]);
    tell(message.goodbye, true);
  }
}

document.body.classList.toggle("buttons", hasButtons);
cells.onBell = () => speaker.buzz();
byId("door").addEventListener("submit", (event) => {
  event.preventDefault();
  stored("localStorage", "name", nameField.value);
  enter();
});
byId("return").addEventListener("click", enter);
cells.canvas.addEventListener("click", (event) => link.send({ kind: "typed", text: mouseReport(cells.cellAt(event)) }));
cells.canvas.addEventListener("wheel", (event) => {
  if (event.deltaY) link.send({ kind: "typed", text: mouseReport(cells.cellAt(event), event.deltaY) });
}, { passive: true });
addEventListener("keydown", (event) => {
  // Someone who steers the buttons by keyboard keeps the keys that do that.
  const isForButtons = hasButtons && (event.key === "Tab" || document.activeElement instanceof HTMLButtonElement);
  const text = link.socket && !isForButtons && keyReport(event);
  if (text) {
    event.preventDefault();
    link.send({ kind: "typed", text, at: playout.stamp(event) });
  }
});
for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => speaker.wake(), true);
addEventListener("resize", fit);
addEventListener("online", () => link.check());
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => {
  link.send({ kind: "hidden", isHidden: document.hidden });
  link.check();
});
setInterval(() => {
  const text = cells.text();
  if (text !== byId("words").textContent) byId("words").textContent = text;
}, READING_MILLISECONDS);

if (!code) tell("This address lacks the table's code. Scan the host's screen, or copy the whole address.");
else if (words) enter();
else askName("");
