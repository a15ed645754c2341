import type { PromptKind } from '../../../shared/engine/index.ts';
import type { CHANNEL_NOTICE_KINDS, NoticeKind } from '../../../shared/protocol/notices.ts';

export interface NoticedPrompt {
  readonly seat: number;
  readonly promptId: string;
  readonly kind: PromptKind;
  readonly deadline: number;
}

/** Something to tell one player. It points into the log: the words are chosen when it is sent. */
export interface GameNotice {
  /** The same however often its commit is reacted to. */
  readonly id: string;
  readonly type: NoticeKind;
  readonly at: number;
  readonly gameId: string;
  /** The game's version before and after the commit. */
  readonly after: number;
  readonly version: number;
  readonly prompt?: NoticedPrompt;
}

export interface ChannelNotice {
  readonly id: string;
  readonly type: (typeof CHANNEL_NOTICE_KINDS)[number];
  readonly at: number;
}

export type Notice = GameNotice | ChannelNotice;

export function isAboutGame(notice: Notice): notice is GameNotice {
  return 'gameId' in notice;
}

/** Whether the notice asks for an answer, and so is worthless once its prompt has closed. */
export function isCall(notice: Notice): notice is GameNotice & { readonly prompt: NoticedPrompt } {
  return notice.type === 'prompt.opened' || notice.type === 'prompt.expiring';
}

/** Infinity when none of them asks for an answer. */
export function nearestDeadline(notices: readonly Notice[]): number {
  return Math.min(...notices.filter(isCall).map(({ prompt }) => prompt.deadline));
}
