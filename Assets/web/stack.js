// Draws layers and solids, and keeps their textures for one size of the picture.

import { bakeField } from "./field.js";
import { grainOf } from "./grain.js";
import { grown, mix, sizeOf, union } from "./grid.js";
import { sidesOf, spriteOf } from "./sprite.js";

/** @typedef {import("./gpu.js").Uniforms} Uniforms */
/** @typedef {import("./gpu.js").Target} Target */
/** @typedef {import("./painter.js").Place} Place */
/**
 * A layer in pixels. `corner` is where its own space begins, and `stretch` has the pixels in a point, across and down.
 * @typedef {{layer: Layer, shape: Shape, painter: import("./painter.js").Painter}} Source
 * @typedef {Source & Record<"corner" | "stretch" | "bounds", number[]>} Laid
 */

// Ramps of one colour.
const white = ["/////w"];
const black = ["AAAA/w"];
const clear = ["AAAAAA"];

/** @param {string} base64 */
export const decoded = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

export class StackPainter {
  /**
   * @param {import("./gpu.js").Gpu} gpu
   * @param {import("./painter.js").Painter} painter
   */
  constructor(gpu, painter) {
    this.gpu = gpu;
    this.painter = painter;
    /** @type {Map<unknown, any>} Whatever has been baked. */
    this.kept = new Map();
  }

  release() {
    for (const thing of this.kept.values()) this.gpu.discard(thing);
  }

  /**
   * @template Thing
   * @param {unknown} key
   * @param {Work<Thing>} work It is done only the first time.
   * @returns {Work<Thing>}
   */
  *once(key, work) {
    if (!this.kept.has(key)) this.kept.set(key, yield* work);
    return this.kept.get(key);
  }

  /**
   * @param {Stack} stack
   * @param {Place} place
   * @returns {Work}
   */
  *draw({ layers, lighting, field }, place) {
    const { painter } = this;
    const all = layers.map((layer) => this.lay(layer));
    const solids = all.filter(({ shape, stretch }) => shape.unit && stretch.every(Boolean));
    const [laid] = solids;
    if (!laid) return;
    if (!lighting) return yield* this.drawLayer(laid, place);
    const { light, softness, reflections } = lighting;
    const lit = {
      light: [...light.map((part) => painter.value(part)), 1, softness],
      rotation: place.rotation.toFloat32Array(),
      reflects: Number(reflections !== undefined),
      reflections: this.texture(reflections === undefined ? white : painter.images[reflections]),
    };
    if (field) return yield* this.drawField(field, solids, lit, place);
    const depth = /** @type {Depth} */ (laid.layer.depth);
    const key = [laid.layer.shape, laid.stretch, softness, Object.values(depth)].join();
    const sides = yield* this.once(key, sidesOf(this.gpu, laid, depth, softness));
    const needed = depth.bevel && Math.min(Math.floor(Math.log2(numbers.sharpBevel / depth.bevel / painter.scale)), 4);
    const table = Math.max(depth.table, needed);
    const uniforms = { ...lit, ...sides, face: laid.bounds, metallic: depth.finish[0], table };
    // A raised shape leans out of its outline, and shades the page.
    const margin = 6 * sides.height * sides.isRaised;
    yield* this.drawLayer(laid, place, uniforms, margin, ["sides.glsl", "light.glsl", "fill.glsl", "solid.frag"]);
  }

  /**
   * @param {Layer} layer
   * @param {number[]} [given] Its stretch, if it is not rounded to pixels by itself.
   * @returns {Laid}
   */
  lay(layer, given) {
    const { painter } = this;
    const { scale, size } = painter;
    const shape = painter.scene.shapes[layer.shape];
    const own = sizeOf(layer.box);
    let box = given ? layer.box.map((edge, i) => edge * given[i % 2]) : painter.snapped(layer.box);
    if (layer.isWallpaper) {
      // A picture keeps its shape, and a pattern takes the page's.
      const sides = shape.ink ? own.map((side) => side * Math.max(size[0] / own[0], size[1] / own[1])) : size;
      box = [-1, -1, 1, 1].map((way, i) => Math.round((size[i % 2] + way * sides[i % 2]) / 2));
    }
    const stretch = given || sizeOf(box).map((side, i) => (shape.stretches ? side / own[i] : scale));
    const corner = layer.slide.map((step, i) => box[i] + painter.value(step) * scale);
    return { layer, shape, painter, stretch, corner, bounds: shape.bounds.map((edge, i) => edge * stretch[i % 2]) };
  }

  /** @param {string[]} ramp */
  colors(ramp) {
    const { color } = this.painter;
    const [dark, light] = ramp.map(decoded);
    return light ? dark.map((level, i) => mix(level, light[i], color[i % 4]) * color[3] + 0.5) : dark;
  }

  /**
   * @param {string[] | ImageBitmap} source A ramp or an image.
   * @returns {Target}
   */
  texture(source) {
    if (!this.kept.has(source)) {
      const pixels = "width" in source ? source : this.colors(source);
      const size = "width" in pixels ? [pixels.width, pixels.height] : [pixels.length / 4, 1];
      this.kept.set(source, this.gpu.texture("RGBA8", size, pixels));
    }
    return this.kept.get(source);
  }

  /**
   * @param {Laid} laid
   * @param {Place} place
   * @param {Uniforms} more
   * @param {number} margin How far beyond its outline it draws, but for shadows.
   * @param {string[]} files
   * @returns {Work}
   */
  *drawLayer(laid, place, more = {}, margin = 0, files = ["fill.glsl", "layer.frag"]) {
    const { painter } = this;
    const { layer, shape, stretch, corner, bounds } = laid;
    const { shadows } = layer;
    const sides = sizeOf(bounds);
    const radii = shadows.map((shadow) => shadow.radius * painter.scale);
    // What moves is resampled, and would be soft without finer texels.
    const detail = place.moves && sides[0] * sides[1] < 2e6 ? 2 : 1;
    // A huge shape is cut to the neighbourhood of the picture, unless it may move.
    const far = place.moves || Math.max(...sides) < 4096 ? Infinity : Math.max(...painter.size, ...radii);
    const part = bounds.map((edge, i) => Math.min(Math.max(edge, -corner[i % 2] - far), 2 * far - corner[i % 2]));
    const key = [layer.shape, stretch, part, detail, radii, !layer.depth].join();
    const sprite = yield* this.once(key, spriteOf(this.gpu, laid, part, detail, radii));
    const shadowAreas = shadows.map(({ offset }, index) =>
      sprite.cells[index].area.map((edge, i) => edge + painter.value(offset[i % 2]) * painter.scale),
    );
    const area = union([grown(part, margin + 4), ...shadowAreas.filter((_, index) => !shadows[index].inner)]);
    const uniforms = {
      mask: sprite.mask,
      maskArea: sprite.maskArea,
      ramp: this.texture(painter.scene.ramps[layer.ramp]),
      gradient: layer.gradient.flat().map((end, i) => painter.value(end) * stretch[i % 2]),
      ink: this.texture(shape.ink ? painter.images[shape.ink.image] : shape.black ? black : white),
      inkArea: shape.ink ? shape.ink.area.map((edge, i) => edge * stretch[i % 2]) : area,
      blurs: sprite.blurs,
      shadowCount: shadows.length,
      shadowColors: shadows.flatMap((shadow) => shadow.color),
      shadowAreas: shadowAreas.flat(),
      shadowCells: shadows.flatMap((shadow, index) => [...sprite.cells[index].cell, Number(shadow.inner)]),
      ...more,
    };
    yield* this.paint(files, uniforms, area, corner, place);
  }

  /**
   * The colours that flat layers give a solid.
   * @param {Laid} solid
   * @param {number} zoom
   * @param {number[]} region In texels.
   * @returns {Work<Uint8Array>}
   */
  *ink(solid, zoom, region) {
    const { gpu } = this;
    const size = sizeOf(region);
    const target = gpu.texture("RGBA8", size, null);
    // Upside down, as rows are read from the bottom.
    const rotation = new DOMMatrix([zoom, 0, 0, -zoom, -region[0], region[3]]);
    // As if they moved, for the finer masks. A canvas gives thin strokes an uneven weight.
    const place = { chain: [rotation], rotation, moves: true, opacity: 1, target, level: 0, size };
    for (const layer of solid.layer.inks || []) yield* this.drawLayer(this.lay(layer, solid.stretch), place);
    yield* gpu.finish();
    const pixels = new Uint8Array(4 * size[0] * size[1]);
    gpu.aim(target, size);
    gpu.gl.readPixels(0, 0, size[0], size[1], gpu.gl.RGBA, gpu.gl.UNSIGNED_BYTE, pixels);
    gpu.discard(target);
    return pixels;
  }

  /**
   * @param {Field} field
   * @param {Laid[]} solids
   * @param {Uniforms} lit
   * @param {Place} place
   * @returns {Work}
   */
  *drawField(field, solids, lit, place) {
    const { gpu, painter, kept } = this;
    const { grain, glass } = field;
    const { corner } = solids[0];
    for (const laid of solids) {
      if (laid.layer.shadows.length) yield* this.drawLayer(laid, place, { ramp: this.texture(clear) });
      laid.corner = laid.corner.map((edge, i) => Math.round(edge - corner[i]));
    }
    // It is baked again whenever its solids slide past one another, or their colours move.
    const inks = solids.flatMap(({ layer }) => layer.inks || []);
    const moving = inks.flatMap(({ gradient, shadows }) => [...gradient, ...shadows.map(({ offset }) => offset)]);
    const state = [solids.map((laid) => laid.corner), moving.flat().map((part) => painter.value(part))].join();
    if (kept.get(solids[0].layer) !== state) {
      gpu.discard(kept.get(field));
      kept.delete(field);
      kept.set(solids[0].layer, state);
    }
    const { zoom, origin, box, uniforms: maps } = yield* this.once(field, bakeField(this, field, solids));
    const { skyline, shape, range } = /** @type {Record<string, Target> & {range: number}} */ (maps);
    const length = grain ? grain.length * painter.scale : 0;
    const uniforms = {
      ...lit,
      ...maps,
      face: box,
      scatter: field.scatter,
      grain: grain ? yield* this.once(grain, grainOf(gpu, grain, length * Math.min(zoom, 1))) : skyline,
      gains: grain ? [...grain.gains, length * zoom] : [0, 0, 0, 0],
      behind: skyline,
      glass: [0, 0, 0, 0],
    };
    yield* gpu.link(["light.glsl", "skyline.frag"]);
    gpu.aim(skyline, skyline.size);
    gpu.clear([0, 0, 0, 0]);
    gpu.draw(["light.glsl", "skyline.frag"], uniforms);

    const chain = place.chain.map((matrix) => matrix.translate(...corner).scale(1 / zoom, 1 / zoom));
    if (glass) {
      const [from, to] = [0, 1].map((y) => chain[0].transformPoint({ y }));
      const scale = Math.hypot(to.x / to.w - from.x / from.w, to.y / to.w - from.y / from.w);
      uniforms.behind = gpu.copy(painter.size, glass.roughness ** 2 * numbers.frosting * range * scale);
      uniforms.glass = [...painter.size, scale, glass.clarity];
    }
    const lean = range / Math.max(Math.abs(place.rotation.m33), 0.02);
    const area = grown([0, 0, ...shape.size], field.fillsPage ? 8 * Math.max(...painter.size) : lean - range);
    yield* this.paint(["light.glsl", "field.frag"], uniforms, area, origin, { ...place, chain });
    if (glass) gpu.discard(uniforms.behind);
  }

  /**
   * Draws an area of the plane whose space begins at `corner`.
   * @param {string[]} files
   * @param {Uniforms} uniforms
   * @param {number[]} area
   * @param {number[]} corner
   * @param {Place} place
   * @returns {Work}
   */
  *paint(files, uniforms, area, corner, { chain, target, opacity, size }) {
    const [matrix, ...turns] = chain.map((each) => each.translate(...corner));
    // What passes behind the viewer twice would come back, so each rotation cuts for itself.
    const cuts = turns
      .map(({ m14, m24, m44 }) => [m14, m24, m44, 0])
      .filter(([a, b, c]) => Math.min(a * area[0], a * area[2]) + Math.min(b * area[1], b * area[3]) + c <= 0);
    const horizons = [0, 1, 2, 3].flatMap((index) => cuts[index] || [0, 0, 1, 0]);
    const transform = new DOMMatrix([2 / size[0], 0, 0, -2 / size[1], -1, 1]).multiply(matrix).toFloat32Array();
    yield* this.gpu.link(files);
    this.gpu.aim(target, size);
    this.gpu.draw(files, { ...uniforms, area, transform, horizons, opacity });
  }
}
