/** One JSON file, as it is or as the parts of its gzip, each of which fits a message. */
export interface Exported {
  readonly compressed: boolean;
  readonly parts: readonly Buffer[];
}

/** `erasing` is a deletion that the database has cut short, and that a chore will finish. */
export type Erased = 'erased' | 'erasing';
