import type { Plan } from '../../sdk/index.ts';
import { plansText as t } from '../text/phrases.ts';

/** What the latest plan did. Its last lapse stays in view, since that is why the player is being asked again. */
export function PlanReport({ plan: { report } }: { plan: Plan }) {
  const lapse = report.findLast((entry) => entry.lapse !== null);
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
