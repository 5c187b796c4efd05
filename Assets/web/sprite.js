// A shape at one size in pixels, as the textures that stay the same at every pose.

import { distanceField } from "./field.js";

/** @typedef {import("./gpu.js").Target & {area: number[]}} Placed */

/** @param {string} base64 */
export const decoded = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/**
 * A new canvas. This asks for the software rasteriser, whose edges are smoother.
 * @param {number[]} size
 */
export const penFor = ([width, height]) =>
  /** @type {CanvasRenderingContext2D} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true })
  );

export class Sprite {
  /**
   * @param {import("./gpu.js").Gpu} gpu
   * @param {Shape} shape
   * @param {ImageBitmap[]} images
   * @param {number[]} scale Pixels in a point, across and down.
   * @param {number[]} part The pixels that can be seen.
   * @param {number} detail Texels in a pixel.
   * @param {number[]} radii Of the shadows, in pixels.
   */
  constructor(gpu, shape, images, scale, part, detail, radii) {
    this.gpu = gpu;
    this.shape = shape;
    this.images = images;
    this.scale = scale;
    const whole = this.inPixels(shape.bounds);
    this.bounds = whole.map((edge, i) => Math.min(Math.max(edge, part[i % 2]), part[2 + (i % 2)]));
    this.mask = this.rasterized(this.grid(2, detail));

    // The blurs lie one above another in one texture. A wide one needs few texels.
    const tallest = Math.floor(gpu.largest / radii.length);
    const grids = radii.map((radius) => this.grid(3 * radius + 2, Math.min(detail, 4 / radius), 8e6, tallest));
    const width = Math.max(1, ...grids.map((grid) => grid.size[0]));
    const height = grids.reduce((sum, grid) => sum + grid.size[1], 1);
    this.atlas = gpu.texture("R8", [width, height], null);
    let row = 0;
    this.blurs = grids.map((grid, index) => {
      const { size, area, zoom } = grid;
      const [source, half] = [this.rasterized(grid), gpu.texture("R8", size, null)];
      // Rasterising and sampling blur by this much already.
      const sigma = Math.sqrt(Math.max((radii[index] * zoom) ** 2 - (zoom < 1 ? 0.25 : 0), 1e-3));
      gpu.aim(half, size);
      gpu.draw(["blur.frag"], { source, sigma, stride: [1 / size[0], 0, 0, 0] });
      gpu.aim(this.atlas, size, row);
      gpu.draw(["blur.frag"], { source: half, sigma, stride: [0, 1 / size[1], 0, 0] });
      gpu.discard(source);
      gpu.discard(half);
      row += size[1];
      return { area, cell: [size[0] / width, size[1] / height, (row - size[1]) / height] };
    });
    /** @type {Placed | null} */
    this.field = null;
  }

  /** @param {Rect} area */
  inPixels(area) {
    return area.map((edge, index) => edge * this.scale[index % 2]);
  }

  /**
   * Texels that cover the shape and a margin, and line up with the pixels.
   * @param {number} margin
   * @param {number} wanted Texels in a pixel, if they fit.
   */
  grid(margin, wanted, most = 16e6, longest = this.gpu.largest) {
    const padded = this.bounds.map((edge, index) => edge + (index < 2 ? -margin : margin));
    const [width, height] = [padded[2] - padded[0], padded[3] - padded[1]];
    const zoom = Math.min(wanted, Math.sqrt(most / width / height), (longest - 12) / Math.max(width, height));
    // Even edges keep the first mipmap on the pixels too.
    const edges = padded.map((edge, index) => 2 * Math.floor((edge * zoom) / 2) + (index < 2 ? -2 : 4));
    return { zoom, size: [edges[2] - edges[0], edges[3] - edges[1]], area: edges.map((edge) => edge / zoom) };
  }

  /**
   * @param {ReturnType<Sprite["grid"]>} grid
   * @returns {Placed}
   */
  rasterized({ zoom, size, area }) {
    const { shape, scale } = this;
    const pen = penFor(size);
    const { canvas } = pen;
    const toTexels = new DOMMatrix().scale(zoom).translate(-area[0], -area[1]);
    pen.fillStyle = "#fff";
    if (shape.mask) {
      pen.imageSmoothingQuality = "high";
      pen.setTransform(toTexels);
      const [left, top, right, bottom] = this.inPixels(shape.mask.area);
      pen.drawImage(this.images[shape.mask.image], left, top, right - left, bottom - top);
    }
    for (const { data, baseline = 0 } of shape.paths) {
      const nudge = Math.round(baseline * scale[1]) - baseline * scale[1];
      pen.setTransform(toTexels.translate(0, nudge).scale(scale[0] * shape.unit, scale[1] * shape.unit));
      pen.fill(new Path2D(data));
    }
    const texture = this.gpu.texture("R8", size, canvas);
    // Safari counts a canvas against its limit until it is emptied.
    canvas.width = 0;
    return { ...texture, area };
  }

  /**
   * The distance field, which is made when it is first wanted.
   * @param {number} margin
   * @returns {Work<Placed>}
   */
  *distances(margin) {
    if (this.field) return this.field;
    const { shape } = this;
    const { zoom, size, area } = this.grid(margin, 1.5, 1e6);
    const [across, down] = this.scale.map((factor) => factor * shape.unit * zoom);
    const toTexels = new DOMMatrix([across, 0, 0, down, -area[0] * zoom - 0.5, -area[1] * zoom - 0.5]);
    const texels = yield* distanceField(shape.paths[0].data, shape.borders || "", toTexels, size, zoom);
    this.field = { ...this.gpu.texture("RGBA16F", size, texels), area };
    return this.field;
  }

  release() {
    for (const target of [this.mask, this.atlas, this.field]) if (target) this.gpu.discard(target);
  }
}
