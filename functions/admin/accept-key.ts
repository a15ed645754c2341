import { removeChannels } from '../features/notify/channels.ts';
import { opensChannel, requireNoRestore } from '../local/vet-data.ts';
import { markKey } from '../platform/server-marks.ts';
import type { Services } from '../platform/services.ts';
import { idIn } from '../platform/store/layout.ts';

/** Makes the key in use the data's own. It removes the channels that another key sealed, and returns how many. */
export async function acceptKey(services: Services): Promise<number> {
  const { store, keys } = services;
  await requireNoRestore(store);
  const owners: string[] = [];
  for await (const { kind, pk } of store.scan()) if (kind === 'channels') owners.push(idIn(pk));

  const removed = new Set<string>();
  for (const playerId of owners) {
    await removeChannels(services, playerId, (channel) => {
      if (!opensChannel(services, playerId, channel)) removed.add(channel.id);
      return removed.has(channel.id);
    });
  }
  // Last, so that a server still refuses to start if this was interrupted.
  await markKey(store, keys);
  return removed.size;
}
