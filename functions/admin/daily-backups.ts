// The backups that the one-process server keeps by itself.
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { MINUTE, toTimestamp } from '../../shared/base/time.ts';
import { makeFolder } from '../local/data-folder.ts';
import type { Chore } from '../local/service.ts';
import { holdsData } from '../local/vet-data.ts';
import { errorFields } from '../platform/logger.ts';
import { fingerprintOf } from '../platform/server-marks.ts';
import type { Services } from '../platform/services.ts';
import type { BackupSettings } from '../platform/settings.ts';
import { readBackup } from './read-backup.ts';
import { writeBackup } from './write-backup.ts';

const LOOK_EVERY = 10 * MINUTE;

/**
 * Writes the backup of this day (in UTC) unless it is there, and then drops the oldest. Names hold part of the key's
 * fingerprint, so a server that was started afresh never drops the backups of the one before.
 */
export async function backUpIfDue(
  { store, keys, now, log }: Services,
  masterKey: Uint8Array,
  { folder, keep, passphrase }: BackupSettings,
): Promise<void> {
  const at = now();
  const prefix = `coup-${fingerprintOf(keys).slice(0, 8)}-`;
  const today = `${prefix}${toTimestamp(at).slice(0, 10)}.gz`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const names = (await readdir(folder)).filter((name) => name.startsWith(prefix)).sort();
  if (names.includes(today) || names.includes(`${today}.damaged`) || !(await holdsData(store))) return;

  const { file, items, losses } = await writeBackup(join(folder, today), { store, masterKey, passphrase, at });
  // Those dated in the future are from a wrong clock, and must not crowd out the rest.
  const older = (ending: RegExp) => names.filter((name) => name < today && ending.test(name));
  const drop = (dropped: string[]) => Promise.all(dropped.map((name) => rm(join(folder, name), { force: true })));
  await drop(older(/\d\.gz\.(damaged|\d+\.partial)$/));
  if (losses.count > 0) return log.error('store damaged', { file, items, lost: losses.count });

  await readBackup(file).catch(async (error: unknown) => {
    await drop([today]);
    throw error;
  });
  await drop(
    older(/-\d{4}-\d\d-\d\d\.gz$/)
      .reverse()
      .slice(keep - 1),
  );
  log.info('backup written', { file, items });
}

export const dailyBackups: Chore = (services, masterKey) => {
  const { backups } = services.settings;
  if (!backups) return undefined;
  makeFolder(backups.folder, 'COUP_BACKUP_DIR');
  let running: Promise<void> | null = null;
  function look(settings: BackupSettings): void {
    running ??= backUpIfDue(services, masterKey, settings)
      .catch((error: unknown) => services.log.error('backup failed', errorFields(error)))
      .finally(() => {
        running = null;
      });
  }
  look(backups);
  const interval = setInterval(() => look(backups), LOOK_EVERY);
  return async () => {
    clearInterval(interval);
    await running;
  };
};
