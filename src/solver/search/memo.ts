import type { Codes, PackedCode } from '../../engine/packed.js';

/** What a search knows of one set of codes with so many guesses left. */
export interface MemoEntry {
  /** The half of the codes' fingerprint that is not the entry's key. */
  readonly check: number;
  /** No total below this can be found. Once `settled`, it is the total. */
  least: number;
  settled: boolean;
  /** The most promising guess (zero for none yet) and, once `settled`, the best. */
  guess: PackedCode;
}

/**
 * A cache of search results, by a 60-bit fingerprint of the codes. Forgetting an entry costs only
 * time.
 */
export class Memo {
  readonly #entries = new Map<number, MemoEntry>();

  constructor(readonly capacity: number) {}

  /** The entry for these codes, begun at `least` if there is none. */
  entryFor(codes: Codes, guesses: number, least: number): MemoEntry {
    let key = Math.imul(Math.min(guesses, codes.length), 0x27d4eb2f);
    let check = key ^ 0x165667b1;
    for (const code of codes) {
      key = Math.imul(key ^ code, 0x9e3779b1);
      key ^= key >>> 15;
      check = Math.imul(check + code, 0x85ebca6b);
      check ^= check >>> 13;
    }
    // Thirty bits stay small integers, which V8 does not box.
    key >>= 2;
    check >>= 2;
    const known = this.#entries.get(key);
    if (known?.check === check) return known;
    if (this.#entries.size >= this.capacity) this.#forget();
    const entry = { check, least, settled: false, guess: 0 };
    this.#entries.set(key, entry);
    return entry;
  }

  /** Keeps only the sets that were costly to solve, unless those fill half the room. */
  #forget(): void {
    for (const [key, { least, settled }] of this.#entries) {
      if (!settled || least < 100) this.#entries.delete(key);
    }
    if (this.#entries.size > this.capacity / 2) this.#entries.clear();
  }
}
