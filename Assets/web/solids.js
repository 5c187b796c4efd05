// The sides of a stack's solids as the shaders read them, and the sky that they leave on a plane.

/** @typedef {import("./sprite.js").Placed} Placed */
/**
 * A solid in pixels.
 * @typedef {import("./stack.js").Laid & {height: number, bevel: number, base: number, depth: Depth}} Body
 */

/** @param {Body} body */
export const topOf = ({ base, height }) => base + Math.max(height, 0);

/** @param {Body} body */
export function marginOf(body) {
  const height = Math.max(-body.height, body.height, topOf(body));
  return Math.min(Math.max(height * Math.max(0.5, 3 * body.depth.softness), 12), 256);
}

export class Sides {
  /**
   * @param {Body[]} bodies
   * @param {number[]} corner Where the space that they are seen from begins.
   * @param {boolean[]} hides Whether each is painted already.
   */
  constructor(bodies, corner, hides = []) {
    const margins = bodies.map(marginOf);
    const fields = bodies.map((body) => /** @type {Placed} */ (body.sprite.field));
    /** @type {(area: number[], index: number) => number[]} */
    const moved = (area, index) => area.map((edge, i) => edge + bodies[index].corner[i % 2] - corner[i % 2]);
    this.boxes = bodies.map((body, index) => moved(body.sprite.bounds, index));
    this.key = [bodies.map(({ key, bevel, depth }) => [key, bevel, depth.round]), hides].join();
    this.top = Math.max(...bodies.map(topOf));
    // A shader cannot choose among textures by a variable, so it is written for this many.
    const choices = bodies.map((_, index) => `j==${index}?textureLod(field${index},uv,0.):`).join("");
    const names = bodies.map((_, index) => `field${index}`);
    this.files = [
      `const int count=${bodies.length};uniform sampler2D\n${names};`,
      `vec4 field(int j,vec2 uv){return(${choices}vec4(0));}`,
      "lighting",
      "sides.glsl",
    ];
    this.uniforms = {
      ...Object.fromEntries(fields.map((field, index) => [names[index], field])),
      fieldAreas: fields.flatMap((field, index) => moved(field.area, index)),
      sections: bodies.flatMap(({ height, bevel, depth }) => {
        return [bevel, Math.min(bevel, Math.abs(height)), Number(height > 0), Number(depth.round)];
      }),
      tops: bodies.flatMap((body, index) => {
        return [topOf(body), margins[index], Number(hides[index] || 0), Number(Boolean(body.sprite.shape.borders))];
      }),
    };
  }

  /**
   * The share of the sky that they hide from a plane.
   * @param {import("./gpu.js").Gpu} gpu
   * @param {number} level
   * @param {number[]} area
   * @returns {Placed}
   */
  sky(gpu, level, area) {
    const cell = Math.max((this.top - level) / 4, 2);
    const size = [0, 1].map((i) => Math.min(Math.ceil((area[i + 2] - area[i]) / cell), 1000));
    const sky = { ...gpu.texture("R8", size, null), area };
    gpu.aim(sky, size);
    gpu.draw([...this.files, "sky.frag"], { ...this.uniforms, level, skyArea: area });
    return sky;
  }
}
