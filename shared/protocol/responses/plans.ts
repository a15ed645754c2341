import * as z from 'zod';
import { LAPSE_CAUSES } from '../../match/plans.ts';
import { Move, SeatNumber } from '../common.ts';
import { PlannedMove } from '../requests/plans.ts';
import { arrayOf, Timestamp } from './common.ts';

export const Choice = z.object({
  label: z.string(),
  hint: z.string().describe('What will come of it.'),
  bluff: z.boolean().describe('It claims a card that you do not hold.'),
  cost: z.int().describe('In coins.'),
});
export type Choice = z.infer<typeof Choice>;

export const PlanQuestion = z.object({
  key: z.string().describe('More may be added: show whatever comes.'),
  text: z.string(),
  options: arrayOf(PlannedMove).describe('Ready to send as the answer.'),
  choices: arrayOf(Choice).describe('The words for each of `options`.'),
  answer: PlannedMove.nullable().describe('What is planned. Null means "ask me".'),
  suggested: PlannedMove.describe('One of `options`, and never a bluff or a challenge.'),
  prefill: PlannedMove.nullable().describe(
    'What a form should start with: `answer`, else `suggested`, or null where you would rather be asked.',
  ),
  rival: SeatNumber.nullable().describe('Set on a doubt of that seat. These are extras, which a form may fold away.'),
});
export type PlanQuestion = z.infer<typeof PlanQuestion>;

export const PlanReportEntry = z.object({
  seq: z.int().describe('The next public event.'),
  at: Timestamp,
  turnNumber: z.int(),
  keys: arrayOf(z.string()).describe('The questions concerned.'),
  move: Move.nullable().describe('What was played; null for a lapse.'),
  lapse: z.enum(LAPSE_CAUSES).nullable().describe('Why the answers were dropped; null for a move.'),
  text: z.string(),
});
export type PlanReportEntry = z.infer<typeof PlanReportEntry>;

export const Plan = z.object({
  id: z.string().describe('Names the position that the questions were made for.'),
  questions: arrayOf(PlanQuestion).describe('Empty unless you are in play and hold cards.'),
  report: arrayOf(PlanReportEntry).describe('What your latest plan has played, and what of it has lapsed.'),
});
export type Plan = z.infer<typeof Plan>;
