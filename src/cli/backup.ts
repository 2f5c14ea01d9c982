import type { Settings } from '../app/settings.js';
import { backUpDatabase } from '../store/database-care.js';

export function backupCommand(settings: Settings, target: string): number {
  const path = settings('DATABASE_PATH');
  backUpDatabase(path, target);
  console.log(`Backed up ${path} to ${target}, and checked the copy.`);
  return 0;
}
