import type { plans as english } from '../en/plans.ts';

export const plans: typeof english = {
  questions: {
    turn: 'Na sua próxima vez',
    blocked: 'Se bloquearem sua ação',
    steal: 'Se alguém tentar extorquir você',
    assassinate: 'Se alguém tentar assassinar você',
    examine: 'Se alguém quiser investigar você',
    foreign_aid: 'Se alguém pedir ajuda externa',
    bystander: 'Em qualquer outra alegação',
    lose: 'Se você tiver que perder uma carta',
    challenged: 'Se contestarem sua alegação',
  },
  doubt: (name) => `Contestar ${name} se alegar`,
  noDoubt: { label: 'Nada', hint: 'Valem suas outras respostas.' },
  doubtHint: (name, isLastCard) =>
    `Se for blefe, ${name} perde uma carta. Se for verdade, ${isLastCard ? 'você sai da partida' : 'você perde uma'}.`,
  proveOrLose: { label: 'Provar, se puder', hint: 'Se não puder, você perde a carta que escolheu acima.' },
  playedTurn: (turn, label) => `Turno ${turn}: seu plano jogou ${label}.`,
  answered: (turn, situation, label) => `Turno ${turn}: ${situation} Seu plano respondeu: ${label}.`,
  lapsed: (turn, why) => `Turno ${turn}: ${why}`,
  lapses: {
    hand_changed: 'Seu plano terminou, porque sua mão pode ter mudado.',
    robbed: 'A jogada planejada caiu, porque extorquiram você.',
    target_hit: 'A jogada planejada caiu, porque o alvo perdeu uma carta.',
    rival_changed: 'A contestação planejada caiu, porque a mão dessa pessoa pode ter mudado.',
    illegal: 'A jogada planejada caiu, porque não é mais permitida.',
    turn_taken: 'A jogada planejada caiu, porque você já jogou essa vez.',
  },
};
