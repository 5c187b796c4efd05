// Draws layers and solids, and keeps their textures for one size of the picture.

import { marginOf, Sides, topOf } from "./solids.js";
import { decoded, Sprite } from "./sprite.js";

/** @typedef {import("./gpu.js").Uniforms} Uniforms */
/** @typedef {import("./painter.js").Place} Place */
/** @typedef {import("./solids.js").Body} Body */
/**
 * A layer in pixels. `corner` is where its own space begins, and `key` names its sprite.
 * @typedef {{sprite: Sprite, key: string, corner: number[], sides: number[]}} Laid
 */

// Ramps of one colour.
const white = ["/////w"];
const black = ["AAAA/w"];

/** @type {(area: number[], margin: number) => number[]} */
const grown = (area, margin) => area.map((edge, i) => edge + (i < 2 ? -margin : margin));

export class StackPainter {
  /**
   * @param {import("./gpu.js").Gpu} gpu
   * @param {import("./painter.js").Painter} painter
   */
  constructor(gpu, painter) {
    this.gpu = gpu;
    this.painter = painter;
    /** @type {Map<string, Sprite>} */
    this.sprites = new Map();
    /** @type {Map<string[] | ImageBitmap, import("./gpu.js").Target>} */
    this.textures = new Map();
    /** @type {Map<string, import("./sprite.js").Placed & {places: string}>} */
    this.skies = new Map();
  }

  release() {
    for (const sprite of this.sprites.values()) sprite.release();
    for (const texture of [...this.textures.values(), ...this.skies.values()]) this.gpu.discard(texture);
  }

  /**
   * @param {Stack} stack
   * @param {Place} place
   * @returns {Work}
   */
  *draw({ layers, pageShaders = [] }, place) {
    const { scale } = this.painter;
    const laid = layers.map((layer) => this.lay(layer, place.moves));
    const bodies = layers.map(({ depth }, index) => {
      const own = laid[index];
      if (!own || !depth) return [];
      // One of no height is printed on its support.
      const [height, bevel, base] = [depth.height || 1e-3 / scale, depth.bevel, depth.base].map((part) => part * scale);
      return [{ ...own, depth, height, bevel, base }];
    });
    yield;
    for (const body of bodies.flat()) yield* body.sprite.distances(marginOf(body));
    for (const batch of pageShaders.map((indices) => indices.flatMap((index) => bodies[index]))) {
      if (batch.length) this.shadePage(batch, place);
    }
    layers.forEach((layer, index) => {
      const [own, [body]] = [laid[index], bodies[index]];
      if (!own) return;
      // A raised shape leans out of its outline, and shades the page.
      const area = grown(own.sprite.mask.area, body ? 6 * Math.max(topOf(body), -body.base) : 0);
      const flat = this.flat(layer, own, area);
      if (!body) {
        this.paint(["layer.frag"], flat, area, own.corner, place);
        return;
      }
      const near = body.depth.neighbors.filter((other) => laid[other]);
      const hides = [false, ...near.map((other) => other < index)];
      const sides = new Sides([body, ...near.flatMap((other) => bodies[other])], body.corner, hides);
      const solid = this.solid(body, sides, (laid[0] || own).corner, place);
      const uniforms = { ...flat, ...solid, shadesPage: Number(layers.length === 1) };
      this.paint([...sides.files, "light.glsl", "layer.frag", "solid.glsl"], uniforms, area, own.corner, place);
    });
  }

  /**
   * @param {Layer} layer
   * @param {boolean} moves
   * @returns {Laid | null} Null if it has no area.
   */
  lay({ box, slide, shape: index, shadows, depth }, moves) {
    const { painter } = this;
    const { scale, scene } = painter;
    const shape = scene.shapes[index];
    const [left, top, right, bottom] = painter.snapped(box);
    const sides = [right - left, bottom - top];
    const stretch = sides.map((side, i) => (shape.stretches ? side / (box[i + 2] - box[i]) : scale));
    if (!stretch.every(Boolean) || !shape.unit) return null;
    const radii = shadows.map((shadow) => shadow.radius * scale);
    // What moves is resampled, and would be soft without finer texels.
    const detail = moves && sides[0] * sides[1] < 2e6 ? 2 : 1;
    // A huge shape is cut to the neighbourhood of the picture, unless it may move or has a distance field.
    const far = moves || depth || Math.max(...sides) < 4096 ? Infinity : Math.max(...painter.size, ...radii);
    const part = [-left - far, -top - far, 2 * far - left, 2 * far - top];
    const key = [index, stretch, part, detail, radii, depth && [depth.base, depth.height, depth.softness]].join();
    const sprite = this.sprites.get(key) || new Sprite(this.gpu, shape, painter.images, stretch, part, detail, radii);
    this.sprites.set(key, sprite);
    return { sprite, key, sides, corner: [left, top].map((edge, i) => edge + painter.value(slide[i]) * scale) };
  }

  /** @param {string[]} ramp */
  colors(ramp) {
    const { color } = this.painter;
    const [dark, light] = ramp.map(decoded);
    if (!light) return dark;
    return dark.map((level, i) => (level + (light[i] - level) * color[i % 4]) * color[3] + 0.5);
  }

  /** @param {string[] | ImageBitmap} source A ramp or an image. */
  texture(source) {
    let texture = this.textures.get(source);
    if (!texture) {
      const pixels = "width" in source ? source : this.colors(source);
      const size = "width" in pixels ? [pixels.width, pixels.height] : [pixels.length / 4, 1];
      texture = this.gpu.texture("RGBA8", size, pixels);
      this.textures.set(source, texture);
    }
    return texture;
  }

  /**
   * What layer.frag needs.
   * @param {Layer} layer
   * @param {Laid} laid
   * @param {number[]} area It grows to hold the drop shadows.
   * @returns {Uniforms}
   */
  flat({ shape: index, ramp, gradient, shadows }, { sprite, sides }, area) {
    const { painter } = this;
    const shape = painter.scene.shapes[index];
    const shadowAreas = shadows.flatMap(({ offset, inner }, number) =>
      sprite.blurs[number].area.map((edge, i) => {
        const moved = edge + painter.value(offset[i % 2]) * painter.scale;
        if (!inner) area[i] = (i < 2 ? Math.min : Math.max)(area[i], moved);
        return moved;
      }),
    );
    return {
      mask: sprite.mask,
      maskArea: sprite.mask.area,
      ramp: this.texture(painter.scene.ramps[ramp]),
      gradient: gradient.flat().map((part, i) => painter.value(part) * sides[i % 2]),
      ink: this.texture(shape.ink ? painter.images[shape.ink.image] : shape.black ? black : white),
      inkArea: shape.ink ? sprite.inPixels(shape.ink.area) : area,
      blurs: sprite.atlas,
      shadowCount: shadows.length,
      shadowColors: shadows.flatMap((shadow) => shadow.color),
      shadowAreas,
      shadowCells: shadows.flatMap((shadow, number) => [...sprite.blurs[number].cell, Number(shadow.inner)]),
    };
  }

  /**
   * What solid.glsl needs.
   * @param {Body} body
   * @param {Sides} sides
   * @param {number[]} grainCorner
   * @param {Place} place
   * @returns {Uniforms}
   */
  solid(body, sides, grainCorner, place) {
    const { scene, images, scale } = this.painter;
    const { depth, sprite, height, base } = body;
    const area = grown(sprite.bounds, 3.5 * Math.max(height, 0) + 2);
    const floor = this.light(body, sides, base + Math.min(height, 0), area, place);
    /** @type {(tables: number[], index?: number) => import("./gpu.js").Target} */
    const table = (tables, index) => this.texture(index === undefined ? white : images[tables[index]]);
    const grainSize = depth.substance === undefined ? 0 : depth.grainSize * scale;
    return {
      ...floor,
      topSky: height > 0 && depth.neighbors.length ? this.sky(sides, topOf(body), area) : floor.sky,
      height: Math.abs(height),
      bounds: sprite.bounds,
      reflects: Number(depth.finish !== undefined),
      reflections: table(scene.finishes, depth.finish),
      diffuse: depth.diffuse,
      grain: table(scene.substances, depth.substance),
      grainPlace: [...grainCorner.map((edge, i) => edge - body.corner[i]), grainSize, 0],
    };
  }

  /**
   * What light.glsl needs, for a floor at a level.
   * @param {Body} body
   * @param {Sides} sides
   * @param {number} level
   * @param {number[]} area
   * @param {Place} place
   */
  light({ depth, base }, sides, level, area, place) {
    const sky = this.sky(sides, level, area);
    const light = [...depth.light.map((part) => this.painter.value(part)), 1, depth.softness];
    return { ...sides.uniforms, sky, skyArea: sky.area, light, base, rotation: place.rotation.toFloat32Array() };
  }

  /**
   * It is kept until the solids slide past one another.
   * @param {Sides} sides
   * @param {number} level
   * @param {number[]} area
   */
  sky(sides, level, area) {
    const [key, places] = [[sides.key, level].join(), sides.boxes.join()];
    let sky = this.skies.get(key);
    if (!sky || sky.places !== places) {
      if (sky) this.gpu.discard(sky);
      sky = { ...sides.sky(this.gpu, level, area), places };
      this.skies.set(key, sky);
    }
    return sky;
  }

  /**
   * @param {Body[]} bodies
   * @param {Place} place
   */
  shadePage(bodies, place) {
    const [first] = bodies;
    const sides = new Sides(bodies, first.corner);
    const box = [0, 1, 2, 3].map((i) => (i < 2 ? Math.min : Math.max)(...sides.boxes.map((edges) => edges[i])));
    const light = this.light(first, sides, 0, grown(box, 3.5 * sides.top), place);
    this.paint([...sides.files, "light.glsl", "page.frag"], light, grown(box, 6 * sides.top), first.corner, place);
  }

  /**
   * Draws an area of the plane whose space begins at `corner`.
   * @param {string[]} files
   * @param {Uniforms} uniforms
   * @param {number[]} area
   * @param {number[]} corner
   * @param {Place} place
   */
  paint(files, uniforms, area, corner, { chain, target, opacity }) {
    const { size } = this.painter;
    const [matrix, ...turns] = chain.map((each) => each.translate(...corner));
    // What passes behind the viewer twice would come back, so each rotation cuts for itself.
    const cuts = turns
      .map(({ m14, m24, m44 }) => [m14, m24, m44, 0])
      .filter(([a, b, c]) => Math.min(a * area[0], a * area[2]) + Math.min(b * area[1], b * area[3]) + c <= 0);
    const horizons = [0, 1, 2, 3].flatMap((index) => cuts[index] || [0, 0, 1, 0]);
    const transform = new DOMMatrix([2 / size[0], 0, 0, -2 / size[1], -1, 1]).multiply(matrix).toFloat32Array();
    this.gpu.aim(target, size);
    this.gpu.draw(["plane.glsl", ...files], { ...uniforms, area, transform, horizons, opacity });
  }
}
