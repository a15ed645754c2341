import { SECOND } from '../../shared/base/time.ts';
import { DIED } from './machines.ts';

const MAX_TRIES = 200;
const NEVER_LIMITED = /\/(moves|resign|leave|start|answers)$/;

/** A client that repeats a request until it is told yes or no, waits when it is told to, and sometimes sends it twice at once. */
export function createClient({ timeline, random, faults, history }, cloud) {
  let keys = 0;
  const addresses = new Map();
  function addressOf(authorization) {
    if (!addresses.has(authorization)) addresses.set(authorization, `203.0.113.${addresses.size + 1}`);
    return addresses.get(authorization);
  }

  /** One try. Null when the outcome is unknown. */
  async function tryOnce(method, path, init) {
    history.requests++;
    await timeline.sleep(random.below(60));
    const response = await cloud.fetch(
      new Request(`http://localhost${path}`, { method, ...init }),
      addressOf(init.headers.authorization),
    );
    if (response === DIED || response.status === 503 || faults.strikes('answerLost')) return null;
    const { status } = response;
    history.expect(status < 500, 'no 500', () => `${method} ${path} answered ${status}`);
    if (status === 429) {
      history.rateLimited++;
      history.expect(!NEVER_LIMITED.test(path), 'limits', () => `${method} ${path} answered 429`);
      await timeline.sleep(Number(response.headers.get('retry-after')) * SECOND);
      return null;
    }
    return { status, body: status === 204 ? null : await response.json() };
  }

  async function untilAnswered(method, path, init) {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const answer = await tryOnce(method, path, init);
      if (answer) return answer;
      await timeline.sleep(random.below(2 * SECOND));
    }
    throw new Error(`${method} ${path} is never answered`);
  }

  /** Gives every answer: one, or two when the request was doubled. */
  function send(token, method, path, body) {
    const text = body === undefined ? undefined : JSON.stringify(body);
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(text && { 'content-length': String(Buffer.byteLength(text)), 'idempotency-key': `key-${keys++}` }),
    };
    const copies = method !== 'GET' && random.happens(0.1) ? 2 : 1;
    return Promise.all(Array.from({ length: copies }, () => untilAnswered(method, path, { headers, body: text })));
  }

  return {
    send,
    /** The body of the answer, or null for a refusal. */
    async ask(token, method, path, body = undefined) {
      const [answer] = await send(token, method, path, body);
      return answer.status < 300 ? answer.body : null;
    },
  };
}
