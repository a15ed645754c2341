import { type Rules, resolveRules } from '../engine/index.ts';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const VISIBILITIES = ['private', 'public'] as const;

export interface Clock {
  readonly turnSeconds: number;
  readonly responseSeconds: number;
}

export interface MatchSettings {
  readonly rules: Rules;
  /** The pace that the clock came from; null for a clock of the host's own. */
  readonly pace: Pace | null;
  readonly clock: Clock;
  readonly maxPlayers: number;
  readonly visibility: (typeof VISIBILITIES)[number];
  /** Whether clocks of an hour or more stop while their player sleeps. */
  readonly sleepHours: boolean;
  /** Each seat's bank of time away. */
  readonly awayDays: number;
  /** Whether a bot plays an absent seat. */
  readonly botTakeover: boolean;
  readonly rated: boolean;
}

export const MIN_CLOCK_SECONDS = 2;
export const MAX_CLOCK_SECONDS = 14 * 86_400;
export const MAX_AWAY_DAYS = 30;

export const PACE_NAMES = ['live', 'daily', 'relaxed'] as const;
export type Pace = (typeof PACE_NAMES)[number];

export const PACES: Readonly<Record<Pace, Clock & { readonly awayDays: number }>> = {
  live: { turnSeconds: 90, responseSeconds: 45, awayDays: 0 },
  daily: { turnSeconds: 86_400, responseSeconds: 43_200, awayDays: 7 },
  relaxed: { turnSeconds: 3 * 86_400, responseSeconds: 86_400, awayDays: 7 },
};

export type SettingsChoice = Partial<Omit<MatchSettings, 'rules' | 'pace' | 'clock'>> & {
  readonly pace?: Pace;
  readonly rules?: Partial<Rules>;
  readonly clock?: Partial<Clock>;
};

export function resolveSettings(choice: SettingsChoice = {}): MatchSettings {
  const paceName = choice.pace ?? 'daily';
  const pace = PACES[paceName];
  const { turnSeconds = pace.turnSeconds, responseSeconds = pace.responseSeconds } = choice.clock ?? {};
  return {
    rules: resolveRules(choice.rules),
    pace: turnSeconds === pace.turnSeconds && responseSeconds === pace.responseSeconds ? paceName : null,
    clock: { turnSeconds, responseSeconds },
    maxPlayers: choice.maxPlayers ?? 6,
    visibility: choice.visibility ?? 'private',
    sleepHours: choice.sleepHours ?? true,
    awayDays: choice.awayDays ?? pace.awayDays,
    botTakeover: choice.botTakeover ?? false,
    rated: choice.rated ?? true,
  };
}
