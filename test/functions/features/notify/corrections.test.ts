import { describe, expect, it } from 'vitest';
import { causeOf } from '../../../../functions/features/notify/failure-cause.ts';
import { createGuardedClient } from '../../../../functions/features/notify/guarded-client.ts';
import { issueToken } from '../../../../functions/features/tokens/issue.ts';
import { HOUR } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { startReceiver } from '../../../support/receiver.ts';
import { eventually, listen, notifyingWorld, quietGame } from './table.ts';

async function withPhone(more) {
  const world = await notifyingWorld();
  const ana = await world.signUp('Ana');
  const phone = await listen(ana, 'ntfy', more);
  const test = async () => {
    ok(await ana.post(`${phone.path}/test`));
    await world.work();
  };
  return { world, ana, phone, test };
}

describe('a failure', () => {
  it.each([
    [403, 'refused'],
    [302, 'refused'],
    [410, 'gone'],
    [429, 'busy'],
    [500, 'broken'],
    [null, 'unreachable'],
  ])('with the answer %s shows as %s, on the channel and on its test', async (status, cause) => {
    const { phone, test } = await withPhone();
    phone.answer = (response) => (status ? response.writeHead(status).end() : response.destroy());
    await test();
    expect((await phone.view()).lastError).toMatchObject({
      cause,
      httpStatus: status,
      since: '2027-01-04T12:00:00.000Z',
    });
    expect(await phone.deliveries()).toMatchObject([{ errorCause: cause }]);
  });

  it('of a Discord forum has a cause of its own', async () => {
    const { world, ana } = await withPhone();
    const forum = await listen(ana, 'discord');
    forum.answerWith(400, {}, '{"code": 220001}');
    ok(await ana.post(`${forum.path}/test`));
    await world.work();
    expect((await forum.view()).lastError.cause).toBe('forum');
  });

  it('to answer at all shows as timeout', async () => {
    const receiver = await startReceiver();
    receiver.hang();
    const post = createGuardedClient({ allowed: ['127.0.0.1'], timeout: 20 });
    expect(await post({ url: receiver.url, headers: {}, body: '' }).catch(({ message }) => causeOf(message))).toBe(
      'timeout',
    );
  });
});

describe('a correction', () => {
  it('keeps the rest of the channel, and sends what waited at once', async () => {
    const world = await notifyingWorld();
    const { first, second, play } = await quietGame(world);
    const [wrong, right] = [await listen(second, 'webhook', { name: 'Bot' }), await startReceiver()];
    wrong.answerWith(500);
    await play(first, 'income');
    await world.advance(HOUR);
    const corrected = ok(await second.patch(wrong.path, { url: right.url }));
    expect(corrected).toMatchObject({ id: wrong.channel.id, name: 'Bot', status: 'active', lastError: null });
    await world.work();
    expect(right.bodies()).toMatchObject([{ type: 'prompt.opened' }]);
  });

  it('revives what the server disabled, but not what its owner switched off', async () => {
    const { ana, phone, test } = await withPhone();
    phone.answerWith(410);
    await test();
    expect((await phone.view()).disabledReason).toBe('gone');
    expect(ok(await ana.patch(phone.path, { url: `${phone.url}/second` })).status).toBe('active');
    ok(await ana.patch(phone.path, { enabled: false }));
    expect(ok(await ana.patch(phone.path, { url: `${phone.url}/third` })).disabledReason).toBe('switched_off');
  });

  it('is not undone by a late answer from the old address', async () => {
    const { ana, phone, test } = await withPhone();
    let held;
    phone.answer = (response) => {
      held = response;
    };
    const testing = test();
    await eventually(() => expect(held).toBeDefined());
    ok(await ana.patch(phone.path, { url: `${phone.url}/second` }));
    held.writeHead(410).end();
    await testing;
    expect(await phone.view()).toMatchObject({ status: 'active', lastError: null });
  });

  it('takes an ntfy token to another topic, but never to another server', async () => {
    const { ana, phone, test } = await withPhone({ token: 'tk_one' });
    const elsewhere = await startReceiver();
    for (const change of [
      { url: `${phone.url}/b` },
      { url: `${elsewhere.url}/c` },
      { token: 'tk_two' },
      { token: null },
    ]) {
      ok(await ana.patch(phone.path, change));
      await test();
    }
    const shown = [...phone.requests, ...elsewhere.requests].map(({ headers }) => headers.authorization);
    expect(shown).toEqual(['Bearer tk_one', undefined, 'Bearer tk_two', undefined]);
  });

  it('by a program ends with its token', async () => {
    const { world, ana, phone } = await withPhone();
    const { token, grant } = await issueToken(world.services, ana.id, { kind: 'personal', scopes: ['notifications'] });
    ok(await world.as(token).patch(phone.path, { url: `${phone.url}/theirs` }));
    ok(await ana.delete(`/v1/me/tokens/${grant.id}`));
    expect((await ana.get(phone.path)).status).toBe(404);
  });

  it('is refused, with the reason, when it cannot work', async () => {
    const { ana, phone } = await withPhone();
    const other = await listen(ana, 'ntfy');
    for (const [change, detail] of [
      [{ url: `http://localhost:${phone.port}/topic` }, /not on the public internet/],
      [{ url: phone.url }, /must end in the topic/],
      [{ url: `${other.url}/topic` }, /url: is already another of your channels/],
      [{ address: 'ana@example.org' }, /address: is not part of a channel of type ntfy/],
      [{ addKinds: ['game.updated'] }, /addKinds: may hold .* only for a webhook/],
      [{ addKinds: ['game.ended'], removeKinds: ['game.ended'] }, /and so does addKinds/],
    ]) {
      expect((await ana.patch(phone.path, { ...change, name: 'Lost' })).body.detail).toMatch(detail);
    }
    expect(await phone.view()).toEqual(phone.channel);
  });
});

it('keeps every one of several switches of kinds made at once', async () => {
  const { ana, phone } = await withPhone({ kinds: ['game.joined', 'game.started', 'game.ended'] });
  const changes = [{ removeKinds: ['game.joined'] }, { removeKinds: ['game.ended'] }, { addKinds: ['prompt.opened'] }];
  await Promise.all(changes.map((change) => ana.patch(phone.path, change)));
  expect((await phone.view()).kinds).toEqual(['game.started', 'prompt.opened']);
});
