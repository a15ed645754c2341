import type { Locale } from '../base/locale.ts';
import type { DEFAULT_NOTICE_KINDS } from '../protocol/notices.ts';
import { listOf } from './list.ts';

export type ToldKind = (typeof DEFAULT_NOTICE_KINDS)[number];

interface Page {
  readonly question: string;
  readonly button: string;
  readonly done: string;
}

/** What notifications say beyond the narration of events. */
export interface NoticeWording {
  readonly headlines: Readonly<Record<ToldKind, string>>;
  /** `more` players are not named. */
  gameWith(names: readonly string[], more: number): string;
  several(games: number, waiting: number): string;
  moreGames(games: number): string;
  readonly invited: string;
  readonly missed: string;
  /** With no miss left, the player is absent already. */
  absence(missesLeft: number, botTakeover: boolean): string;
  resigning(turnsLeft: number): string;
  readonly test: { readonly title: string; readonly text: string };
  readonly confirmMail: { readonly subject: string; text(link: string): string };
  readonly stopMail: string;
  readonly pages: { readonly confirm: Page; readonly unsubscribe: Page; readonly badLink: string };
}

const en: NoticeWording = {
  headlines: {
    'prompt.opened': 'Your move',
    'prompt.expiring': 'Time is running out',
    'prompt.missed': 'You missed a deadline',
    'game.joined': 'Someone joined your lobby',
    'game.invited': 'A rematch awaits you',
    'game.started': 'The game has started',
    'game.ended': 'The game has ended',
  },
  gameWith: (names, more) => `with ${listOf(more > 0 ? [...names, `${more} more`] : names, 'and')}`,
  several: (games, waiting) => {
    if (waiting === 0) return `News from ${games} games`;
    return `Your move in ${waiting === 1 ? 'one game' : `${waiting} games`}${games > waiting ? ', and other news' : ''}`;
  },
  moreGames: (games) => `And news from ${games === 1 ? 'one more game' : `${games} more games`}.`,
  invited: 'A seat is waiting for you in the new lobby.',
  missed: 'Your time ran out, so the game answered for you.',
  absence: (missesLeft, botTakeover) => {
    const cost = botTakeover ? 'a bot plays your seat' : 'you pass automatically and get a quarter of the time';
    if (missesLeft === 0) return `You are marked absent: ${cost} until you open the game.`;
    return `Miss ${missesLeft === 1 ? 'one more' : `${missesLeft} in a row`} and you are marked absent: ${cost}.`;
  },
  resigning: (turnsLeft) =>
    `${turnsLeft === 1 ? 'One more missed turn takes' : `${turnsLeft} more missed turns take`} you out of the game.`,
  test: { title: 'This channel works', text: 'News of your games of Coup will arrive here.' },
  confirmMail: {
    subject: 'Confirm your address for Coup',
    text: (link) =>
      `Someone asked for news of their games of Coup to be sent to this address. If it was you, confirm here:\n\n${link}\n\nIf it was not, ignore this mail. No news is sent to an address that has not been confirmed.\n`,
  },
  stopMail: 'To stop these mails:',
  pages: {
    confirm: {
      question: 'Send news of your games to this address?',
      button: 'Confirm',
      done: 'Your address is confirmed. News of your games will come by mail.',
    },
    unsubscribe: {
      question: 'Stop sending mail to this address?',
      button: 'Unsubscribe',
      done: 'No more mail will be sent to this address.',
    },
    badLink: 'This link is incomplete, or its address has been removed.',
  },
};

const ptBR: NoticeWording = {
  headlines: {
    'prompt.opened': 'Sua vez',
    'prompt.expiring': 'O tempo está acabando',
    'prompt.missed': 'Você perdeu um prazo',
    'game.joined': 'Alguém entrou na sua sala',
    'game.invited': 'Uma revanche espera por você',
    'game.started': 'A partida começou',
    'game.ended': 'A partida terminou',
  },
  gameWith: (names, more) => `com ${listOf(more > 0 ? [...names, `mais ${more}`] : names, 'e')}`,
  several: (games, waiting) => {
    if (waiting === 0) return `Novidades em ${games} partidas`;
    return `Sua vez em ${waiting === 1 ? 'uma partida' : `${waiting} partidas`}${games > waiting ? ', e outras novidades' : ''}`;
  },
  moreGames: (games) => `E novidades em mais ${games === 1 ? 'uma partida' : `${games} partidas`}.`,
  invited: 'Há um lugar para você na nova sala.',
  missed: 'Seu tempo acabou, e o jogo respondeu por você.',
  absence: (missesLeft, botTakeover) => {
    const cost = botTakeover ? 'um bot joga no seu lugar' : 'você passa automaticamente e tem um quarto do tempo';
    if (missesLeft === 0) return `Você consta como ausente: ${cost} até abrir a partida.`;
    return `Se perder ${missesLeft === 1 ? 'mais um prazo' : `${missesLeft} prazos seguidos`}, você fica ausente: ${cost}.`;
  },
  resigning: (turnsLeft) =>
    `Com mais ${turnsLeft === 1 ? 'um turno perdido' : `${turnsLeft} turnos perdidos`}, você sai da partida.`,
  test: { title: 'Este canal funciona', text: 'As novidades das suas partidas de Coup vão chegar aqui.' },
  confirmMail: {
    subject: 'Confirme seu endereço para o Coup',
    text: (link) =>
      `Alguém pediu para receber neste endereço as novidades das suas partidas de Coup. Se foi você, confirme aqui:\n\n${link}\n\nSe não foi, ignore este e-mail. Nenhuma novidade é enviada a um endereço que não foi confirmado.\n`,
  },
  stopMail: 'Para não receber mais estes e-mails:',
  pages: {
    confirm: {
      question: 'Enviar as novidades das suas partidas para este endereço?',
      button: 'Confirmar',
      done: 'Endereço confirmado. As novidades das suas partidas vão chegar por e-mail.',
    },
    unsubscribe: {
      question: 'Parar de enviar e-mails para este endereço?',
      button: 'Cancelar a inscrição',
      done: 'Nenhum outro e-mail será enviado para este endereço.',
    },
    badLink: 'Este link está incompleto, ou o endereço foi removido.',
  },
};

export const NOTICE_WORDING: Readonly<Record<Locale, NoticeWording>> = { en, 'pt-BR': ptBR };
