import { useEffect, useRef, useState } from 'preact/hooks';
import { hasAnswers, planLines } from '../../../shared/protocol/plan-form.ts';
import type { Plan } from '../../sdk/index.ts';
import { saveProfile } from '../state/account.ts';
import { useAction } from '../state/requests.ts';
import { preferences } from '../state/session.ts';
import { say } from '../state/toast.ts';
import type { LiveGame } from '../state/use-game.ts';
import { plansText as t } from '../text/phrases.ts';
import { Button, FailureNote } from '../ui/button.tsx';
import { later } from '../ui/later.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { Await } from '../ui/status.tsx';
import { HiddenPlan, PlanForm } from './form.tsx';
import { PlanReport } from './report.tsx';
import { inFull, summaryOf } from './summary.ts';
import { isPlanOffered, usePlan } from './use-plan.ts';

const PlanEditor = later('PlanEditor');

/** The end of a visit: a plan to accept, or the one that stands. Beside an open prompt, only what it did. */
export function PlanPanel({ live }: { live: LiveGame }) {
  const { game } = live;
  const loaded = usePlan(game);
  const dismissal = useAction();
  // A plan that leaves the turn to its owner is still "needed", but has just been answered.
  const [savedInTurn, setSavedInTurn] = useState<number | null>(null);
  const plan = loaded.data;
  const isOffered = isPlanOffered(game) && savedInTurn !== game.turnNumber;
  const stands = plan !== undefined && hasAnswers(plan);
  const isReady = isOffered && plan !== undefined && !loaded.predatesMove;
  const panel = useRevealAfterMove(Boolean(game.you?.prompt), isReady);
  const noteSaved = () => setSavedInTurn(game.turnNumber);
  const dismiss = () => saveProfile({ offerPlans: false }).then(() => say(t('dismissed')));

  const offer = (offered: Plan) => (
    <PlanForm live={live} plan={offered} unfolded={false} onPlan={loaded.show} onSaved={noteSaved}>
      <button type="button" class="link" onClick={() => dismissal.run(dismiss)}>
        {t('dismiss')}
      </button>
    </PlanForm>
  );
  if (!isOffered && !stands && !plan?.report.length) return null;
  return (
    <section ref={panel} class={`panel stack plan ${isOffered ? 'offered' : ''}`} aria-label={t('title')}>
      <h2>{t('title')}</h2>
      {preferences.value.handHidden ? (
        <HiddenPlan />
      ) : (
        <>
          {isOffered && !stands && !plan?.report.length && <p class="plan-note">{t('why')}</p>}
          {plan && <PlanReport plan={plan} />}
          {isOffered && <Await of={{ ...loaded, data: isReady ? plan : undefined }}>{offer}</Await>}
          {!isOffered && stands && !game.you?.prompt && <Standing plan={plan} />}
          {!isOffered && stands && <PlanButton live={live} text={t('change')} onSaved={noteSaved} />}
          <FailureNote of={dismissal} />
        </>
      )}
    </section>
  );
}

/** After a move it scrolls no further than its button needs. On a later look, the news above it comes first. */
function useRevealAfterMove(isAsked: boolean, isReady: boolean) {
  const panel = useRef<HTMLElement>(null);
  const wasAsked = useRef(false);
  useEffect(() => {
    if (isReady && wasAsked.current) panel.current?.scrollIntoView({ block: 'nearest' });
    if (isAsked || isReady) wasAsked.current = isAsked;
  }, [isAsked, isReady]);
  return panel;
}

function Standing({ plan }: { plan: Plan }) {
  const lines = planLines(plan, 'answer');
  const turn = lines.find(({ question }) => question.key === 'turn');
  return (
    <p>
      {turn && <b>{inFull(turn)}.</b>} {summaryOf(lines)}
    </p>
  );
}

/** Opens the whole plan. */
export function PlanButton({ live, text, onSaved }: { live: LiveGame; text: string; onSaved: () => void }) {
  const [isOpen, setOpen] = useState(false);
  function done() {
    setOpen(false);
    onSaved();
  }
  return (
    <>
      <Button icon="quill" onClick={() => setOpen(true)}>
        {text}
      </Button>
      {isOpen && (
        <Sheet title={t('title')} onClose={() => setOpen(false)}>
          <PlanEditor live={live} onDone={done} />
        </Sheet>
      )}
    </>
  );
}
