/** One JSON file, either plain or gzipped and split into parts that each fit a message. */
export interface Exported {
  readonly compressed: boolean;
  readonly parts: readonly Buffer[];
}

/**
 * `erasing` means that a storage fault interrupted the deletion, which a periodic job will finish.
 */
export type Erased = 'erased' | 'erasing';
