// Shares out one process's deliveries in flight, so that hanging endpoints cannot take them all.
import { perServices, type Services } from '../../platform/services.ts';

export const LANE_SLOTS = 256;
const CHANNEL_SLOTS = 4;
/** A channel with nothing in flight always gets one, so a player holds at most this plus one for each channel. */
const PLAYER_SLOTS = 8;
/** For all channels that are failing, together. */
const TROUBLED_SLOTS = LANE_SLOTS / 2;

const inFlight = perServices(() => new Map<string, number>());

export interface SlotHolder {
  readonly playerId: string;
  readonly channelId: string;
  readonly troubled: boolean;
}

/** Gives the function that frees the slot, or null when this sender has its share already. */
export function takeSlot(services: Services, { playerId, channelId, troubled }: SlotHolder): (() => void) | null {
  const counts = inFlight(services);
  const held = (holder: string) => counts.get(holder) ?? 0;
  const hasShare = held(channelId) >= CHANNEL_SLOTS || (held(channelId) > 0 && held(playerId) >= PLAYER_SLOTS);
  if (hasShare || (troubled && held('troubled') >= TROUBLED_SLOTS)) return null;

  const add = (amount: number) => {
    for (const holder of [playerId, channelId, ...(troubled ? ['troubled'] : [])]) {
      if (held(holder) + amount > 0) counts.set(holder, held(holder) + amount);
      else counts.delete(holder);
    }
  };
  add(1);
  return () => add(-1);
}
