// The one WebGL context that all elements draw with, since a page may have only a few.

/** @typedef {{texture: WebGLTexture | null, framebuffer: WebGLFramebuffer | null, size: number[]}} Target */
/** @typedef {Record<string, number | number[] | Float32Array | {texture: WebGLTexture | null}>} Uniforms */
/** @typedef {{program: WebGLProgram, slots?: [WebGLActiveInfo, WebGLUniformLocation | null][]}} Program */

/** @type {Record<string, string>} The text of the GLSL files that exports have brought. */
export const shaders = {};

export class Gpu {
  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.compiler = gl.getExtension("KHR_parallel_shader_compile");
    this.largest = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), 8192);
    /** @type {Map<string, Program>} */
    this.programs = new Map();
    /** @type {Target[]} One for each level of nested groups. */
    this.groups = [];
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.BLEND);
  }

  /**
   * @param {"R8" | "RGBA8" | "RGBA16F"} format
   * @param {number[]} size
   * @param {HTMLCanvasElement | ImageBitmap | ArrayBufferView | null} source Pictures get mipmaps.
   * @returns {Target}
   */
  texture(format, size, source) {
    const { gl } = this;
    const texture = gl.createTexture();
    const isPicture = source !== null && "width" in source;
    const type = format === "RGBA16F" ? gl.FLOAT : gl.UNSIGNED_BYTE;
    const pixels = /** @type {ArrayBufferView} */ (source);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, isPicture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl[format], size[0], size[1], 0, format === "R8" ? gl.RED : gl.RGBA, type, pixels);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    if (isPicture) this.mipmap();
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    const target = { texture, size, framebuffer: source ? null : gl.createFramebuffer() };
    if (!source) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    }
    return target;
  }

  /**
   * A texture of up to four grids, which is sent a row at a time.
   * @param {import("./grid.js").Grid[]} grids
   * @returns {Work<Target>}
   */
  *packed(grids) {
    const { gl } = this;
    const { columns, rows } = grids[0];
    const target = this.texture("RGBA16F", [columns, rows], null);
    const row = new Float32Array(4 * columns);
    for (let y = 0; y < rows; y++) {
      grids.slice(0, 4).forEach((grid, k) => {
        for (let x = 0; x < columns; x++) row[4 * x + k] = grid[y * columns + x];
      });
      gl.bindTexture(gl.TEXTURE_2D, target.texture);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, y, columns, 1, gl.RGBA, gl.FLOAT, row);
      yield;
    }
    return target;
  }

  /**
   * The most texels to a pixel that an area is baked at, which bounds the time and the memory.
   * @param {number} width
   * @param {number} height
   */
  mostZoom(width, height) {
    return Math.min(Math.sqrt(2.5e6 / width / height), (this.largest - 800) / Math.max(width, height));
  }

  /**
   * Blurs `source` into some rows of `target`, and discards it.
   * @param {Target} source
   * @param {number} sigma In the target's texels.
   * @param {Target} target
   * @param {number[]} size
   */
  blur(source, sigma, target, size, row = 0) {
    const half = this.texture("RGBA8", size, null);
    this.aim(half, size);
    this.draw(["blur.frag"], { source, sigma, stride: [1 / size[0], 0, 0, 0] });
    this.aim(target, size, row);
    this.draw(["blur.frag"], { source: half, sigma, stride: [0, 1 / size[1], 0, 0] });
    this.discard([source, half]);
    return target;
  }

  /**
   * What has been drawn so far.
   * @param {number[]} size
   * @param {number} sigma Of its blur. A slight one is left out.
   */
  copy(size, sigma) {
    const { gl } = this;
    const whole = this.texture("RGBA8", size, null);
    this.aim(null, size);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, size[0], size[1]);
    if (sigma * sigma < 5) return whole;
    this.mipmap();
    const small = size.map((side) => Math.ceil((side * 3) / sigma));
    return this.blur(whole, 3, this.texture("RGBA8", small, null), small);
  }

  /** For the texture that was made last. */
  mipmap() {
    const { gl } = this;
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  }

  /**
   * @param {any} thing A target, or whatever holds some.
   * @returns {void}
   */
  discard(thing) {
    if (!thing || typeof thing !== "object") return;
    if (!("texture" in thing)) return Object.values(thing).forEach((part) => this.discard(part));
    this.gl.deleteTexture(thing.texture);
    this.gl.deleteFramebuffer(thing.framebuffer);
  }

  /**
   * Chooses where to draw.
   * @param {Target | null} target Null is the canvas.
   * @param {number[]} size
   * @param {number} row
   */
  aim(target, size, row = 0) {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, target && target.framebuffer);
    this.gl.viewport(0, row, size[0], size[1]);
  }

  /** @param {Color} color */
  clear(color) {
    this.gl.clearColor(...color);
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
  }

  /**
   * Waits for all that has been drawn, which a frame would otherwise have to.
   * @returns {Work}
   */
  *finish() {
    const { gl } = this;
    const fence = /** @type {WebGLSync} */ (gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0));
    gl.flush();
    while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) yield true;
    gl.deleteSync(fence);
  }

  /** @param {string[]} files Together, the fragment shader. */
  program(files) {
    const { gl } = this;
    const known = this.programs.get(files.join());
    if (known) return known;
    const program = /** @type {WebGLProgram} */ (gl.createProgram());
    [["quad.vert"], ["plane.glsl", ...files]].forEach((parts, index) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
      const text = parts.map((file) => shaders[file]).join("\n");
      gl.shaderSource(shader, `#version 300 es\nprecision highp float;precision highp sampler2D;\n${text}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    });
    gl.linkProgram(program);
    /** @type {Program} */
    const made = { program };
    this.programs.set(files.join(), made);
    return made;
  }

  /**
   * Lets the browser compile a large shader in the background.
   * @param {string[]} files
   * @returns {Work}
   */
  *link(files) {
    const { gl, compiler } = this;
    const { program, slots } = this.program(files);
    while (!slots && compiler && gl.getProgramParameter(program, compiler.COMPLETION_STATUS_KHR) === false) yield true;
  }

  /**
   * Draws the rectangle `area` under `transform`. Without those two it fills the viewport.
   * @param {string[]} files
   * @param {Uniforms} uniforms Floats, vec4s, mat4s and textures.
   */
  draw(files, uniforms) {
    const { gl } = this;
    const compiled = this.program(files);
    const { program } = compiled;
    if (!compiled.slots) {
      if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);
      compiled.slots = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, index) => {
        const info = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, index));
        return [info, gl.getUniformLocation(program, info.name)];
      });
    }
    gl.useProgram(program);
    /** @type {Uniforms} */
    const values = { area: [-1, -1, 1, 1], transform: new DOMMatrix().toFloat32Array(), ...uniforms };
    let unit = 0;
    for (const [{ name, type }, location] of compiled.slots) {
      const value = values[name.replace("[0]", "")];
      if (typeof value === "number") {
        gl.uniform1f(location, value);
      } else if ("texture" in value) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, value.texture);
        gl.uniform1i(location, unit++);
      } else if (type === gl.FLOAT_MAT4) {
        gl.uniformMatrix4fv(location, false, value);
      } else if (value.length) {
        gl.uniform4fv(location, value);
      }
    }
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}

/** @type {Gpu | null} */
let shared = null;
let failedAt = -Infinity;

/** Sends "lost" when the context is, since the last pictures may have gone with it. */
export const gpuEvents = new EventTarget();

/** A lost context is replaced by a new one. Null means that there is no WebGL 2 just now. */
export function sharedGpu() {
  if ((!shared || shared.gl.isContextLost()) && performance.now() - failedAt > 2000) {
    const gl = document.createElement("canvas").getContext("webgl2", { antialias: false, depth: false });
    shared = gl && new Gpu(gl);
    if (gl) gl.canvas.addEventListener("webglcontextlost", () => gpuEvents.dispatchEvent(new Event("lost")));
    else failedAt = performance.now();
  }
  return shared;
}
