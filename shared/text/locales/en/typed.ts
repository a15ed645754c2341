// What people may type, besides the names in game.ts. Every language's words are understood at once.
import type { Move } from '../../../engine/moves.ts';
import type { TimeUnit } from '../../wording.ts';

export interface TypedWords {
  readonly moves: Readonly<Partial<Record<Move['type'], readonly string[]>>>;
  readonly units: Readonly<Record<TimeUnit, readonly string[]>>;
  /** What joins the parts of a duration. */
  readonly and: string;
  /** In lower case with no accents. The names of months and weekdays come from `Intl`. */
  readonly dates: Readonly<Record<'now' | 'week' | 'from' | 'until' | 'fillers', readonly string[]>> & {
    /** False where 4/1 is read both ways. */
    readonly isDayFirst: boolean;
  };
}

export const typed: TypedWords = {
  moves: {
    foreign_aid: ['aid', 'foreignaid'],
    tax: ['taxes'],
    exchange: ['swap'],
    embezzle: ['embezzlement'],
    assassinate: ['assassination'],
    steal: ['extort'],
    examine: ['investigate'],
    convert: ['conversion'],
    pass: ['allow'],
    lose: ['give up'],
  },
  units: {
    day: ['d', 'day', 'days'],
    hour: ['h', 'hr', 'hrs', 'hour', 'hours'],
    minute: ['m', 'min', 'mins', 'minute', 'minutes'],
    second: ['s', 'sec', 'secs', 'second', 'seconds'],
  },
  and: 'and',
  dates: {
    now: ['now'],
    week: ['weeks', 'week', 'w'],
    from: ['from'],
    until: ['to', 'until', 'till', 'through', 'for'],
    fillers: ['on', 'at', 'in', 'the', 'of', 'next', 'this'],
    isDayFirst: false,
  },
};
