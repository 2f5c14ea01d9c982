// Loaded into the bot's process, so that its games go by the time that the simulation writes to a file.
import { openSync, readSync } from 'node:fs';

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
