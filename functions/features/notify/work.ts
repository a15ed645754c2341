import type { FeatureWork } from '../feature.ts';
import { removeAllChannels } from './channels.ts';
import { deliveryJob } from './job.ts';
import { queueNotices } from './reaction.ts';

export const notifyWork: FeatureWork = {
  jobs: { delivery: deliveryJob },
  effects: [queueNotices],
  erases: removeAllChannels,
  rebuilds: { nothingBecause: 'Nobody is told a second time.' },
};
