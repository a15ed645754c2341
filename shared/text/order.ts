// When a standing order applies, in words.
import type { Locale } from '../base/locale.ts';
import type { Order } from '../match/orders.ts';
import type { orders } from './locales/en/web/orders.ts';
import { wordingOf } from './locales/index.ts';
import { actionName, roleName } from './names.ts';

/** @example describeConditions(order, names, words, 'en') // 'When someone acts · The action: Steal' */
export function describeConditions(
  { when, timing }: Order,
  names: readonly string[],
  say: (key: keyof typeof orders) => string,
  locale: Locale,
): string {
  const { or } = wordingOf(locale).game.grammar;
  const clause = <Value>(label: string, wanted: Value | readonly Value[] | undefined, name: (value: Value) => string) =>
    wanted !== undefined && `${label} ${or(([wanted].flat() as Value[]).map(name))}`;
  return [
    clause(say('when'), when.kind, (kind) => say(kind)),
    clause(`${say('action')}:`, when.action, (type) => actionName(type, locale)),
    clause(`${say('actor')}:`, when.actor, (seat) => names[seat] ?? `#${seat}`),
    clause(`${say('claim')}:`, when.claim, (claim) => roleName(claim, locale)),
    when.involvesMe !== undefined && say(when.involvesMe ? 'involved' : 'notInvolved'),
    clause(`${say('holding')}:`, when.holding, (role) => roleName(role, locale)),
    timing === 'random' && say('afterWait'),
  ]
    .filter(Boolean)
    .join(' · ');
}
