// Holds what the players' endpoints received against the logs.
import { openPromptId } from '../../shared/match/index.ts';
import { PATIENCE } from './check-logs.ts';
import { MAX_CLOCK_SKEW } from './faults.ts';

/** Each stretch of time in which a prompt waited for a person, and not for a bot or a standing order. */
function waitsIn(commits) {
  const waits = new Map();
  commits.forEach(({ at, state }, index) => {
    state.seats.forEach(({ playerId, timer }, seat) => {
      if (!timer?.deadline || timer.orderAt !== null) return;
      const promptId = openPromptId(state, seat);
      const to = Math.min(commits[index + 1]?.at ?? Infinity, timer.deadline);
      const from = waits.get(promptId)?.to === at ? waits.get(promptId).from : at;
      waits.set(promptId, { gameId: state.id, playerId, promptId, from, to });
    });
  });
  return [...waits.values()];
}

/** By player, type and subject: the ids under which a webhook came. */
function webhooksIn(history) {
  const ids = new Map();
  for (const { playerId, id, body } of history.notices.filter(({ id }) => id)) {
    const { type, data } = JSON.parse(body);
    history.expect(data.playerId === playerId, 'notices', () => `${playerId} got a notice for ${data.playerId}`);
    const subject = `${playerId} ${type} ${data.promptId ?? data.gameId}`;
    ids.set(subject, (ids.get(subject) ?? new Set()).add(id));
  }
  return ids;
}

/** Gives the number of prompts that were left open for long enough to be owed a notice. */
export function checkNotices(history, logs) {
  const webhooks = webhooksIn(history);
  const expectOnce = (playerId, type, about) => {
    const count = webhooks.get(`${playerId} ${type} ${about}`)?.size ?? 0;
    const holds = history.channels.get(playerId) !== 'webhook' || count === 1;
    history.expect(holds, 'notices', () => `${playerId} got ${type} for ${about} under ${count} ids`);
  };
  for (const { events, state } of [...logs.values()].flat()) {
    for (const event of events) {
      if (event.type === 'timed_out') expectOnce(state.seats[event.seat].playerId, 'prompt.missed', event.promptId);
      if (event.type === 'seat_exiled') expectOnce(state.seats[event.seat].playerId, 'game.exiled', state.id);
      if (event.type !== 'game_started' && event.type !== 'game_ended') continue;
      for (const { playerId } of state.seats) expectOnce(playerId, event.type.replace('_', '.'), state.id);
    }
  }

  const leftOpen = [...logs.values()]
    .flatMap(waitsIn)
    .filter(({ playerId, from, to }) => history.channels.has(playerId) && to - from > PATIENCE);
  for (const { gameId, playerId, promptId, from, to } of leftOpen) {
    // A message for a person names no prompt, and one about many games only counts the last of them.
    const isAboutIt = ({ at, body }) =>
      at > from - MAX_CLOCK_SKEW && at < to && (body.includes(gameId) || body.includes('more game'));
    const told =
      history.channels.get(playerId) === 'webhook'
        ? webhooks.has(`${playerId} prompt.opened ${promptId}`)
        : history.notices.some((notice) => notice.playerId === playerId && isAboutIt(notice));
    history.expect(told, 'every open prompt is notified', () => `${promptId} was open for ${to - from} ms in silence`);
  }
  return leftOpen.length;
}
