import type { scenario as english } from '../en/scenario.ts';

export const scenario: typeof english = {
  start: 'No início:',
  end: 'No fim:',
  coins: 'moedas',
  hand: 'mão',
  lost: 'perdeu',
  deck: 'Baralho, a partir do topo',
  reserve: 'Reserva',
  waiting: 'Esperando',
  resign: 'Desistir',
  timeout: 'Tempo esgotado',
  refused: (index) => `A jogada ${index} foi recusada`,
  reasons: {
    game_over: 'a partida já terminou',
    not_in_play: 'esse lugar não está em jogo',
    not_asked: 'nada foi perguntado a esse lugar',
    illegal_move: 'as opções são',
  },
};
