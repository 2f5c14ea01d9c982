// Loaded into the bot's process, so that its games go by the time that the simulation writes to a file.
import { openSync, readSync } from 'node:fs';

import { isMainThread } from 'node:worker_threads';

const file = openSync(process.env.SIMULATED_CLOCK, 'r');
const time = new Float64Array(1);
const realNow = Date.now;

// The bot passes `Date.now` round as its clock. The libraries call it on `Date`, and keep real time,
// without which their rate limits would never run out.
Date.now = function now() {
  if (this === Date) return realNow();
  readSync(file, time, 0, time.byteLength, 0);
  return time[0];
};

// The bot makes a player wait for the time that they have taken, and drops an event replayed too late.
// With its stopwatch slowed, it takes events as they come, however slow the machine is.
const stopwatch = performance.now.bind(performance);
if (isMainThread) performance.now = () => stopwatch() / 1000;
