import { setTimeout as delay } from 'node:timers/promises';

const LATENCY = 300;
const READS_PER_LOSS = 7;

/** The client leaves these for the player to repeat, which only a flow written for it does. */
const NOT_REPEATED = [
  /^POST \/v1\/(players|tokens\/recover|me\/recovery-code|me\/transfer-code)$/,
  /^PUT \/v1\/games\/\w+\/orders$/,
  /^DELETE \/v1\/me$/,
];

/**
 * Puts a slow connection between a device and the API. Every request arrives, but the first answer to each write is
 * lost, and so is every seventh read's. While `cut` matches a request's "METHOD /path", all its answers are lost.
 */
export async function connectPoorly(context) {
  const connection = { cut: null };
  const tried = new Set();
  let reads = 0;

  function losesAnswer(request) {
    const line = `${request.method()} ${new URL(request.url()).pathname}`;
    if (connection.cut?.test(line)) return true;
    if (request.method() === 'GET') return ++reads % READS_PER_LOSS === 0;
    if (NOT_REPEATED.some((pattern) => pattern.test(line))) return false;
    const write = [line, request.headers()['idempotency-key'], request.postData()].join();
    return !tried.has(write) && Boolean(tried.add(write));
  }

  async function carry(route) {
    const isLost = losesAnswer(route.request());
    await delay(LATENCY / 2);
    const response = await route.fetch({ timeout: 0 });
    await delay(LATENCY / 2);
    await (isLost ? route.abort('connectionreset') : route.fulfill({ response }));
  }
  // A request outlives the page that made it, and then has nowhere to go.
  await context.route('**/v1/**', (route) => carry(route).catch(() => route.abort().catch(() => {})));
  return connection;
}
