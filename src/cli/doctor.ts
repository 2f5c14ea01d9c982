import { checkSetUp } from '../app/doctor.js';
import type { Settings } from '../app/settings.js';

const LABELS = { ok: 'ok', skipped: 'skip', failed: 'FAIL' };

export async function doctorCommand(settings: Settings): Promise<number> {
  let status = 0;
  for await (const { name, verdict, lines } of checkSetUp(settings)) {
    if (verdict === 'failed') status = 1;
    for (const line of lines) console.log(`${LABELS[verdict].padEnd(6)}${name.padEnd(12)}${line}`);
  }
  return status;
}
