// Draws a scene at a pose, by the rules of docs/pixel-rules.md.

import { decoded, Sprite } from "./sprite.js";

/** @typedef {import("./gpu.js").Gpu} Gpu */
/** @typedef {import("./gpu.js").Target} Target */
/**
 * What a node's ancestors do to it. `chain` has their transform, and then that from each rotation inwards.
 * @typedef {{chain: DOMMatrix[], rotation: DOMMatrix, moves: boolean, target: Target | null, level: number}} Place
 */

// Ramps of one colour.
const white = "/////w";
const black = "AAAA/w";

export class Painter {
  /**
   * @param {Scene} scene
   * @param {ImageBitmap[]} images
   */
  constructor(scene, images) {
    this.scene = scene;
    this.images = images;
    /** @type {Gpu | null} */
    this.gpu = null;
    /** @type {Map<string, Sprite>} */
    this.sprites = new Map();
    /** @type {Map<string | ImageBitmap, Target>} */
    this.textures = new Map();
    this.size = [0, 0];
    this.scale = 1;
    this.pose = scene.rest;
  }

  release() {
    for (const sprite of this.sprites.values()) sprite.release();
    for (const texture of this.textures.values()) if (this.gpu) this.gpu.discard(texture);
    this.sprites.clear();
    this.textures.clear();
  }

  /**
   * @param {Gpu | null} gpu Without one, the stored picture is shown.
   * @param {HTMLCanvasElement} canvas
   * @param {number[]} pixels
   * @param {Pose} pose
   */
  draw(gpu, canvas, pixels, pose) {
    const { scene } = this;
    const longest = gpu ? gpu.largest : 4096;
    const shrink = Math.min(1, longest / Math.max(...pixels), Math.sqrt(16e6 / pixels[0] / pixels[1]));
    const [width, height] = pixels.map((side) => Math.floor(side * shrink) || 1);
    if (gpu !== this.gpu || width !== this.size[0] || height !== this.size[1]) {
      this.release();
      Object.assign(canvas, { width, height });
    }
    this.gpu = gpu;
    this.size = [width, height];
    this.scale = Math.min(width / scene.size[0], height / scene.size[1]);
    this.pose = pose;

    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.clearRect(0, 0, width, height);
    if (gpu && this.render(gpu)) {
      const source = gpu.gl.canvas;
      pen.drawImage(source, 0, source.height - height, width, height, 0, 0, width, height);
      return;
    }
    const [left, top, right, bottom] = this.snapped([0, 0, ...scene.size]);
    const still = this.images[this.images.length - 1];
    // Its corner fills the room around it, which leaves no seam where compression has shifted the background.
    pen.drawImage(still, 0, 0, 1, 1, 0, 0, width, height);
    pen.clearRect(left, top, right - left, bottom - top);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(still, left, top, right - left, bottom - top);
  }

  /**
   * @param {Gpu} gpu
   * @returns Whether it worked.
   */
  render(gpu) {
    const { canvas } = gpu.gl;
    if (canvas.width < this.size[0] || canvas.height < this.size[1]) {
      canvas.width = Math.max(canvas.width, this.size[0]);
      canvas.height = Math.max(canvas.height, this.size[1]);
      for (const group of gpu.groups.splice(0)) gpu.discard(group);
    }
    try {
      gpu.aim(null, this.size);
      gpu.clear(this.scene.background);
      const place = { chain: [new DOMMatrix()], rotation: new DOMMatrix(), moves: false, target: null, level: 0 };
      this.drawNode(gpu, this.scene.root, place);
    } catch (error) {
      if (!gpu.gl.isContextLost()) console.error(error);
      return false;
    }
    return !gpu.gl.isContextLost();
  }

  /** @param {Tilt} number */
  value([base, roll, pitch]) {
    return base + roll * this.pose.roll + pitch * this.pose.pitch;
  }

  /** @param {Rect} frame In points, which come back as whole pixels. */
  snapped(frame) {
    const { size, scale, scene } = this;
    return frame.map((edge, i) => Math.floor((edge - scene.size[i % 2] / 2) * scale + size[i % 2] / 2 + 0.5001));
  }

  /**
   * @param {Gpu} gpu
   * @param {SceneNode} node
   * @param {Place} outer
   */
  drawNode(gpu, node, outer) {
    const { frame = [0, 0, 0, 0], opacity: fade = [1, 0, 0], offset, rotations = [], children, layer } = node;
    const opacity = Math.min(this.value(fade), 1);
    if (opacity <= 0) return;
    const place = { ...outer, moves: outer.moves || Boolean(offset) || rotations.length > 0 };
    const [left, top, right, bottom] = this.snapped(frame);
    for (const { degrees, axis, anchor, perspective } of [...rotations].reverse()) {
      const turn = new DOMMatrix().rotateAxisAngle(...axis, this.value(degrees));
      const x = left + anchor[0] * (right - left);
      const y = top + anchor[1] * (bottom - top);
      const eye = new DOMMatrix();
      eye.m34 = -perspective / (Math.max(right - left, bottom - top) || Infinity);
      const flat = new DOMMatrix().translate(x, y).multiply(eye).multiply(turn);
      flat.translateSelf(-x, -y, -anchor[2] * this.scale);
      Object.assign(flat, { m13: 0, m23: 0, m43: 0 });
      place.chain = [...place.chain.map((matrix) => matrix.multiply(flat)), flat];
      place.rotation = place.rotation.multiply(turn);
    }
    if (offset) {
      const step = offset.map((part) => this.value(part) * this.scale);
      place.chain = place.chain.map((matrix) => matrix.translate(...step));
    }
    if (layer) this.drawLayer(gpu, layer, place, opacity);
    if (!children) return;

    if (opacity < 1) {
      const { width, height } = gpu.gl.canvas;
      place.target = gpu.groups[place.level] || gpu.texture("RGBA8", [width, height], null);
      gpu.groups[place.level++] = place.target;
      gpu.aim(place.target, this.size);
      gpu.clear([0, 0, 0, 0]);
    }
    for (const child of children) this.drawNode(gpu, child, place);
    if (opacity < 1 && place.target) {
      gpu.aim(outer.target, this.size);
      gpu.draw(["group.frag"], { source: place.target, opacity });
    }
  }

  /**
   * @param {Gpu} gpu
   * @param {string | ImageBitmap} source A ramp or an image.
   */
  texture(gpu, source) {
    let texture = this.textures.get(source);
    if (!texture) {
      const pixels = typeof source === "string" ? decoded(source) : source;
      const size = "width" in pixels ? [pixels.width, pixels.height] : [pixels.length / 4, 1];
      texture = gpu.texture("RGBA8", size, pixels);
      this.textures.set(source, texture);
    }
    return texture;
  }

  /**
   * @param {Gpu} gpu
   * @param {Layer} layer
   * @param {Place} place
   * @param {number} opacity
   */
  drawLayer(gpu, layer, place, opacity) {
    const { scene, scale } = this;
    const { box, shadows, depth } = layer;
    const shape = scene.shapes[layer.shape];
    const [left, top, right, bottom] = this.snapped(box);
    const sides = [right - left, bottom - top];
    const stretch = sides.map((side, i) => (shape.stretches ? side / (box[i + 2] - box[i]) : scale));
    if (!stretch.every(Boolean)) return;
    const radii = shadows.map((shadow) => shadow.radius * scale);
    // What moves is resampled, and would be soft without finer texels.
    const detail = place.moves && sides[0] * sides[1] < 2e6 ? 2 : 1;
    // A huge shape is cut to the neighbourhood of the picture, unless it may move or has a distance field.
    const far = place.moves || depth || Math.max(...sides) < 4096 ? Infinity : Math.max(...this.size, ...radii);
    const part = [-left - far, -top - far, 2 * far - left, 2 * far - top];
    const key = [layer.shape, stretch, part, detail, radii, JSON.stringify(depth)].join();
    const sprite = this.sprites.get(key) || new Sprite(gpu, shape, this.images, stretch, part, detail, radii);
    this.sprites.set(key, sprite);

    // A raised shape leans out of its outline, and shades the page.
    const reach = depth ? 6 * Math.max(depth.height * scale, 0) : 0;
    const area = sprite.mask.area.map((edge, i) => edge + (i < 2 ? -reach : reach));
    const shadowAreas = shadows.flatMap(({ offset, inner }, index) =>
      sprite.blurs[index].area.map((edge, i) => {
        const moved = edge + this.value(offset[i % 2]) * scale;
        if (!inner) area[i] = (i < 2 ? Math.min : Math.max)(area[i], moved);
        return moved;
      }),
    );
    const [transform, ...turns] = place.chain.map((matrix) => matrix.translate(left, top));
    // What passes behind the viewer twice would come back, so each rotation cuts for itself.
    const horizons = turns
      .map(({ m14, m24, m44 }) => [m14, m24, m44, 0])
      .filter(([a, b, c]) => Math.min(a * area[0], a * area[2]) + Math.min(b * area[1], b * area[3]) + c <= 0);
    const ramp = this.texture(gpu, scene.ramps[layer.ramp]);
    const uniforms = {
      area,
      transform: new DOMMatrix([2 / this.size[0], 0, 0, -2 / this.size[1], -1, 1]).multiply(transform).toFloat32Array(),
      horizons: [0, 1, 2, 3].flatMap((index) => horizons[index] || [0, 0, 1, 0]),
      opacity,
      mask: sprite.mask,
      maskArea: sprite.mask.area,
      ramp,
      gradient: layer.gradient.map((part, i) => this.value(part) * sides[i % 2]),
      ink: this.texture(gpu, shape.ink ? this.images[shape.ink.image] : shape.black ? black : white),
      inkArea: shape.ink ? sprite.inPixels(shape.ink.area) : area,
      blurs: sprite.atlas,
      shadowCount: shadows.length,
      shadowColors: shadows.flatMap((shadow) => shadow.color),
      shadowAreas,
      shadowCells: shadows.flatMap((shadow, index) => [...sprite.blurs[index].cell, Number(shadow.inner)]),
    };
    const solid = depth && {
      ...sprite.solid(depth, scale),
      isGloss: Number(depth.material === "gloss"),
      isMetal: Number(depth.material === "metal"),
      light: [...depth.light.map((part) => this.value(part)), 1, depth.softness],
      rotation: place.rotation.toFloat32Array(),
    };
    gpu.aim(place.target, this.size);
    gpu.draw(solid ? ["section.glsl", "layer.frag", "solid.glsl"] : ["layer.frag"], { ...uniforms, ...solid });
  }
}
