import { Socket } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createGuardedClient } from '../../../../functions/features/notify/guarded-client.ts';
import { startReceiver } from '../../../support/receiver.ts';

// Loopback cannot be made slow to connect, so this looks at what the real socket is told.
it("gives each of a host's addresses seconds to connect, and goes on to the next", async () => {
  const { port } = await startReceiver();
  const connect = vi.spyOn(Socket.prototype, 'connect');
  onTestFinished(() => connect.mockRestore());
  const resolve = async () => [
    { address: '::1', family: 6 },
    { address: '127.0.0.1', family: 4 },
  ];
  const post = createGuardedClient({ allowed: ['localhost'], resolve });
  expect((await post({ url: `http://localhost:${port}/`, headers: {}, body: '' })).status).toBe(204);
  expect(connect.mock.calls.flat(2)).toContainEqual(expect.objectContaining({ autoSelectFamilyAttemptTimeout: 2500 }));
});
