// Writes over a poor connection: they arrive in the order made, and trying again never does a thing twice.
import { HOUR } from '../../../shared/base/time.ts';
import { type ApiRequest, isApiError } from '../../sdk/index.ts';
import { randomKey } from '../../sdk/transport.ts';
import { storedCell } from './cell.ts';

interface Keyed {
  readonly key: string;
  readonly path: string;
  /** Tells one body from another without storing what was typed. */
  readonly bodyHash: number;
  readonly at: number;
}

/** After this long, asking for the same thing means wanting another. */
const RETRY_WITHIN = HOUR;

/** The keys of writes that may have happened. They are stored, because reloading the page is a way of trying again. */
const unfinished = storedCell<readonly Keyed[]>('unfinished', []);
/** Keys that a request or an action still holds: three equal bots need three keys. */
const held = new Set<string>();
/** For each action under way, the keys that it has taken. */
const actions = new Set<string[]>();
const lastWriteTo = new Map<string, Promise<unknown>>();

const hashOf = (text: string) =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) | 0, 0);

function takeKey({ path, body }: ApiRequest): string {
  const bodyHash = hashOf(JSON.stringify(body ?? null));
  const recent = unfinished.value.filter(({ at }) => Date.now() - at < RETRY_WITHIN);
  const earlier = recent.find((write) => write.path === path && write.bodyHash === bodyHash && !held.has(write.key));
  const key = earlier?.key ?? randomKey();
  if (!earlier) unfinished.set([...recent, { key, path, bodyHash, at: Date.now() }]);
  held.add(key);
  return key;
}

export function forgetWrites(isDone: (write: Keyed) => boolean): void {
  if (unfinished.value.some(isDone)) unfinished.set(unfinished.value.filter((write) => !isDone(write)));
}

/** Whether the server said no, so that there is nothing to finish. */
export const isRefusal = (error: unknown) => isApiError(error) && error.status < 500 && error.status !== 429;

async function holding<Result>(keys: readonly string[], work: () => Promise<Result>): Promise<Result> {
  let isDone = true;
  try {
    return await work();
  } catch (error) {
    isDone = isRefusal(error);
    throw error;
  } finally {
    for (const key of keys) held.delete(key);
    if (isDone) forgetWrites(({ key }) => keys.includes(key));
  }
}

/** Work of several requests keeps all their keys until all of it is done: a game, its bots and its start. */
export function asOneAction<Result>(work: () => Promise<Result>): Promise<Result> {
  const keys: string[] = [];
  actions.add(keys);
  return holding(keys, work).finally(() => actions.delete(keys));
}

/** Only writes to one address wait for each other, so a message that hangs holds up no move. */
function inTurn<Result>(path: string, send: () => Promise<Result>): Promise<Result> {
  const sent = lastWriteTo.get(path)?.then(send, send) ?? send();
  const leave = () => lastWriteTo.get(path) === sent && lastWriteTo.delete(path);
  lastWriteTo.set(path, sent);
  sent.then(leave, leave);
  return sent;
}

export function sendCarefully<Answer>(
  request: ApiRequest,
  send: (request: ApiRequest) => Promise<Answer>,
): Promise<Answer> {
  if (request.method === 'GET') return send(request);
  if (request.repeat !== 'keyed' || request.idempotencyKey) return inTurn(request.path, () => send(request));
  const idempotencyKey = takeKey(request);
  const write = () => inTurn(request.path, () => send({ ...request, idempotencyKey }));
  // A browser cannot tell which action a request comes from. With two under way, it is the later tap's.
  const action = [...actions].at(-1);
  if (!action) return holding([idempotencyKey], write);
  action.push(idempotencyKey);
  return write().catch((error: unknown) => {
    // The action may go on without this write, and end well.
    if (!isRefusal(error)) {
      action.splice(action.indexOf(idempotencyKey), 1);
      held.delete(idempotencyKey);
    }
    throw error;
  });
}
