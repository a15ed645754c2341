import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RELEASES, ROOT, recorded } from './releases.ts';
import { apiBreaks, apiSurface } from './surfaces/api.ts';

const documentText = readFileSync(join(ROOT, 'openapi.json'), 'utf8');

function breaksAfter(change, release = '1.0') {
  const document = JSON.parse(documentText);
  const { paths, components } = document;
  change({
    ...components.schemas,
    document,
    newGame: components.schemas.NewGameRequest.properties,
    move: paths['/v1/games/{id}/moves'].post,
    events: paths['/v1/games/{id}/events'].get,
    show: paths['/v1/games/{id}'].get,
  });
  return apiBreaks(recorded(release, 'api'), apiSurface(document));
}

it.each(RELEASES)('the API keeps all that release %s had', (release) => {
  expect(breaksAfter(() => {}, release)).toEqual([]);
});

const set = Object.assign;
const drop = (list, unwanted) =>
  list.splice(0, Infinity, ...list.filter((item) => !JSON.stringify(item).includes(unwanted)));
const after = ({ parameters }) => parameters.find(({ name }) => name === 'after');
const [MOVE, EVENTS, SHOW] = ['POST /v1/games/{id}/moves', 'GET /v1/games/{id}/events', 'GET /v1/games/{id}'];

describe('the check of the API', () => {
  it.each([
    ['GET /health is gone', ({ document }) => delete document.paths['/health']],
    [`${MOVE} is no longer called makeMove`, ({ move }) => set(move, { operationId: 'play' })],
    [`${MOVE}: path id is gone`, ({ move }) => drop(move.parameters, '"id"')],
    [`${EVENTS}: query after is gone`, ({ events }) => drop(events.parameters, '"after"')],
    [`${EVENTS}: query after is now required`, ({ events }) => set(after(events), { required: true })],
    [`${EVENTS}: query after now has minimum 5`, ({ events }) => set(after(events).schema, { minimum: 5 })],
    [`${EVENTS}: query after has another default`, ({ events }) => set(after(events).schema, { default: 5 })],
    [`${SHOW}: header Prefer is gone`, ({ show }) => drop(show.parameters, 'parameters/Prefer')],
    [`${MOVE}: the application/json request is gone`, ({ move }) => delete move.requestBody],
    [
      'POST /v1/games now needs a body',
      ({ document }) => set(document.paths['/v1/games'].post.requestBody, { required: true }),
    ],
    ['NewGameRequest.rated is gone', ({ newGame }) => delete newGame.rated],
    ['NewGameRequest.pace is now required', ({ NewGameRequest }) => set(NewGameRequest, { required: ['pace'] })],
    ['NewGameRequest.pace no longer accepts "live"', ({ newGame }) => drop(newGame.pace.enum, 'live')],
    ['NewGameRequest.rated no longer accepts boolean', ({ newGame }) => set(newGame.rated, { type: 'string' })],
    ['NewGameRequest.maxPlayers now has maximum 9', ({ newGame }) => set(newGame.maxPlayers, { maximum: 9 })],
    ['NewGameRequest.maxPlayers now has multipleOf 2', ({ newGame }) => set(newGame.maxPlayers, { multipleOf: 2 })],
    [
      'MoveRequest.promptId now accepts only a',
      ({ MoveRequest }) => set(MoveRequest.properties.promptId, { enum: ['a'] }),
    ],
    ['LocaleChoice has a narrower pattern', ({ LocaleChoice }) => set(LocaleChoice, { pattern: '^(en|pt-BR)$' })],
    ['NtfyChannelRequest no longer accepts type "ntfy"', ({ ChannelRequest }) => drop(ChannelRequest.oneOf, 'Ntfy')],
    [
      `${MOVE} no longer admits {"oauth":["play"]}`,
      ({ move }) => set(move, { security: [{ token: [] }, { oauth: ['account'] }] }),
    ],
    [`${SHOW} no longer admits {}`, ({ show }) => drop(show.security, '{}')],
    [
      'The scope account is gone',
      ({ document }) => delete document.components.securitySchemes.oauth.flows.authorizationCode.scopes.account,
    ],
    [
      `${MOVE}: status 200 is gone`,
      ({ move }) => set(move.responses, { 201: move.responses[200] }) && delete move.responses[200],
    ],
    [`${SHOW}: status 200: the header ETag is gone`, ({ show }) => delete show.responses[200].headers],
    ['Seat.coins is gone', ({ Seat }) => delete Seat.properties.coins],
    ['Seat.coins is now optional', ({ Seat }) => drop(Seat.required, '"coins"')],
    ['Seat.coins may now be null', ({ Seat }) => set(Seat.properties.coins, { type: ['integer', 'null'] })],
    ['Seat.coins may now be number', ({ Seat }) => set(Seat.properties.coins, { type: 'number' })],
    ['Prompt.deadline is no longer a date-time', ({ Prompt }) => delete Prompt.properties.deadline.anyOf[0].format],
    ['PassedEvent no longer gives type "passed"', ({ GameEvent }) => drop(GameEvent.oneOf, '/PassedEvent')],
    ['Problem.detail is gone', ({ Problem }) => delete Problem.properties.detail],
    ['The error game_full is gone', ({ document }) => delete document['x-problems'].game_full],
    [
      'The error game_full now has status 422, not 409',
      ({ document }) => set(document['x-problems'].game_full, { status: 422 }),
    ],
    [`${MOVE}: the error illegal_move is gone`, ({ move }) => delete move.responses[422]],
    ['The webhook game.ended is gone', ({ document }) => delete document.webhooks['game.ended']],
    [
      'The webhook game.ended: header webhook-id is gone',
      ({ document }) => drop(document.webhooks['game.ended'].post.parameters, 'webhook-id'),
    ],
    [
      'PromptWebhookPayload.data.promptId is gone',
      ({ PromptWebhookPayload }) => delete PromptWebhookPayload.properties.data.properties.promptId,
    ],
  ])('finds that %s', (complaint, change) => {
    expect(breaksAfter(change)).toEqual([complaint]);
  });

  it.each([
    ['a new route', ({ document, move }) => set(document.paths, { '/v1/new': { post: move } })],
    ['a new optional parameter', ({ move }) => move.parameters.push({ in: 'query', name: 'new', schema: {} })],
    [
      'a new field',
      ({ Seat, newGame }) => [Seat.properties, newGame].map((fields) => set(fields, { new: { type: 'string' } })),
    ],
    ['a new value', ({ Role }) => Role.enum.push('jester')],
    [
      'a new event',
      ({ GameEvent }) =>
        GameEvent.oneOf.push({ type: 'object', properties: { type: { type: 'string', const: 'new' } } }),
    ],
    ['a wider bound', ({ newGame }) => set(newGame.maxPlayers, { minimum: 1, maximum: 99 })],
    ['a wider pattern', ({ LocaleChoice }) => set(LocaleChoice, { pattern: `${LocaleChoice.pattern}|^xx$` })],
    ['a lesser scope', ({ move }) => set(move, { security: [{ token: [] }, { oauth: ['read'] }] })],
    ['a field that is never null again', ({ Prompt }) => drop(Prompt.properties.deadline.anyOf, 'null')],
  ])('allows %s', (_, change) => {
    expect(breaksAfter(change)).toEqual([]);
  });
});
