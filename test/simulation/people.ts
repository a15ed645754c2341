// How simulated people behave. They look at a game only when it asks them something, so that a lost wake-up leaves a
// game standing instead of being covered up by a passing request.

import { HOUR, SECOND, toTimestamp } from '../../shared/base/time.ts';
import { ORDER_SET_NAMES } from '../../shared/match/index.ts';
import { endpointOf } from './endpoints.ts';

const CHANNELS = [null, 'webhook', 'ntfy', 'webhook'];
const ZONES = ['America/Sao_Paulo', 'Europe/Lisbon', 'Asia/Tokyo'];
/** So many people, who host no game, delete their accounts in the middle of play. */
const LEAVERS = 2;

export function createPeople({ timeline, random, history, spawn }, { send, ask }) {
  const people = new Map();
  /** `gameId playerId` of those who have stopped answering. */
  const gone = new Set();
  let texts = 0;
  let hasFlooded = false;

  async function signUp(index) {
    const profile = { name: `Player ${index}`, ...(index % 4 < 2 && { timeZone: random.pick(ZONES) }) };
    const { player, token } = await ask(null, 'POST', '/v1/players', profile);
    const person = { id: player.id, token, mayLeave: index < LEAVERS };
    people.set(person.id, person);
    const type = CHANNELS[index % CHANNELS.length];
    if (type) {
      await ask(token, 'POST', '/v1/me/channels', { type, url: endpointOf(person.id) });
      history.channels.set(person.id, type);
    }
    return person;
  }

  async function sendMove({ token }, game, move, along = {}) {
    const sent = { gameId: game.id, seat: game.you.seat, promptId: game.you.prompt.id, move, status: null };
    history.moves.push(sent);
    const answers = await send(token, 'POST', `/v1/games/${game.id}/moves`, {
      promptId: sent.promptId,
      move,
      ...along,
    });
    for (const { status, body } of answers) {
      history.moves.push({ ...sent, status });
      if (status === 200) history.saw(body);
    }
  }

  async function chat({ token }, game) {
    const text = `Message ${texts++}`;
    for (const { status, body } of await send(token, 'POST', `/v1/games/${game.id}/chat`, { text })) {
      if (status === 401) history.unsureChat.add(text);
      else history.chat.push({ gameId: game.id, seq: body.seq, text });
    }
  }

  /** Answers most questions, at random, and may send them long after they were asked. */
  async function plan({ token }, game) {
    const path = `/v1/games/${game.id}/plan`;
    const { id, questions } = (await ask(token, 'GET', path)) ?? {};
    if (!id) return;
    const answered = questions.filter(({ rival }) => random.happens(rival === null ? 0.8 : 0.15));
    const answers = Object.fromEntries(answered.map(({ key, options }) => [key, random.pick(options)]));
    if (random.happens(0.2)) await timeline.sleep(random.below(20 * SECOND));
    const sent = { gameId: game.id, seat: game.you.seat, answers, statuses: [] };
    history.plans.push(sent);
    sent.statuses = (await send(token, 'PUT', path, { id, answers })).map(({ status }) => status);
  }

  function takeHoliday({ token }) {
    const from = timeline.now + random.below(HOUR);
    const body = { from: toTimestamp(from), until: toTimestamp(from + HOUR), passWhenNotInvolved: random.happens(0.5) };
    return ask(token, 'PUT', '/v1/me/away', body);
  }

  const inGame = (method, path, body) => (person, game) =>
    ask(person.token, method, `/v1/games/${game.id}/${path}`, body?.(game));
  async function deleteAccount(person) {
    if (!person.mayLeave) return;
    person.mayLeave = false;
    history.channels.delete(person.id);
    history.deleted.set(person.id, Infinity);
    await send(person.token, 'DELETE', '/v1/me');
    history.deleted.set(person.id, timeline.now);
  }

  const setOrders = inGame('PUT', 'orders', () => ({ orders: random.pick(ORDER_SET_NAMES) }));
  async function flood(person, game) {
    hasFlooded = true;
    for (let count = 0; count < 25; count++) await setOrders(person, game);
  }

  const ASIDES = [
    [0.1, deleteAccount],
    [0.005, flood],
    [0.002, ({ token }) => ask(token, 'DELETE', '/v1/me/away')],
    [0.01, inGame('GET', 'catch-up')],
    [0.03, chat],
    [0.15, plan],
    [0.002, takeHoliday],
    [0.005, inGame('DELETE', 'answers')],
    [0.03, setOrders],
    [0.01, inGame('POST', 'gifts', ({ waitingOn }) => ({ seat: random.pick(waitingOn).seat, seconds: 60 }))],
    [0.005, inGame('PUT', 'away', () => ({ hours: 2 }))],
    [0.005, inGame('DELETE', 'away')],
    [0.005, inGame('POST', 'resign')],
    [0.003, ({ token }) => ask(token, 'PATCH', '/v1/me', { name: `Renamed ${texts++}` })],
    [0.003, ({ token }) => ask(token, 'GET', '/v1/me/games?awaiting=true')],
  ];

  async function takePart(person, gameId) {
    const game = await ask(person.token, 'GET', `/v1/games/${gameId}`);
    if (!game && history.deleted.has(person.id)) return;
    history.saw(game);
    const options = game.you.prompt?.options;
    if (!options) return;
    for (const [chance, aside] of ASIDES) if (random.happens(chance)) spawn(0, () => aside(person, game));
    // So that even the smallest world meets a limit.
    if (!hasFlooded && !person.mayLeave) spawn(0, () => flood(person, game));

    const move = random.pick(options);
    if (random.happens(0.02)) spawn(0, () => sendMove(person, game, { type: 'coup', target: game.you.seat }));
    // The same person on another device, at the same moment; and a tab that wakes up much later.
    if (random.happens(0.06)) spawn(0, () => sendMove(person, game, random.pick(options)));
    if (random.happens(0.04)) spawn(random.below(600 * SECOND), () => sendMove(person, game, move));
    await sendMove(person, game, move, random.happens(0.03) ? { orders: random.pick(ORDER_SET_NAMES) } : {});
  }

  /** Mostly at once, which races the other seats; else at leisure, or right at the deadline. */
  function thinkingTime(deadline) {
    const left = deadline - timeline.now;
    const draw = random.next();
    if (draw < 0.85) return random.below(80);
    return draw < 0.95 ? random.below(left / 2) : left - 3 * SECOND + random.below(5 * SECOND);
  }

  return {
    signUp,
    byId: (playerId) => people.get(playerId),
    stays: (playerId) => !people.get(playerId).mayLeave && !history.deleted.has(playerId),
    /** Lets the people whom a commit asks something answer, or not. */
    prompted({ state, afterSeq }) {
      for (const { playerId, timer } of state.seats) {
        if (!timer?.deadline || timer.openedSeq <= afterSeq) continue;
        const place = `${state.id} ${playerId}`;
        if (random.happens(gone.has(place) ? 0.15 : 0.015)) gone.delete(place) || gone.add(place);
        if (gone.has(place) || random.happens(0.03)) continue;
        spawn(thinkingTime(timer.deadline), () => takePart(people.get(playerId), state.id));
      }
    },
  };
}
