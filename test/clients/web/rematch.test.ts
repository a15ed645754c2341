import { describe, expect, it } from 'vitest';
import { ok } from '../../support/client.ts';
import { executablePath, inspect, see, servedToBrowser, sheet, tap } from './browser.ts';

describe.skipIf(!executablePath)('a rematch', () => {
  const { server, visit } = servedToBrowser();

  it('leads on from a closed lobby, tells who is left behind, and lets its host replace the link', async () => {
    const { path, players } = await server.startGame(3);
    const [ana, bruno, carla] = players;
    for (const player of [bruno, carla]) ok(await player.post(`${path}/resign`));
    const closed = ok(await bruno.post(`${path}/rematch`)).rematchId;
    ok(await bruno.post(`/v1/games/${closed}/leave`));

    const page = await visit(ana, `/games/${closed}`);
    await tap(page, 'Ask for another rematch');
    await see(page, /Waiting for (Bruno and Carla|Carla and Bruno)/);
    const { rematchId } = ok(await bruno.post(`${path}/rematch`));
    await see(page, 'If you start now, it is without Carla.');
    await tap(page, 'Start');

    const { inviteCode } = await ana.view(rematchId);
    await tap(page, 'More');
    await tap(page, 'Replace the link');
    await tap(sheet(page), 'Replace the link');
    await see(page, 'The link is replaced');
    expect((await ana.view(rematchId)).inviteCode).not.toBe(inviteCode);

    const behind = await visit(carla, `/games/${rematchId}`);
    await see(behind, 'This rematch started without you');
    await inspect(behind, 'rematch-left-behind');
  });
});
