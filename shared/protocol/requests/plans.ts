import * as z from 'zod';
import { Claim, Move } from '../common.ts';

export const PlannedMove = z.union([
  Move,
  z
    .strictObject({ type: z.literal('challenge'), claim: Claim })
    .describe("A doubt: challenge this claim of the question's `rival`."),
]);
export type PlannedMove = z.infer<typeof PlannedMove>;

const MAX_ANSWERS = 40;

export const PlanAnswers = z
  .record(z.string().max(40), PlannedMove.nullable())
  .refine((answers) => Object.keys(answers).length <= MAX_ANSWERS, `must hold at most ${MAX_ANSWERS} answers`)
  .describe('For each `key`, one of its `options`. Null or a missing key means "ask me".');
export type PlanAnswers = z.infer<typeof PlanAnswers>;

export const PlanRequest = z.strictObject({
  id: z.string().min(1).max(200).describe('The `id` that came with the questions.'),
  answers: PlanAnswers,
});
export type PlanRequest = z.input<typeof PlanRequest>;
