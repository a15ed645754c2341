// Sorts a failure by what its owner can do about it, so that a client can say so in the player's language.
import type { FailureCause } from '../../../shared/protocol/notices.ts';

/** The first that fits. */
const SIGNS: readonly (readonly [RegExp, FailureCause])[] = [
  [/answered (404|410)|no such mailbox/, 'gone'],
  [/^This host/, 'mail_server'],
  [/forum channel/, 'forum'],
  [/answered 429/, 'busy'],
  [/answered 5\d\d/, 'broken'],
  [/answered \d{3}/, 'refused'],
  [/^No answer/, 'timeout'],
];

/** It reads the sender's sentence, which is all that is stored of a failure, by this release and by earlier ones. */
export function causeOf(message: string): FailureCause {
  return SIGNS.find(([sign]) => sign.test(message))?.[1] ?? 'unreachable';
}

export const httpStatusIn = (message: string) => Number(/^The endpoint answered (\d{3})/.exec(message)?.[1]) || null;
