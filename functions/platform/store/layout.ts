// Where the core items live. These strings are part of the stored format.
import type { Key } from './store.ts';

/** Numbers in keys are padded, so that their text sorts as they do. */
export const padded = (number: number, digits = 9) => String(number).padStart(digits, '0');
export const paddedTime = (time: number) => padded(time, 14);

export const gamePartition = (gameId: string) => `game#${gameId}`;
export const playerPartition = (playerId: string) => `player#${playerId}`;
export const chatPartition = (gameId: string) => `chat#${gameId}`;
export const LOBBY_PARTITION = 'lobby';

/** The id in a partition such as `game#…`. */
export const idIn = (pk: string) => pk.slice(pk.indexOf('#') + 1);

export const gameIdIn = (pk: string) => (pk.startsWith(gamePartition('')) ? idIn(pk) : undefined);

export const COMMIT_PREFIX = 'commit#';
export const TOKEN_PREFIX = 'token#';
export const ACTIVE_GAME_PREFIX = 'game#';
export const PAST_GAME_PREFIX = 'past#';

/** Both numbers follow from the commit before, so racing writers aim at one key. `afterSeq` lets a reader seek. */
export const commitKey = (gameId: string, afterSeq: number, n: number): Key => ({
  pk: gamePartition(gameId),
  sk: `${COMMIT_PREFIX}${padded(afterSeq)}#${padded(n)}`,
});
export const wakeKey = (gameId: string): Key => ({ pk: gamePartition(gameId), sk: 'wake' });
export const botsKey = (gameId: string): Key => ({ pk: gamePartition(gameId), sk: 'bots' });
export const resultKey = (gameId: string): Key => ({ pk: gamePartition(gameId), sk: 'result' });
export const chatKey = (gameId: string, seq: number): Key => ({ pk: chatPartition(gameId), sk: padded(seq) });
export const inviteKey = (code: string): Key => ({ pk: `invite#${code}`, sk: 'invite' });
export const lobbyKey = (createdAt: number, gameId: string): Key => ({
  pk: LOBBY_PARTITION,
  sk: `${paddedTime(createdAt)}#${gameId}`,
});

const ofPlayer = (playerId: string, sk: string): Key => ({ pk: playerPartition(playerId), sk });
export const playerKey = (playerId: string) => ofPlayer(playerId, 'profile');
export const tokenKey = (playerId: string, tokenId: string) => ofPlayer(playerId, TOKEN_PREFIX + tokenId);
export const requestKey = (playerId: string, hash: string) => ofPlayer(playerId, `request#${hash}`);
export const activeGameKey = (playerId: string, gameId: string) => ofPlayer(playerId, ACTIVE_GAME_PREFIX + gameId);
export const pastGameKey = (playerId: string, endedAt: number, gameId: string) =>
  ofPlayer(playerId, `${PAST_GAME_PREFIX}${paddedTime(endedAt)}#${gameId}`);
export const standingKey = (playerId: string) => ofPlayer(playerId, 'standing');
export const countedKey = (playerId: string, gameId: string) => ofPlayer(playerId, `counted#${gameId}`);
export const recoveryKey = (hash: string): Key => ({ pk: `recovery#${hash}`, sk: 'recovery' });

/** Players are spread over these by their id, so that no partition takes every rating change. */
export const LEADERBOARD_PARTITIONS = Array.from({ length: 8 }, (_, shard) => `leaderboard#${shard}`);
/** The best rating sorts first. `games` makes each of a player's entries a different item. */
export const leaderboardKey = (rating: number, playerId: string, games: number): Key => ({
  pk: `leaderboard#${Number.parseInt(playerId.slice(-4), 36) % LEADERBOARD_PARTITIONS.length}`,
  sk: `${padded(500_000 - rating, 6)}#${playerId}#${games}`,
});

export const HEARTBEAT_KEY: Key = { pk: 'server', sk: 'heartbeat' };
