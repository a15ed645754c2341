import { playerRoutes } from '../features/account/routes.ts';
import { chatRoutes } from '../features/chat/routes.ts';
import { listRoutes } from '../features/lists/routes.ts';
import { lobbyRoutes } from '../features/lobby/routes.ts';
import { mailLinkRoutes } from '../features/notify/mail-link-routes.ts';
import { channelRoutes } from '../features/notify/routes.ts';
import { oauthRoutes } from '../features/oauth/routes.ts';
import { orderRoutes } from '../features/orders/routes.ts';
import { catchUpRoute } from '../features/play/catch-up.ts';
import { playRoutes } from '../features/play/routes.ts';
import { recordRoutes } from '../features/records/routes.ts';
import { handoverRoutes } from '../features/time/handover-routes.ts';
import { timeRoutes } from '../features/time/routes.ts';
import { tokenRoutes } from '../features/tokens/routes.ts';
import type { Route } from '../http/route.ts';
import { serviceRoutes } from './service-routes.ts';

/** The routes under the heading that the documentation gives them. */
export const ROUTE_GROUPS: Readonly<Record<string, readonly Route[]>> = {
  Players: playerRoutes,
  Tokens: tokenRoutes,
  OAuth: oauthRoutes,
  Lobby: lobbyRoutes,
  Play: [...playRoutes, catchUpRoute],
  Lists: listRoutes,
  Records: recordRoutes,
  Chat: chatRoutes,
  'Standing orders': orderRoutes,
  Time: [...timeRoutes, ...handoverRoutes],
  Notifications: [...channelRoutes, ...mailLinkRoutes],
  Service: serviceRoutes,
};

export const ROUTES: readonly Route[] = Object.values(ROUTE_GROUPS).flat();
