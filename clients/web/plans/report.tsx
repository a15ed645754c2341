import type { Plan } from '../../sdk/index.ts';
import type { LiveGame } from '../state/use-game.ts';
import { plansText as t } from '../text/phrases.ts';

/** The plan's last lapse, which is why the player is being asked, until they have taken a turn since. */
export function freshLapse({ game, events }: LiveGame, { report }: Plan) {
  const myTurn = events.findLast((event) => event.type === 'action_declared' && event.seat === game.you?.seat);
  return report.findLast(({ lapse, seq }) => lapse !== null && seq > (myTurn?.seq ?? 0));
}

/** What the latest plan did. Unless it is `folded`, a fresh lapse stands in view. */
export function PlanReport({ live, plan, folded }: { live: LiveGame; plan: Plan; folded?: boolean }) {
  const { report } = plan;
  const lapse = folded ? undefined : freshLapse(live, plan);
  return (
    <>
      {lapse && <p class="plan-note">{lapse.text}</p>}
      {report.some((entry) => entry !== lapse) && (
        <details>
          <summary>{t('did')}</summary>
          <ol class="lines plan-note">
            {report.map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}
