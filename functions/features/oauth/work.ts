import type { FeatureWork } from '../feature.ts';

export const oauthWork: FeatureWork = {
  erases: { nothingBecause: 'A code expires in minutes, and is void once its device is signed out.' },
  rebuilds: { nothingBecause: 'A code derives from no log.' },
};
