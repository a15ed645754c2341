import type { moves as english } from '../../en/web/moves.ts';

export const moves: typeof english = {
  needsCoins: 'Precisa de {n|moeda|moedas}.',
  bluff: 'Blefe',
  passAlways: 'Passar sempre que não for comigo',
  passAlwaysHint: 'Até o fim da partida. Desfaça em Ordens.',
  pick: 'Escolha {n|carta|cartas}',
  concede: 'Ou escolha uma carta para perder',
  drawn: 'nova',
  holds: 'Tem {coins|moeda|moedas} e {cards|carta|cartas}.',
};
