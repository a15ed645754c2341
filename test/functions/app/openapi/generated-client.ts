// Knows the API only through the types that openapi-typescript writes to `schema.d.ts`, beside a copy of this file.
import createClient from 'openapi-fetch';
import type { components, paths } from './schema.d.ts';

type Event = components['schemas']['GameEvent'];

function need<Data>({ data, error }: { data?: Data; error?: { code: string; detail: string } }): Data {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/** Two players make the first legal move until one wins. Gives the ended game and the roles lost in it. */
export async function playWholeGame(baseUrl: string) {
  async function signUp(name: string) {
    const { token, player } = need(await createClient<paths>({ baseUrl }).POST('/v1/players', { body: { name } }));
    return { id: player.id, api: createClient<paths>({ baseUrl, headers: { authorization: `Bearer ${token}` } }) };
  }
  const [ana, bruno] = [await signUp('Ana'), await signUp('Bruno')];
  const { id, inviteCode } = need(await ana.api.POST('/v1/games', { body: { rules: { preset: 'official' } } }));
  const params = { path: { id } };
  need(await bruno.api.POST('/v1/games/{id}/join', { params, body: { inviteCode } }));
  let game = need(await ana.api.POST('/v1/games/{id}/start', { params }));

  for (let moves = 0; game.status === 'playing' && moves < 500; moves++) {
    const { api } = game.seats[game.waitingOn[0].seat].playerId === ana.id ? ana : bruno;
    const prompt = need(await api.GET('/v1/games/{id}', { params })).you?.prompt;
    if (!prompt) throw new Error('The seat that the game waits for has no prompt');
    const move = prompt.options.find(({ type }) => type === 'coup' || type === 'tax') ?? prompt.options[0];
    game = need(await api.POST('/v1/games/{id}/moves', { params, body: { promptId: prompt.id, move } }));
  }
  const { events } = need(
    await ana.api.GET('/v1/games/{id}/events', { params: { ...params, query: { limit: 1000 } } }),
  );
  return { game, lost: events.flatMap((event: Event) => (event.type === 'influence_lost' ? event.role : [])) };
}

// @ts-expect-error The union is discriminated: a steal needs its target.
export const malformed: components['schemas']['Move'] = { type: 'steal' };
