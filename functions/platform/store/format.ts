import { FORMAT_VERSION, type Item, StoreUnavailable } from './store.ts';

/** Refuses what a later release wrote, rather than misread it. */
export function requireKnownFormat(format: number): void {
  if (format <= FORMAT_VERSION) return;
  throw new StoreUnavailable(
    `The data is in format ${format}, and this release reads up to format ${FORMAT_VERSION}. Upgrade to read it.`,
  );
}

export function unavailable(database: string, error: unknown): StoreUnavailable {
  if (error instanceof StoreUnavailable) return error;
  const reason = error instanceof Error ? error.message || error.name : String(error);
  return new StoreUnavailable(`${database} failed: ${reason}`, { cause: error });
}

type Optional = 'due' | 'attempts' | 'expiresAt';

/** An item without the optional fields that it does not have. */
export function itemOf<Data>(
  required: Omit<Item<Data>, Optional>,
  { due, attempts, expiresAt }: Record<Optional, number | null>,
): Item<Data> {
  const item: { -readonly [Field in keyof Item<Data>]: Item<Data>[Field] } = required;
  if (due !== null) item.due = due;
  if (attempts !== null) item.attempts = attempts;
  if (expiresAt !== null) item.expiresAt = expiresAt;
  return item;
}
