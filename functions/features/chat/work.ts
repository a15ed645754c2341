import type { FeatureWork } from '../feature.ts';

export const chatWork: FeatureWork = {
  erases: { nothingBecause: "What was said at a table is the other players' too." },
  rebuilds: { nothingBecause: 'Table talk is a log of its own.' },
};
