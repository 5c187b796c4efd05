// A signed distance field, measured to the outline's own segments so that bevels show no streaks.

/** @typedef {Record<"x" | "y" | "dx" | "dy" | "length", number> & Record<"start" | "end", Point | null>} Segment */

/**
 * Where two segments meet smoothly, they share the normal `start` or `end`, which hides the facets.
 * @param {string} data Runs of "M x y l dx dy dx dy…".
 * @param {DOMMatrix} toTexels
 * @returns {Segment[]}
 */
function segmentsOf(data, { a: across, d: down, e: left, f: top }) {
  return data.split("M").flatMap((run) => {
    const numbers = (run.match(/-?\d+/g) || []).map(Number);
    /** @type {Segment[]} */
    const segments = [];
    let [column, row] = numbers;
    for (let i = 2; i < numbers.length; i += 2) {
      // In single precision the differences are exact, so an outline closes and its crossings pair up.
      const x = Math.fround(column * across + left);
      const y = Math.fround(row * down + top);
      column += numbers[i];
      row += numbers[i + 1];
      const dx = Math.fround(column * across + left) - x;
      const dy = Math.fround(row * down + top) - y;
      if (dx || dy) segments.push({ x, y, dx, dy, length: Math.hypot(dx, dy), start: null, end: null });
    }
    segments.forEach((one, index) => {
      const next = segments[(index + 1) % segments.length];
      if (one.dx * next.dx + one.dy * next.dy < 0.9 * one.length * next.length) return;
      const chord = Math.hypot(one.dx + next.dx, one.dy + next.dy);
      one.end = next.start = [-(one.dy + next.dy) / chord, (one.dx + next.dx) / chord];
    });
    return segments;
  });
}

/**
 * @param {Segment} segment
 * @param {number} x
 * @param {number} y
 * @returns The fraction of the way along at which the segment is nearest.
 */
const nearestOn = (segment, x, y) =>
  Math.max(0, Math.min(1, ((x - segment.x) * segment.dx + (y - segment.y) * segment.dy) / segment.length ** 2));

/**
 * @param {string} outline
 * @param {string} borders
 * @param {DOMMatrix} toTexels It puts their centres at whole coordinates.
 * @param {number[]} size
 * @param {number} zoom Texels in a pixel.
 * @returns {Work<Float32Array>} For each texel, the pixels that it lies inside by, and the way that this grows.
 */
export function* distanceField(outline, borders, toTexels, [width, height], zoom) {
  const edges = segmentsOf(outline, toTexels);
  const segments = edges.concat(segmentsOf(borders, toTexels));
  const owners = new Int32Array(width * height).fill(-1);
  const squares = new Float32Array(width * height).fill(Infinity);

  /** @type {(x: number, y: number, owner: number) => void} */
  const offer = (x, y, owner) => {
    const index = y * width + x;
    if (!(owner >= 0) || owner === owners[index]) return;
    const segment = segments[owner];
    const along = nearestOn(segment, x, y);
    let square = (x - segment.x - along * segment.dx) ** 2 + (y - segment.y - along * segment.dy) ** 2;
    // A border stays a little inside the shape, so that the page never shows between two cells.
    if (owner >= edges.length) square = (Math.sqrt(square) + 0.75 * zoom) ** 2;
    if (square >= squares[index]) return;
    squares[index] = square;
    owners[index] = owner;
  };
  segments.forEach(({ x, y, dx, dy, length }, owner) => {
    for (let step = 0; step <= length + 1; step++) {
      const along = Math.min(step / length, 1);
      const column = Math.round(x + along * dx);
      const row = Math.round(y + along * dy);
      for (let k = 0; k < 9; k++) offer(column + (k % 3) - 1, row + Math.floor(k / 3) - 1, owner);
    }
  });
  // Each texel tries its neighbours' nearest segments, in a sweep down and a sweep up.
  for (const way of [1, -1]) {
    for (let y = way > 0 ? 0 : height - 1; y >= 0 && y < height; y += way) {
      const row = y * width;
      yield;
      for (let x = 0; x < width; x++) {
        for (let k = -1; k <= 1; k++) offer(x, y, owners[row - way * width + x + k]);
        offer(x, y, owners[row + x - 1]);
      }
      for (let x = width - 2; x >= 0; x--) offer(x, y, owners[row + x + 1]);
    }
  }

  const crossings = new Uint8Array(width * height);
  for (const { x, y, dx, dy } of edges) {
    for (let row = Math.ceil(Math.min(y, y + dy)); row < Math.max(y, y + dy); row++) {
      crossings[row * width + Math.ceil(x + ((row - y) * dx) / dy)] ^= 1;
    }
  }
  const texels = new Float32Array(4 * width * height).fill(-1e4);
  for (let index = 0, sign = -1; index < owners.length && segments.length; index++) {
    const x = index % width;
    const y = (index - x) / width;
    if (!x) yield;
    const segment = segments[owners[index]];
    const { dx, dy, length, start, end } = segment;
    const along = nearestOn(segment, x, y);
    if (crossings[index]) sign = -sign;
    let wayX = x - segment.x - along * dx;
    let wayY = y - segment.y - along * dy;
    if ((along > 0 || start) && (along < 1 || end)) {
      const side = Math.sign(wayY * dx - wayX * dy);
      wayX = side * ((start ? start[0] : -dy / length) * (1 - along) + (end ? end[0] : -dy / length) * along);
      wayY = side * ((start ? start[1] : dx / length) * (1 - along) + (end ? end[1] : dx / length) * along);
    }
    const unit = sign / (Math.sqrt(wayX * wayX + wayY * wayY) || 1);
    texels[4 * index] = (sign * Math.sqrt(squares[index])) / zoom;
    texels[4 * index + 1] = unit * wayX;
    texels[4 * index + 2] = unit * wayY;
  }
  return texels;
}
