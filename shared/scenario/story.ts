import type { Locale } from '../base/locale.ts';
import { eventFor, type GameState, promptFor, prompts, type Refused, type Role } from '../engine/index.ts';
import { type Audience, factionName, moveLabel, narrate, promptName, roleName, WORDING } from '../text/index.ts';
import type { Playthrough, Step } from './play.ts';
import type { Scenario } from './schema.ts';

const EN = {
  start: 'At the start:',
  end: 'At the end:',
  coins: 'coins',
  hand: 'hand',
  lost: 'lost',
  deck: 'Deck, top first',
  reserve: 'Reserve',
  waiting: 'Waiting for',
  resign: 'Resign',
  timeout: 'Time-out',
  refused: (index: number) => `Move ${index} is refused`,
  reasons: {
    game_over: 'the game is over',
    not_in_play: 'that seat is not in play',
    not_asked: 'nothing is being asked of that seat',
    illegal_move: 'the options are',
  } satisfies Record<Refused['reason'], string>,
};

const LABELS: Record<Locale, typeof EN> = {
  en: EN,
  'pt-BR': {
    start: 'No início:',
    end: 'No fim:',
    coins: 'moedas',
    hand: 'mão',
    lost: 'perdeu',
    deck: 'Pilha, a partir do topo',
    reserve: 'Reserva',
    waiting: 'Aguardando',
    resign: 'Desistir',
    timeout: 'Tempo esgotado',
    refused: (index) => `A jogada ${index} foi recusada`,
    reasons: {
      game_over: 'a partida já terminou',
      not_in_play: 'esse lugar não está em jogo',
      not_asked: 'nada foi perguntado a esse lugar',
      illegal_move: 'as opções são',
    },
  },
};

/** A played scenario in words, with every card shown. The lines hold the file's own title and names, unescaped. */
export function tellStory({ title, seats }: Scenario, { start, steps, end }: Playthrough, locale: Locale): string[] {
  const names = seats.map(({ name }, seat) => name ?? WORDING[locale].seat(seat));
  const audience = { locale, names, viewer: null };
  return [
    ...(title ? [title] : []),
    LABELS[locale].start,
    ...describeTable(start, audience),
    '',
    ...steps.flatMap((step, index) => describeStep(step, index, audience)),
    '',
    LABELS[locale].end,
    ...describeTable(end, audience),
  ];
}

function describeTable(state: GameState, { locale, names }: Audience): string[] {
  const labels = LABELS[locale];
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
  const labels = LABELS[audience.locale];
  const name = audience.names[seat] ?? WORDING[audience.locale].seat(seat);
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
