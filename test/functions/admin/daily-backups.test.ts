import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { backUpIfDue, dailyBackups } from '../../../functions/admin/daily-backups.ts';
import { readBackup } from '../../../functions/admin/read-backup.ts';
import { startServer } from '../../../functions/local/server.ts';
import { fingerprintOf } from '../../../functions/platform/server-marks.ts';
import { readSettings } from '../../../functions/platform/settings.ts';
import { DAY } from '../../../shared/base/time.ts';
import { unpackDataFolder } from '../../releases/releases.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { createWorld } from '../../support/world.ts';

const passphrase = 'a long enough passphrase';

it('writes one a day, and drops only its own oldest, and only for a sound new one', async () => {
  const { services, masterKey, clock, signUp, store } = await createWorld();
  const folder = scratchFolder();
  const own = (day) => `coup-${fingerprintOf(services.keys).slice(0, 8)}-${day}.gz`;
  const backUp = (given = services) => backUpIfDue(given, masterKey, { folder, keep: 2, passphrase });
  const bystanders = ['coup-00000000-2020-01-01.gz', 'notes.txt', own('2031-01-01')];
  const held = () => readdirSync(folder).filter((name) => !bystanders.includes(name));
  for (const name of [...bystanders, own('2027-01-01'), own('2027-01-02')]) writeFileSync(join(folder, name), '');

  await backUp();
  expect(held()).toEqual([own('2027-01-01'), own('2027-01-02')]);
  await signUp('Ana');
  await backUp();
  await signUp('Bia');
  await backUp();
  expect(held()).toEqual([own('2027-01-02'), own('2027-01-04')]);
  const names = [];
  for await (const { data } of (await readBackup(join(folder, own('2027-01-04')))).read()) names.push(data.name);
  expect(names.filter(Boolean)).toEqual(['Ana']);

  clock.time += DAY;
  const scan = (onDamage) => {
    onDamage(null);
    return store.scan();
  };
  await backUp({ ...services, store: { ...store, scan } });
  expect(held()).toEqual([own('2027-01-02'), own('2027-01-04'), `${own('2027-01-05')}.damaged`]);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(bystanders));
});

it('is written by a server that has the setting, which finishes it before it stops', async () => {
  const folder = scratchFolder();
  unpackDataFolder('1.0', folder);
  const env = { PORT: '0', COUP_DATA_DIR: folder, COUP_KEEP_BACKUPS: '7', COUP_BACKUP_PASSPHRASE: passphrase };
  await (await startServer({ env: { ...env, COUP_LOG_LEVEL: 'error' }, chore: dailyBackups })).close();
  const [name] = readdirSync(join(folder, 'backups'));
  expect((await readBackup(join(folder, 'backups', name))).items).toBeGreaterThan(10);
});

it.each([
  [{ COUP_KEEP_BACKUPS: '7' }, /COUP_BACKUP_PASSPHRASE is missing/],
  [{ COUP_KEEP_BACKUPS: '7', COUP_BACKUP_PASSPHRASE: 'short' }, /PASSPHRASE is not valid: use at least 12/],
  [{ COUP_KEEP_BACKUPS: 'daily' }, /COUP_KEEP_BACKUPS.*whole number/],
  [{ COUP_BACKUP_DIR: '/mnt/backups' }, /COUP_KEEP_BACKUPS is missing/],
])('refuses %j', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
