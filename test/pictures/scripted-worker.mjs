import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';

let drawn = 0;

/** Stands in for the drawing worker: it misbehaves on request, and reports who it is. */
export default async function paint({ act, ms = 0 }) {
  if (act === 'exit') process.exit(1);
  if (act === 'throw') throw new Error('Out of ink');
  if (act === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (act === 'fail-later') {
    new BroadcastChannel('fail now').onmessage = () => {
      throw new Error('Failed while idle');
    };
  }
  await sleep(ms);
  return Buffer.from(JSON.stringify({ threadId, drawn: ++drawn }));
}
