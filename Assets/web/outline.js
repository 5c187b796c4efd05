// A shape's outline on a 2D canvas, and the signed distances to it.

import { clamp, filled, shrunk, sizeOf, sweep, zeros } from "./grid.js";

/** @typedef {import("./grid.js").Grid} Grid */

/**
 * A new canvas. This asks for the software rasteriser, whose edges are smoother.
 * @param {number[]} size
 */
export const penFor = ([width, height]) =>
  /** @type {CanvasRenderingContext2D} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true })
  );

/**
 * The joints of traced lines are rounded by about their tolerance, or a polished bevel would show each facet.
 * @param {string} data
 */
function pathOf(data) {
  if (data[0] !== "M") return new Path2D(data);
  const path = new Path2D();
  for (const run of data.slice(1).split("M")) {
    const steps = (run.match(/-?\d+/g) || []).map(Number);
    let [x, y] = steps;
    path.moveTo(x, y);
    for (let i = 2; i < steps.length; i += 2) {
      const [a, b, c = 0, d = 0] = steps.slice(i, i + 4);
      const cut = 8 / Math.abs(Math.atan2(a * d - b * c, a * c + b * d));
      const [before, after] = [Math.hypot(a, b), Math.hypot(c, d)].map((length) => Math.min(0.5, cut / length));
      x += a;
      y += b;
      path.lineTo(x - a * before, y - b * before);
      path.quadraticCurveTo(x, y, x + c * after, y + d * after);
    }
  }
  return path;
}

/**
 * @param {import("./stack.js").Laid} laid
 * @param {number} zoom Texels in a pixel. Baselines lie on whole texels.
 * @returns {(pen: CanvasRenderingContext2D, toCanvas: DOMMatrix) => void} It draws the shape in white.
 */
export function drawing({ shape, stretch: [across, down], painter: { scene, images } }, zoom) {
  const paths = shape.paths.map(({ line }) => pathOf(scene.lines[line]));
  return (pen, toCanvas) => {
    Object.assign(pen, { fillStyle: "#fff", lineCap: "round", lineJoin: "round", imageSmoothingQuality: "high" });
    pen.strokeStyle = pen.fillStyle;
    if (shape.mask) {
      const { image, area } = shape.mask;
      pen.setTransform(toCanvas.scale(across, down));
      pen.drawImage(images[image], area[0], area[1], area[2] - area[0], area[3] - area[1]);
    }
    shape.paths.forEach(({ baseline = 0, radius, blend }, index) => {
      const nudge = Math.round(baseline * down * zoom) / zoom - baseline * down;
      pen.setTransform(toCanvas.translate(0, nudge).scale(across * shape.unit, down * shape.unit));
      pen.globalCompositeOperation = blend ? /** @type {any} */ (`destination-${blend}`) : "source-over";
      if (radius === undefined) return pen.fill(paths[index]);
      pen.lineWidth = (2 * Math.max(radius, blend ? numbers.finestGroove / across / zoom : 0)) / shape.unit;
      pen.stroke(paths[index]);
    });
  };
}

/**
 * The share of each texel that a shape covers. A canvas is not exact enough, so it is drawn larger, a band at a time.
 * @param {import("./stack.js").Laid} laid
 * @param {number} zoom
 * @param {number[]} region In texels.
 * @returns {Work<Grid>}
 */
export function* coverageOf(laid, zoom, region) {
  const [columns, rows] = sizeOf(region);
  const coverage = zeros(columns, rows);
  const side = coverage.length < 3e5 ? 4 : 2;
  const band = Math.min(rows, Math.ceil(1e6 / side / side / columns));
  const [draw, pen] = [drawing(laid, zoom), penFor([columns * side, band * side])];
  for (let y = 0; y < rows; y += band) {
    pen.canvas.width = columns * side;
    draw(pen, new DOMMatrix().scale(side).translate(-region[0], -region[1] - y).scale(zoom));
    const { data } = pen.getImageData(0, 0, columns * side, band * side);
    coverage.set(yield* shrunk(data, { columns, rows: Math.min(band, rows - y) }, side, 4, 1 / 255), y * columns);
  }
  // Safari counts a canvas against its limit until it is emptied.
  pen.canvas.width = 0;
  return coverage;
}

/**
 * How far inside the outline each texel is, by the rules of Edges.swift and EdgeDistances.swift.
 * @param {Grid} coverage With an empty rim of five.
 * @returns {Work<Grid>}
 */
export function* distancesOf(coverage) {
  const { columns, rows } = coverage;
  // Each texel's nearest point of the outline so far.
  const [squares, xs, ys] = [0, 1, 2].map(() => zeros(columns, rows).fill(1e8));
  /** @type {(x: number, y: number, u: number, v: number) => void} */
  const offer = (x, y, u, v) => {
    const i = y * columns + x;
    const square = (u - x) * (u - x) + (v - y) * (v - y);
    if (square >= squares[i]) return;
    squares[i] = square;
    xs[i] = u;
    ys[i] = v;
  };
  /** @type {(i: number, x: number, y: number, step: number, aside: number) => void} */
  const seed = (i, x, y, step, aside) => {
    /** @param {number} steps */
    const change = (steps) => coverage[i + steps * step + aside] - coverage[i + steps * step - aside];
    const [here, next] = [coverage[i], coverage[i + step]];
    const [jump, rise] = [next - here, coverage[i + 2 * step] - coverage[i - step]];
    const offset = Math.abs(jump) > 0.45 ? 0.5 + Math.sign(jump) * (1 - here - next) : (0.5 - here) / jump;
    const isAlone = Math.abs(rise) >= Math.abs(jump);
    const slope = (change(0) + change(1) + (isAlone ? change(-1) + change(2) : 0)) / 2 / (isAlone ? rise : jump);
    if (Math.abs(slope) > 1 / 0.9) return;
    const [u, v, du, dv] = step > 1 ? [x, y + offset, 1, -slope] : [x + offset, y, -slope, 1];
    const half = 0.5 / Math.max(1, Math.abs(slope));
    for (let row = y - 2; row < y + 4; row++) {
      for (let column = x - 3; column < x + 4; column++) {
        const along = clamp(((column - u) * du + (row - v) * dv) / (1 + slope * slope), -half, half);
        offer(column, row, u + along * du, v + along * dv);
      }
    }
  };
  yield* sweep(coverage, (i, x, y) => {
    if (coverage[i] < 0.5 !== coverage[i + 1] < 0.5) seed(i, x, y, 1, columns);
    if (coverage[i] < 0.5 !== coverage[i + columns] < 0.5) seed(i, x, y, columns, 1);
  }, 3);
  // Each texel tries its neighbours' points, in a sweep down and a sweep up.
  for (const way of [1, -1]) {
    for (let y = way > 0 ? 1 : rows - 2; y >= 0 && y < rows; y += way) {
      const [row, last] = [y * columns, (y - way) * columns];
      for (let x = 1; x < columns - 1; x++) {
        for (let j = last + x - 1; j < last + x + 2; j++) offer(x, y, xs[j], ys[j]);
        offer(x, y, xs[row + x - 1], ys[row + x - 1]);
      }
      for (let x = columns - 2; x >= 0; x--) offer(x, y, xs[row + x + 1], ys[row + x + 1]);
      offer(columns - 1, y, xs[row + columns - 2], ys[row + columns - 2]);
      yield;
    }
  }
  return yield* filled(coverage, (i) => Math.sqrt(squares[i]) * (coverage[i] < 0.5 ? -1 : 1));
}
