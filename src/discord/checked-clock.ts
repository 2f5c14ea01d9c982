/** A `Date` header is cut to the second, and takes a moment to arrive. */
const TOLERANCE_MS = 5_000;
const ASK_AGAIN_MS = 10_000;

/** A clock that gives the machine's time while Discord agrees with it, and otherwise Discord's. */
export interface CheckedClock {
  now(): number;
  /** Corrects the clock by the `Date` header of a response that has just arrived. */
  learnFromHeader(date: string | null): void;
  /** Takes the time in an id from Discord as proof that the time is now at least that late. */
  learnOfTime(time: number): void;
  /** `fetchDate` gives the `Date` of a new response. It is called when the machine's time jumps. */
  askWith(fetchDate: () => Promise<string | null>): void;
}

export function createCheckedClock(
  warn: (line: string) => void,
  machine: () => number = Date.now,
  timer = (): number => performance.now(),
): CheckedClock {
  let correctionMs = 0;
  let last = { time: machine(), at: timer() };
  let fetchDate: (() => Promise<string | null>) | undefined;
  let isAsking = false;

  const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= TOLERANCE_MS;
  const byTimer = (): number => Math.round(last.time + timer() - last.at);

  function accept(time: number): number {
    last = { time, at: timer() };
    return time;
  }

  function learnFromHeader(date: string | null): void {
    const time = Date.parse(date ?? '');
    if (Number.isNaN(time)) return;
    const wanted = isNear(time, machine()) ? 0 : time - machine();
    if (wanted !== 0 && !isNear(wanted, correctionMs)) {
      warn(
        `This machine's clock says ${new Date(machine()).toUTCString()}, so the bot goes by Discord's, which says ${date}. Turn on the machine's automatic time.`,
      );
    }
    correctionMs = wanted;
    accept(machine() + correctionMs);
  }

  async function ask(): Promise<void> {
    if (isAsking || !fetchDate) return;
    isAsking = true;
    const askedAt = machine();
    const date = await fetchDate().catch(() => null);
    // An answer that was slow, or that crossed another jump, tells of a time that has passed.
    if (isNear(askedAt, machine())) learnFromHeader(date);
    if (!date) await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS).unref());
    isAsking = false;
  }

  return {
    learnFromHeader,
    now() {
      const told = machine() + correctionMs;
      if (isNear(told, byTimer())) return accept(told);
      // The machine has slept, or its date was changed. Only Discord can say which.
      void ask();
      return byTimer();
    },
    learnOfTime(time) {
      const told = machine() + correctionMs;
      if (told > byTimer() && told <= time + TOLERANCE_MS) accept(told);
    },
    askWith(fetch) {
      fetchDate = fetch;
    },
  };
}
