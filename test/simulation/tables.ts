// How games come about: lobbies filled by racing joins, and rematches that several people ask for at once.

import { MINUTE } from '../../shared/base/time.ts';
import { shuffleWith } from '../../shared/engine/index.ts';

const SIZES = [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5];
const CLOCKS = [
  { pace: 'live' },
  { pace: 'live' },
  { pace: 'live', awayDays: 1 },
  { clock: { turnSeconds: 20, responseSeconds: 8 } },
  { clock: { turnSeconds: 1800, responseSeconds: 1200 } },
  { pace: 'daily' },
];

export function createTables({ random, history, spawn }, { send, ask }, people) {
  function randomSettings(maxPlayers) {
    const sometimes = () => random.happens(0.25);
    const variants = { inquisitor: sometimes(), reformation: sometimes(), duelDraft: sometimes() };
    return {
      ...random.pick(CLOCKS),
      rules: { preset: random.pick(['house', 'official']), ...variants },
      maxPlayers,
      visibility: sometimes() ? 'public' : 'private',
      botTakeover: sometimes(),
    };
  }

  async function openLobby(everyone) {
    const size = random.happens(0.02) ? 6 + random.below(5) : random.pick(SIZES);
    const bots = random.happens(0.15) ? 1 + random.below(size - 1) : 0;
    const drawn = shuffleWith(everyone, (bound) => random.below(bound));
    const host = drawn.find(({ id }) => people.stays(id));
    const others = drawn.filter((person) => person !== host);
    const answers = await send(host.token, 'POST', '/v1/games', randomSettings(size));
    const { id, inviteCode } = answers[0].body;
    history.games.set(id, { bots });

    const path = `/v1/games/${id}`;
    for (let bot = 0; bot < bots; bot++) {
      await ask(host.token, 'POST', `${path}/bots`, { level: random.pick(['easy', 'normal']) });
    }
    // Sometimes there is one guest too many for the last seat.
    const guests = others.slice(0, size - bots - (random.happens(0.2) ? 0 : 1));
    await Promise.all(guests.map(({ token }) => ask(token, 'POST', `${path}/join`, { inviteCode })));
    return { host, path };
  }

  async function askForRematch(person, { id, seats }) {
    const { rematchId } = await ask(person.token, 'POST', `/v1/games/${id}/rematch`);
    history.games.set(rematchId, { bots: seats.filter(({ bot }) => bot).length });
    if (random.happens(0.5)) await ask(person.token, 'POST', `/v1/games/${rematchId}/leave`);
  }

  return {
    openLobby,
    async startGame(everyone) {
      const { host, path } = await openLobby(everyone);
      await ask(host.token, 'POST', `${path}/start`);
    },
    /** Rematches are never started: they empty or expire. */
    ended({ state }) {
      if (!state.game || !random.happens(0.1)) return;
      const delay = random.below(MINUTE);
      for (const { playerId } of state.seats
        .filter(({ bot, playerId }) => !bot && people.stays(playerId))
        .slice(0, 2)) {
        spawn(delay, () => askForRematch(people.byId(playerId), state));
      }
    },
  };
}
