// A stack as maps of what no pose changes, by the rules of ReliefRaster/HeightField.

import { carve } from "./carving.js";
import { bell, clamp, covering, filled, filtered, grown, mix, shrunk, sizeOf, sweep, union, zeros } from "./grid.js";
import { coverageOf, distancesOf } from "./outline.js";

/** @typedef {import("./stack.js").Laid} Laid */

/**
 * @param {import("./stack.js").StackPainter} stacks
 * @param {Field} field
 * @param {Laid[]} solids Their corners are measured from the first one's.
 * @returns {Work<{zoom: number, origin: number[], box: number[], uniforms: import("./gpu.js").Uniforms}>} All but
 *   `zoom` is in texels.
 */
export function* bakeField(stacks, field, solids) {
  const { gpu, painter } = stacks;
  const bounded = solids.slice(Number(field.fillsPage));
  const box = union(bounded.map(({ bounds, corner }) => bounds.map((edge, i) => edge + corner[i % 2])));
  const area = grown(box, field.margin * painter.scale);
  const [wide, tall] = sizeOf(area);
  const fitting = Math.sqrt(painter.size.reduce((texels, side) => texels / side, numbers.smallTexels));
  const zoom = Math.min(clamp(Math.floor(fitting), 1, 6), gpu.mostZoom(wide, tall));
  const scale = painter.scale * zoom;
  const finest = wide * tall * zoom * zoom > numbers.largeArea || zoom >= 2 ? 2 : 1;
  const cell = clamp(Math.ceil((field.span * scale) / numbers.cellsInRange), finest, 32);
  const region = grown(covering(area, zoom), 16 + 10 * cell);
  const [columns, rows] = sizeOf(region).map((side) => Math.ceil(side / cell) * cell);
  const [heights, leansX, leansY, tables] = [0, 1, 2, 3].map(() => zeros(columns, rows));
  const [colors, finishes] = [0, 1].map(() => new Uint8ClampedArray(4 * heights.length));
  let [low, high] = [0, 0];
  tables.fill(numbers.roughestTable);

  for (const laid of solids) {
    const depth = /** @type {Depth} */ (laid.layer.depth);
    const plain = stacks.colors(painter.scene.ramps[laid.layer.ramp]);
    const finish = depth.finish.map((part) => part * 255);
    if (!bounded.includes(laid)) {
      yield* sweep(tables, (i) => {
        for (let k = 0; k < 4; k++) {
          colors[4 * i + k] = plain[k];
          finishes[4 * i + k] = finish[k];
        }
      });
      tables.fill(depth.table);
      continue;
    }
    const own = grown(covering(laid.bounds, zoom), 8);
    const [left, top] = laid.corner.map((edge, i) => Math.round(edge * zoom) + own[i] - region[i]);
    const coverage = yield* coverageOf(laid, zoom, own);
    const distances = yield* distancesOf(coverage);
    const ink = laid.layer.inks && (yield* stacks.ink(laid, zoom, own));
    // Clear glass is white.
    const ground = finish[1] ? 255 : 0;
    yield* carve(distances, coverage, depth, scale, (i, height, leanX, leanY, source) => {
      const j = (top + Math.floor(i / coverage.columns)) * columns + left + (i % coverage.columns);
      const covered = coverage[i];
      const under = colors[4 * j + 3] / 255;
      // Beside the page, its normal and finish run on past its outline, so that none fades with its colour.
      const share = 1 - (1 - covered) * under;
      if (!share) return;
      const x = leansX[j] + leanX * share;
      const y = leansY[j] + leanY * share;
      const length = Math.max(Math.sqrt(x * x + y * y), 1);
      heights[j] += height;
      leansX[j] = x / length;
      leansY[j] = y / length;
      if (share >= 0.5) tables[j] = depth.table;
      const paint = ink || plain;
      const first = ink ? 4 * source : 0;
      // A hairline has no inside, so its coverage is divided out.
      const part = ink && distances[source] < 1 ? Math.max(coverage[source], paint[first + 3] / 255, 0.01) : 1;
      for (let k = 0; k < 4; k++) {
        const old = colors[4 * j + k];
        const painted = paint[first + k] / part + (old + ground * (1 - under)) * (1 - paint[first + 3] / part / 255);
        colors[4 * j + k] = mix(old, painted, covered);
        finishes[4 * j + k] = mix(finishes[4 * j + k], finish[k], share);
      }
    });
  }

  /** @type {(i: number, j: number) => number} */
  const turn = (i, j) => Math.abs(leansX[i] - leansX[j]) + Math.abs(leansY[i] - leansY[j]);
  yield* sweep(heights, (i) => {
    low = Math.min(low, heights[i]);
    high = Math.max(high, heights[i]);
    // Where the normal turns quickly, a sharp reflection would sparkle.
    const bend = Math.max(turn(i, i - 1), turn(i, i + 1), turn(i, i - columns), turn(i, i + columns));
    if (Math.hypot(leansX[i], leansY[i]) > 0.9) tables[i] = Math.max(tables[i], 5);
    else if (bend) tables[i] = Math.max(tables[i], Math.min(Math.log2((bend * Math.max(zoom, 2)) / numbers.bend), 5));
  }, 1);
  const range = Math.max(high - low, 0.5);
  // The terrain, in cells: the least height around each, and then the mean heights at wider and wider blurs.
  const rim = (cell + 1) >> 1;
  const floors = yield* filled({ columns: columns / cell, rows: rows / cell }, (_, x, y) => {
    let least = high;
    for (let row = y * cell - rim; row < (y + 1) * cell + rim; row++) {
      for (let k = -rim; k < cell + rim; k++) least = Math.min(least, heights[row * columns + x * cell + k]);
    }
    return least;
  }, 1);
  const terrain = [floors];
  const deviations = Array(8).fill(1e9);
  let blurred = yield* shrunk(heights, floors, cell);
  for (let level = 1, variance = 0.1; level < 8; level++) {
    terrain.push((blurred = yield* filtered(blurred, bell, bell, 2 ** (level - 1))));
    deviations[level] = Math.sqrt((variance += 4 ** (level - 1))) * cell;
    if (deviations[level] >= 0.7 * range) break;
  }

  const uniforms = {
    shape: yield* gpu.packed([heights, leansX, leansY, tables]),
    colors: gpu.texture("RGBA8", [columns, rows], colors),
    finishes: gpu.texture("RGBA8", [columns, rows], finishes),
    nearBlurs: yield* gpu.packed(terrain),
    farBlurs: yield* gpu.packed([...terrain.slice(4), floors]),
    skyline: gpu.texture("RGBA8", [floors.columns, floors.rows], null),
    deviations,
    low,
    range,
    cell,
    zoom,
  };
  return { zoom, origin: region.slice(0, 2), box: box.map((edge, i) => edge * zoom - region[i % 2]), uniforms };
}
