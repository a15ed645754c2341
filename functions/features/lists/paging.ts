import type { PageRequest } from '../../http/cursor.ts';
import type { Store } from '../../platform/store/store.ts';

export interface Row {
  readonly gameId: string;
  /** The row's place in its list. It ends in `#` and the game's id. */
  readonly position: string;
}

export interface GameIdPage {
  readonly gameIds: readonly string[];
  /** The last position here, when more follow. */
  readonly next: string | null;
}

export function pageOfRows(rows: readonly Row[], limit: number): GameIdPage {
  const shown = rows.slice(0, limit);
  return {
    gameIds: shown.map(({ gameId }) => gameId),
    next: rows.length > limit ? (shown.at(-1)?.position ?? null) : null,
  };
}

/** Rows whose position is their sort key. It reads past `limit`, which tells `pageOfRows` whether more follow. */
export async function rowsNewestFirst(
  store: Store,
  pk: string,
  prefix: string,
  { after, limit }: PageRequest,
): Promise<Row[]> {
  const range = { from: prefix || undefined, to: after ?? `${prefix}~`, descending: true, limit: limit + 2 };
  return (await store.query(pk, range))
    .filter(({ sk }) => sk !== after)
    .map(({ sk }) => ({ position: sk, gameId: sk.slice(sk.lastIndexOf('#') + 1) }));
}
