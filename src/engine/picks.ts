/** One choice in a settings panel: the name of a menu, and the value chosen in it. */
export type Picked = readonly [field: string, value: string];

/** The latest pick of each field, in the order that they were made. */
export function latestPicks(picks: readonly Picked[]): Picked[] {
  return picks.filter(
    ([field], index) => picks.findLastIndex(([each]) => each === field) === index,
  );
}
