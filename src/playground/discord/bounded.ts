/** A map that forgets its oldest entry once it is full. */
export class BoundedMap<K, V> extends Map<K, V> {
  // One long-lived iterator: a new one would have to skip every deleted entry each time.
  readonly #oldest = this.keys();
  readonly #capacity: number;

  constructor(capacity: number) {
    super();
    this.#capacity = capacity;
  }

  override set(key: K, value: V): this {
    super.set(key, value);
    if (this.size > this.#capacity) this.delete(this.#oldest.next().value as K);
    return this;
  }
}

/** Appends to a log, dropping its older half once it is full. */
export function append<T>(log: T[], entry: T, capacity: number): void {
  if (log.length >= capacity) log.splice(0, Math.ceil(capacity / 2));
  log.push(entry);
}
