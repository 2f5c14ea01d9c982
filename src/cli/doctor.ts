import { Help } from 'commander';
import { checkSetUp } from '../app/doctor.js';
import type { Settings } from '../app/settings.js';

const LABELS = { ok: 'ok', skipped: 'skip', failed: 'FAIL' };

/**
 * In a terminal, long text is wrapped within its column, so that the verdicts stand out. Elsewhere
 * each row stays on one line, for programs to read.
 */
export function tableRow(heading: string, text: string, width = process.stdout.columns): string {
  const wrapped = width ? new Help().boxWrap(text, width - heading.length - 1) : text;
  return heading + wrapped.replaceAll('\n', `\n${' '.repeat(heading.length)}`);
}

export async function doctorCommand(settings: Settings): Promise<number> {
  let status = 0;
  for await (const { name, verdict, lines } of checkSetUp(settings)) {
    if (verdict === 'failed') status = 1;
    for (const line of lines)
      console.log(tableRow(`${LABELS[verdict].padEnd(6)}${name.padEnd(12)}`, line));
  }
  return status;
}
