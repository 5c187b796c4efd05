// The custom element. It decides the pose and when to draw, and shows the picture on a 2D canvas of its own.

import { gpuEvents, shaders, sharedGpu } from "./gpu.js";
import { clamp } from "./grid.js";
import { askForOrientation, motion, watchMotion } from "./motion.js";
import { Painter } from "./painter.js";
import { decoded } from "./stack.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class View {
  /**
   * @param {HTMLElement} host
   * @param {Scene} scene
   * @param {Promise<ImageBitmap[][]>} images Its images, and its stills.
   */
  constructor(host, scene, images) {
    this.host = host;
    this.scene = scene;
    this.pose = scene.rest;
    this.canvas = document.createElement("canvas");
    this.pixels = [0, 0];
    this.isInView = false;
    this.isStale = true;
    this.hasDrawn = false;
    this.isResizing = false;
    this.request = 0;
    /** The last frame's time while the pose is easing, or else 0. */
    this.time = 0;
    /** @type {Painter | null} */
    this.painter = null;
    /** @type {() => void} */
    this.resolve = () => {};
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve, reject) => {
      this.resolve = resolve;
      images.then(([bitmaps, stills]) => {
        this.painter = new Painter(scene, bitmaps, stills, this.canvas);
        this.wake();
      }, reject);
    });
    this.wake = this.wake.bind(this);
    this.update = this.update.bind(this);
    this.redraw = this.redraw.bind(this);
    this.sizes = new ResizeObserver((entries) => this.resize(entries[0]));
    this.views = new IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      this.update();
    });

    // The grid asks for the scene's width, and gives way to any less. The transition tells of a new `color`.
    const [width, height] = scene.size;
    const rules = `:host { display: block; position: relative; aspect-ratio: ${width} / ${height} }
      :host::before { content: ""; display: grid; grid: 0 / minmax(0, ${width}px) } :host([hidden]) { display: none }
      canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; transition: color 1ms }`;
    const root = host.attachShadow({ mode: "open" });
    root.append(this.canvas);
    // Only a constructed sheet passes a content security policy, but Safari has had them only since 16.4.
    if (root.adoptedStyleSheets) {
      root.adoptedStyleSheets = [new CSSStyleSheet()];
      root.adoptedStyleSheets[0].replaceSync(rules);
    } else {
      root.append(Object.assign(document.createElement("style"), { textContent: rules }));
    }
    this.canvas.addEventListener("transitionend", this.wake);
    host.addEventListener("click", () => this.follows() && !this.tracks("scroll") && askForOrientation());
    this.canvas.addEventListener("contextrestored", this.redraw);
  }

  connect() {
    if (!this.host.hasAttribute("role")) this.host.setAttribute("role", "img");
    if (!this.host.hasAttribute("aria-label")) this.host.setAttribute("aria-label", this.scene.label);
    this.measure();
    this.views.observe(this.host);
    document.addEventListener("visibilitychange", this.update);
    reducedMotion.addEventListener("change", this.update);
    gpuEvents.addEventListener("lost", this.redraw);
  }

  disconnect() {
    this.sizes.disconnect();
    this.views.disconnect();
    if (this.ratio) this.ratio.onchange = null;
    document.removeEventListener("visibilitychange", this.update);
    reducedMotion.removeEventListener("change", this.update);
    gpuEvents.removeEventListener("lost", this.redraw);
    this.isInView = false;
    this.update();
    if (this.painter) this.painter.release();
  }

  /** Reports the size now and when it changes, also by a zoom or a move to another screen. */
  measure() {
    const countsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.sizes.disconnect();
    this.sizes.observe(this.canvas, { box: countsPixels ? "device-pixel-content-box" : "content-box" });
    this.ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.ratio.onchange = () => this.measure();
  }

  /** @param {ResizeObserverEntry} entry */
  resize({ contentRect, devicePixelContentBoxSize: [exact] = [] }) {
    const pixels = [contentRect.width, contentRect.height].map((side) => Math.round(side * devicePixelRatio));
    // The browser's own count knows which way the edges round, but is wrong under an emulated pixel ratio.
    const isExact = exact && Math.abs(exact.inlineSize - pixels[0]) + Math.abs(exact.blockSize - pixels[1]) <= 2;
    this.pixels = isExact ? [exact.inlineSize, exact.blockSize] : pixels;
    this.isResizing = this.hasDrawn;
    this.redraw();
  }

  redraw() {
    this.isStale = true;
    this.wake();
  }

  /** @returns {Pose | null} */
  lockedPose() {
    const [roll, pitch] = ["roll", "pitch"].map((name) => parseFloat(this.host.getAttribute(name) || ""));
    if (!isFinite(roll) && !isFinite(pitch)) return null;
    return { roll: isFinite(roll) ? roll : 0, pitch: isFinite(pitch) ? pitch : 0 };
  }

  follows() {
    return this.scene.followsTilt && !reducedMotion.matches && !this.lockedPose();
  }

  /** @param {string} what */
  tracks(what) {
    return this.host.getAttribute("track") === what;
  }

  update() {
    watchMotion(this.wake, this.isInView && !document.hidden && this.follows());
    this.wake();
  }

  wake() {
    // The first frame is drawn off screen too, so that nothing pops up as the page scrolls.
    if (this.request || !this.painter || (this.hasDrawn && !this.isInView)) return;
    this.request = requestAnimationFrame((time) => this.step(time));
  }

  /**
   * @param {number} time
   * @returns The pose to ease towards, how many milliseconds that takes, and whether it moves by itself.
   */
  goal(time) {
    const { rest } = this.scene;
    const { pointer, tilt } = motion;
    const box = this.host.getBoundingClientRect();
    const area = this.tracks("page") ? new DOMRect(0, 0, innerWidth, innerHeight) : box;
    const scrolls = this.tracks("scroll");
    let roll = pointer ? (2 * (pointer[0] - area.x)) / area.width - 1 : NaN;
    let pitch = pointer ? (2 * (pointer[1] - area.y)) / area.height - 1 : NaN;
    const isPointed = Math.abs(roll) <= 1 && Math.abs(pitch) <= 1;
    const isTilted = !scrolls && (tilt.roll || tilt.pitch);
    // React writes `idle={false}` as a word.
    const sways = !isPointed && !isTilted && ![null, "false"].includes(this.host.getAttribute("idle"));
    if (!isPointed) {
      roll = rest.roll + (isTilted ? clamp(tilt.roll, -1) : sways ? 0.5 * Math.sin(time / 1300) : 0);
      pitch = rest.pitch + (isTilted ? clamp(tilt.pitch, -1) : sways ? 0.3 * Math.cos(time / 1900) : 0);
    }
    // From 1 as it comes in at the bottom, to -1 as it leaves at the top.
    if (scrolls) pitch = clamp((box.top + box.bottom - innerHeight) / (innerHeight + box.height), -1);
    return { roll, pitch, delay: isPointed || isTilted ? 60 : 160, sways };
  }

  /** @param {number} time */
  step(time) {
    const elapsed = this.time ? time - this.time : 16;
    const { painter, scene } = this;
    this.request = 0;
    this.time = 0;
    if (!painter || !this.host.isConnected || !this.pixels.every(Boolean)) return;
    const style = getComputedStyle(this.host);
    if (this.hasDrawn && style.visibility !== "visible") return;

    // Each size needs new textures, so the old picture is stretched until the size holds for a frame.
    if (this.isResizing) {
      this.isResizing = false;
      this.wake();
      return;
    }

    const color = scene.stills.length > 1 ? style.color : "";
    // The stored picture goes up first, since a GPU can take seconds to start.
    const gpu = painter.key ? sharedGpu() : null;
    let pose = (gpu && this.lockedPose()) || scene.rest;
    if (painter.prepare(gpu, this.pixels, color)) return this.redraw();
    if (gpu && this.follows()) {
      const { roll, pitch, delay, sways } = this.goal(time);
      const left = Math.exp(-elapsed / delay);
      const lag = [(this.pose.roll - roll) * left, (this.pose.pitch - pitch) * left];
      pose = { roll, pitch };
      if (sways || Math.hypot(...lag) > 0.002) {
        pose = { roll: roll + lag[0], pitch: pitch + lag[1] };
        this.time = time;
        this.wake();
      }
    }
    if (!this.isStale && pose.roll === this.pose.roll && pose.pitch === this.pose.pitch) return;
    if (!painter.draw(pose, time)) return this.redraw();
    // A picture that took some frames is of an earlier pose.
    if (painter.pose !== pose) this.wake();
    this.pose = painter.pose;
    this.isStale = false;
    this.hasDrawn = true;
    this.resolve();
  }
}

/**
 * Defines the element `name`, which shows `scene`.
 * @param {Record<string, string>} needed The shaders that it draws with.
 * @param {string} name
 * @param {Scene} scene
 */
export function define(needed, name, scene) {
  Object.assign(shaders, needed);
  const other = customElements.get(name);
  if (other) {
    if (JSON.stringify(Reflect.get(other, "scene")) === JSON.stringify(scene)) return;
    console.error("Relief: two different exports are called <%s>. Export one again with another --tag.", name);
    return;
  }
  // Blobs, unlike data addresses, pass a content security policy.
  /** @param {string} file */
  const load = (file) =>
    createImageBitmap(new Blob([decoded(file)], { type: "image/webp" }), { premultiplyAlpha: "premultiply" });
  const images = Promise.all([scene.images, scene.stills].map((files) => Promise.all(files.map(load))));

  class ReliefElement extends HTMLElement {
    constructor() {
      super();
      this.view = new View(this, scene, images);
    }

    static get observedAttributes() {
      return ["roll", "pitch", "track", "idle"];
    }

    get pose() {
      return { ...this.view.pose };
    }

    get ready() {
      return this.view.ready;
    }

    connectedCallback() {
      this.view.connect();
    }

    disconnectedCallback() {
      this.view.disconnect();
    }

    attributeChangedCallback() {
      this.view.update();
    }
  }
  customElements.define(name, Object.assign(ReliefElement, { scene }));
}
