// What the terminal says around the game's own wording.
import type { Locale } from '../../shared/base/locale.ts';

const en = {
  and: 'and',
  you: 'you',
  coins: (count: number) => `${count} coin${count === 1 ? '' : 's'}`,
  turn: (turn: number) => `Turn ${turn}`,
  deck: (size: number) => `${size} cards in the deck`,
  reserve: (coins: number) => `${coins} in the reserve`,
  presets: { house: 'house rules', official: 'official rules' },
  lobby: (seated: number, seats: number) => `Lobby, ${seated} of ${seats} seats`,
  clock: (turn: string, response: string) => `${turn} for a turn, ${response} for an answer`,
  invite: 'Invite others with',
  host: 'host',
  lost: 'lost',
  exiled: 'exiled',
  absent: 'absent',
  away: 'away',
  asleep: 'asleep',
  drawn: 'You drew',
  shown: 'The card shown',
  bluff: 'bluff',
  by: (moment: string) => `by ${moment}`,
  waitingFor: (names: string) => `Waiting for ${names}`,
  won: (name: string) => `${name} won`,
  youWon: 'You won',
  noWinner: 'Ended with no winner',
  which: 'Which one?',
  enterPasses: 'Enter passes',
  tooEarly: 'That was typed before this question. Type it again if you still mean it.',
  notAsked: 'Nothing is asked of you now.',
  notAMove: (typed: string) => `"${typed}" is not one of your moves now.`,
  quitOrQueen: 'Type "quit" to leave, or "contessa" for the Queen.',
  confirmResign: 'Your cards would turn face up. Type "resign" again to do it.',
  hint: 'Type a number or a move. "help" lists the rest, "quit" leaves.',
  hostHint: 'Type "start" when everyone is in, or "bot" to add a bot.',
  help: `A move     its number, or words (Tab completes): tax, steal bia, block duke
table      show the table and your moves
record     what each player has claimed and proved
log        the game so far
actions    what each action does, and who blocks it
say TEXT   talk to the table
resign     give up the game
quit       leave; a game on a server goes on`,
  effects: {
    income: 'take 1 coin',
    foreign_aid: 'take 2 coins',
    tax: 'take 3 coins',
    exchange: 'swap cards with the deck',
    embezzle: 'take the reserve',
    coup: 'pay 7: they lose a card',
    assassinate: 'pay 3: they lose a card',
    steal: 'take 2 of their coins',
    examine: 'see one of their cards',
    convert: 'pay 2, or 1 for yourself: change sides',
  },
  blockedBy: 'blocked by',
};

const ptBR: typeof en = {
  and: 'e',
  you: 'você',
  coins: (count) => `${count} moeda${count === 1 ? '' : 's'}`,
  turn: (turn) => `Turno ${turn}`,
  deck: (size) => `${size} cartas no baralho`,
  reserve: (coins) => `${coins} na reserva`,
  presets: { house: 'regras da casa', official: 'regras oficiais' },
  lobby: (seated, seats) => `Sala, ${seated} de ${seats} lugares`,
  clock: (turn, response) => `${turn} por turno, ${response} por resposta`,
  invite: 'Convide com',
  host: 'criou a sala',
  lost: 'perdeu',
  exiled: 'no exílio',
  absent: 'ausente',
  away: 'em pausa',
  asleep: 'dormindo',
  drawn: 'Você comprou',
  shown: 'A carta mostrada',
  bluff: 'blefe',
  by: (moment) => `até ${moment}`,
  waitingFor: (names) => `Esperando ${names}`,
  won: (name) => `${name} venceu`,
  youWon: 'Você venceu',
  noWinner: 'Terminou sem vencedor',
  which: 'Qual?',
  enterPasses: 'Enter passa',
  tooEarly: 'Isso foi digitado antes desta pergunta. Digite de novo para confirmar.',
  notAsked: 'Não é a sua vez de responder.',
  notAMove: (typed) => `"${typed}" não é uma das suas jogadas agora.`,
  quitOrQueen: 'Digite "sair" para sair, ou "condessa" para a Dama.',
  confirmResign: 'Suas cartas seriam reveladas. Digite "desistir" de novo para confirmar.',
  hint: 'Digite um número ou uma jogada. "comandos" lista o resto, "sair" sai.',
  hostHint: 'Digite "começar" quando todos chegarem, ou "bot" para adicionar um bot.',
  help: `Uma jogada    o número, ou palavras: taxa, extorsão bia, bloquear duque
mesa          mostra a mesa e as suas jogadas
ficha         o que cada um alegou e provou
histórico     a partida até aqui
ações         o que cada ação faz, e quem a bloqueia
dizer TEXTO   fala com a mesa
desistir      abandona a partida
sair          sai; uma partida no servidor continua`,
  effects: {
    income: 'pegue 1 moeda',
    foreign_aid: 'pegue 2 moedas',
    tax: 'pegue 3 moedas',
    exchange: 'troque cartas com o baralho',
    embezzle: 'pegue a reserva',
    coup: 'pague 7: o alvo perde uma carta',
    assassinate: 'pague 3: o alvo perde uma carta',
    steal: 'pegue 2 moedas do alvo',
    examine: 'veja uma carta do alvo',
    convert: 'pague 2, ou 1 por você: troca de lado',
  },
  blockedBy: 'bloqueio:',
};

export const WORDS: Readonly<Record<Locale, typeof en>> = { en, 'pt-BR': ptBR };
