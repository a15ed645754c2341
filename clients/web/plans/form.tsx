import type { ComponentChildren } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { answersIn, isDoubt, type PlanLine, planLines } from '../../../shared/protocol/plan-form.ts';
import { isApiError, type Plan, type PlanAnswers, type PlannedMove } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { Explained, useAction } from '../state/requests.ts';
import { prefer } from '../state/session.ts';
import { say } from '../state/toast.ts';
import type { LiveGame } from '../state/use-game.ts';
import { locale } from '../text/language.ts';
import { movesText as moves, plansText as t, tableText as table } from '../text/phrases.ts';
import { Button, FailureNote } from '../ui/button.tsx';
import { useArrived } from '../ui/double-tap.ts';
import { labelOf, summaryOf } from './summary.ts';
import { notePlanChanged, settleTurn } from './use-plan.ts';

interface PlanFormProps {
  readonly live: LiveGame;
  readonly plan: Plan;
  /** With every line in view, and not only the turn. */
  readonly unfolded: boolean;
  readonly onPlan: (plan: Plan) => void;
  readonly onSaved?: () => void;
  /** Beside the button that accepts. */
  readonly children?: ComponentChildren;
}

/** What it shows is what it sends, and it sends nothing until it is accepted. */
export function PlanForm({ live: { game, accept }, plan, unfolded, onPlan, onSaved, children }: PlanFormProps) {
  const action = useAction();
  const [edits, setEdits] = useState<PlanAnswers>({});
  const buttons = useRef<HTMLDivElement>(null);
  const lines = planLines(plan, 'prefill', edits);
  const answers = answersIn(lines);
  const fields = (shown: readonly PlanLine[]) =>
    shown.map((line) => (
      <Line key={line.question.key} {...line} onChange={(move) => setEdits({ ...edits, [line.question.key]: move })} />
    ));
  const isTurn = ({ question }: PlanLine) => question.key === 'turn';

  async function save() {
    try {
      onPlan(await api.setPlan(game.id, { id: plan.id, answers }, { locale: locale() }));
    } catch (error) {
      if (!isApiError(error, 'plan_stale') || !error.problem.plan) throw error;
      onPlan(error.problem.plan);
      // What made it stale may also have taken this form off the screen.
      if (!buttons.current?.isConnected) say(t('stale'));
      throw new Explained(t('stale'));
    }
    say(t(Object.values(answers).some(Boolean) ? 'accepted' : 'allAsked'));
    setEdits({});
    if (!answers.turn) settleTurn(game);
    // The plan is saved whether or not this arrives, and polling will bring the view too.
    await api.getGame(game.id).then(accept, () => {});
    notePlanChanged();
    onSaved?.();
  }

  return (
    <>
      {game.you?.prompt && <p class="warning">{t('answersNow')}</p>}
      {fields(lines.filter(isTurn))}
      <details class="plan-rest" open={unfolded}>
        <summary>{summaryOf(lines)}</summary>
        <div class="stack">
          {fields(lines.filter((line) => !isTurn(line) && !isDoubt(line)))}
          <details>
            <summary>{t('doubts')}</summary>
            <div class="stack">{fields(lines.filter(isDoubt))}</div>
          </details>
        </div>
      </details>
      <FailureNote of={action} />
      <div ref={buttons} class="plan-buttons">
        <Accept
          key={JSON.stringify(answersIn(planLines(plan, 'prefill')))}
          busy={action.busy}
          onClick={() => action.run(save)}
        />
        {children}
      </div>
    </>
  );
}

/** Given the suggestions as its key, it ignores a tap that was aimed at earlier ones, or at the move before. */
function Accept({ busy, onClick }: { busy: boolean; onClick: () => unknown }) {
  const arrived = useArrived();
  return (
    <Button kind="primary" busy={busy || !arrived} onClick={onClick}>
      {t('accept')}
    </Button>
  );
}

function Line({ onChange, ...line }: PlanLine & { onChange: (move: PlannedMove | null) => void }) {
  const id = useId();
  const { question, move, choice } = line;
  const offered = question.options.map((option, index) => ({ option, words: question.choices[index] ?? null }));
  // A doubt's first option already says "nothing".
  const options = isDoubt(line) ? offered : [...offered, { option: null, words: null }];
  const chosen = Math.max(
    0,
    options.findIndex(({ option }) => option === move),
  );
  return (
    <div class="field">
      <label for={id}>{question.text}</label>
      <select
        id={id}
        value={chosen}
        aria-describedby={choice ? `${id}-hint` : undefined}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.option ?? null)}
      >
        {options.map(({ words }, index) => (
          <option key={index} value={index}>
            {labelOf(words)}
          </option>
        ))}
      </select>
      {choice && (
        <small id={`${id}-hint`}>
          {choice.bluff && <span class="chip bluff">{moves('bluff')}</span>} {choice.hint}
        </small>
      )}
    </div>
  );
}

/** In place of a plan while the hand is hidden: even its suggestions follow the cards. */
export const HiddenPlan = () => (
  <>
    <p class="muted">{t('handHidden')}</p>
    <Button icon="eye" onClick={() => prefer({ handHidden: false })}>
      {table('showHand')}
    </Button>
  </>
);
