import type { lobby as english } from '../../en/web/lobby.ts';

export const lobby: typeof english = {
  stillToCome: 'Ainda não entrou',
  youAreInvited: 'Você, assim que entrar',
  waitingFor: 'Esperando {names}.',
  startsWithout: 'Se você começar agora, a partida fica sem {names}.',
  uninviteWarning: 'O convite é cancelado, e essa pessoa não poderá entrar nesta partida.',
  travelling: 'de folga até {moment}',
  closeWarning: 'Você é a última pessoa aqui, então a sala fecha.',
  declineWarning: 'A partida pode começar sem você.',
  notPresent:
    'Uma partida ao vivo só começa com quem está aqui, e não há sinal de {names}. Peça a quem falta que abra esta página, ou remova da sala.',
  replaceLink: 'Trocar o link',
  replaceWarning: 'O link e o código antigos deixam de valer. Quem já entrou continua.',
  linkReplaced: 'Link trocado. O antigo não vale mais.',
  rematchAgain: 'Pedir outra revanche',
  removed: 'Quem organiza removeu você desta partida.',
  startedWithout: 'Esta revanche começou sem você. Você pode assistir.',
};
