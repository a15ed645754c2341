import type { LapseCause } from '../../../match/plans.ts';

const questions = {
  turn: 'On your next turn',
  blocked: 'If your action is blocked',
  steal: 'If someone steals from you',
  assassinate: 'If someone tries to assassinate you',
  examine: 'If someone wants to examine your card',
  foreign_aid: 'If someone asks for foreign aid',
  bystander: 'On any other claim',
  lose: 'If you must give up a card',
  challenged: 'If your claim is challenged',
};

const lapses: Record<LapseCause, string> = {
  hand_changed: 'Your plan ended, because your hand may have changed.',
  robbed: 'Your planned turn was dropped, because you were robbed.',
  target_hit: 'Your planned turn was dropped, because its target lost a card.',
  rival_changed: "Your planned challenge was dropped, because that player's hand may have changed.",
  illegal: 'Your planned turn was dropped, because it is no longer allowed.',
  turn_taken: 'Your planned turn was dropped, because you have taken that turn.',
};

export const plans = {
  questions,
  doubt: (name: string) => `Challenge ${name} on a claim of`,
  noDoubt: { label: 'Nothing', hint: 'Your other answers apply.' },
  doubtHint: (name: string, isLastCard: boolean) =>
    `If it is a bluff, ${name} loses a card. If it is true, ${isLastCard ? 'you are out' : 'you lose one'}.`,
  proveOrLose: { label: 'Prove it if I can', hint: 'If you cannot, you give up the card that you chose above.' },
  playedTurn: (turn: number, label: string) => `Turn ${turn}: your plan played ${label}.`,
  answered: (turn: number, situation: string, label: string) =>
    `Turn ${turn}: ${situation} Your plan answered: ${label}.`,
  lapsed: (turn: number, why: string) => `Turn ${turn}: ${why}`,
  lapses,
};
