import {
  closeSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statfsSync,
  writeSync,
} from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { median } from './figures.js';

const TMPFS = 0x01021994;
const MS_A_TICK = 10;

/** Every commit waits for one of these, so it is the figure that most sets machines apart. */
function syncMs(): number {
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-'));
  const file = openSync(join(folder, 'page'), 'w');
  const times = Array.from({ length: 200 }, (_, turn) => {
    const started = performance.now();
    writeSync(file, Buffer.alloc(4096, turn), 0, 4096, 0);
    fsyncSync(file);
    return performance.now() - started;
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return median(times);
}

export function describeMachine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  const disk =
    statfsSync(tmpdir()).type === TMPFS
      ? 'The temporary folder is in memory, which flatters the bot. Set TMPDIR to one on a disk.'
      : `Writing and syncing a page in the temporary folder takes ${syncMs().toFixed(2)} ms.`;
  return [
    `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory} GiB.`,
    `Load average ${loadavg()[0]?.toFixed(2)}. ${disk}`,
  ].join('\n');
}

function readProcess(pid: number, file: string): string {
  if (process.platform !== 'linux') throw new Error('Memory and CPU are read from Linux’s /proc.');
  return readFileSync(`/proc/${pid}/${file}`, 'utf8');
}

function memoryMiB(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  return (
    Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(readProcess(pid, 'status'))?.[1]) / 1024
  );
}

export function residentMiB(pid: number): number {
  return memoryMiB(pid, 'VmRSS');
}

/** The most that has been resident so far. */
export function peakMiB(pid: number): number {
  return memoryMiB(pid, 'VmHWM');
}

/** User and system time so far, of all the process's threads. */
export function cpuMs(pid: number): number {
  const stat = readProcess(pid, 'stat');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
}
