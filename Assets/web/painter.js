// Draws a scene at a pose, by the rules of docs/pixel-rules.md.

import { penFor } from "./outline.js";
import { StackPainter } from "./stack.js";

/** @typedef {import("./gpu.js").Gpu} Gpu */
/** @typedef {import("./gpu.js").Target} Target */
/**
 * What a node's ancestors do to it. `chain` has their transform, and then that from each rotation inwards.
 * @typedef {{chain: DOMMatrix[], rotation: DOMMatrix, moves: boolean, opacity: number}} Placing
 * @typedef {Placing & {target: Target | null, level: number, size: number[]}} Place
 */

/** All elements together bake until then, in the frame that began at `slice`. */
let deadline = 0;
let slice = 0;

/**
 * @param {string} css
 * @returns Its red, green, blue and alpha, from 0 to 1.
 */
function parsed(css) {
  const pen = penFor([1, 1]);
  pen.fillStyle = css;
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data].map((level) => level / 255);
}

export class Painter {
  /**
   * @param {Scene} scene
   * @param {ImageBitmap[]} images
   * @param {ImageBitmap[]} stills
   * @param {HTMLCanvasElement} canvas
   */
  constructor(scene, images, stills, canvas) {
    this.scene = scene;
    this.images = images;
    this.stills = stills;
    this.canvas = canvas;
    /** @type {Gpu | null} Without one, the stored picture is shown. */
    this.gpu = null;
    /** @type {StackPainter | null} It holds the textures for one size and colour, which `key` names. */
    this.stacks = null;
    this.key = "";
    /** @type {Work | null} */
    this.work = null;
    this.isLive = false;
    this.size = [0, 0];
    this.color = [0, 0, 0, 1];
    this.scale = 1;
    this.pose = scene.rest;
  }

  release() {
    if (this.stacks) this.stacks.release();
    this.stacks = this.work = null;
    this.key = "";
  }

  /**
   * Drops the textures if they no longer suit. Until there are new ones the last picture stays, or else the stored one.
   * @param {Gpu | null} gpu
   * @param {number[]} pixels
   * @param {string} color
   * @returns Whether they did not.
   */
  prepare(gpu, pixels, color) {
    const key = [pixels, color].join();
    if (gpu === this.gpu && key === this.key) return false;
    const longest = gpu ? gpu.largest : 4096;
    const shrink = Math.min(1, longest / Math.max(...pixels), Math.sqrt(16e6 / pixels[0] / pixels[1]));
    this.release();
    this.gpu = gpu;
    this.key = key;
    this.size = pixels.map((side) => Math.floor(side * shrink) || 1);
    this.scale = Math.min(...this.size.map((side, i) => side / this.scene.size[i]));
    if (color) this.color = parsed(color);
    if (!this.isLive) this.show(null);
    return true;
  }

  /**
   * Starts on a picture, unless one is under way, and works on it for a few milliseconds.
   * @param {Pose} pose
   * @param {number} time The frame's.
   * @returns Whether it is shown.
   */
  draw(pose, time) {
    if (slice !== time) [slice, deadline] = [time, performance.now() + 10];
    if (!this.work) [this.pose, this.work] = [pose, this.frame(this.gpu)];
    for (;;) {
      const { done, value: waits } = this.work.next();
      if (done) this.work = null;
      if (!this.work || waits || performance.now() > deadline) return done;
    }
  }

  /**
   * @param {Gpu | null} gpu
   * @returns {Work}
   */
  *frame(gpu) {
    if (!gpu) return this.show(null);
    for (;;) {
      const work = this.render(gpu);
      const { done, value } = work.next();
      if (done) return this.show(value ? gpu.gl.canvas : null);
      // Something must be baked. Other elements draw meanwhile, so the picture is then begun again.
      if (!(yield* work)) return this.show(null);
      yield* gpu.finish();
    }
  }

  /** @param {HTMLCanvasElement | null} source What the GPU has drawn, or null for the stored picture. */
  show(source) {
    const { canvas, stills, color } = this;
    const [width, height] = this.size;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.clearRect(0, 0, width, height);
    this.isLive = source !== null;
    if (source) {
      pen.drawImage(source, 0, source.height - height, width, height, 0, 0, width, height);
      return;
    }
    const [left, top, right, bottom] = this.snapped([0, 0, ...this.scene.size]);
    const still = stills[Number(0.3 * color[0] + 0.6 * color[1] + 0.1 * color[2] > 0.5)];
    // Its corner fills the room around it, which leaves no seam where compression has shifted the background.
    pen.drawImage(still, 0, 0, 1, 1, 0, 0, width, height);
    pen.clearRect(left, top, right - left, bottom - top);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(still, left, top, right - left, bottom - top);
  }

  /**
   * @param {Gpu} gpu
   * @returns {Work<boolean>} Whether it worked.
   */
  *render(gpu) {
    const { canvas } = gpu.gl;
    if (canvas.width < this.size[0] || canvas.height < this.size[1]) {
      canvas.width = Math.max(canvas.width, this.size[0]);
      canvas.height = Math.max(canvas.height, this.size[1]);
      gpu.discard(gpu.groups.splice(0));
    }
    try {
      gpu.aim(null, this.size);
      gpu.clear(this.scene.background);
      const rotation = new DOMMatrix();
      const place = { chain: [rotation], rotation, moves: false, opacity: 1, target: null, level: 0, size: this.size };
      yield* this.drawNodes(gpu, this.scene.nodes, place);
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
   * @param {SceneNode[]} nodes
   * @param {Place} outer
   * @returns {Work}
   */
  *drawNodes(gpu, nodes, outer) {
    this.stacks = this.stacks || new StackPainter(gpu, this);
    for (const node of nodes) {
      if ("layers" in node) yield* this.stacks.draw(node, outer);
      else if (node.opacity) yield* this.drawFaded(gpu, node, Math.min(this.value(node.opacity), 1), outer);
      else yield* this.drawNodes(gpu, node.children, this.inside(node, outer));
    }
  }

  /**
   * @param {Transform} transform
   * @param {Place} outer
   * @returns {Place}
   */
  inside({ frame, offset, scale = [], degrees, axis = [0, 0, 1], anchor = [0, 0, 0], perspective = 0 }, outer) {
    if (offset) {
      const step = offset.map((part) => this.value(part) * this.scale);
      return { ...outer, moves: true, chain: outer.chain.map((matrix) => matrix.translate(...step)) };
    }
    const [left, top, right, bottom] = this.snapped(frame);
    const turn = new DOMMatrix().rotateAxisAngle(...axis, degrees ? this.value(degrees) : 0);
    const x = left + anchor[0] * (right - left);
    const y = top + anchor[1] * (bottom - top);
    const eye = new DOMMatrix().scale(...scale.map((part) => this.value(part)));
    eye.m34 = -perspective / (Math.max(right - left, bottom - top) || Infinity);
    const flat = new DOMMatrix().translate(x, y).multiply(eye).multiply(turn);
    flat.translateSelf(-x, -y, -anchor[2] * this.scale);
    Object.assign(flat, { m13: 0, m23: 0, m43: 0 });
    const chain = [...outer.chain.map((matrix) => matrix.multiply(flat)), flat];
    return { ...outer, moves: true, chain, rotation: outer.rotation.multiply(turn) };
  }

  /**
   * @param {Gpu} gpu
   * @param {Transform} node
   * @param {number} opacity
   * @param {Place} outer
   * @returns {Work}
   */
  *drawFaded(gpu, { isGroup, children }, opacity, outer) {
    if (opacity <= 0) return;
    if (opacity === 1 || !isGroup) {
      yield* this.drawNodes(gpu, children, { ...outer, opacity: outer.opacity * opacity });
      return;
    }
    const { width, height } = gpu.gl.canvas;
    const target = gpu.groups[outer.level] || gpu.texture("RGBA8", [width, height], null);
    gpu.groups[outer.level] = target;
    gpu.aim(target, this.size);
    gpu.clear([0, 0, 0, 0]);
    yield* this.drawNodes(gpu, children, { ...outer, target, level: outer.level + 1 });
    gpu.aim(outer.target, this.size);
    gpu.draw(["group.frag"], { source: target, opacity });
  }
}
