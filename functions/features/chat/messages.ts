// Table talk has a log of its own, so that it never races a move or slows one.
import { toTimestamp } from '../../../shared/base/time.ts';
import type { ChatMessage, ChatPage } from '../../../shared/protocol/index.ts';
import type { LogRange } from '../../games/history.ts';
import type { Services } from '../../platform/services.ts';
import { LOST_RACE, untilWon } from '../../platform/store/contention.ts';
import { padded } from '../../platform/store/layout.ts';
import type { Key, Store } from '../../platform/store/store.ts';
import type { LogWindow } from '../feature.ts';

const chatPartition = (gameId: string) => `chat#${gameId}`;
const chatKey = (gameId: string, seq: number): Key => ({ pk: chatPartition(gameId), sk: padded(seq) });

export interface Said extends Pick<ChatMessage, 'playerId' | 'name' | 'text'> {
  /** The same for every repeat of one request. */
  readonly id: string;
}

type Stored = Said & { readonly seq: number; readonly at: number };

function shown({ seq, at, playerId, name, text }: Stored): ChatMessage {
  return { seq, at: toTimestamp(at), playerId, name, text };
}

/** Appends a message, unless an earlier try of the same request did so at or after `firstSentAt`. */
export function postMessage(services: Services, gameId: string, said: Said, firstSentAt: number): Promise<ChatMessage> {
  const { store, random, now } = services;
  return untilWon(random, async () => {
    const recent = await messagesSince(store, gameId, firstSentAt);
    const earlier = recent.find(({ id }) => id === said.id);
    if (earlier) return shown(earlier);
    const last = recent[0];
    const message: Stored = { ...said, seq: (last?.seq ?? 0) + 1, at: Math.max(now(), firstSentAt, last?.at ?? 0) };
    const item = { ...chatKey(gameId, message.seq), kind: 'chat', rev: 1, data: message };
    return (await store.put(item, 'absent')) ? shown(message) : LOST_RACE;
  });
}

/** Newest first, back to at least one message from before `time`. */
async function messagesSince(store: Store, gameId: string, time: number): Promise<Stored[]> {
  for (let limit = 2; ; limit *= 8) {
    const messages = (await store.query<Stored>(chatPartition(gameId), { descending: true, limit })).map(
      ({ data }) => data,
    );
    if (messages.length < limit || messages.some(({ at }) => at < time)) return messages;
  }
}

export async function readChat(store: Store, gameId: string, { after, limit }: LogRange): Promise<ChatPage> {
  const { pk, sk: from } = chatKey(gameId, after + 1);
  const items = await store.query<Stored>(pk, { from, limit: limit + 1 });
  const messages = items.slice(0, limit).map(({ data }) => shown(data));
  return { messages, next: items.length > limit ? (messages.at(-1)?.seq ?? null) : null };
}

export async function ownMessages(store: Store, gameId: string, playerId: string, window: LogWindow) {
  const own: ChatMessage[] = [];
  let bytes = 0;
  for (let after: number | null = window.after; after !== null && bytes <= window.bytes; ) {
    const page = await readChat(store, gameId, { after, limit: 1000 });
    for (const message of page.messages.filter((said) => said.playerId === playerId)) {
      own.push(message);
      bytes += Buffer.byteLength(JSON.stringify(message));
    }
    after = page.next;
  }
  return own;
}
