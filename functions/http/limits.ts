// Every limit on what a caller may do or keep. A test holds docs/limits.md to these figures.
import { DAY, HOUR, MINUTE } from '../../shared/base/time.ts';

export interface RateLimit {
  readonly max: number;
  readonly window: number;
  /** An app key takes the place of the address, and multiplies `max`. */
  readonly per: 'player' | 'address';
  /** Counted in the store, and so across instances. Otherwise each instance counts for itself. */
  readonly shared: boolean;
  /** What is counted, for the refusal. */
  readonly what: string;
}

export const RATE_LIMITS = {
  anonymous: { max: 6000, window: MINUTE, per: 'address', shared: false, what: 'requests without a valid token' },
  signUps: { max: 60, window: HOUR, per: 'address', shared: true, what: 'sign-ups' },
  inviteGuesses: { max: 50, window: 15 * MINUTE, per: 'address', shared: true, what: 'wrong invite codes' },
  signInGuesses: {
    max: 40,
    window: 15 * MINUTE,
    per: 'address',
    shared: true,
    what: 'wrong recovery or transfer codes',
  },
  seatClaims: { max: 30, window: 15 * MINUTE, per: 'address', shared: true, what: 'hand-over codes' },
  requests: { max: 3000, window: MINUTE, per: 'player', shared: false, what: 'requests' },
  changes: { max: 600, window: MINUTE, per: 'player', shared: false, what: 'changes other than moves' },
  chatBursts: { max: 30, window: MINUTE, per: 'player', shared: false, what: 'chat messages in a row' },
  chat: { max: 1000, window: DAY, per: 'player', shared: true, what: 'chat messages' },
  orders: { max: 600, window: HOUR, per: 'player', shared: true, what: 'changes of standing orders' },
  profile: { max: 120, window: HOUR, per: 'player', shared: true, what: 'changes of profile' },
  credentials: { max: 60, window: HOUR, per: 'player', shared: true, what: 'new tokens and codes' },
  exports: { max: 200, window: HOUR, per: 'player', shared: true, what: 'pages of your data export' },
} as const satisfies Record<string, RateLimit>;

export type LimitName = keyof typeof RATE_LIMITS;

/** What a move that is played takes off its player's counts, so that no speed of real play meets a limit. */
export const CREDIT_PER_MOVE = { requests: 10, changes: 1 } as const;

export const MAX_TOKENS_OF_A_KIND = 50;
export const MAX_OPEN_GAMES = 500;
