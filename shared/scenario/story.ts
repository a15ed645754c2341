import type { Locale } from '../base/locale.ts';
import { eventFor, type GameState, promptFor, prompts, type Role } from '../engine/index.ts';
import { type Audience, factionName, moveLabel, narrate, promptName, roleName } from '../text/index.ts';
import { CATALOGUES } from '../text/locales/index.ts';
import type { Playthrough, Step } from './play.ts';
import type { Scenario } from './schema.ts';

/** A played scenario in words, with every card shown. The lines hold the file's own title and names, unescaped. */
export function tellStory({ title, seats }: Scenario, { start, steps, end }: Playthrough, locale: Locale): string[] {
  const names = seats.map(({ name }, seat) => name ?? CATALOGUES[locale].game.seat(seat));
  const audience = { locale, names, viewer: null };
  return [
    ...(title ? [title] : []),
    CATALOGUES[locale].scenario.start,
    ...describeTable(start, audience),
    '',
    ...steps.flatMap((step, index) => describeStep(step, index, audience)),
    '',
    CATALOGUES[locale].scenario.end,
    ...describeTable(end, audience),
  ];
}

function describeTable(state: GameState, { locale, names }: Audience): string[] {
  const labels = CATALOGUES[locale].scenario;
  const list = (cards: readonly Role[]) => cards.map((role) => roleName(role, locale)).join(', ') || '-';
  const seats = state.seats.map(({ coins, hand, lost, faction }, seat) => {
    const side = faction ? ` (${factionName(faction, locale)})` : '';
    return `${names[seat]}${side}: ${labels.coins} ${coins}; ${labels.hand} ${list(hand)}; ${labels.lost} ${list(lost)}`;
  });
  return [
    ...seats,
    `${labels.deck}: ${list(state.deck)}`,
    ...(state.rules.reformation ? [`${labels.reserve}: ${state.reserve}`] : []),
    ...prompts(state).map(({ seat, kind }) => `${labels.waiting} ${names[seat]}: ${promptName(kind, locale)}`),
  ].map((line) => `  ${line}`);
}

function describeStep(
  { before, command: { seat, move }, decision }: Step,
  index: number,
  audience: Audience,
): string[] {
  const labels = CATALOGUES[audience.locale].scenario;
  const name = audience.names[seat] ?? CATALOGUES[audience.locale].game.seat(seat);
  if (decision.ok) {
    const told = decision.events
      .filter(({ type }) => type !== 'prompts_opened')
      .map((event) => narrate(eventFor(event, 'seat' in event ? event.seat : null), audience));
    return move.type === 'timeout' ? [`${labels.timeout}: ${name}.`, ...told] : told;
  }
  const label = move.type === 'resign' || move.type === 'timeout' ? labels[move.type] : moveLabel(move, audience);
  const options = promptFor(before, seat)?.options.map((option) => moveLabel(option, audience));
  const reason = `${labels.reasons[decision.reason]}${options ? ` ${options.join(', ')}` : ''}`;
  return [`${labels.refused(index)} (${name}: ${label}): ${reason}.`];
}
