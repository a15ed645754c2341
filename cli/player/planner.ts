// Planning at the keyboard, a line at a time: in `coup plan`, and after "plan" in `coup play`.
import { type Game, isApiError, type Plan, type PlanAnswers } from '../../clients/sdk/index.ts';
import { answersIn, canPlan, hasAnswers, planLines, wantsPlan } from '../../shared/protocol/plan-form.ts';
import { foldText, matchMoveType } from '../../shared/text/index.ts';
import { CliError } from '../command.ts';
import { answerLines, choiceLines, planToOffer, reportLines } from './plan-view.ts';
import type { Session } from './session.ts';
import { dim } from './style.ts';
import { answerMeant, doubtMeant, questionMeant } from './typed-plan.ts';
import { typedInAnyLanguage, WORDS } from './words.ts';

const YES = typedInAnyLanguage(({ yes }) => yes);
const DOUBT = typedInAnyLanguage(({ plan }) => plan.doubt);
const OFF = typedInAnyLanguage(({ plan }) => plan.off);
const NEVER = typedInAnyLanguage(({ plan }) => plan.never);

export interface PlannerReply {
  readonly lines: readonly string[];
  /** Something was saved, and nothing is left on the screen to accept. */
  readonly isDone: boolean;
}

export function refuseUnlessInPlay(game: Game): void {
  if (!canPlan(game)) throw new CliError('You can plan once the cards are dealt, and while you hold one.');
}

/** It saves only what it has shown. */
export class Planner {
  private shown: Plan | null = null;
  private edits: PlanAnswers = {};
  private wasWanted = false;

  constructor(
    private readonly session: Session,
    private readonly currentGame: () => Game,
    /** What is typed ahead of each of its words. */
    private readonly prefix = '',
  ) {}

  private get words() {
    return WORDS[this.session.locale].plan;
  }

  /** A proposal each time that the game comes to need a plan; else no lines. */
  async offer(): Promise<string[]> {
    const game = this.currentGame();
    const isNew = !this.wasWanted;
    this.wasWanted = wantsPlan(game);
    const plan = isNew && (await planToOffer(this.session, game));
    return plan ? ['', ...reportLines(plan), ...this.propose(plan)] : [];
  }

  async obey(text: string): Promise<PlannerReply> {
    const { client, locale } = this.session;
    const game = this.currentGame();
    const [, first = '', rest = ''] = /^([^\s=]*)[\s=]*(.*)$/s.exec(text.trim()) ?? [];
    const word = foldText(first);
    if (NEVER.includes(word))
      return client.updateProfile({ offerPlans: false }).then(() => this.done(this.words.never));
    if (OFF.includes(word)) return client.stopAnswering(game.id).then(() => this.done(this.words.stopped));
    refuseUnlessInPlay(game);
    if (YES.includes(word) && this.shown) return this.save(this.shown);

    const plan = await client.getPlan(game.id, { locale });
    if (word === '' || YES.includes(word))
      return { lines: [...reportLines(plan), ...this.propose(plan)], isDone: false };
    if (DOUBT.includes(word) || matchMoveType(word) === 'challenge')
      return this.edit(plan, doubtMeant(rest, plan.questions, game));
    const question = questionMeant(first, plan.questions);
    if (rest === '') return { lines: choiceLines({ question, move: null, choice: null }, locale), isDone: false };
    const picked = /^\d+$/.test(rest) ? [...question.options, null][Number(rest) - 1] : undefined;
    return this.edit(plan, { [question.key]: picked === undefined ? answerMeant(rest, question, game) : picked });
  }

  private edit(plan: Plan, change: PlanAnswers): PlannerReply {
    this.edits = { ...this.edits, ...change };
    return { lines: this.propose(plan), isDone: false };
  }

  private propose(plan: Plan): string[] {
    const { words } = this;
    this.shown = plan;
    const lines = planLines(plan, 'prefill', this.edits);
    const stands = hasAnswers(plan) && JSON.stringify(lines) === JSON.stringify(planLines(plan, 'answer'));
    return [
      ...answerLines(stands ? words.standing : words.proposed, lines, this.session.locale),
      dim(words.hint(this.prefix)),
    ];
  }

  private async save(plan: Plan): Promise<PlannerReply> {
    const { client, locale } = this.session;
    const answers = answersIn(planLines(plan, 'prefill', this.edits));
    try {
      const saved = await client.setPlan(this.currentGame().id, { id: plan.id, answers }, { locale });
      return this.done(this.words.saved, ...reportLines(saved));
    } catch (error) {
      if (!isApiError(error, 'plan_stale') || !error.problem.plan) throw error;
      return { lines: [this.words.stale, ...this.propose(error.problem.plan)], isDone: false };
    }
  }

  private done(...lines: string[]): PlannerReply {
    this.shown = null;
    this.edits = {};
    return { lines, isDone: true };
  }
}
