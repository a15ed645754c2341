// What reading a game costs at turn 10 and at turn 499, and what readers of a long game cost a bystander. Arguments: ROUNDS
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createApp } from '../functions/app/app.ts';
import type { Game } from '../shared/protocol/index.ts';
import { servicesOn, sweep } from './support/archive.ts';
import { callsTo } from './support/connection.ts';
import { stealUntilTurn } from './support/long-game.ts';
import { scratchFolder } from './support/processes.ts';
import {
  alternate,
  median,
  numberArguments,
  percentile,
  printTable,
  printVerdict,
  ratioOf,
  whole,
} from './support/report.ts';

const TARGET = 2;
const READERS = 8;
const [rounds] = numberArguments(15);
const services = servicesOn(join(scratchFolder(), 'coup.db'));
const app = createApp(services);
const call = callsTo(app.request);

async function duelAt(turn: number) {
  const signUp = async (name: string) => (await call<{ token: string }>('', '/v1/players', { name })).token;
  const [token, rival] = [await signUp('Ana'), await signUp('Bia')];
  const { id } = await call<Game>(token, '/v1/games', { visibility: 'public' });
  await call(rival, `/v1/games/${id}/join`, {});
  await call(token, `/v1/games/${id}/start`, {});
  await stealUntilTurn(services, id, turn, () => sweep(services));
  return { token, path: `/v1/games/${id}` };
}

const games = [await duelAt(10), await duelAt(499)];
type Duel = (typeof games)[number];

async function get(path: string, headers: Record<string, string> = {}) {
  const response = await app.request(path, { headers });
  if (response.status >= 400) throw new Error(`${path} answered ${response.status}`);
  return { bytes: (await response.arrayBuffer()).byteLength, etag: response.headers.get('etag') ?? '' };
}
const seated = (part: string) => (game: Duel) => get(game.path + part, { authorization: `Bearer ${game.token}` });

/** Processor time, which other work on the machine disturbs less than the clock. */
async function cpuOf(read: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  for (let count = 0; count < 10; count++) await read();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 10_000;
}

const rows: string[][] = [];
async function compare(label: string, read: (game: Duel) => ReturnType<typeof get>) {
  const sides = games.map((game) => () => cpuOf(() => read(game)));
  await alternate(3, sides);
  const [early = [], late = []] = await alternate(rounds, sides);
  const sizes = await Promise.all(games.map(async (game) => whole((await read(game)).bytes)));
  const ratio = ratioOf(late, early);
  rows.push([label, median(early).toFixed(2), median(late).toFixed(2), ratio.text, sizes.join('; ')]);
  return ratio;
}

/** A view of the short game while others keep reading the long one. Each waits for the event loop, as on a socket. */
async function bystanderWhile(read: () => Promise<unknown>): Promise<string> {
  let isOver = false;
  const readers = Array.from({ length: READERS }, async () => {
    while (!isOver) await nextTurn().then(read);
  });
  const waits: number[] = [];
  while (waits.length < rounds) {
    const start = performance.now();
    await nextTurn().then(() => get(games[0]?.path ?? ''));
    waits.push(performance.now() - start);
  }
  isOver = true;
  await Promise.all(readers);
  return `${whole(median(waits))} ms, and ${whole(percentile(waits, 1))} ms at worst`;
}

const catchUp = await compare("A player's catch-up", seated('/catch-up'));
const watching = await compare("A spectator's catch-up", ({ path }) => get(`${path}/catch-up`));
await compare('The first 200 events', seated('/events'));
await compare('The plan', seated('/plan'));
await compare('What orders did', seated('/orders/history'));
for (const { token, path } of games) await call(token, `${path}/resign`, {});
await sweep(services);
await compare('The export', seated('/export'));
const tags = new Map(
  await Promise.all(games.map(async ({ path }) => [path, (await get(`${path}/export`)).etag] as const)),
);
await compare('Its 304', ({ path }) => get(`${path}/export`, { 'if-none-match': tags.get(path) ?? '' }));

printTable(['Processor time', 'Turn 10, ms', 'Turn 499, ms', 'Ratio', 'Bytes returned'], rows);
for (const part of ['catch-up', 'export']) {
  console.log(
    `A view beside ${READERS} readers of the long ${part}: ${await bystanderWhile(() => get(`${games[1]?.path}/${part}`))}.`,
  );
}
printVerdict(`catch-up at turn 499 at most ${TARGET}× turn 10`, catchUp.text, catchUp.value <= TARGET);
printVerdict(`the same for a spectator, who gets ten times the lines`, watching.text, watching.value <= TARGET);
await services.store.close();
