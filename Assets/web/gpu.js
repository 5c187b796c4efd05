// The one WebGL context that all elements draw with, since a page may have only a few.

/** @typedef {{texture: WebGLTexture | null, framebuffer: WebGLFramebuffer | null, size: number[]}} Target */
/** @typedef {Record<string, number | number[] | Float32Array | {texture: WebGLTexture | null}>} Uniforms */

export class Gpu {
  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.largest = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), 8192);
    /** @type {Map<string, {program: WebGLProgram, slots: [WebGLActiveInfo, WebGLUniformLocation | null][]}>} */
    this.programs = new Map();
    /** @type {Target[]} One for each level of nested groups. */
    this.groups = [];
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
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
    if (isPicture) gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, isPicture ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    const target = { texture, size, framebuffer: source ? null : gl.createFramebuffer() };
    if (!source) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    }
    return target;
  }

  /** @param {Target} target */
  discard(target) {
    this.gl.deleteTexture(target.texture);
    this.gl.deleteFramebuffer(target.framebuffer);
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

  /** @param {string[]} files */
  compile(files) {
    const { gl } = this;
    const program = /** @type {WebGLProgram} */ (gl.createProgram());
    [shaders["quad.vert"], files.map((file) => shaders[file] || file).join("\n")].forEach((text, index) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
      gl.shaderSource(shader, `#version 300 es\nprecision highp float;precision highp sampler2D;\n${text}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);
    const slots = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, index) => {
      const info = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, index));
      return /** @type {[WebGLActiveInfo, WebGLUniformLocation]} */ ([info, gl.getUniformLocation(program, info.name)]);
    });
    return { program, slots };
  }

  /**
   * Draws the rectangle `area` under `transform`. Without those two it fills the viewport.
   * @param {string[]} files Together, the fragment shader. What names no file is itself GLSL.
   * @param {Uniforms} uniforms Floats, vec4s, mat4s and textures.
   */
  draw(files, uniforms) {
    const { gl } = this;
    const compiled = this.programs.get(files.join()) || this.compile(files);
    this.programs.set(files.join(), compiled);
    gl.useProgram(compiled.program);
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
