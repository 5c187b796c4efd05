// What one solid adds to a height field, by the rules of ReliefRaster/HeightField. Lengths are texels.

import { clamp, enlarged, filled, mix, sweep, zeros } from "./grid.js";

/** @typedef {import("./grid.js").Grid} Grid */

/**
 * The u that is 0 outside the outline and has a Laplacian of -2 inside. A coarser grid gives the first guess.
 * @param {Grid} distances
 * @returns {Work<Grid>}
 */
function* inflated(distances, sweeps = 8) {
  const { columns, rows } = distances;
  let guess = zeros(columns, rows);
  if (Math.min(columns, rows) >= 12) {
    const halved = yield* filled({ columns: (columns + 1) >> 1, rows: (rows + 1) >> 1 }, (_, x, y) => {
      const i = 2 * (y * columns + x);
      return (distances[i] + distances[i + 1] + distances[i + columns] + distances[i + columns + 1]) / 8 || -1;
    });
    const coarse = yield* enlarged(yield* inflated(halved, Math.min(2 * sweeps, 96)), 2, 2);
    guess = yield* filled(guess, (i, x, y) => (distances[i] > 0 ? 4 * coarse[y * coarse.columns + x] : 0), 1);
  }
  /** @param {number} i */
  const beyond = (i) => Math.max(-distances[i], 0);
  const weights = yield* filled(guess, (i) => {
    const outside = beyond(i - 1) + beyond(i + 1) + beyond(i - columns) + beyond(i + columns);
    return distances[i] > 0 ? 1 / (4 + Math.max(outside, 1 - distances[i]) / distances[i]) : 0;
  }, 1);
  while (sweeps--) {
    const u = guess;
    guess = yield* filled(u, (i) => {
      return mix(u[i], (u[i - 1] + u[i + 1] + u[i - columns] + u[i + columns] + 2) * weights[i], 0.8);
    }, 1);
  }
  return guess;
}

/**
 * Tells `add` of each texel in or beside the outline: what it gains in height, how its normal leans, and which texel
 * it takes its colour from.
 * @param {Grid} distances
 * @param {Grid} coverage
 * @param {Depth} depth
 * @param {number} scale Texels in a point.
 * @param {(i: number, height: number, leanX: number, leanY: number, source: number) => void} add
 * @returns {Work}
 */
export function* carve(distances, coverage, depth, scale, add) {
  const { columns } = distances;
  const fringe = numbers.fringe;
  const sign = depth.height < 0 ? -1 : 1;
  const bevel = Math.max(depth.bevel * scale, 1e-3);
  const rise = Math.min(bevel, sign * depth.height * scale);
  const wall = sign * depth.height * scale - rise;
  const dome = depth.profile === "dome" && rise > 0.01 && (yield* inflated(distances));
  const brink = sign < 0 && !dome ? bevel : 0;
  const band = Math.min(numbers.wallBand * wall, numbers.widestWallBand);
  const middle = brink + band * (0.5 - numbers.wallLead * clamp(brink / 2));

  /** @param {number} distance */
  const profile = (distance) => {
    const share = clamp(distance / bevel);
    if (depth.profile !== "round") return rise * share;
    return rise * (sign < 0 ? 1 - Math.sqrt(1 - share * share) : Math.sqrt(share * (2 - share)));
  };
  /** @type {(i: number, step: number) => number} */
  const change = (i, step) => distances[i + step] - distances[i - step];

  yield* sweep(distances, (i) => {
    const distance = distances[i];
    if (distance <= -2 && !coverage[i]) return;
    if (!dome && distance > Math.max(bevel + band + 1, fringe)) return add(i, sign * (rise + wall), 0, 0, i);
    const inX = (change(i, columns + 1) + change(i, 1 - columns) + 2 * change(i, 1)) / 8;
    const inY = (change(i, columns + 1) - change(i, 1 - columns) + 2 * change(i, columns)) / 8;
    const length = Math.sqrt(inX * inX + inY * inY);
    let height, gain;
    let x = inX;
    let y = inY;
    if (dome) {
      let u = dome[i];
      x = (dome[i + 1] - dome[i - 1]) / 2;
      y = (dome[i + columns] - dome[i - columns]) / 2;
      if (distance < 2.5) {
        // Beside the outline u grows evenly with the distance, and its own differences would reach outside.
        const near = [i - columns, i - 1, i, i + 1, i + columns];
        const growth =
          near.reduce((sum, j) => sum + dome[j], 0) / near.reduce((sum, j) => sum + Math.max(distances[j], 0), 1e-3);
        const share = clamp(2.5 - distance);
        u = mix(u, growth * Math.max(distance, 0.3), share);
        x = mix(x, inX * growth, share);
        y = mix(y, inY * growth, share);
      }
      const level = 1 / (bevel * bevel + u);
      const slope = 0.5 * rise * bevel * bevel * level * Math.sqrt(level / Math.max(u, 1e-3));
      height = rise * Math.sqrt(dome[i] * level);
      gain = slope / (1 + Math.sqrt(1 + slope * slope * (x * x + y * y)));
    } else {
      // The mean slope over the texel's part of the bevel, for as much of the texel as that is.
      const from = clamp(distance - 0.5, 0, bevel * 0.99);
      const to = Math.min(Math.max(distance + 0.5, 0.01), bevel);
      const slope = (profile(to) - profile(from)) / Math.max(to - from, 1e-6);
      const share = clamp((bevel - Math.max(distance - 0.5, 0)) / clamp(distance + 0.5, 0.01));
      height = profile(distance);
      gain = (share * slope) / (1 + Math.sqrt(1 + slope * slope));
    }
    height += wall * clamp((distance - middle) / Math.max(0.4 * band, 1) + 0.5);
    const from = Math.max(distance - 0.5, 0) - brink;
    const to = Math.max(distance + 0.5, 0.01) - brink;
    const upright = clamp((Math.min(to, band) - Math.max(from, 0)) / (to - from));

    // An edge has the colour from a little further in.
    let source = i;
    for (let share = 0.5; share <= 1 && distance < fringe && distance > -2; share += 0.5) {
      const step = (share * (fringe + 0.4 - distance)) / Math.max(length, 1);
      const next = i + Math.round(inX * step) + Math.round(inY * step) * columns;
      if (distances[next] > distances[source]) source = next;
    }
    x = mix(x * gain, inX / Math.max(length, 0.7), upright);
    y = mix(y * gain, inY / Math.max(length, 0.7), upright);
    add(i, sign * height, -sign * x, -sign * y, source);
  }, 4);
}
