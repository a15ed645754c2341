import { PRESETS, type Rules } from '../engine/rules.ts';

/** Where the two presets differ. */
export const SETTINGS = ['anyoneBlocks', 'provenCard', 'secondChanceBlock', 'mayConcede', 'duelCoins'] as const;
export type Setting = (typeof SETTINGS)[number];

/** The settings in which rules depart from the preset that they are named after. */
export const changedSettings = (rules: Rules): Setting[] =>
  SETTINGS.filter((setting) => rules[setting] !== PRESETS[rules.preset][setting]);
