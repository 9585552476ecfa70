/** A cost is one number that orders paths by negative hexes first, and then by movement points. */
export type Cost = number;

/** What one trap or hazardous hex adds: more than the points of any path on the largest map. */
export const NEGATIVE: Cost = 1 << 18;
export const NO_WAY: Cost = Number.POSITIVE_INFINITY;

export function negativesOf(cost: Cost): number {
  return Math.floor(cost / NEGATIVE);
}

export function pointsOf(cost: Cost): number {
  return cost === NO_WAY ? cost : cost - negativesOf(cost) * NEGATIVE;
}
