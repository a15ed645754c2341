import type { terminal as english } from '../en/terminal.ts';

export const terminal: typeof english = {
  you: 'você',
  turn: (turn) => `Turno ${turn}`,
  deck: (size) => `${size} cartas no baralho`,
  reserve: (coins) => `${coins} na reserva`,
  presets: { house: 'regras da casa', official: 'regras oficiais' },
  lobby: (seated, seats) => `Sala, ${seated} de ${seats} lugares`,
  clock: (turn, response) => `${turn} por turno, ${response} por resposta`,
  invite: 'Convide com',
  host: 'organiza',
  lost: 'perdeu',
  exiled: 'no exílio',
  absent: 'ausente',
  away: 'de folga',
  asleep: 'dormindo',
  drawn: 'Você comprou',
  shown: 'A carta mostrada',
  bluff: 'blefe',
  by: (moment) => `até ${moment}`,
  waitingFor: (names) => `Esperando ${names}`,
  won: (name) => `${name} venceu`,
  youWon: 'Você venceu',
  noWinner: 'Ninguém venceu',
  which: 'Qual?',
  enterPasses: 'Enter passa',
  tooEarly: 'Isso foi digitado antes desta pergunta. Digite de novo para confirmar.',
  notAsked: 'Não é a sua vez de responder.',
  notAMove: (typed) => `"${typed}" não é uma das suas jogadas agora.`,
  quitOrQueen: 'Digite "sair" para sair, ou "condessa" para a Dama.',
  confirmResign: 'Suas cartas ficariam abertas. Digite "desistir" de novo para confirmar.',
  hint: 'Digite um número ou uma jogada. "comandos" lista o resto, "sair" sai.',
  hostHint: 'Digite "começar" quando todos chegarem, ou "bot" para adicionar um bot.',
  help: `Uma jogada    o número, ou palavras: taxa, extorsão bia, bloquear duque
mesa          mostra a mesa e as suas jogadas
ficha         o que cada um alegou e provou
histórico     a partida até aqui
ações         o que cada ação faz, e quem a bloqueia
dizer TEXTO   fala com a mesa
desistir      desiste da partida
sair          sai; uma partida no servidor continua`,
  player: 'Humano',
  typed: {
    commands: {
      help: ['comandos'],
      table: ['mesa'],
      record: ['ficha'],
      log: ['historico'],
      actions: ['acoes', 'regras'],
      say: ['dizer'],
      start: ['comecar', 'iniciar'],
      bot: ['bot'],
      resign: ['desistir'],
      quit: ['sair'],
    },
    fillers: ['com', 'o', 'de', 'do', 'da', 'contra', 'e', 'como', 'em', 'um', 'uma'],
    seat: ['lugar', 'assento'],
    myself: ['eu', 'mim'],
  },
};
