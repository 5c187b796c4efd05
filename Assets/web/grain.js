// One repeat of a substance's grain, from its patterns, by the rules of GrainKey.swift.

import { clamp, enlarged, filled, sweep, zeros } from "./grid.js";

/**
 * @param {import("./gpu.js").Gpu} gpu
 * @param {Grain} grain
 * @param {number} pixels How many the repeat is drawn over.
 * @returns {Work<import("./gpu.js").Target>} Its tint, and its slopes across and down.
 */
export function* grainOf(gpu, { patterns }, pixels) {
  const levels = clamp(Math.floor(Math.log2(pixels) + 0.4), 4, 11);
  const columns = 1 << levels;
  const [tints, heights] = [0, 1].map(() => zeros(columns, columns / 2));
  // It wraps an index round.
  const last = tints.length - 1;
  for (const [seed, pattern] of patterns.entries()) {
    const { levels: [first, finest], falloff, stretch, spots, veins, rings, warp = 0, tint, height } = pattern;
    const strengths = Array.from({ length: finest - first + 1 }, (_, level) => falloff ** level);
    let grid = zeros(2, 1);
    for (let level = 1; level <= levels; level++) {
      if (level > 1) grid = yield* enlarged(grid, level > stretch + 1 ? 2 : 1, 2);
      const strength = (strengths[level - first] * (level < levels ? 1.5 : 0.6)) / Math.hypot(...strengths) / 2 ** 31;
      const key = Math.imul(level + seed * 16, 0x68e31da5);
      if (!strength) continue;
      yield* sweep(grid, (i, x, y) => {
        let bits = Math.imul(x, 0x9e3779b1) ^ (Math.imul(y, 0x85ebca6b) + key);
        bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
        grid[i] += Math.imul(bits ^ (bits >>> 13), 0x27d4eb2f) * strength;
      });
    }
    const noise = yield* enlarged(grid, columns / grid.columns, 1);
    yield* sweep(noise, (i, _, y) => {
      let value = noise[i];
      const change = noise[(i + columns) & last] - value;
      if (spots !== undefined) value = clamp((value - spots) * 2.5);
      if (veins) {
        const blurred = veins + Math.abs(change);
        value = (clamp(1 - Math.abs(value) / blurred) ** 2 * veins) / blurred;
      }
      if (rings) {
        const years = ((y + 0.5) * rings) / noise.rows + warp * value;
        const season = years - Math.round(years) + 0.5;
        const pace = Math.abs(rings / noise.rows + warp * change);
        value = (season * season * clamp((1 - season) / (0.1 + 1.5 * pace)) - 0.25) * clamp(1.4 - 2.8 * pace);
      }
      tints[i] += tint * value;
      heights[i] += height * value;
    });
  }
  /** @param {number} step */
  const slopes = (step) =>
    filled(heights, (i) => ((heights[(i - step) & last] - heights[(i + step) & last]) * columns) / 2000);
  return yield* gpu.packed([tints, yield* slopes(1), yield* slopes(columns)]);
}
