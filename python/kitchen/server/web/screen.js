"use strict";

// The fewest cells that the host can draw in: upright, on its side, and with room for better art.
const UPRIGHT = [44, 28], WIDE = [80, 24], ROOMY = [120, 35];
const PAPER = "#1b1917", INK = "#eee6d8";
// One escape code, or one character with the mark that the host gives to a wide or a joining one.
// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b\[([\d;?$>]*)([@-~])|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|([\x01\x02]?)([^])/gu;

/** @typedef {{text: string, ink: string, paper: string, isBold: boolean, isWide: boolean}} Cell */

/** The share of a cell that a block fills, as left, top, width and height. Fonts leave seams.
 * @type {Map<string, number[]>} */
const BLOCKS = new Map([["▀", [0, 0, 1, 0.5]], ["▔", [0, 0, 1, 0.125]]]);
[..."▏▎▍▌▋▊▉█"].forEach((block, at) => BLOCKS.set(block, [0, 0, (at + 1) / 8, 1]));
[..."▁▂▃▄▅▆▇"].forEach((block, at) => BLOCKS.set(block, [0, (7 - at) / 8, 1, (at + 1) / 8]));

/** A grid of cells on a canvas. It knows only the escape codes that the host sends. */
class CellScreen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.columns = this.rows = this.x = this.y = 0;
    // A cell's width, in the canvas's pixels.
    this.cell = 1;
    /** @type {Cell[][]} */
    this.grid = [];
    this.style = { ink: INK, paper: PAPER, isBold: false, isReversed: false };
    this.onBell = () => {};
  }

  /** Fills a box with the largest cells that are enough, and says whether their number changed.
   * @param {number} width @param {number} height */
  fit(width, height) {
    const widest = (/** @type {number[]} */ [columns, rows]) => Math.min(width / columns, height / rows / 2);
    const cell = widest(ROOMY) >= 8 ? widest(ROOMY) : width > height ? widest(WIDE) : widest(UPRIGHT);
    const columns = Math.floor(width / cell + 0.001), rows = Math.floor(height / cell / 2 + 0.001);
    const isChanged = columns !== this.columns || rows !== this.rows, old = this.grid;
    [this.columns, this.rows, this.cell] = [columns, rows, cell * devicePixelRatio];
    this.canvas.width = Math.round(columns * this.cell);
    this.canvas.height = Math.round(rows * 2 * this.cell);
    this.canvas.style.width = `${columns * cell}px`;
    this.canvas.style.height = `${rows * 2 * cell}px`;
    const blank = { text: " ", ink: INK, paper: PAPER, isBold: false, isWide: false };
    this.grid = Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => (old[y] || [])[x] || blank));
    this.grid.forEach((row, y) => row.forEach((_, x) => this.paint(x, y)));
    return isChanged;
  }

  /** The cell under a point of the window, counted from 1 as a terminal does.
   * @param {MouseEvent} event */
  cellAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * this.columns;
    return [Math.floor(x) + 1, Math.floor(((event.clientY - box.top) / box.height) * this.rows) + 1];
  }

  text() {
    return this.grid.map((row) => row.map((cell) => (BLOCKS.has(cell.text) ? " " : cell.text)).join("")).join("\n");
  }

  /** @param {string} codes */
  write(codes) {
    for (const [, numbers, command, mark, text] of codes.matchAll(TOKEN)) {
      if (command === "H") {
        const [row, column] = numbers.split(";");
        [this.x, this.y] = [Number(column || 1) - 1, Number(row || 1) - 1];
      } else if (command === "m") {
        this.restyle(numbers.split(";").map(Number));
      } else if (command === "C") {
        this.x += Number(numbers || 1);
      } else if (text === "\n") {
        [this.x, this.y] = [0, this.y + 1];
      } else if (text === "\x07") {
        this.onBell();
      } else if (text >= " ") {
        this.put(text, mark);
      }
    }
  }

  /** @param {number[]} codes */
  restyle(codes) {
    const style = this.style;
    while (codes.length) {
      const code = codes.shift();
      if (code === 38 || code === 48) {
        style[code === 38 ? "ink" : "paper"] = `rgb(${codes.splice(0, 4).slice(1)})`;
      }
      if (code === 0 || code === 39) style.ink = INK;
      if (code === 0 || code === 49) style.paper = PAPER;
      if (code === 0 || code === 1 || code === 22) style.isBold = code === 1;
      if (code === 0 || code === 7 || code === 27) style.isReversed = code === 7;
    }
  }

  /** @param {string} text @param {string} mark */
  put(text, mark) {
    const row = this.grid[this.y] || [], { ink, paper, isBold, isReversed } = this.style;
    if (mark === "\x02") {
      const x = this.x - (row[this.x - 1] && row[this.x - 1].text ? 1 : 2);
      if (row[x]) row[x] = { ...row[x], text: row[x].text + text };
      this.paint(x, this.y);
      return;
    }
    const isWide = mark === "\x01", x = this.x;
    const cell = { text, ink: isReversed ? paper : ink, paper: isReversed ? ink : paper, isBold, isWide };
    this.x += isWide ? 2 : 1;
    if (row[x]) row[x] = cell;
    if (isWide && row[x + 1]) row[x + 1] = { ...cell, text: "", isWide: false };
    this.paint(x, this.y);
  }

  /** @param {number} x @param {number} y */
  paint(x, y) {
    const cell = (this.grid[y] || [])[x], { pen, cell: size } = this;
    if (!cell || !cell.text) return;
    const left = Math.round(x * size), top = Math.round(2 * y * size);
    const width = Math.round((x + (cell.isWide ? 2 : 1)) * size) - left, height = Math.round(2 * (y + 1) * size) - top;
    pen.fillStyle = cell.paper;
    pen.fillRect(left, top, width, height);
    pen.fillStyle = cell.ink;
    const block = BLOCKS.get(cell.text);
    if (block) {
      const down = Math.round(block[1] * height);
      pen.fillRect(left, top + down, Math.round(block[2] * width), Math.round((block[1] + block[3]) * height) - down);
    } else if (cell.text !== " ") {
      pen.save();
      pen.beginPath();
      pen.rect(left, top, width, height);
      pen.clip();
      pen.font = `${cell.isBold ? "bold " : ""}${size / 0.6}px Menlo, "DejaVu Sans Mono", Consolas, monospace`;
      [pen.textAlign, pen.textBaseline] = ["center", "middle"];
      // The selector keeps symbols such as the heart from being drawn as emoji.
      pen.fillText(cell.isWide || cell.text < "\u2000" ? cell.text : `${cell.text}\ufe0e`, left + width / 2, top + height * 0.54, width);
      pen.restore();
    }
  }
}
