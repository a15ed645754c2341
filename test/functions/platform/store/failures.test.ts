import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import Database from 'libsql';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { AWS_CLIENT_DEFAULTS } from '../../../../functions/platform/store/aws-client.ts';
import { openDynamoStore } from '../../../../functions/platform/store/dynamo.ts';
import { openSqliteStore } from '../../../../functions/platform/store/sqlite.ts';
import { FORMAT_VERSION, StoreUnavailable } from '../../../../functions/platform/store/store.ts';
import { clientFor, startDynalite } from '../../../support/stores.ts';

const item = (sk, fields = {}) => ({ pk: 'p', sk, kind: 'note', rev: 1, data: null, ...fields });

describe('the SQLite store', () => {
  const folder = mkdtempSync(join(tmpdir(), 'coup-sqlite-'));
  let files = 0;
  const newPath = () => join(folder, `${files++}`, 'coup.db');
  function open(path, now?) {
    const store = openSqliteStore({ path, now });
    onTestFinished(() => store.close());
    return store;
  }
  afterAll(() => rmSync(folder, { recursive: true }));

  it('keeps its file private, and what was written before it closed', async () => {
    const path = newPath();
    const store = open(path);
    const written = store.put(item('a'));
    await store.close();
    expect(await written).toBe(true);
    await expect(store.get(item('a'))).rejects.toThrow(StoreUnavailable);
    expect(await open(path).get(item('a'))).toEqual(item('a'));
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it('shows no write before it is committed', async () => {
    const store = open(':memory:');
    const written = store.put(item('a'));
    expect(await store.get(item('a'))).toBeNull();
    await written;
    expect(await store.get(item('a'))).toEqual(item('a'));
  });

  it('shares a file safely, and scans one moment of it', async () => {
    const path = newPath();
    const [one, other] = [open(path), open(path)];
    expect(await Promise.all([one.put(item('0'), 'absent'), other.put(item('0'), 'absent')])).toEqual([true, false]);
    await Promise.all(Array.from({ length: 1200 }, (_, index) => one.put(item(`${index}`))));
    let count = 0;
    for await (const _ of other.scan()) if (count++ === 0) await one.put(item('late'));
    expect(count).toBe(1200);
  });

  it('purges expired rows', async () => {
    const path = newPath();
    let time = 0;
    const store = open(path, () => time);
    await store.put(item('old', { expiresAt: 5 }));
    time = 3_600_000;
    await store.put(item('new'));
    expect(new Database(path).prepare('SELECT sk FROM items').all()).toEqual([{ sk: 'new' }]);
  });

  it("marks an earlier release's file as its own at the first write, and not for reading it", async () => {
    const path = newPath();
    await open(path).put(item('a'));
    const other = new Database(path);
    other.exec('UPDATE items SET format = 1; PRAGMA user_version = 1');
    const format = () => other.prepare('PRAGMA user_version').raw().get()[0];
    const store = open(path);
    await store.get(item('a'));
    expect(format()).toBe(1);
    await store.put(item('b'));
    expect(format()).toBe(FORMAT_VERSION);
  });

  it('refuses later formats, and a file that is no database', async () => {
    const path = newPath();
    const store = open(path);
    await store.put(item('a'));
    new Database(path).exec('UPDATE items SET format = 99; PRAGMA user_version = 99');
    await expect(store.get(item('a'))).rejects.toThrow(/format 99.*Upgrade/);
    expect(() => open(path)).toThrow(/format 99.*Upgrade/);
    writeFileSync(join(folder, 'notes.txt'), 'not a database '.repeat(100));
    expect(() => open(join(folder, 'notes.txt'))).toThrow(/notes.txt failed: file is not a database/);
  });

  it.skipIf(process.platform === 'win32')('fails a whole group when the file cannot grow, and recovers', async () => {
    const path = newPath();
    const script = `
      const { openSqliteStore } = await import('./functions/platform/store/sqlite.ts');
      process.on('SIGXFSZ', () => {});
      const store = openSqliteStore({ path: process.argv[1] });
      const put = (sk, data) => store.put({ pk: 'p', sk, kind: 'note', rev: 1, data }).catch((error) => error.name);
      const results = [await put('before'), ...(await Promise.all([put('beside'), put('big', 'x'.repeat(1.5e6))]))];
      results.push(await put('huge', 'x'.repeat(9e6)), await put('after'));
      console.log(JSON.stringify(results));
      process.kill(process.pid, 'SIGKILL');`;
    const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, path];
    const child = spawn('sh', ['-c', 'ulimit -f 1000 && exec "$@"', 'sh', ...node]);
    const output = Buffer.concat(await child.stdout.toArray()).toString();
    expect(JSON.parse(output)).toEqual([true, 'StoreUnavailable', 'StoreUnavailable', 'StoreUnavailable', true]);
    expect((await open(path).query('p')).map(({ sk }) => sk)).toEqual(['after', 'before']);
  });
});

describe('the DynamoDB store', () => {
  let dynalite;
  beforeAll(async () => {
    dynalite = await startDynalite();
  });
  afterAll(() => dynalite.stop());

  async function openThrough(handler, client = {}) {
    const server = createServer(handler).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const store = openDynamoStore({
      table: dynalite.table,
      client: { ...clientFor(`http://127.0.0.1:${server.address().port}`), ...client },
    });
    onTestFinished(() => store.close().then(() => void server.close()));
    return store;
  }

  it('deflates only where that saves a write unit, sets the time to live, and refuses later formats', async () => {
    const store = openDynamoStore(dynalite);
    const client = new DynamoDB(dynalite.client);
    const at = (sk) => ({ TableName: dynalite.table, Key: { pk: { S: 'p' }, sk: { S: sk } } });
    await store.put(item('small', { data: 'x'.repeat(500), expiresAt: 4_000_000_000_500 }));
    await store.put(item('large', { data: 'x'.repeat(3000) }));
    const small = (await client.getItem(at('small'))).Item;
    expect([small.data.S.length, small.ttl.N]).toEqual([502, '4000000001']);
    expect((await client.getItem(at('large'))).Item.data.B.length).toBeLessThan(100);
    await client.putItem({ TableName: dynalite.table, Item: { ...small, format: { N: '99' } } });
    await expect(store.get(item('small'))).rejects.toThrow(/format 99.*Upgrade/);
  });

  it('gives up on a server that does not answer', async () => {
    const requestHandler = { ...AWS_CLIENT_DEFAULTS.requestHandler, requestTimeout: 20 };
    const store = await openThrough(() => {}, { requestHandler });
    await expect(store.get(item('a'))).rejects.toThrow(StoreUnavailable);
  });

  it('never counts too little, nor writes twice, when an answer is lost', async () => {
    let requests = 0;
    const store = await openThrough((incoming, response) => {
      const lose = requests++ % 2 === 0;
      const forwarded = request(dynalite.endpoint, { method: 'POST', headers: incoming.headers }, (answer) => {
        if (lose) response.writeHead(500).end('{}');
        else answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      });
      incoming.pipe(forwarded);
    });
    expect(await store.put(item('once', { data: 'mine' }), 'absent')).toBe(false);
    expect((await store.get(item('once'))).data).toBe('mine');
    expect(await store.increment({ pk: 'p', sk: 'count' }, 1)).toBe(2);
  });
});
