// Grids of numbers. All work on them yields after each row, so that it never holds the page up.

/** @typedef {Float32Array & {columns: number, rows: number}} Grid */

/** @type {(value: number, low?: number, high?: number) => number} */
export const clamp = (value, low = 0, high = 1) => (value > low ? (value < high ? value : high) : low);

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** @type {(area: number[], margin: number) => number[]} */
export const grown = (area, margin) => area.map((edge, i) => edge + (i < 2 ? -margin : margin));

/** @type {(area: number[], zoom: number) => number[]} The whole texels that cover an area. */
export const covering = (area, zoom) => area.map((edge, i) => (i < 2 ? Math.floor : Math.ceil)(edge * zoom));

/** @type {(area: number[]) => number[]} */
export const sizeOf = (area) => [area[2] - area[0], area[3] - area[1]];

/** @type {(areas: number[][]) => number[]} */
export const union = (areas) =>
  areas.reduce((all, area) => all.map((edge, i) => (i < 2 ? Math.min : Math.max)(edge, area[i])));

/** @type {(columns: number, rows: number) => Grid} */
export const zeros = (columns, rows) => Object.assign(new Float32Array(columns * rows), { columns, rows });

/**
 * @param {{columns: number, rows: number}} grid
 * @param {(index: number, x: number, y: number) => unknown} visit
 * @param {number} rim So many cells at each side are left out.
 * @returns {Work}
 */
export function* sweep({ columns, rows }, visit, rim = 0) {
  for (let y = rim; y < rows - rim; y++) {
    for (let x = rim; x < columns - rim; x++) visit(y * columns + x, x, y);
    yield;
  }
}

/**
 * @param {{columns: number, rows: number}} size
 * @param {(index: number, x: number, y: number) => number} value
 * @returns {Work<Grid>}
 */
export function* filled({ columns, rows }, value, rim = 0) {
  const grid = zeros(columns, rows);
  yield* sweep(grid, (i, x, y) => (grid[i] = value(i, x, y)), rim);
  return grid;
}

/** Each of these adds 1 to a blur's variance. */
export const bell = [1, 4, 6, 4, 1].map((weight) => weight / 16);

/**
 * Under five weights across and five down, which are `step` cells apart. The edges run on for ever.
 * @param {Grid} grid
 * @param {number[]} across
 * @param {number[]} down
 * @returns {Work<Grid>}
 */
export function* filtered(grid, across, down, step = 1) {
  const { columns, rows } = grid;
  const half = yield* filled(grid, (i, x) => {
    let sum = 0;
    for (let k = 0; k < 5; k++) sum += across[k] * grid[i + clamp((k - 2) * step, -x, columns - 1 - x)];
    return sum;
  });
  return yield* filled(grid, (i, _, y) => {
    let sum = 0;
    for (let k = 0; k < 5; k++) sum += down[k] * half[i + clamp((k - 2) * step, -y, rows - 1 - y) * columns];
    return sum;
  });
}

/**
 * By straight lines between the cells' centres. Beyond each edge lies the opposite one.
 * @param {Grid} grid
 * @param {number} across How many times finer.
 * @param {number} down
 */
export function enlarged(grid, across, down) {
  const { columns, rows } = grid;
  return filled({ columns: columns * across, rows: rows * down }, (_, x, y) => {
    const u = (x + 0.5) / across - 0.5 + columns;
    const v = (y + 0.5) / down - 0.5 + rows;
    const left = (u | 0) % columns;
    const right = (left + 1) % columns;
    const above = ((v | 0) % rows) * columns;
    const below = (above + columns) % grid.length;
    const share = u - (u | 0);
    const upper = mix(grid[above + left], grid[above + right], share);
    return mix(upper, mix(grid[below + left], grid[below + right], share), v - (v | 0));
  });
}

/**
 * The mean of each square of cells.
 * @param {ArrayLike<number>} cells
 * @param {{columns: number, rows: number}} size Of the result.
 * @param {number} side
 * @param {number} stride From one cell to the next.
 */
export function shrunk(cells, size, side, stride = 1, gain = 1) {
  return filled(size, (_, x, y) => {
    let sum = 0;
    for (let row = y * side; row < (y + 1) * side; row++) {
      for (let k = 0; k < side; k++) sum += cells[((row * size.columns + x) * side + k + 1) * stride - 1];
    }
    return (sum * gain) / side / side;
  });
}
