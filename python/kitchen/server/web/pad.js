"use strict";

// A thumb that was tapping in a shift must not hit whatever takes its button's place.
const SETTLE_MILLISECONDS = 700;

/** A button, or with no `id` the gap that keeps a hidden one's place.
 * @typedef {{span: number, id?: string, label?: string, look?: string, isTimed?: boolean}} PadButton */

/** The rows of buttons under the picture. */
class Pad {
  /** @param {HTMLElement} box @param {(id: string, event: Event) => void} onPress */
  constructor(box, onPress) {
    this.box = box;
    this.onPress = onPress;
    this.lastTimed = -Infinity;
  }

  /** Changes the buttons in place, so that a finger that is on one stays on it.
   * @param {PadButton[][]} rows */
  show(rows) {
    const lines = Pad.children(this.box, rows.length, () => document.createElement("div"));
    rows.forEach((row, y) => {
      Pad.children(lines[y], row.length, () => this.newButton()).forEach((button, x) => {
        const { id, label, look, span, isTimed } = row[x];
        button.dataset.id = id || "";
        button.className = id ? `${look} ${isTimed ? "timed" : ""}` : "gap";
        button.style.flexGrow = String(span);
        if (button.textContent !== (label || "")) button.textContent = label || "";
      });
    });
  }

  /** Gives an element this many children, and returns them.
   * @param {HTMLElement} parent @param {number} count @param {() => HTMLElement} make */
  static children(parent, count, make) {
    while (parent.children.length > count) parent.children[count].remove();
    while (parent.children.length < count) parent.append(make());
    return /** @type {HTMLElement[]} */ ([...parent.children]);
  }

  newButton() {
    const button = document.createElement("button");
    // What the button was when the finger came down, unless it has been pressed already.
    let touched = "";
    button.addEventListener("pointerdown", (event) => {
      touched = button.dataset.id || "";
      if (button.classList.contains("timed")) {
        this.lastTimed = event.timeStamp;
        this.onPress(touched, event);
        touched = "";
      }
    });
    button.addEventListener("click", (event) => {
      const id = button.dataset.id, isByKeyboard = event.detail === 0;
      const isMeant = id === touched && event.timeStamp > this.lastTimed + SETTLE_MILLISECONDS;
      if (id && (isByKeyboard || isMeant)) this.onPress(id, event);
    });
    return button;
  }
}
