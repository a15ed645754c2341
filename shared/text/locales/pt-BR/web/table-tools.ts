import type { tableTools as english } from '../../en/web/table-tools.ts';

export const tableTools: typeof english = {
  awaited: 'Precisa responder até {when}.',
  awayUntil: 'De folga até {when}.',
  missed: 'Perdeu {n|turno seguido|turnos seguidos}.',
  missedAndOut: 'Perdeu {n|turno seguido|turnos seguidos}. No terceiro, sai da partida.',
  giveTime: 'Dar mais tempo',
  gave: 'Você deu mais {time} para {name}.',
  seeRecord: 'Pontuação e ficha',
  handoverHint:
    'Se {name} perdeu o aparelho e o código de recuperação, um link passa este lugar, com a mão, para uma conta nova. Outra pessoa precisa aprovar.',
  offerHandover: 'Gerar link para este lugar',
  sendLink: 'Envie só para {name}.',
  awaitsSecond: '{name} gerou um link. Falta outra pessoa aprovar.',
  seconded: 'O link foi aprovado e já pode ser usado.',
  second: 'Aprovar o link',
  secondWarning: 'Quem abrir o link fica com este lugar e vê as cartas. Só aprove se {name} perdeu mesmo a conta.',
  claimTitle: 'Retomar seu lugar',
  claimHint: 'Este link passa um lugar de uma partida para a conta deste navegador.',
  claimCode: 'Código do link',
  timeAway: 'Folga',
  awayHint: 'Tire uma folga: seus prazos param. Todos veem até quando. Você ainda tem {time} nesta partida.',
  howLong: 'Por quanto tempo',
  pause: 'Tirar folga',
  copyWatchLink: 'Copiar link para quem quiser assistir',
  resign: 'Desistir',
  resignWarning: 'Suas cartas ficam abertas e você sai da partida. Não dá para desfazer.',
};
