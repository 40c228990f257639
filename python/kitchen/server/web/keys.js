"use strict";

/** Each named key's number and last letter, in the kitty keyboard protocol.
 * @type {Record<string, [number, string]>} */
const NAMED_KEYS = {
  Enter: [13, "u"], Tab: [9, "u"], Escape: [27, "u"], Backspace: [127, "u"],
  ArrowUp: [1, "A"], ArrowDown: [1, "B"], ArrowRight: [1, "C"], ArrowLeft: [1, "D"],
  Home: [1, "H"], End: [1, "F"], Delete: [3, "~"], PageUp: [5, "~"], PageDown: [6, "~"],
};

/** What a terminal would send for a key, or "" for one that is left to the browser.
 * @param {KeyboardEvent} event */
function keyReport(event) {
  if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return "";
  const state = `${event.shiftKey ? 2 : 1}:${event.repeat ? 2 : 1}`, named = NAMED_KEYS[event.key];
  if (named) return `\x1b[${named[0]};${state}${named[1]}`;
  const code = event.key.codePointAt(0);
  return [...event.key].length === 1 ? `\x1b[${code};${state};${code}u` : "";
}

/** What a terminal would send for a click, or for a turn of the wheel.
 * @param {number[]} place @param {number} [turn] */
function mouseReport([x, y], turn) {
  return turn ? `\x1b[<${turn < 0 ? 64 : 65};${x};${y}M` : `\x1b[<0;${x};${y}M\x1b[<0;${x};${y}m`;
}
