import type { Job } from '../../platform/due-work.ts';
import type { FeatureWork } from '../feature.ts';
import { type Revocation, removeWithChannels } from './revoke.ts';

const revocationJob: Job = {
  concurrency: 8,
  async run(services, item) {
    await removeWithChannels(services, item.data as Revocation);
    await services.store.delete(item);
    return 'handled';
  },
};

export const tokensWork: FeatureWork = {
  jobs: { revocation: revocationJob },
  erases: { nothingBecause: "Grants lie in the player's partition, and a transfer code expires in minutes." },
  rebuilds: { nothingBecause: 'A grant derives from no log.' },
};
