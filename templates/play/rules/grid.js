// The 7×7 grid. Letters are columns, numbers are rows, and A1 is top left.

export const COLUMNS = "ABCDEFG";
export const ROWS = "1234567";

/** @type {Record<string, [number, number]>} */
export const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/**
 * The Segment one step away, or null at the edge.
 * @param {string} coordinate
 * @param {string} direction
 */
export function beside(coordinate, direction) {
  const [across, down] = DIRECTIONS[direction];
  const column = COLUMNS[COLUMNS.indexOf(coordinate[0]) + across];
  const row = ROWS[ROWS.indexOf(coordinate[1]) + down];
  return column && row ? column + row : null;
}

/** @param {string} coordinate */
export function neighbours(coordinate) {
  return Object.keys(DIRECTIONS)
    .map((direction) => beside(coordinate, direction))
    .filter(Boolean);
}
