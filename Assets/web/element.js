// The custom element. It decides the pose and when to draw, and shows the picture on a 2D canvas of its own.

import { gpuEvents, sharedGpu } from "./gpu.js";
import { askForOrientation, motion, watchMotion } from "./motion.js";
import { Painter } from "./painter.js";
import { decoded } from "./sprite.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} value */
const clamped = (value) => Math.max(-1, Math.min(1, value));

class View {
  /**
   * @param {HTMLElement} host
   * @param {Scene} scene
   * @param {Promise<ImageBitmap[]>} images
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
      images.then((bitmaps) => {
        this.painter = new Painter(scene, bitmaps);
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

    // A constructed sheet, unlike a style element, passes a content security policy.
    const [width, height] = scene.size;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:host { display: block; position: relative; aspect-ratio: ${width} / ${height};
      contain: size; contain-intrinsic-width: ${width}px; min-width: 0; }
      :host([hidden]) { display: none } canvas { position: absolute; inset: 0; width: 100%; height: 100%;
      object-fit: contain }`);
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.canvas);
    host.addEventListener("click", () => this.follows() && askForOrientation());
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

  update() {
    watchMotion(this.wake, this.isInView && !document.hidden && this.follows());
    this.wake();
  }

  wake() {
    // The first frame is drawn off screen too, so that nothing pops up as the page scrolls.
    if (this.request || !this.painter || (this.hasDrawn && !this.isInView)) return;
    this.request = requestAnimationFrame((time) => this.step(time));
  }

  /** @returns {Pose | null} */
  pointerPose() {
    if (!motion.pointer) return null;
    const isPage = this.host.getAttribute("track") === "page";
    const area = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : this.host.getBoundingClientRect();
    const roll = (2 * (motion.pointer[0] - area.x)) / area.width - 1;
    const pitch = (2 * (motion.pointer[1] - area.y)) / area.height - 1;
    return Math.abs(roll) <= 1 && Math.abs(pitch) <= 1 ? { roll, pitch } : null;
  }

  /** @param {number} time */
  step(time) {
    const elapsed = this.time ? time - this.time : 16;
    this.request = 0;
    this.time = 0;
    if (!this.painter || !this.pixels.every(Boolean)) return;
    if (this.hasDrawn && getComputedStyle(this.host).visibility !== "visible") return;

    // Each size needs new textures, so the old picture is stretched until the size holds for a frame.
    if (this.isResizing) {
      this.isResizing = false;
      this.wake();
      return;
    }

    const { rest } = this.scene;
    const gpu = sharedGpu();
    let pose = (gpu && this.lockedPose()) || rest;
    if (gpu && this.follows()) {
      const pointed = this.pointerPose();
      const { roll, pitch } = motion.tilt;
      pose = pointed || { roll: rest.roll + clamped(roll), pitch: rest.pitch + clamped(pitch) };
      const left = Math.exp(-elapsed / (pointed || roll || pitch ? 60 : 160));
      const lag = [(this.pose.roll - pose.roll) * left, (this.pose.pitch - pose.pitch) * left];
      if (Math.hypot(...lag) > 0.002) {
        pose = { roll: pose.roll + lag[0], pitch: pose.pitch + lag[1] };
        this.time = time;
        this.wake();
      }
    }
    if (!this.isStale && pose.roll === this.pose.roll && pose.pitch === this.pose.pitch) return;
    this.pose = pose;
    this.painter.draw(gpu, this.canvas, this.pixels, pose);
    this.isStale = false;
    this.hasDrawn = true;
    this.resolve();
  }
}

/**
 * Defines the element `name`, which shows `scene`.
 * @param {string} name
 * @param {Scene} scene
 */
export function define(name, scene) {
  if (customElements.get(name)) return;
  // Blobs, unlike data addresses, pass a content security policy.
  const blobs = scene.images.map((image) => new Blob([decoded(image)], { type: "image/webp" }));
  const images = Promise.all(blobs.map((blob) => createImageBitmap(blob, { premultiplyAlpha: "premultiply" })));

  class ReliefElement extends HTMLElement {
    constructor() {
      super();
      this.view = new View(this, scene, images);
    }

    static get observedAttributes() {
      return ["roll", "pitch", "track"];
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
  customElements.define(name, ReliefElement);
}
