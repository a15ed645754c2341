import { useEffect, useRef, useState } from 'preact/hooks';
import { hasAnswers, planLines } from '../../../shared/protocol/plan-form.ts';
import type { Plan } from '../../sdk/index.ts';
import { saveProfile } from '../state/account.ts';
import { useAction } from '../state/requests.ts';
import { preferences } from '../state/session.ts';
import { say } from '../state/toast.ts';
import type { LiveGame } from '../state/use-game.ts';
import { bringIntoView } from '../table/rivals.tsx';
import { plansText as t } from '../text/phrases.ts';
import { Button, FailureNote } from '../ui/button.tsx';
import { later } from '../ui/later.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { Await } from '../ui/status.tsx';
import { HiddenPlan, PlanForm } from './form.tsx';
import { freshLapse, PlanReport } from './report.tsx';
import { inFull, summaryOf } from './summary.ts';
import { isPlanOffered, usePlan } from './use-plan.ts';

const PlanEditor = later('PlanEditor');

/** The end of a visit: a plan to accept, or the one that stands. Under an open prompt, only what it did. */
export function PlanPanel({ live }: { live: LiveGame }) {
  const { game } = live;
  const loaded = usePlan(game);
  const dismissal = useAction();
  const plan = loaded.data;
  // The plan that was just saved arrives before the view that knows of it.
  const hasTurn = plan?.questions.some(({ key, answer }) => key === 'turn' && answer !== null);
  const isOffered = isPlanOffered(game) && !hasTurn;
  const isAsked = Boolean(game.you?.prompt);
  const stands = plan !== undefined && hasAnswers(plan);
  const isReady = isOffered && plan !== undefined && !loaded.predatesMove;
  const panel = useReveal(isAsked, isReady);
  const dismiss = () => saveProfile({ offerPlans: false }).then(() => say(t('dismissed')));

  const offer = (offered: Plan) => (
    <PlanForm live={live} plan={offered} unfolded={false} onPlan={loaded.show}>
      <button type="button" class="link" onClick={() => dismissal.run(dismiss)}>
        {t('dismiss')}
      </button>
    </PlanForm>
  );
  if (!isOffered && !stands && !plan?.report.length) return null;
  const lapse = isAsked && plan && !preferences.value.handHidden ? freshLapse(live, plan) : undefined;
  return (
    <>
      {lapse && <p class="plan-lapse">{lapse.text}</p>}
      <section ref={panel} class={`panel stack plan ${isOffered ? 'offered' : ''}`} aria-label={t('title')}>
        <h2>{t('title')}</h2>
        {preferences.value.handHidden ? (
          <HiddenPlan />
        ) : (
          <>
            {isOffered && !stands && !plan?.report.length && <p class="plan-note">{t('why')}</p>}
            {plan && <PlanReport live={live} plan={plan} folded={isAsked} />}
            {isOffered && <Await of={{ ...loaded, data: isReady ? plan : undefined }}>{offer}</Await>}
            {!isOffered && stands && !isAsked && <Standing plan={plan} />}
            {!isOffered && stands && <PlanButton live={live} text={t('change')} />}
            <FailureNote of={dismissal} />
          </>
        )}
      </section>
    </>
  );
}

/** After a move it scrolls no further than its button needs. On a later look, the news above it stays in view. */
function useReveal(isAsked: boolean, isReady: boolean) {
  const panel = useRef<HTMLElement>(null);
  const before = useRef<'arrival' | 'prompt' | 'offer'>('arrival');
  useEffect(() => {
    if (isReady && panel.current) {
      if (before.current === 'prompt') panel.current.scrollIntoView({ block: 'nearest' });
      if (before.current === 'arrival' && scrollY === 0) bringIntoView(panel.current);
    }
    if (isAsked || isReady) before.current = isAsked ? 'prompt' : 'offer';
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
export function PlanButton({ live, text, onSaved }: { live: LiveGame; text: string; onSaved?: () => void }) {
  const [isOpen, setOpen] = useState(false);
  function done() {
    setOpen(false);
    onSaved?.();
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
