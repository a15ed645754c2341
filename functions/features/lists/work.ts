import { isDeepStrictEqual } from 'node:util';
import { listingFor } from '../../games/listing.ts';
import { idIn } from '../../platform/store/layout.ts';
import type { FeatureWork, Rebuilds } from '../feature.ts';
import { pastGameKey } from './my-games.ts';
import { projectLists } from './project.ts';
import { hasFreeSeat } from './public-lobby.ts';

const agrees: Rebuilds['agrees'] = {
  'my-game': ({ pk, rev, data }, { n, state }) => rev <= n && isDeepStrictEqual(data, listingFor(state, idIn(pk))),
  'past-game': ({ pk, sk }, { state }) => {
    const listing = listingFor(state, idIn(pk));
    return listing.shelf === 'past' && sk === pastGameKey(idIn(pk), listing.endedAt, state.id).sk;
  },
  'lobby-entry': (_, { state }) => hasFreeSeat(state),
};

export const listsWork: FeatureWork = {
  erases: { nothingBecause: "A player's lists lie in their partition, and the public lobby names only games." },
  rebuilds: { projections: [projectLists], agrees },
};
