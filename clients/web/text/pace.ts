// A pace in words: its clocks, and how long a game at it takes.
import type { Pace } from '../../../shared/match/settings.ts';
import { likelyLength, wakingHours } from '../../../shared/protocol/game-time.ts';
import { duration } from './format.ts';
import { newGameText as t } from './phrases.ts';

export function clockLength(seconds: number, sleepHours: boolean): string {
  const hours = wakingHours(seconds, sleepHours);
  return hours === null ? duration(seconds) : t('wakingHours', { n: hours });
}

/** Empty where nobody can say. */
export function gameLength(pace: Pace | null, people: number): string {
  if (pace === 'live') return t('liveLength');
  const likely = likelyLength(pace, people);
  return likely ? t('length', { ...likely, looks: t(`${likely.pace}Looks`) }) : '';
}
