import { EventEmitter } from 'node:events';
import { SEND_TIMEOUT } from '../../functions/features/notify/guarded-client.ts';

export const endpointOf = (playerId) => `http://127.0.0.1/${playerId}/topic`;

/** Stands in for `http.request`: every player's notification endpoint, with no socket. Some calls fail and some hang. */
export function endpoints({ timeline, random, faults, history }) {
  return (url, { headers }) => {
    const request = new EventEmitter();
    const answer = (statusCode) => request.emit('response', Object.assign([], { statusCode, headers: {} }));
    request.end = (body) => {
      if (faults.strikes('endpointHung')) return timeline.after(SEND_TIMEOUT, () => request.emit('error', new Error()));
      timeline.after(random.below(300), () => {
        if (faults.strikes('endpointFailed')) return answer(500);
        const playerId = url.pathname.split('/')[1];
        history.notices.push({ playerId, at: timeline.now, id: headers['webhook-id'], body: String(body) });
        answer(200);
      });
    };
    return request;
  };
}
