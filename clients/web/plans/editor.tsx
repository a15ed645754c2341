import { saveProfile } from '../state/account.ts';
import { api } from '../state/api.ts';
import { useAction } from '../state/requests.ts';
import { preferences } from '../state/session.ts';
import { say } from '../state/toast.ts';
import type { LiveGame } from '../state/use-game.ts';
import { plansText as t } from '../text/phrases.ts';
import { FailureNote } from '../ui/button.tsx';
import { Switch } from '../ui/fields.tsx';
import { Await } from '../ui/status.tsx';
import { HiddenPlan, PlanForm } from './form.tsx';
import { PlanReport } from './report.tsx';
import { notePlanChanged, offersPlans, settleTurn, usePlan } from './use-plan.ts';

/** The whole plan, with the switches that govern it. */
export function PlanEditor({ live, onDone }: { live: LiveGame; onDone: () => void }) {
  const loaded = usePlan(live.game);
  const action = useAction();
  return (
    <>
      {preferences.value.handHidden ? (
        <HiddenPlan />
      ) : (
        <Await of={loaded}>
          {(plan) => (
            <>
              <PlanReport live={live} plan={plan} />
              <PlanForm live={live} plan={plan} unfolded onPlan={loaded.show} onSaved={onDone} />
            </>
          )}
        </Await>
      )}
      <hr />
      <AnsweringSwitch live={live} onOff={onDone} />
      <Switch
        label={t('offer')}
        hint={t('offerHint')}
        on={offersPlans()}
        onChange={(offerPlans) => action.queue(() => saveProfile({ offerPlans }))}
      />
      <FailureNote of={action} />
    </>
  );
}

/** The one switch for all that answers ahead. It shows while anything does. */
export function AnsweringSwitch({ live: { game, accept }, onOff }: { live: LiveGame; onOff?: () => void }) {
  const action = useAction();
  async function stop() {
    const stopped = await api.stopAnswering(game.id);
    settleTurn(stopped);
    await accept(stopped);
    notePlanChanged();
    say(t('stopped'));
    onOff?.();
  }
  if (!game.you?.answersAhead) return null;
  return (
    <>
      <Switch label={t('answering')} hint={t('answeringHint')} on={!action.busy} onChange={() => action.run(stop)} />
      <FailureNote of={action} />
    </>
  );
}
