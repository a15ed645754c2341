// A rematch: its id is committed into the ended game first, and its lobby is created under that id afterwards.

import {
  type Entrant,
  join,
  type Match,
  type MatchSettings,
  offerRematch,
  PACES,
  seatAt,
  seatOfPlayer,
} from '../../../shared/match/index.ts';
import { changeGame } from '../../games/change-game.ts';
import { readCommits } from '../../games/log.ts';
import { notePresence } from '../../games/presence.ts';
import { actInSeat, type Visit } from '../../games/visit.ts';
import { findPlayer } from '../../identity/players.ts';
import { randomId } from '../../platform/codes.ts';
import type { Services } from '../../platform/services.ts';
import type { Store } from '../../platform/store/store.ts';
import { projectEarly } from '../lists/project.ts';
import { createGame } from './create.ts';

/** What the host chose, which a hand-over may since have changed, with the pace's clocks as they are today. */
async function settingsAsChosen(store: Store, ended: Match): Promise<MatchSettings> {
  const first = await readCommits(store, ended.id).next();
  const { settings } = first.done ? ended : first.value.state;
  if (!settings.pace) return settings;
  const { turnSeconds, responseSeconds } = PACES[settings.pace];
  return { ...settings, clock: { turnSeconds, responseSeconds } };
}

export async function openRematch(services: Services, ended: Match, host: Entrant): Promise<Match> {
  if (!ended.rematchId) throw new Error('An offered rematch has no id');
  const winner = ended.end?.winner ?? null;
  const people = ended.seats.filter(({ bot }) => !bot);
  const accounts = await Promise.all(people.map(({ playerId }) => findPlayer(services.store, playerId)));
  return createGame(services, host, {
    id: ended.rematchId,
    settings: await settingsAsChosen(services.store, ended),
    rematchOf: ended.id,
    starter: winner === null ? null : seatAt(ended, winner).playerId,
    guests: people.filter((_, index) => accounts[index]).map(({ playerId, name }) => ({ playerId, name })),
    bots: ended.seats.filter(({ bot }) => bot),
  });
}

const closedUnplayed = ({ end, game }: Match) => end !== null && game === null;

/** Seats the caller in the game's rematch. One whose lobby emptied or expired gives way to a fresh one. */
export async function rematch(visit: Visit, caller: Entrant): Promise<Match> {
  const { services } = visit;
  for (let dead: string | null = null; ; ) {
    const { match } = await actInSeat(visit, (change) => offerRematch(change, caller.playerId, randomId(), dead));
    const { id } = await openRematch(services, match, caller);
    // A lobby that has started or filled up refuses, and the caller can still watch it.
    const joined = await changeGame(services, id, (change) => join(change, caller));
    await projectEarly(services, joined.commit);
    await notePresence(services, joined.match, seatOfPlayer(joined.match, caller.playerId));
    if (!closedUnplayed(joined.match)) return match;
    dead = id;
  }
}
