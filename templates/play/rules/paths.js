// A site's locations and paths, as both editions' rules look them up.

export const MAIN_ENTRANCE = 1;

/**
 * @param {Site} site
 * @param {number} number
 */
export function locationOf(site, number) {
  return site.locations.find((location) => location.number === number);
}

/**
 * Each path from where the Seeker stands, with the number at its far end.
 * @param {Visit} visit
 */
export function exits({ site, at }) {
  return site.paths
    .filter(({ ends }) => ends.includes(at))
    .map((path) => ({ path, to: path.ends[0] + path.ends[1] - at }))
    .sort((one, other) => one.to - other.to);
}

/**
 * Whether a path is Blocked or Hidden still.
 * @param {Visit} visit
 * @param {SitePath} path
 */
export function isShut(visit, path) {
  return path.type !== "normal" && !visit.opened.includes(path);
}

/**
 * Burns a candle, and begins a visit at the main entrance.
 * @param {Sheet} sheet
 * @param {Site} site
 * @param {number} turns
 */
export function beginVisit(sheet, site, turns) {
  sheet.candles -= 1;
  sheet.tried.push(sheet.at);
  sheet.visit = { site, turns, at: MAIN_ENTRANCE, entered: [], opened: [] };
  return sheet.visit;
}
