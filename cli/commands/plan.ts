import type { Game, Plan, PlanAnswers } from '../../clients/sdk/index.ts';
import { answersIn, canPlan, hasAnswers, planLines, wantsPlan } from '../../shared/protocol/plan-form.ts';
import { CliError, parseOptions } from '../command.ts';
import { atMost, oneOf } from '../options.ts';
import { converse, DIALOGUE_HELP, DIALOGUE_OPTIONS, isInteractive } from '../player/dialogue.ts';
import { findGame, GAME_HELP, type Wanted } from '../player/find-game.ts';
import { answerLines, proposalLines, reportLines } from '../player/plan-view.ts';
import { Planner, refuseUnlessInPlay } from '../player/planner.ts';
import { openSession, report, SESSION_HELP, SESSION_OPTIONS, type Session, signedIn } from '../player/session.ts';
import { answerMeant, doubtMeant, questionMeant } from '../player/typed-plan.ts';
import { WORDS } from '../player/words.ts';

export const help = `Usage: coup plan [options] [GAME]

Answers the coming round ahead, so that nobody waits for you. With no option it shows your plan, or proposes
one, and at a terminal lets you change and accept it. Nothing is played that you did not accept.
A plan also answers a question that is open now.
${GAME_HELP}

  --accept        save the proposal: your last plan, and the suggestions for the rest
  --turn MOVE     plan your next turn
  --set KEY=MOVE  answer a question, named by its key or number; "ask" leaves it to you. May be repeated
  --doubt "NAME ROLE"
                  challenge that player's claim of that role. May be repeated
  --id ID         with those: refuse if what has happened since that plan's id would have voided it
  --clear         drop the plan
  --off           drop all that answers for you in the game: plan, orders and a holiday's passing
  --offer yes|no  whether plans are offered unasked, in all your games
${DIALOGUE_HELP}
${SESSION_HELP}

Examples:
  coup plan
  coup plan --accept
  coup plan 4k7w --accept --turn "steal Bia" --set assassinate=ask --doubt "Bia duke"`;

const NEEDS_PLAN: Wanted = { fits: wantsPlan, none: 'No game needs a plan.' };
const IN_PLAY: Wanted = { fits: canPlan, none: 'You are in no game under way. "coup games" lists yours.' };

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    ...SESSION_OPTIONS,
    ...DIALOGUE_OPTIONS,
    accept: { type: 'boolean', default: false },
    turn: { type: 'string' },
    set: { type: 'string', multiple: true, default: [] },
    doubt: { type: 'string', multiple: true, default: [] },
    id: { type: 'string' },
    clear: { type: 'boolean', default: false },
    off: { type: 'boolean', default: false },
    offer: { type: 'string' },
  });
  atMost(positionals, 1);
  const settings = [...(values.turn === undefined ? [] : [`turn=${values.turn}`]), ...values.set];
  const saves = values.accept || settings.length > 0 || values.doubt.length > 0;
  if ([saves, values.clear, values.off, values.offer !== undefined].filter(Boolean).length > 1)
    throw new CliError('Use one of --clear, --off, --offer and the options that save a plan.', 2);
  if (values.offer !== undefined) return setOffer(signedIn(openSession(values)), values.offer);

  // The game that needs a plan is the one with least to drop.
  const wanted = values.clear || values.off ? [IN_PLAY] : [NEEDS_PLAN, IN_PLAY];
  const { game, ...found } = await findGame(openSession(values), positionals[0], ...wanted);
  const session = signedIn(found.session);
  const { client, locale } = session;
  const words = WORDS[locale].plan;
  if (values.off) return report(session, await client.stopAnswering(game.id), [words.stopped]);
  refuseUnlessInPlay(game);
  if (!saves && !values.clear && isInteractive(values)) {
    const planner = new Planner(session, () => game);
    return converse((await planner.obey('')).lines, (text) => planner.obey(text));
  }

  const plan = await client.getPlan(game.id, { locale });
  const save = (answers: PlanAnswers) => client.setPlan(game.id, { id: values.id ?? plan.id, answers }, { locale });
  if (values.clear) return report(session, await save({}), [words.cleared]);
  if (!saves) return report(session, plan, planReport(game, plan, session));
  const edits = editsIn(settings, values.doubt, plan, game);
  const lines = planLines(plan, values.accept ? 'prefill' : 'answer', edits);
  // A null is remembered as "ask me", which must not happen to a line that the player never thought about.
  const chosen = lines.filter(({ question, move }) => move || question.key in edits || !question.prefill);
  const saved = await save(answersIn(chosen));
  return report(session, saved, [...answerLines(words.standing, lines, locale), ...reportLines(saved)]);
}

function planReport(game: Game, plan: Plan, { locale }: Session): string[] {
  const [standing, proposed] = [planLines(plan, 'answer'), planLines(plan, 'prefill')];
  if (!hasAnswers(plan)) return proposalLines(game, plan, locale);
  const lines = answerLines(WORDS[locale].plan.standing, standing, locale);
  const isComplete = JSON.stringify(standing) === JSON.stringify(proposed);
  return isComplete ? [...reportLines(plan), ...lines] : [...lines, '', ...proposalLines(game, plan, locale)];
}

function editsIn(settings: readonly string[], doubts: readonly string[], { questions }: Plan, game: Game): PlanAnswers {
  const set = settings.map((setting): PlanAnswers => {
    const [, key, move] = /^([^=]+)=(.+)$/s.exec(setting) ?? [];
    if (!key || !move) throw new CliError('Give a question and its answer, as in --set steal="block captain".', 2);
    const question = questionMeant(key, questions);
    return { [question.key]: answerMeant(move, question, game) };
  });
  return Object.assign({}, ...set, ...doubts.map((doubt) => doubtMeant(doubt, questions, game)));
}

async function setOffer(session: Session, typed: string): Promise<number> {
  const offerPlans = oneOf('--offer', typed, ['yes', 'no']) === 'yes';
  const words = WORDS[session.locale].plan;
  return report(session, await session.client.updateProfile({ offerPlans }), [
    offerPlans ? words.offered : words.never,
  ]);
}
