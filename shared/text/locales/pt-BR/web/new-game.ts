import type { newGame as english } from '../../en/web/new-game.ts';

export const newGame: typeof english = {
  title: 'Nova partida',
  pace: 'Ritmo',
  live: 'Ao vivo',
  daily: 'Diário',
  relaxed: 'Tranquilo',
  paceHint: '{turn} por turno, {response} por resposta.',
  seats: 'Lugares',
  bots: 'Bots',
  botLevel: 'Nível dos bots',
  moreOptions: 'Mais opções',
  public: 'Mesa aberta',
  publicHint: 'Aparece na página inicial; qualquer um entra ou assiste.',
  sleepHours: 'Prazos param à noite',
  sleepHoursHint: 'No horário de sono de cada um. Não vale ao vivo.',
  botTakeover: 'Bots substituem',
  botTakeoverHint: 'Um bot joga por quem parar de responder.',
  rated: 'Vale pontos',
  ratedHint: 'Conta para o ranking, se não houver bots.',
  create: 'Criar a partida',
};
