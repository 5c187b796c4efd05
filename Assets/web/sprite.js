// A shape at one size in pixels, as the textures that stay the same at every pose.

import { bell, clamp, covering, filled, filtered, grown, sizeOf } from "./grid.js";
import { coverageOf, distancesOf, drawing, penFor } from "./outline.js";

/** @typedef {import("./gpu.js").Gpu} Gpu */
/** @typedef {import("./stack.js").Laid} Laid */

/**
 * The mask and the blurs of a flat shape.
 * @param {Gpu} gpu
 * @param {Laid} laid
 * @param {number[]} bounds The pixels that can be seen.
 * @param {number} detail Texels in a pixel.
 * @param {number[]} radii Of the shadows, in pixels.
 */
export function* spriteOf(gpu, laid, bounds, detail, radii) {
  /**
   * Texels that cover the shape and a margin, and line up with the pixels.
   * @param {number} margin
   * @param {number} wanted Texels in a pixel, if they fit.
   */
  function gridOf(margin, wanted, most = 16e6, longest = gpu.largest) {
    const padded = grown(bounds, margin);
    const [width, height] = sizeOf(padded);
    const zoom = Math.min(wanted, Math.sqrt(most / width / height), (longest - 12) / Math.max(width, height));
    // Even edges keep the first mipmap on the pixels too.
    const edges = grown(covering(padded, zoom / 2), 1).map((edge) => 2 * edge);
    return { zoom, size: sizeOf(edges), area: edges.map((edge) => edge / zoom) };
  }

  /** @param {ReturnType<typeof gridOf>} grid */
  function rasterized({ zoom, size, area }) {
    const pen = penFor(size);
    drawing(laid, 1)(pen, new DOMMatrix().scale(zoom).translate(-area[0], -area[1]));
    const texture = gpu.texture("R8", size, pen.canvas);
    // Safari counts a canvas against its limit until it is emptied.
    pen.canvas.width = 0;
    return texture;
  }

  yield;
  // A solid shows its outline by other means.
  const whole = gridOf(2, laid.layer.depth ? 0.01 : detail);
  // The blurs lie one above another in one texture. A wide one needs few texels.
  const tallest = Math.floor(gpu.largest / radii.length);
  const grids = radii.map((radius) => gridOf(3 * radius + 2, Math.min(detail, 4 / radius), 8e6, tallest));
  const width = Math.max(1, ...grids.map((grid) => grid.size[0]));
  const height = grids.reduce((sum, grid) => sum + grid.size[1], 1);
  const blurs = gpu.texture("R8", [width, height], null);
  const cells = [];
  let row = 0;
  for (const [index, grid] of grids.entries()) {
    const { size, area, zoom } = grid;
    // Rasterising and sampling blur by this much already.
    const sigma = Math.sqrt(Math.max((radii[index] * zoom) ** 2 - (zoom < 1 ? 0.25 : 0), 1e-3));
    gpu.blur(rasterized(grid), sigma, blurs, size, row);
    cells.push({ area, cell: [size[0] / width, size[1] / height, row / height] });
    row += size[1];
    yield;
  }
  return { mask: rasterized(whole), maskArea: whole.area, blurs, cells };
}

/**
 * For a lone solid: the distances to its outline with their gradient, and the sky that it leaves on its floor.
 * @param {Gpu} gpu
 * @param {Laid} laid
 * @param {Depth} depth
 * @param {number} softness
 */
export function* sidesOf(gpu, laid, depth, softness) {
  const { scale } = laid.painter;
  const [height, bevel] = [Math.abs(depth.height) * scale, depth.bevel * scale];
  const widest = Math.ceil(clamp(height * Math.max(0.5, 3 * softness), 12, 256));
  const [wide, tall] = sizeOf(grown(laid.bounds, widest));
  const zoom = Math.min(1, gpu.mostZoom(wide, tall));
  const region = grown(covering(laid.bounds, zoom), Math.ceil(widest * zoom) + 6);
  const coverage = yield* coverageOf(laid, zoom, region);
  const distances = yield* distancesOf(coverage);
  /** @type {(i: number, step: number) => boolean} */
  const isThin = (i, step) => !coverage[i - 2 * step] && !coverage[i + 2 * step];
  // At corners and along hairlines, the coverage knows better.
  const fine = yield* filled(distances, (i) => {
    const covered = coverage[i] - 0.5;
    const differs = Math.abs(clamp(distances[i], -0.5, 0.5) - covered) > 0.12;
    const isDetail = differs && (Math.abs(distances[i]) < 1 || isThin(i, 1) || isThin(i, coverage.columns));
    return (isDetail ? covered : distances[i]) / zoom;
  });
  const slope = [-1, -2, 0, 2, 1].map((weight) => weight / 8);
  const grids = [fine, yield* filtered(distances, slope, bell), yield* filtered(distances, bell, slope)];

  const isRaised = Number(depth.height > 0);
  const skyArea = grown(laid.bounds, 3.5 * height * isRaised + 2);
  const size = sizeOf(skyArea).map((side) => Math.min(Math.ceil(side / Math.max(height / 4, 2)), 1000));
  const uniforms = {
    field: yield* gpu.packed(grids),
    fieldArea: region.map((edge) => edge / zoom),
    sky: gpu.texture("R8", size, null),
    skyArea,
    height,
    bevel,
    isRaised,
    isRound: Number(depth.profile === "round"),
    widest,
  };
  yield* gpu.link(["sides.glsl", "sky.frag"]);
  gpu.aim(uniforms.sky, size);
  gpu.draw(["sides.glsl", "sky.frag"], uniforms);
  return uniforms;
}
