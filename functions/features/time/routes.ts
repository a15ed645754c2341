import { HOUR, SECOND } from '../../../shared/base/time.ts';
import { comeBack, giveTime, goAway } from '../../../shared/match/index.ts';
import { AwayRequest, GiftRequest } from '../../../shared/protocol/requests/games.ts';
import { actInSeat, viewOf } from '../../games/visit.ts';
import { visitOf } from '../../http/game-request.ts';
import { route } from '../../http/route.ts';
import type { FeatureApi } from '../feature.ts';
import { handoverRoutes } from './handover-routes.ts';
import { holidayRoutes } from './holiday-routes.ts';

const routes = [
  route(
    {
      operationId: 'goAway',
      method: 'PUT',
      path: '/v1/games/{id}/away',
      summary: 'Pause your clocks',
      description: "The hours come out of your seat's bank, and replace any pause under way. Others see until when.",
      access: 'play',
      extra: true,
      body: AwayRequest,
      returns: 'Game',
      problems: ['game_not_found', 'not_seated', 'game_not_started', 'game_over', 'seat_exiled', 'away_bank_exceeded'],
    },
    async (input) => {
      const { match } = await actInSeat(visitOf(input), (change, seat) =>
        goAway(change, seat, input.body.hours * HOUR),
      );
      return viewOf(input, match);
    },
  ),
  route(
    {
      operationId: 'comeBack',
      method: 'DELETE',
      path: '/v1/games/{id}/away',
      summary: 'End your pause early',
      description: 'The whole hours that you did not use go back to the bank.',
      access: 'play',
      returns: 'Game',
      problems: ['game_not_found', 'not_seated'],
    },
    async (input) => viewOf(input, (await actInSeat(visitOf(input), comeBack)).match),
  ),
  route(
    {
      operationId: 'giveTime',
      method: 'POST',
      path: '/v1/games/{id}/gifts',
      summary: 'Give a late player more time',
      description: 'It extends their open prompt. A seat can be given 14 days in one game.',
      access: 'play',
      extra: true,
      body: GiftRequest,
      returns: 'Game',
      creates: true,
      problems: ['game_not_found', 'not_seated', 'game_not_started', 'game_over', 'seat_exiled', 'gift_refused'],
    },
    async (input) => {
      const gift = {
        giftId: (await input.creation()).id,
        seat: input.body.seat,
        duration: input.body.seconds * SECOND,
      };
      return viewOf(input, (await actInSeat(visitOf(input), (change, by) => giveTime(change, { ...gift, by }))).match);
    },
  ),
];

export const timeApi: FeatureApi = {
  name: 'Time',
  description: 'Pauses, gifts of time, and absent seats.',
  routes: [...routes, ...holidayRoutes, ...handoverRoutes],
  exports: { nothingBecause: 'Pauses and gifts are part of each game.' },
};
